"""Few clues that pin down one chosen solution.

The cells in which another solution differs from it are an *unavoidable set*: some clue must lie
in each. CP-SAT finds the fewest cells that meet the known sets, and the solver answers with new
sets, until the cells leave one solution.
"""

from collections.abc import Iterator

from sudoku_cp.geometry.cells import members
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver


class Pinning:
    def __init__(self, position: Position, solution: str) -> None:
        self._position, self._shape = position, position.shape
        self._solution = solution
        self._board = self._shape.board_of(solution) & ~self._shape.board_of(position.digits)
        self._unavoidable: list[int] = []

    def quickly(self, deadline: Deadline, cells: int = 0) -> int:
        """Candidates to add with none to spare, though they may not be the fewest."""
        while differing := self._rival(cells, deadline):
            group = self._shrunk(differing, deadline)
            self._unavoidable.append(group)
            cells |= 1 << max(members(group), key=self._sets_met_by)
        for cell in members(cells):
            if not self._rival(cells ^ 1 << cell, deadline):
                cells ^= 1 << cell
        return self._board & self._shape.every_plane * cells

    def improvements(self, size: int, deadline: Deadline) -> Iterator[int]:
        """Ever smaller sets of fewer than `size` candidates. The end proves the last the fewest."""
        from sudoku_cp.solvers.hitting import hitting_set

        while (
            cells := hitting_set(self._shape, self._unavoidable, size - 1, deadline)
        ) is not None:
            clues = self.quickly(deadline, cells)
            if clues.bit_count() < size:
                size = clues.bit_count()
                yield clues

    def _sets_met_by(self, cell: int) -> int:
        return sum(group >> cell & 1 for group in self._unavoidable)

    def _rival(self, cells: int, deadline: Deadline) -> int:
        """Where some other solution differs, once these cells are given; 0 if there is none."""
        pinned = with_clues(self._position, self._board & self._shape.every_plane * cells)
        for other in get_solver("kernel", pinned.ruleset).find(pinned, 2, deadline):
            if other != self._solution:
                return self._shape.cells_in(self._board & ~self._shape.board_of(other))
        return 0

    def _shrunk(self, group: int, deadline: Deadline) -> int:
        for cell in members(group):
            if group >> cell & 1:
                group = self._rival(self._shape.one_plane & ~group | 1 << cell, deadline) or group
        return group
