"""One position at a time, under the solvers' contract."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress

from sudoku_cp.errors import LimitError, UsageError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver, is_sukaku, kernel_name
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.kernel import _native

LARGEST_LIMIT = 2**63 - 1
# Backtracking can be lost for hours in a sparse grid that SAT refutes at once. A search may make
# this many guesses, and more for each solution: about what SAT would have spent on it.
GUESS_BUDGET = 100_000
GUESSES_FOR_A_SOLUTION = 1_000
# On a hard Sukaku it is SAT that is lost, so there it only gets a turn after so many guesses.
_GUESSES_PER_TURN = 1_500_000
# About a millisecond, after which Python sees the deadline and Ctrl-C.
_ROUNDS = 1_000
# The order of solutions depends on the number of lanes. One build lists them on every processor,
# so that the same request gives the same answer everywhere.
_LISTING_BUILD = "portable"


class _OverBudgetError(Exception):
    pass


class KernelSolver(Solver):
    name = "kernel"

    def __init__(self) -> None:
        self._build = kernel_name() or _LISTING_BUILD

    def solutions(self, position: Position, deadline: Deadline) -> Generator[str, None, None]:
        with suppress(_OverBudgetError):
            for solution in _listed(position, LARGEST_LIMIT, deadline):
                deadline.check()
                yield solution
            return
        # The search repeats exactly, so a stream need not remember what it has given.
        given: set[str] = set()
        with suppress(_OverBudgetError):
            given.update(_listed(position, LARGEST_LIMIT, deadline))
        with closing(get_solver("sat").solutions(position, deadline)) as stream:
            yield from (solution for solution in stream if solution not in given)

    def find(self, position: Position, limit: int, deadline: Deadline) -> list[str]:
        with suppress(_OverBudgetError):
            if limit > 1 and is_sukaku(position):
                # The search may be long, and a lone solution has no order to keep.
                found = list(_listed(position, 2, deadline, self._build))
                if len(found) < 2:
                    return found
            return list(_listed(position, limit, deadline))
        return get_solver("sat").find(position, limit, deadline)

    def count(self, position: Position, limit: int, deadline: Deadline) -> int:
        counted = 0
        try:
            with suppress(_OverBudgetError):
                for so_far, _ in _search(self._build, position, limit, deadline, listing=False):
                    counted = so_far
                return counted
            return get_solver("sat").count(position, limit, deadline)
        except LimitError as error:
            raise LimitError(counted=max(counted, error.counted)) from None


def _listed(
    position: Position, limit: int, deadline: Deadline, build: str = _LISTING_BUILD
) -> Iterator[str]:
    for _, joined in _search(build, position, limit, deadline, listing=True):
        for start in range(0, len(joined), 81):
            yield joined[start : start + 81]


def _search(
    build: str, position: Position, limit: int, deadline: Deadline, *, listing: bool
) -> Iterator[tuple[int, str]]:
    """After each slice of the search: the count so far, and the new solutions joined."""
    if not position.ruleset.is_classic:
        raise UsageError("the kernel knows only classic 9x9 sudoku")
    banned = position.banned.to_bytes(92, "little")
    search = _native.start(build, position.digits, banned, min(limit, LARGEST_LIMIT), listing)
    budget = _GUESSES_PER_TURN if is_sukaku(position) else GUESS_BUDGET
    sat_turns = _sat_turns(position, deadline)
    while True:
        deadline.check()
        done, count, guesses, joined = _native.advance(search, _ROUNDS)
        yield count, joined
        if done:
            return
        if guesses > budget + GUESSES_FOR_A_SOLUTION * count:
            if not is_sukaku(position) or next(sat_turns, True):
                raise _OverBudgetError
            budget += _GUESSES_PER_TURN


def _sat_turns(position: Position, deadline: Deadline) -> Iterator[bool]:
    """False after each slice of SAT's search, until that has a verdict."""
    from sudoku_cp.solvers.sat import searching

    found = 0
    for grid in searching(position, deadline):
        if (found := found + bool(grid)) == 2:
            return
        yield False
