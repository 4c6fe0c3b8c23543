"""`sudoku-cp convert`."""

import json

import pytest
from typer.testing import CliRunner

from sudoku_cp.cli.app import build_app
from sudoku_cp.formats.registry import WRITERS
from tests.formats import pastes
from tests.samples import HARD, STAR, STAR_SOLUTION, put


def run(*arguments, piped=None):
    return CliRunner().invoke(build_app(["convert"]), ["convert", *arguments], input=piped)


@pytest.mark.parametrize("form", [form for form in WRITERS if form != "canonical"])
def test_a_file_of_puzzles_round_trips(form, tmp_path):
    path = str(tmp_path / "out")
    assert run("--to", form, "-o", path, piped=f"{STAR}\n{HARD}\n{HARD}\n").exit_code == 0
    for override in ([], ["--from", form]):
        back = run(path, *override)
        # Pencil marks show the one candidate of D4, which then reads as a given.
        star = put(STAR, 30, "5") if form in ("marks", "sukaku") else STAR
        assert (back.exit_code, back.stdout.split()) == (0, [star, HARD, HARD])


def test_a_table_has_one_header_and_keeps_names_as_text():
    result = run("--to", "csv", f"{STAR} {STAR_SOLUTION} # a\x1b[2J", f"@b {HARD}")
    assert result.stdout.splitlines() == [
        "name,puzzle,solution",
        f"a\\x1b[2J,{STAR},{STAR_SOLUTION}",
        f"'@b,{HARD},",
    ]


def test_lost_work_is_a_warning_on_standard_error():
    game = pastes.nine() + "\nI096"
    result = run(game)
    assert (result.exit_code, result.stdout) == (0, f"{STAR}\n")
    assert "cannot hold the player's entries" in result.stderr
    assert run(game, "--givens").stderr == run(game, "--to", "hodoku").stderr == ""


def test_json_goes_on_after_a_bad_record():
    result = run("--json", piped=f"{STAR[1:]}\n{pastes.nine()}\nI096\n")
    error, record = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 2
    assert error == {"source": "stdin", "line": 1, "error": "the puzzle has 80 cells, not 81"}
    assert (record["line"], record["entries"], record["answer_key"]) == (2, ["A2=6"], None)
    assert len(record["candidates"]) == 729


@pytest.mark.parametrize("option", ["--to", "--from"])
def test_an_unknown_format(option):
    result = run(option, "yaml", STAR)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "choose from" in result.stderr
