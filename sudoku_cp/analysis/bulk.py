"""Counting the solutions of many grids at once, as arrays."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.analysis.crosscheck import agreed_solutions, disagreement, require_same_counts
from sudoku_cp.analysis.unread import vouched
from sudoku_cp.arrays import Flags, GridArray, Numbers, grid_array
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solvers, kernel_name
from sudoku_cp.solvers.contract import Verdict

VERDICTS: tuple[Verdict, ...] = ("none", "unique", "multiple", "unknown")
# It stands in the grid array for a row that has no classic grid. A solver refutes it at once.
NO_PUZZLE = "1" * 81

# In bulk the kernel has no clock. A puzzle gets this many guesses, which take up to about this
# long, and one that needs more is then worked on alone, under its deadline.
_BULK_GUESSES = 20_000
_BULK_SECONDS = 0.05


class Counts(NamedTuple):
    """Where a puzzle `timed_out`, its count is a lower bound. Only a unique one has a solution."""

    found: Numbers
    timed_out: Flags
    solutions: GridArray

    @classmethod
    def of_size(cls, size: int) -> "Counts":
        """Fresh counts. The solutions hold anything until they are filled in."""
        return cls(np.zeros(size, np.int64), np.zeros(size, bool), np.empty((size, 81), np.uint8))

    def part(self, rows: slice) -> "Counts":
        return Counts(self.found[rows], self.timed_out[rows], self.solutions[rows])

    def verdicts(self) -> NDArray[np.uint8]:
        """Indexes into `VERDICTS`."""
        has_several = self.found > 1
        verdicts = (self.found > 0).view(np.uint8) + has_several
        verdicts[self.timed_out & ~has_several] = VERDICTS.index("unknown")
        return verdicts


class Counting(NamedTuple):
    """How to count: up to `limit`, which is 2 or more, and for `timeout` seconds a puzzle."""

    engine: str
    limit: int
    timeout: float | None

    @property
    def build(self) -> str | None:
        """The build of the kernel that counts in bulk, if one does."""
        has_time = self.timeout is None or self.timeout >= _BULK_SECONDS
        return kernel_name() if self.engine == "kernel" and has_time else None

    def fill(
        self, grids: GridArray, positions: Mapping[int, Position], into: Counts
    ) -> dict[int, str]:
        """Fill in fresh counts, and return the solutions that are not 9x9, by row.

        `positions` stand in for the rows that are not bare.
        """
        is_left, other_sizes = self.in_bulk(grids, into), dict[int, str]()
        is_left[list(positions)] = True
        for row in np.flatnonzero(is_left).tolist():
            position = positions.get(row) or position_from(grids[row])
            other_sizes |= self.alone(position, Deadline(self.timeout), into, row)
        return other_sizes

    def alone(
        self, position: Position, deadline: Deadline, into: Counts, row: int
    ) -> dict[int, str]:
        """Like `fill`, for one row."""
        into.solutions[row] = 0
        try:
            with deadline:
                into.found[row], solution = self.count_one(position, deadline)
        except LimitError as error:
            into.found[row], into.timed_out[row], solution = error.counted, True, None
        if solution and position.size == 9:
            into.solutions[row] = grid_array([solution])
        return {row: solution} if solution and position.size != 9 else {}

    def count_one(self, position: Position, deadline: Deadline) -> tuple[int, str | None]:
        """The count, on which all the named engines agree, and the solution if it is unique."""
        solvers = get_solvers(self.engine, position.ruleset)
        solutions, *_ = agreed_solutions(position, self.engine, deadline).values()
        if len(solutions) < 2 or self.limit == 2:
            return len(solutions), solutions[0] if len(solutions) == 1 else None
        try:
            counts = {each.name: each.count(position, self.limit, deadline) for each in solvers}
        except LimitError as error:
            raise LimitError(counted=max(2, error.counted)) from None
        require_same_counts(counts, position)
        return max(counts.values()), None

    def in_bulk(self, grids: GridArray, into: Counts) -> Flags:
        """Fill in what the kernel can count at once, and return the rows that are left."""
        if not (build := self.build):
            return np.ones(len(grids), bool)
        from sudoku_cp.solvers.kernel import _native
        from sudoku_cp.solvers.kernel.solver import LARGEST_LIMIT

        limit = min(self.limit, LARGEST_LIMIT)
        _native.count_many(build, grids, into.found, into.solutions, limit, _BULK_GUESSES)
        _native.validate(build, grids, into.found, into.solutions)
        for row in np.flatnonzero(into.found == _native.WRONG_SOLUTION):
            wrong = into.solutions[row].tobytes().decode("latin-1")
            detail = f"kernel gave {wrong}, which is no solution"
            raise disagreement(detail, position_from(grids[row]))
        left: Flags = into.found < 0
        return left


def withdraw_unsettled(positions: Mapping[int, Position], counts: Counts) -> dict[int, Verdict]:
    """Clear the rows that what is unread could change, and give their verdicts as read."""
    withdrawn = {}
    for row, position in positions.items():
        if position.unread:
            as_read = VERDICTS[counts.part(slice(row, row + 1)).verdicts()[0]]
            if vouched(position, as_read) == "unknown":
                withdrawn[row], counts.found[row], counts.solutions[row] = as_read, 0, 0
    return withdrawn


def is_bare(position: Position) -> bool:
    """Whether a row of a grid array says all there is to it."""
    has_more = position.has_work or position.excluded or position.unread
    return position.ruleset.is_classic and not has_more


def position_from(row: GridArray) -> Position:
    return Position(row.tobytes().decode().replace("0", BLANK))
