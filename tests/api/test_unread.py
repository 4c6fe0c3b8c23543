"""What each command says where something that may state a rule was not read."""

import json

import pytest

import sudoku_cp
from sudoku_cp import LimitError, Position, UsageError
from tests.samples import APPLE, GLOBE, STAR, STAR_SOLUTION, brute_force

SENTENCE = "The four corners make a square number."
JUDGES = ["check", "solve", "count", "rate", "repair", "minimize", "hint", "diagnose", "explain"]


def with_prose(grid, solution=None):
    """As a setter's editor stores it."""
    cells = [{} if mark in ".0" else {"value": int(mark), "given": True} for mark in grid]
    rows = [cells[start : start + 9] for start in range(0, 81, 9)]
    stored = {"solution": list(map(int, solution))} if solution else {}
    rules = f"Normal sudoku rules apply. {SENTENCE}"
    return json.dumps({"size": 9, "grid": rows, "ruleset": rules, **stored})


@pytest.mark.parametrize("command", JUDGES)
@pytest.mark.parametrize(("grid", "as_read"), [(STAR, "unique"), (GLOBE, "multiple")])
def test_the_verdict_is_unknown(cli, command, grid, as_read):
    result = cli(command, with_prose(grid), "--json")
    (row,) = result.rows
    assert (row["verdict"], row["verdict_as_read"]) == ("unknown", as_read)
    assert (row["unread"], row["timed_out"], result.exit_code) == ([SENTENCE], False, 3)
    assert not any(map(row.get, ["solutions", "count", "rating", "repairs", "minimal", "steps"]))
    shown = cli(command, with_prose(grid))
    assert shown.exit_code == 3
    assert SENTENCE in shown.output
    assert "--ignore-unknown-rules" in shown.output


@pytest.mark.parametrize("command", JUDGES)
def test_on_request_it_is_left_out(cli, command):
    result = cli(command, with_prose(STAR), "--ignore-unknown-rules", "--json")
    (row,) = result.rows
    assert (row["verdict"], row["verdict_as_read"], result.exit_code) == ("unique", None, 0)
    assert (row["unread"], row["ignored"]) == ([], [SENTENCE])
    function = getattr(sudoku_cp, command)
    assert function(with_prose(STAR), ignore_unknown_rules=True).verdict == "unique"


@pytest.mark.parametrize("command", JUDGES)
def test_the_stored_solution_settles_a_unique_puzzle(command):
    result = getattr(sudoku_cp, command)(with_prose(STAR, STAR_SOLUTION))
    assert (result.verdict, result.verdict_as_read, result.unread) == ("unique", None, (SENTENCE,))


@pytest.mark.parametrize(("grid", "key"), [(APPLE, STAR_SOLUTION), (GLOBE, brute_force(GLOBE)[0])])
def test_no_other_stored_solution_does(grid, key):
    assert sudoku_cp.check(with_prose(grid, key)).verdict == "unknown"


def test_a_filled_grid_does_not_settle_it():
    key = brute_force(GLOBE)[0]
    game = Position(GLOBE, answer_key=key, unread=(SENTENCE,)).with_work(Position(key))
    assert {sudoku_cp.check(game).verdict, sudoku_cp.solve(game).verdict} == {"unknown"}


def test_steps_go_on_where_the_stored_solution_confirms_them():
    key = brute_force(GLOBE)[0]
    explained = sudoku_cp.explain(with_prose(GLOBE, key))
    assert (explained.verdict, explained.solved) == ("unknown", False)
    assert explained.steps == sudoku_cp.explain(GLOBE).steps != ()
    assert sudoku_cp.hint(with_prose(GLOBE, key), level=4).moves
    assert not sudoku_cp.hint(with_prose(GLOBE), level=4).moves
    astray = sudoku_cp.hint(with_prose(GLOBE, key), work=brute_force(GLOBE)[1][:72] + GLOBE[72:])
    assert astray.text.startswith("No hint is safe")


@pytest.mark.parametrize("solution", [None, STAR_SOLUTION])
def test_no_certificate_or_book_comes_unasked(cli, tmp_path, solution):
    puzzle = with_prose(STAR, solution)
    for words in (["prove", puzzle, "-o", "proof"], ["render", puzzle, "-o", "book.pdf"]):
        result = cli(*words, "--force")
        assert (result.exit_code, SENTENCE in result.stderr) == (3, True)
        assert not (tmp_path / words[-1]).exists()
        assert cli(*words, "--ignore-unknown-rules").exit_code == 0
        assert (tmp_path / words[-1]).exists()
    with pytest.raises(UsageError, match="not read"):
        sudoku_cp.render(puzzle, to="pdf")


def test_what_has_no_verdict_is_refused():
    puzzle = with_prose(STAR)
    for job in (sudoku_cp.export, lambda p: next(sudoku_cp.solutions(p))):
        with pytest.raises(LimitError, match=SENTENCE):
            job(puzzle)
    with pytest.raises(LimitError, match=SENTENCE):
        sudoku_cp.grade(puzzle, "A1=1")


@pytest.mark.parametrize("name", ["one.svg", "one.html"])
def test_a_picture_says_so(cli, tmp_path, name):
    assert cli("render", with_prose(GLOBE), "-o", name).exit_code == 3
    assert "The verdict is unknown" in (tmp_path / name).read_text("utf-8")


def test_the_report_calls_it_neither_sound_nor_faulty(cli, tmp_path):
    assert cli("render", with_prose(GLOBE), STAR, "-o", "report.html").exit_code == 3
    assert "0 faulty, 1 sound, 1 unknown" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("many", [sudoku_cp.check_many, sudoku_cp.rate_many])
@pytest.mark.filterwarnings("ignore:puzzles")
def test_in_bulk(many):
    result = many([with_prose(STAR), with_prose(STAR, STAR_SOLUTION), with_prose(GLOBE), STAR])
    assert result.verdict.tolist() == ["unknown", "unique", "unknown", "unique"]
    assert result.verdict_as_read.tolist() == ["unique", "", "multiple", ""]
    answers = result.to_dict().get("solution") or result.to_dict()["rating"]
    assert list(map(bool, answers)) == [False, True, False, True]
