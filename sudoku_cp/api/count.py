"""Counting solutions."""

from dataclasses import dataclass
from functools import partial

from sudoku_cp.analysis.counting import count_or_estimate
from sudoku_cp.api.inputs import as_given
from sudoku_cp.api.results import Judged, answered, origin
from sudoku_cp.formats import PuzzleLike
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.model.position import Position


@dataclass(frozen=True, kw_only=True)
class CountResult(Judged):
    """Where it is not `exact`, there are at least `count` solutions, and about `estimate`, with
    the standard error `estimate_error`. Those are None where no sound estimate could be made."""

    count: int = 0
    exact: bool = False
    checked_by: tuple[str, ...] = ()
    estimate: float | None = None
    estimate_error: float | None = None


def count(
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    engine: str = "kernel",
    ignore_unknown_rules: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> CountResult:
    """The number of solutions: exact up to `limit`, and a lower bound and an estimate beyond."""
    require_positive("limit", limit)
    position = as_given(puzzle, ignore_unknown_rules)
    return answered(CountResult, position, timeout, partial(_counted, position, limit, engine))


def _counted(position: Position, limit: int, engine: str, deadline: Deadline) -> CountResult:
    counted, rough = count_or_estimate(position, limit, engine, deadline)
    estimate, error = rough or (None, None)
    return CountResult(
        **origin(position),
        verdict=counted.verdict,
        count=counted.found,
        exact=counted.exact,
        timed_out=counted.timed_out,
        checked_by=counted.engines,
        estimate=estimate,
        estimate_error=error,
    )
