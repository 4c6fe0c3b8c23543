"""Knuth's estimate of the number of solutions, from random paths through the search.

A path that ends in a solution counts as the product of its numbers of choices, and any other as 0.
The mean of those is the number of solutions, without bias.
"""

from math import sqrt

from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Estimate
from sudoku_cp.solvers.propagator import _native
from sudoku_cp.solvers.propagator.solver import derived_sums, started

# About a millisecond each. Counting work and not time makes an estimate repeat.
_WORK_PER_SLICE = 400_000
_MOST_SLICES = 600
# A few heavy paths can outweigh all the rest, and then their spread says little about the error.
# So paths are counted as the number of equal ones that would be worth as much.
_FEWEST_PATHS = 100
_MOST_PATHS = 1_000


def estimate(position: Position, effort: int, deadline: Deadline) -> Estimate | None:
    """From about `effort` paths. None if too few of those that there is time for end well."""
    search, wanted = started(position, derived_sums(position)), min(effort, _MOST_PATHS)
    paths, total, squares, worth = 0, 0.0, 0.0, 0.0
    for _ in range(_MOST_SLICES):
        if worth >= max(wanted, 3 * _FEWEST_PATHS) or not deadline.remaining():
            break
        more_paths, more, more_squares = _native.sample(search, _WORK_PER_SLICE)
        paths, total, squares = paths + more_paths, total + more, squares + more_squares
        worth = squares and total * total / squares
    if worth < _FEWEST_PATHS:
        return None
    mean = total / paths
    variance = max(squares / paths - mean * mean, 0) / (paths - 1)
    # Even where all paths agree, the next might not have.
    return Estimate(mean, max(sqrt(variance), mean / paths))
