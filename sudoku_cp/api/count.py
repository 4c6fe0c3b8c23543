"""Counting solutions."""

from dataclasses import dataclass

from sudoku_cp.analysis.counting import count_within
from sudoku_cp.api.results import Result, origin
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.solvers.contract import Verdict


@dataclass(frozen=True, kw_only=True)
class CountResult(Result):
    """Where it is not `exact`, there are at least `count` solutions."""

    verdict: Verdict
    count: int
    exact: bool
    timed_out: bool
    checked_by: tuple[str, ...] = ()


def count(
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    engine: str = "kernel",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> CountResult:
    """The number of solutions: exact up to `limit`, and a lower bound beyond."""
    require_positive("limit", limit)
    position = as_position(puzzle)
    counted = count_within(position, limit, engine, Deadline(timeout))
    return CountResult(
        **origin(position),
        verdict=counted.verdict,
        count=counted.found,
        exact=counted.exact,
        timed_out=counted.timed_out,
        checked_by=counted.engines,
    )
