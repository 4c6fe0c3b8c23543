import re

import pytest

import sudoku_cp
from sudoku_cp import Position
from tests.api.test_diagnose import BANANA_LOCKED
from tests.api.test_moves import TANGLED
from tests.samples import APPLE, BANANA, CLASHING, EMPTY, GLOBE, STAR, STAR_SOLUTION, grid_with, put

CELL = r"\b[A-I][1-9]\b"


def levels(puzzle, **options):
    return [sudoku_cp.hint(puzzle, level=level, **options) for level in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("work", "technique", "cells", "answer"),
    [
        (None, "Naked Single", ("F7",), "F7 can only be 6"),
        (BANANA_LOCKED, "Confinement", ("D2", "D3"), "D5 cannot be 6"),
        (grid_with(["A1=3", "F7=6"]), "Mistake", ("A1",), "Take back the 3 in A1"),
    ],
)
def test_no_level_gives_away_the_next(work, technique, cells, answer):
    hints = levels(BANANA, work=work)
    assert [each.technique for each in hints] == [None, technique, technique, technique]
    assert [each.cells for each in hints] == [(), (), cells, cells]
    assert [answer in each.text for each in hints] == [False, False, False, True]
    assert [bool(re.search(CELL, each.text)) for each in hints] == [False, False, True, True]
    assert technique not in hints[0].text
    assert not any(each.moves for each in hints[:3])


def test_the_last_level_leads_to_one_fill():
    moves = sudoku_cp.hint(BANANA, work=BANANA_LOCKED, level=4).moves
    assert [move.eliminates + move.places for move in moves] == [("D5<>6",), ("D5=3",)]
    assert sudoku_cp.hint(APPLE, level=4).moves[0].places == ("I2=7",)


def test_a_long_way_shows_its_first_key_and_counts_the_rest():
    result = sudoku_cp.hint(TANGLED, level=4)
    *keys, fill = result.moves
    assert 3 < len(keys) < 8
    assert f"{len(keys) - 1} more keys follow" in result.text
    assert len(result.text.splitlines()) < 20
    rows = [TANGLED[start : start + 9] for start in range(0, 81, 9)]
    steps = [step for move in (*keys, fill) for step in move.steps]
    assert sudoku_cp.verify("\n".join(rows + steps)).valid
    assert len(sudoku_cp.diagnose(TANGLED).advice) < 30
    assert len(sudoku_cp.hint(TANGLED, level=4, prefer="short").moves) < len(result.moves)


def test_following_the_hints_finishes_a_puzzle_within_its_rating():
    position, rating = Position(TANGLED), sudoku_cp.rate(TANGLED).rating
    while moves := sudoku_cp.hint(position, level=4).moves:
        assert moves[0].rating <= rating
        erased = position.erased
        for name in moves[0].eliminates:
            erased |= 1 << 81 * (int(name[-1]) - 1) + position.shape.cell_named[name[:2]]
        position = Position(TANGLED, grid_with(moves[0].places, position.entries), erased)
    assert sudoku_cp.hint(position).state == "solved"


def test_a_lock_shows_pencil_marks(cli):
    assert re.search(r"\n1 \| 179 +12469 +3 ", cli("hint", TANGLED).stdout)
    assert "1 | .  .  . " in cli("hint", APPLE).stdout


def test_partial_notes_are_no_mistake(cli):
    marks = Position(STAR, erased=1).candidates
    assert sudoku_cp.hint(STAR, work=marks, level=2).technique == "Mistake"
    assert sudoku_cp.hint(STAR, work=marks, notes=True).state == "open"
    assert "--notes" in cli("diagnose", STAR, "--work", marks).stdout
    assert cli("diagnose", STAR, "--work", marks, "--notes", "--json").rows[0]["mistakes"] == []
    for command in ("hint", "diagnose"):
        assert "--work" in cli(command, marks).stdout


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [(STAR_SOLUTION, "Solved"), (CLASHING, "no solution"), (EMPTY, "several solutions")],
)
def test_where_there_is_nothing_to_hint_at(puzzle, words):
    result = sudoku_cp.hint(puzzle, level=4)
    assert words in result.text
    assert (result.technique, result.cells, result.moves) == (None, (), ())


def test_work_is_read_at_the_size_of_its_puzzle(cli):
    puzzle = "....3.5.4..2.1....2......2.31....4.."
    work = "612" + puzzle[3:]
    assert sudoku_cp.hint(puzzle, work=work, level=2).technique == "Mistake"
    assert "mistake" in cli("hint", puzzle, "--work", work).stdout


def test_a_start_and_its_progress_as_two_lines(cli):
    paste = f"{STAR}\n{put(STAR, 0, 3)}\n"
    (row,) = cli("hint", "-", "--level", 3, "--json", stdin=paste).rows
    assert (row["technique"], row["cells"]) == ("Mistake", ["A1"])
    assert "--work" in cli("diagnose", "-", stdin=paste).stderr
    assert len(cli("hint", "-", "--json", stdin=f"{STAR}\n{APPLE}\n").rows) == 2


def test_limits(cli):
    assert cli("hint", TANGLED, "--timeout", 0).exit_code == 3
    assert cli("hint", STAR, "--level", 5).exit_code == 2
    with pytest.raises(sudoku_cp.UsageError):
        sudoku_cp.hint(STAR, level=0)


def test_the_library_names_no_option():
    for result in (
        sudoku_cp.diagnose(GLOBE, work=grid_with(["A3=1"])),
        sudoku_cp.diagnose(put(STAR, 0, 3)),
        sudoku_cp.diagnose(STAR, timeout=0),
    ):
        assert not re.search("--|`", " ".join(result.advice))


def test_a_loose_grid_shows_its_true_candidates_and_promises_no_finish(cli):
    assert re.search(r"\[\d\d+\]", cli("diagnose", GLOBE).stdout)
    rows = "12345678." + STAR_SOLUTION.translate(str.maketrans("178692534", "123456789"))[9:63]
    (ahead,) = [a for a in sudoku_cp.diagnose(rows + "." * 18).advice if a.startswith("Ahead")]
    assert "run out" in ahead
