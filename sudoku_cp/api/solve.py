"""Listing solutions."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass

from sudoku_cp.analysis.check import attempt_verdict
from sudoku_cp.analysis.counting import verdict_so_far
from sudoku_cp.analysis.crosscheck import (
    disagreement,
    require_agreement,
    require_solution,
)
from sudoku_cp.analysis.unread import require_settled
from sudoku_cp.api.inputs import as_given
from sudoku_cp.api.results import Judged, origin, unsettled
from sudoku_cp.errors import LimitError, UnreadError
from sudoku_cp.formats import PuzzleLike
from sudoku_cp.geometry.lettering import in_symbols
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import ALL_ENGINES, DEFAULT_ENGINE, engine_for, get_solvers
from sudoku_cp.techniques.quick import quick_solve
from sudoku_cp.techniques.state import State


@dataclass(frozen=True, kw_only=True)
class SolveResult(Judged):
    """`more` says whether there are solutions besides these. It is None after a time-out."""

    solutions: tuple[str, ...] = ()
    more: bool | None = None


def solve(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1,
    engine: str = DEFAULT_ENGINE,
    ignore_unknown_rules: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> SolveResult:
    """Up to `limit` solutions, or all of them for None."""
    position, found = as_given(puzzle, ignore_unknown_rules), list[str]()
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
    except UnreadError as error:
        return unsettled(SolveResult, position, error.verdict_as_read)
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
    puzzle: PuzzleLike,
    *,
    engine: str = DEFAULT_ENGINE,
    ignore_unknown_rules: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Generator[str, None, None]:
    """Every solution as a stream, each cross-checked.

    It raises `LimitError` at the time limit, or where what is unread could change them.
    """
    position, deadline = as_given(puzzle, ignore_unknown_rules), Deadline(timeout)
    with closing(_checked_solutions(position, engine, deadline)) as stream:
        while True:
            # The caller's own work between two solutions is not under this deadline.
            with deadline:
                solution = next(stream, None)
            if solution is None:
                return
            yield in_symbols(solution, position.symbols)


def _checked_solutions(
    position: Position, engine: str, deadline: Deadline
) -> Generator[str, None, None]:
    require_settled(position, deadline)
    solver, *others = get_solvers(engine_for(engine, position), position.ruleset)
    if engine == ALL_ENGINES and attempt_verdict(position, engine, deadline)[0] == "unknown":
        raise LimitError
    deduced, total = quick_solve(State.of(position)), 0
    with closing(solver.solutions(position, deadline)) as stream:
        for solution in stream:
            require_solution(solution, position, solver.name)
            require_agreement(position, deduced, position.shape.board_of(solution))
            total += 1
            yield solution
    if not total:
        require_agreement(position, deduced, 0)
    for other in others:
        if (recount := other.count(position, total + 1, deadline)) != total:
            raise disagreement(f"{solver.name} lists {total}, {other.name} {recount}", position)
