"""Counting the solutions of one position."""

from contextlib import suppress
from typing import NamedTuple

from sudoku_cp.analysis.check import attempt_verdict
from sudoku_cp.analysis.crosscheck import disagreement, require_same_counts
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.native import has_native
from sudoku_cp.solvers import DEFAULT_ENGINE, get_solvers
from sudoku_cp.solvers.contract import Estimate, Verdict, verdict_of

# A count leaves this share of the time for an estimate, but no more than so many seconds.
_SHARE_KEPT, _MOST_KEPT = 0.1, 0.5


class Count(NamedTuple):
    """Where it is not `exact`, there are at least `found` solutions."""

    verdict: Verdict
    found: int
    exact: bool
    timed_out: bool
    engines: tuple[str, ...]


def count_within(position: Position, limit: int, engine: str, deadline: Deadline) -> Count:
    counts, timed_out = {}, False
    try:
        for solver in get_solvers(engine, position.ruleset):
            # One past the limit tells "exactly the limit" from "more".
            counts[solver.name] = solver.count(position, limit + 1, deadline)
    except LimitError as stopped:
        timed_out = True
        total = max([stopped.counted, *counts.values()])
    else:
        total = max(counts.values())
    require_same_counts(counts, position)
    verdict, engines = verdict_so_far(total, finished=not timed_out), tuple(counts)
    if not timed_out:
        # A count has no solutions to show for itself, so a check vouches for its verdict.
        audited, checked = attempt_verdict(position, DEFAULT_ENGINE, deadline)
        if audited not in (verdict, "unknown"):
            raise disagreement(
                f"{engines[0]} counts {total}, {checked.engines[0]} says {audited}", position
            )
        engines = tuple(dict.fromkeys(engines + checked.engines))
    return Count(verdict, min(total, limit), total <= limit and not timed_out, timed_out, engines)


def count_or_estimate(
    position: Position, limit: int, engine: str, deadline: Deadline
) -> tuple[Count, Estimate | None]:
    """A low limit asks for a quick answer, and so gets a rougher estimate."""
    if not has_native("sudoku_cp.solvers.propagator"):
        return count_within(position, limit, engine, deadline), None
    from sudoku_cp.solvers.propagator.estimating import estimate

    seconds = deadline.remaining()
    with Deadline(seconds - min(_SHARE_KEPT * seconds, _MOST_KEPT)) as earlier:
        counted = count_within(position, limit, engine, earlier)
    with suppress(LimitError):
        if not counted.exact and (rough := estimate(position, limit, deadline)):
            seen = counted.found if counted.timed_out else limit + 1
            return counted, Estimate(max(rough.value, float(seen)), rough.error)
    return counted, None


def verdict_so_far(found: int, *, finished: bool) -> Verdict:
    return verdict_of(found) if finished or found > 1 else "unknown"
