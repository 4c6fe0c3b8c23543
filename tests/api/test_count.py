"""The estimate that `count` gives past its limit."""

import pytest

import sudoku_cp
from sudoku_cp import Position
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.native import has_native
from tests.constraints.examples import example
from tests.samples import STAR

needs_c = pytest.mark.skipif(not has_native("sudoku_cp.solvers.propagator"), reason="needs the C")
KNOWN = {9: 6_670_903_752_021_072_936_960, 6: 28_200_960, 4: 288}


def grid_of(size, givens=""):
    return Position(givens.ljust(size * size, "."), ruleset=Ruleset(usual_shape(size)))


@needs_c
@pytest.mark.parametrize("size", KNOWN)
def test_the_empty_grids(size):
    result = sudoku_cp.count(grid_of(size), limit=250)
    assert (result.count, result.exact) == (250, False)
    assert abs(result.estimate - KNOWN[size]) < 3 * result.estimate_error < 0.25 * KNOWN[size]
    assert sudoku_cp.count(grid_of(size), limit=250) == result


@needs_c
def test_the_error_is_a_standard_error():
    misses = []
    for seed, kind in enumerate(["killer", "thermo", "arrow", "renban", "sandwich"] * 4):
        puzzle = example(kind, 6, seed, 3)
        exact, rough = sudoku_cp.count(puzzle, limit=10**6), sudoku_cp.count(puzzle, limit=1)
        if exact.count > 1:
            misses.append(abs(rough.estimate - exact.count) / rough.estimate_error)
    assert len(misses) > 15
    assert max(misses) < 4
    assert 0.4 < sum(misses) / len(misses) < 1.3


@needs_c
def test_it_is_never_below_what_was_counted():
    for givens in ("1", "12", ".3..4", "..2....1"):
        grid = grid_of(4, givens)
        exact = sudoku_cp.count(grid).count
        assert sudoku_cp.count(grid, limit=exact - 1).estimate >= exact


def test_an_exact_count_has_none():
    result = sudoku_cp.count(STAR)
    assert (result.exact, result.estimate, result.estimate_error) == (True, None, None)


@needs_c
def test_a_count_that_runs_out_of_time_has_one(monkeypatch):
    from sudoku_cp.solvers.propagator.solver import PropagatorSolver

    def stop(*_):
        raise sudoku_cp.LimitError(counted=7)

    monkeypatch.setattr(PropagatorSolver, "count", stop)
    result = sudoku_cp.count(grid_of(6))
    assert (result.timed_out, result.count) == (True, 7)
    assert result.estimate == pytest.approx(KNOWN[6], rel=0.1)


def test_without_the_c_there_is_only_the_lower_bound(monkeypatch):
    monkeypatch.setenv("SUDOKU_CP_KERNEL", "none")
    result = sudoku_cp.count(grid_of(4), limit=5)
    assert (result.count, result.estimate, result.estimate_error) == (5, None, None)


@needs_c
def test_the_command_prints_it(cli):
    assert "at least 1000, and about 6." in cli("count", "--limit", "1000", "." * 81).stdout
    (fields,) = cli("count", "--limit", "1000", "--json", "." * 81).rows
    assert 0 < fields["estimate_error"] < fields["estimate"]
