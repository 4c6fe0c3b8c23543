"""Counting the solutions of one position."""

from typing import NamedTuple

from sudoku_cp.analysis.check import attempt_verdict
from sudoku_cp.analysis.crosscheck import disagreement, require_same_counts
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import DEFAULT_ENGINE, get_solvers
from sudoku_cp.solvers.contract import Verdict, verdict_of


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


def verdict_so_far(found: int, *, finished: bool) -> Verdict:
    return verdict_of(found) if finished or found > 1 else "unknown"
