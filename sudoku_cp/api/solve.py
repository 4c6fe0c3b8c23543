"""Listing and counting solutions."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass

from sudoku_cp.analysis.check import attempt_verdict
from sudoku_cp.analysis.crosscheck import (
    disagreement,
    require_agreement,
    require_same_counts,
    require_solution,
)
from sudoku_cp.api.results import Result, origin
from sudoku_cp.board.candidates import board_of
from sudoku_cp.errors import LimitError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import ALL_ENGINES, get_solvers
from sudoku_cp.solvers.contract import Verdict, verdict_of
from sudoku_cp.techniques.quick import quick_solve
from sudoku_cp.techniques.state import State


@dataclass(frozen=True, kw_only=True)
class SolveResult(Result):
    """`more` says whether there are solutions besides these. It is None after a time-out."""

    verdict: Verdict
    solutions: tuple[str, ...]
    more: bool | None
    timed_out: bool


@dataclass(frozen=True, kw_only=True)
class CountResult(Result):
    """Where it is not `exact`, there are at least `count` solutions."""

    verdict: Verdict
    count: int
    exact: bool
    timed_out: bool


def solve(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1,
    engine: str = "sat",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> SolveResult:
    """Up to `limit` solutions, or all of them for None."""
    position, found = as_position(puzzle), list[str]()
    if limit is not None:
        require_positive("limit", limit)
    more: bool | None = False
    try:
        with closing(solutions(position, engine=engine, timeout=timeout)) as stream:
            for solution in stream:
                if len(found) == limit:
                    more = True
                    break
                found.append(solution)
    except LimitError:
        more = None
    return SolveResult(
        **origin(position),
        verdict=verdict_so_far(len(found) + bool(more), finished=more is not None),
        solutions=tuple(found),
        more=more,
        timed_out=more is None,
    )


def solutions(
    puzzle: PuzzleLike, *, engine: str = "sat", timeout: float | None = DEFAULT_TIMEOUT
) -> Generator[str, None, None]:
    """Every solution as a stream, each cross-checked. It raises `LimitError` at the time limit."""
    position, deadline = as_position(puzzle), Deadline(timeout)
    solver, *others = get_solvers(engine)
    if engine == ALL_ENGINES and attempt_verdict(position, engine, deadline)[0] == "unknown":
        raise LimitError
    deduced, total = quick_solve(State.of(position)), 0
    with closing(solver.solutions(position, deadline)) as stream:
        for solution in stream:
            require_solution(solution, position, solver.name)
            require_agreement(position, deduced, board_of(solution))
            total += 1
            yield solution
    if not total:
        require_agreement(position, deduced, 0)
    for other in others:
        if (recount := other.count(position, total + 1, deadline)) != total:
            raise disagreement(f"{solver.name} lists {total}, {other.name} {recount}", position)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    engine: str = "kernel",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> CountResult:
    """The number of solutions: exact up to `limit`, and a lower bound beyond."""
    require_positive("limit", limit)
    return count_within(as_position(puzzle), limit, engine, Deadline(timeout))


def count_within(position: Position, limit: int, engine: str, deadline: Deadline) -> CountResult:
    counts, timed_out = {}, False
    try:
        for solver in get_solvers(engine):
            # One past the limit tells "exactly the limit" from "more".
            counts[solver.name] = solver.count(position, limit + 1, deadline)
    except LimitError as stopped:
        timed_out = True
        total = max([stopped.counted, *counts.values()])
    else:
        total = max(counts.values())
    require_same_counts(counts, position)
    verdict = verdict_so_far(total, finished=not timed_out)
    if not timed_out:
        # A count has no solutions to show for itself, so SAT and the rules vouch for its verdict.
        audited, _ = attempt_verdict(position, "sat", deadline)
        if audited not in (verdict, "unknown"):
            raise disagreement(f"{engine} counts {total}, sat says {audited}", position)
    return CountResult(
        **origin(position),
        verdict=verdict,
        count=min(total, limit),
        exact=total <= limit and not timed_out,
        timed_out=timed_out,
    )


def verdict_so_far(found: int, *, finished: bool) -> Verdict:
    return verdict_of(found) if finished or found > 1 else "unknown"
