"""The grid during a solve."""

from typing import NamedTuple

from sudoku_cp.model.position import Position
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.fills import lone_candidates


class State(NamedTuple):
    """`board` is every candidate that is still possible, the `placed` ones included.

    Digits that clash strike each other, so any contradiction shows as a rule with no candidate.
    """

    tables: Tables
    board: int
    placed: int

    @classmethod
    def of(cls, position: Position) -> "State":
        shape, tables = position.shape, position.ruleset.tables
        placed = shape.board_of(position.digits)
        return cls(
            tables, shape.full_board & ~(position.banned | tables.any_rivals(placed)), placed
        )

    @property
    def undecided(self) -> int:
        """The candidates of the blank cells."""
        return self.board & ~self.placed

    @property
    def broken(self) -> bool:
        return lone_candidates(self.tables, self.board) is None

    def fill(self, fills: int) -> "State":
        return State(self.tables, self.board & ~self.tables.any_rivals(fills), self.placed | fills)

    def strike(self, targets: int) -> "State":
        return State(self.tables, self.board & ~(targets & ~self.placed), self.placed)

    def settle(self) -> "State":
        """Make fills for as long as there are any. A broken grid settles with an empty board."""
        tables, board, placed = self
        while by_reason := lone_candidates(tables, board):
            lone = placed
            for each in by_reason:
                lone |= each
            if lone == placed:
                return State(tables, board, placed)
            board &= ~tables.any_rivals(lone ^ placed)
            placed = lone
        return State(tables, 0, placed)
