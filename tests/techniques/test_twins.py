"""The C and the Python of each primitive give the same output, on rulesets of every form."""

import random

import pytest

import sudoku_cp
from sudoku_cp.analysis.moves import technique_of
from sudoku_cp.formats import as_position
from sudoku_cp.geometry.cells import bits_of, members
from sudoku_cp.limits import Deadline
from sudoku_cp.native import has_native
from sudoku_cp.techniques.engine import engine_of
from sudoku_cp.techniques.ladder import ladder_for
from sudoku_cp.techniques.rating import difficulty, rate_state
from sudoku_cp.techniques.stages import _open_stages, available_fills
from sudoku_cp.techniques.state import State
from tests.techniques.states import RULESETS, locked_states
from tests.techniques.test_techniques import EXAMPLES

pytestmark = pytest.mark.skipif(not has_native("sudoku_cp.techniques"), reason="needs the C")


@pytest.fixture
def both(monkeypatch):
    """Gives what a function returns, once it has returned the same with and without the C."""

    def run(function, *arguments):
        with monkeypatch.context() as patch:
            patch.setenv("SUDOKU_CP_KERNEL", "none")
            plain = function(*arguments)
        assert function(*arguments) == plain
        return plain

    return run


@pytest.mark.parametrize("name", RULESETS)
def test_each_rung_has_the_same_targets_and_keys(both, name):
    rng, fruitful = random.Random(name), set()
    for state, solution in locked_states(name):
        assert engine_of(state.tables)
        suspects = bits_of(rng.sample(members(state.undecided), 3))
        for rung in ladder_for(state.tables):
            targets = both(rung.targets, state)
            assert not targets & solution
            assert bool(both(rung.keys, state)) == bool(targets)
            if rung.deepest:
                both(rung.keys, state, suspects)
            if targets:
                fruitful.add(rung)
    assert len(fruitful) >= 10


@pytest.mark.parametrize(("technique", "puzzle"), EXAMPLES.items())
def test_each_technique_has_the_same_keys(both, technique, puzzle):
    state, named = State.of(as_position(puzzle)).settle(), False
    while state.undecided and not named:
        rung = next(rung for rung in ladder_for(state.tables) if rung.targets(state))
        keys = [key.as_key(state.tables, state.undecided) for key in both(rung.keys, state)]
        named = technique in [technique_of(state.tables, key) for key in keys]
        state = state.strike(both(rung.targets, state)).settle()


@pytest.mark.parametrize("name", RULESETS)
def test_fills_and_ratings_are_the_same_even_on_broken_grids(both, name):
    rng, endings = random.Random(name), set()
    for state, _ in locked_states(name):
        for count in (1, 1, 2, 4):
            guessed = state.fill(bits_of(rng.sample(members(state.undecided), count)))
            both(available_fills, guessed)
            both(difficulty, guessed)
            both(_open_stages, guessed)
            endings.add(both(guessed.settle).broken)
    if state.tables.shape.size <= 9:
        both(rate_state, state, Deadline())
    assert True in endings


@pytest.mark.parametrize("technique", list(EXAMPLES)[::4])
def test_transcripts_and_ratings_are_the_same(both, technique):
    both(sudoku_cp.explain, EXAMPLES[technique])
    start = State.of(as_position(EXAMPLES[technique]))
    rating, _ = both(rate_state, start, Deadline())
    for count in (0, 3):
        capped, end = both(rate_state, start, Deadline(), ladder_for(start.tables)[:count])
        assert capped < rating if end.undecided else capped == rating
