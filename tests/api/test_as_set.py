"""A setter's commands judge the puzzle as it was set, and a player's go on from the work."""

import json

import pytest

import sudoku_cp
from sudoku_cp import Position
from tests.samples import APPLE, GLOBE, HARD, STAR, STAR_SOLUTION, brute_force, put


def filled(grid):
    return sudoku_cp.convert(Position(grid).with_work(Position(brute_force(grid)[0])), "json").text


@pytest.mark.parametrize("command", ["check", "rate", "repair", "minimize"])
def test_a_filled_grid_does_not_make_a_loose_puzzle_unique(cli, command):
    (row,) = cli(command, filled(GLOBE), "--json").rows
    assert (row["verdict"], row["puzzle"]) == ("multiple", GLOBE)
    (row,) = cli(command, filled(GLOBE), "--json", "--with-work").rows
    assert (row["verdict"], row["puzzle"]) == ("unique", brute_force(GLOBE)[0])


def test_nor_in_bulk():
    for many in (sudoku_cp.check_many, sudoku_cp.rate_many):
        assert many([filled(GLOBE)]).verdict.tolist() == ["multiple"]
        assert many([filled(GLOBE)], with_work=True).verdict.tolist() == ["unique"]


def test_check_reports_on_the_work_beside_the_puzzle(cli):
    wrong = sudoku_cp.convert(Position(STAR).with_work(Position(put(STAR, 0, 3))), "json").text
    for game, verdicts, status in [
        (STAR, ("unique", None), 0),
        (filled(STAR), ("unique", "unique"), 0),
        (wrong, ("unique", "none"), 1),
        (filled(GLOBE), ("multiple", "unique"), 1),
    ]:
        result = cli("check", game, "--json")
        (row,) = result.rows
        assert ((row["verdict"], row["work_verdict"]), result.exit_code) == (verdicts, status)
    assert "work has a mistake" in cli("check", wrong).stdout


def test_a_solved_game_is_rated_and_explained_from_its_givens():
    game = filled(HARD)
    assert sudoku_cp.rate(game).rating == sudoku_cp.rate(HARD).rating
    assert sudoku_cp.explain(game).steps == sudoku_cp.explain(HARD).steps
    assert sudoku_cp.render(filled(STAR), to="html") == sudoku_cp.render(STAR, to="html")


def test_a_player_goes_on_from_the_work():
    game = filled(GLOBE)
    assert (sudoku_cp.count(game).count, sudoku_cp.solve(game).more) == (1, False)
    half = Position(STAR).with_work(Position(STAR_SOLUTION[:40] + STAR[40:]))
    assert 0 < len(sudoku_cp.explain(half).steps) < len(sudoku_cp.explain(STAR).steps)


def test_a_fault_in_the_puzzle_leads_a_diagnosis():
    assert sudoku_cp.diagnose(filled(GLOBE)).summary.startswith("Not unique")
    assert "Solved" not in sudoku_cp.render(filled(GLOBE))


def test_the_report_judges_the_puzzles_and_not_the_work():
    wrong = Position(STAR).with_work(Position(put(STAR, 0, 3)))
    loose = Position(GLOBE).with_work(Position(brute_force(GLOBE)[0]))
    assert "1 faulty, 1 sound" in sudoku_cp.render([wrong, loose], to="html")


def a_misprint_that_stays_unique():
    for cell, digit in ((c, d) for c in range(81) for d in "123456789" if STAR[c] not in f".{d}"):
        if sudoku_cp.count(grid := put(STAR, cell, digit), limit=2).count == 1:
            return Position(grid, answer_key=STAR_SOLUTION), cell
    raise AssertionError


def test_repair_restores_the_key_where_a_misprint_left_the_puzzle_unique():
    misprinted, cell = a_misprint_that_stays_unique()
    result = sudoku_cp.repair(misprinted)
    assert (result.verdict, result.edits, result.repairs[0].puzzle) == ("unique", 1, STAR)
    assert "needs no repair" not in result.summary
    page = sudoku_cp.render([misprinted, Position(APPLE.replace("0", "."))], to="html")
    assert "misprinted clue" in page
    assert f"={misprinted.givens[cell]} to {STAR[cell]}" in page


def test_a_puzzle_is_minimal_only_if_its_constraints_are_needed_too():
    minimal = sudoku_cp.minimize(STAR).minimal
    assert "It is minimal" in sudoku_cp.repair(minimal).summary
    cage = {"kind": "killer", "cells": "A1 B1", "sum": 8}
    caged = {"size": 9, "puzzle": minimal, "constraints": [cage]}
    result = sudoku_cp.repair(json.dumps(caged))
    assert "killer: the 8-cage at A1" in result.redundant
    assert "minimal" not in result.summary


def test_a_repair_keeps_the_puzzle_s_name():
    thermo = {"kind": "thermo", "cells": "A1 B1"}
    draft = {"name": "Dawn", "size": 4, "puzzle": "." * 16, "constraints": [thermo]}
    assert sudoku_cp.check(sudoku_cp.repair(json.dumps(draft)).repairs[0].text).name == "Dawn"
