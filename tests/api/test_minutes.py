import random

import pytest

import sudoku_cp
from sudoku_cp import Position
from tests.samples import APPLE, BANANA, CHERRY, FIGURE_1, HARD, STAR, STAR_SOLUTION, disguise


def test_scarce_fills_and_locks_take_longer():
    times = [sudoku_cp.rate(puzzle).minutes for puzzle in (FIGURE_1, BANANA, HARD)]
    assert 1 < times[0] < times[1] < times[2] < 180


@pytest.mark.parametrize("puzzle", [APPLE, BANANA, STAR])
def test_equivalent_puzzles_take_the_same_time(puzzle):
    rng = random.Random(1)
    copies = [sudoku_cp.rate(disguise(puzzle, rng)) for _ in range(4)]
    assert len({(each.minutes, each.slowest) for each in copies}) == 1


@pytest.mark.parametrize("puzzle", [CHERRY, BANANA])
def test_python_agrees_with_c(puzzle, monkeypatch):
    built = sudoku_cp.rate(puzzle)
    monkeypatch.setenv("SUDOKU_CP_KERNEL", "none")
    assert sudoku_cp.rate(puzzle) == built


def test_the_slowest_stretch_holds_the_lock():
    rated, text = sudoku_cp.rate(BANANA), sudoku_cp.explain(BANANA).transcript
    fills_before = text.partition("(Locked)")[0].partition("Stage")[2].count("=")
    assert rated.slowest.first <= fills_before + 1 <= rated.slowest.last
    assert rated.minutes / 3 - 0.01 <= rated.slowest.minutes < rated.minutes


def test_work_that_is_done_takes_no_time():
    half = Position(STAR).with_work(Position(STAR_SOLUTION[:40] + STAR[40:]))
    full, part, whole = (
        sudoku_cp.rate(each, with_work=True) for each in (STAR_SOLUTION, half, STAR)
    )
    assert 0 == full.minutes < part.minutes < whole.minutes
    assert full.slowest is None


def test_the_text_leads_with_the_level(cli):
    text = cli("rate", BANANA).stdout
    assert text.startswith("level 3 of 6, by its hardest step (Confinement: Pointing, rating 2.6)")


def test_other_rules_have_a_level_but_no_minutes(cli):
    made = cli("generate", "--size", 6, "--rules", "diagonal", "--seed", 1).stdout
    (row,) = cli("rate", "--json", stdin=made).rows
    assert (row["rules"], row["verdict"], row["minutes"]) == (["diagonal"], "unique", None)
    assert row["level"] in range(1, 7)
    assert "classic 9x9 only" in cli("rate", stdin=made).stdout
