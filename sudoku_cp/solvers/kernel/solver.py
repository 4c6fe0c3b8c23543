"""One position at a time, under the solvers' contract."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress

from sudoku_cp.errors import LimitError, UsageError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver, kernel_name
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.kernel import _native

LARGEST_LIMIT = 2**63 - 1
# Backtracking can be lost for hours in a sparse grid that SAT refutes at once. A search may make
# this many guesses, and more for each solution: about what SAT would have spent on it.
GUESS_BUDGET = 100_000
GUESSES_FOR_A_SOLUTION = 1_000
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


def _listed(position: Position, limit: int, deadline: Deadline) -> Iterator[str]:
    for _, joined in _search(_LISTING_BUILD, position, limit, deadline, listing=True):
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
    while True:
        deadline.check()
        done, count, guesses, joined = _native.advance(search, _ROUNDS)
        yield count, joined
        if done:
            return
        if guesses > GUESS_BUDGET + GUESSES_FOR_A_SOLUTION * count:
            raise _OverBudgetError
