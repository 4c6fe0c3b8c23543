"""Every way to make a grid unique by adding a set number of clues."""

from collections.abc import Iterator

from sudoku_cp.geometry.cells import Candidate, each_candidate, members, plane_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver

# Each candidate with the solutions that hold it, a bit for each solution.
_Columns = list[tuple[Candidate, int]]
_SAMPLE = 16


class ListedSearch:
    """Where all the solutions are known: clues that just one of them has in common."""

    def __init__(self, position: Position, solutions: list[str]) -> None:
        shape, symbols = position.shape, "".join(solutions).encode()
        columns = [
            (each, plane_of(symbols[shape.cell_of(each) :: shape.area], shape.digit_of(each)))
            for each in each_candidate(position.board)
        ]
        useful = [column for column in columns if 0 < column[1].bit_count() < len(solutions)]
        # The rarest digits are the likeliest to leave one solution.
        self._columns = sorted(useful, key=lambda column: column[1].bit_count())

    def additions(self, size: int, allowed: int, deadline: Deadline) -> Iterator[int]:
        """Sets of `size` allowed candidates, where no smaller set will do."""
        columns = [column for column in self._columns if allowed >> column[0] & 1]
        return self._single_out(columns, size, deadline)

    def _single_out(self, columns: _Columns, size: int, deadline: Deadline) -> Iterator[int]:
        if size == 1:
            yield from (1 << candidate for candidate, held in columns if held.bit_count() == 1)
            return
        for index, (candidate, held) in enumerate(columns):
            deadline.check()
            narrower = [
                (other, both)
                for other, held_too in columns[index + 1 :]
                if (both := held & held_too) and both != held
            ]
            for rest in self._single_out(narrower, size - 1, deadline):
                yield rest | 1 << candidate


class QueriedSearch:
    """Where there are too many solutions to list: ask the solver about each set of clues."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def additions(self, size: int, allowed: int, deadline: Deadline) -> Iterator[int]:
        """Sets of `size` allowed candidates, where no smaller set will do."""
        allowed &= self._position.board & ~self._position.shape.board_of(self._position.digits)
        if size == 1:
            yield from self._single_clues(allowed, deadline)
            return
        for candidate in members(allowed):
            allowed ^= 1 << candidate
            rest = QueriedSearch(with_clues(self._position, 1 << candidate))
            for others in rest.additions(
                size - 1, allowed & ~self._position.ruleset.tables.rivals[candidate], deadline
            ):
                yield others | 1 << candidate

    def _single_clues(self, allowed: int, deadline: Deadline) -> Iterator[int]:
        solver = get_solver("kernel", self._position.ruleset)
        seen: set[str] = set()
        once = 0
        # A candidate that two solutions share is no repair, so each answer settles many.
        solutions = solver.find(self._position, _SAMPLE, deadline)
        if not solutions:
            return
        while True:
            for board in map(self._position.shape.board_of, set(solutions) - seen):
                allowed &= ~(once & board)
                once |= board
            seen.update(solutions)
            if not allowed:
                return
            clue = allowed & -allowed
            allowed ^= clue
            solutions = solver.find(with_clues(self._position, clue), 2, deadline)
            if len(solutions) == 1:
                yield clue
