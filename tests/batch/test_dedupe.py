import json
import random
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import sudoku_cp
from sudoku_cp import InputError, Position
from sudoku_cp.api.dedupe import canonical_many, dedupe
from sudoku_cp.cli.app import build_app
from sudoku_cp.equivalence import canonical_of
from sudoku_cp.equivalence.transform import Transform
from tests.batch.running import json_rows
from tests.samples import CLASHING, GLOBE, SEVENTEEN, STAR, STAR_SOLUTION, disguise

RNG = random.Random(0)
GRIDS = [STAR, GLOBE, disguise(STAR, RNG), CLASHING, disguise(GLOBE, RNG), STAR]
FORMS = [canonical_of(Position(grid)) for grid in GRIDS]


def run(*words, status=0):
    result = CliRunner().invoke(build_app(["dedupe"]), ["dedupe", *words], catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return result


def test_canonical_many_and_the_batch_column():
    numbers = np.array([[int(cell) for cell in grid.replace(".", "0")] for grid in GRIDS])
    assert canonical_many(GRIDS).tolist() == canonical_many(numbers).tolist() == FORMS
    assert [row["canonical"] for row in json_rows(*GRIDS, "--columns", "canonical")] == FORMS


@pytest.mark.parametrize("results", ["a.csv", "a.jsonl"])
def test_results_with_the_column_read_back_as_their_puzzles(cli, results):
    grids = [STAR, GLOBE, STAR_SOLUTION]
    cli("batch", *grids, "--columns", "canonical", "-o", results)
    cli("batch", results, "--columns", "canonical", "--keep", "all", "-o", f"again-{results}")
    for name in (results, f"again-{results}"):
        read = [(each.givens, each.answer_key, each.warnings) for each in sudoku_cp.read(name)]
        assert read == [(grid, None, ()) for grid in grids]


@pytest.mark.parametrize("puzzle", [None, "", STAR[1:]])
def test_the_canonical_form_never_stands_in_for_a_damaged_puzzle(puzzle):
    with pytest.raises(InputError):
        sudoku_cp.check(json.dumps({"puzzle": puzzle, "canonical": FORMS[0]}))


def test_dedupe_keeps_a_trace_of_a_rule_that_was_left_out(cli):
    Path("fog.json").write_text(json.dumps({"puzzle": STAR, "variant": "fog"}))
    cli("dedupe", "fog.json", "--ignore-unknown-rules", "-o", "kept.txt")
    assert "fog" in cli("check", "kept.txt").stdout


def test_dedupe_does_not_write_lines_under_the_name_of_a_table(cli):
    assert cli("dedupe", STAR, "-o", "kept.parquet").exit_code == 2
    assert not Path("kept.parquet").exists()


def test_canonical_many_keeps_the_row_of_what_it_refuses():
    items, errors = [STAR[1:], Position(STAR).with_rules("diagonal"), STAR], []
    assert canonical_many(items, on_error=errors.append).tolist() == ["", "", FORMS[0]]
    assert [error.source for error in errors] == ["puzzles[0]", "puzzles[1]"]
    with pytest.raises(InputError, match="diagonal"):
        canonical_many(items[1:])


def test_the_function_names_the_first():
    results = list(dedupe(GRIDS))
    assert [each.same_as for each in results] == [None, None, 1, None, 2, 1]
    assert [each.transform.apply(each.puzzle) for each in results] == FORMS
    errors = []
    assert [each.same_as for each in dedupe([None, STAR, STAR], on_error=errors.append)] == [
        None,
        2,
    ]
    assert len(errors) == 1


def test_the_command_keeps_the_first_across_files():
    Path("a.txt").write_text("\n".join(GRIDS))
    Path("b.txt").write_text("\n".join(disguise(grid, RNG) for grid in [STAR, SEVENTEEN] * 200))
    result = run("a.txt", "b.txt")
    assert result.stdout.split() == [STAR, GLOBE, CLASHING, Path("b.txt").read_text().split()[1]]
    assert "406 puzzles: 4 kept, 402 equivalent" in result.stderr
    rows = list(map(json.loads, run("a.txt", "b.txt", "--json").stdout.splitlines()))
    assert rows[:6] == [each.to_dict() for each in dedupe(Path("a.txt"))]
    assert [(row["same_as_source"], row["same_as"]) for row in rows[300:302]] == [
        ("a.txt", 1),
        ("b.txt", 2),
    ]
    assert all(
        Transform(**row["transform"]).apply(row["puzzle"]) == row["canonical"] for row in rows
    )


def test_what_is_kept_reads_back_whole():
    rng, cells = random.Random(1), range(81)
    grids = [
        "".join(STAR_SOLUTION[c] if rng.random() < 0.3 else "." for c in cells) for _ in range(320)
    ]
    names = [f"No {number}" for number in range(300)] + [
        "diagonal",
        "Solution 3",
        "a;b",
        "7",
        "x=1",
    ] * 4
    rows = [f"{name},{grid},{STAR_SOLUTION}" for name, grid in zip(names, grids, strict=True)]
    Path("a.csv").write_text("\n".join(["name,puzzle,solution", *rows]))
    run("a.csv", "-o", "out.txt", status=2)  # The name "diagonal" draws a warning.
    kept = [(each.givens, each.name, each.answer_key) for each in sudoku_cp.read("out.txt")]
    assert kept == [(each.givens, each.name, each.answer_key) for each in sudoku_cp.read("a.csv")]


def test_a_variant_is_refused_but_not_lost():
    result = run(STAR, STAR, "--rules", "diagonal", "-o", "out.txt", status=2)
    assert "only classic" in result.stderr
    assert list(sudoku_cp.read("out.txt")) == [Position(STAR).with_rules("diagonal")] * 2


def test_rules_in_words_are_never_passed_over():
    record = json.dumps({"puzzle": STAR, "rules": "Digits rise on grey lines"})
    kept = run(record, STAR, status=2).stdout.splitlines()
    assert ("grey lines" in kept[0], kept[1]) == (True, STAR)
    with pytest.raises(sudoku_cp.InputError, match=r"puzzles\[1\].*unread"):
        canonical_many([STAR, record])


def test_what_cannot_be_read_is_kept_and_counted():
    torn = "\n".join(STAR[at : at + 9] for at in range(0, 72, 9))
    Path("a.txt").write_text(f"{STAR}\n{STAR} variant=foo\n{STAR[1:]} # Cut\n{torn}\n\n{STAR}\n")
    Path("b.csv").write_text(f"name,puzzle\nShort,{STAR[2:]}\n")
    result = run("a.txt", "b.csv", status=2)
    assert "6 puzzles: 5 kept, 1 equivalent to an earlier one. Of those kept, 4" in result.stderr
    assert all(text in result.stdout for text in ("foo", f"{STAR[1:]} # Cut", torn, "Short"))
    assert len(list(sudoku_cp.formats.read_input(result.stdout))) == 5
