"""The grid during a solve, and the fills that it offers.

All 324 rules are counted at once, by sliding the whole board over itself: three cells make a
segment, three segments a unit, and nine planes a cell.
"""

from typing import NamedTuple

from sudoku_cp.board.candidates import (
    EVERY_PLANE,
    FULL_BOARD,
    ONE_PLANE,
    UNIT_CELLS,
    any_rivals,
    bits_of,
    board_of,
)
from sudoku_cp.board.cells import BLOCKS, COLUMNS, ROWS, UNITS
from sudoku_cp.model.position import Position

# The count of each unit lands on its first cell. Multiplying by a shape spreads it back.
BLOCK_HEADS, COLUMN_HEADS, ROW_HEADS = (
    EVERY_PLANE * bits_of(UNITS[unit][0] for unit in units) for units in (BLOCKS, COLUMNS, ROWS)
)
BLOCK_SHAPE, COLUMN_SHAPE, ROW_SHAPE = (UNIT_CELLS[units[0]] for units in (BLOCKS, COLUMNS, ROWS))


def _tally(once: int, twice: int, step: int) -> tuple[int, int]:
    """Add up three counts that lie `step` bits apart, as (at least one, at least two)."""
    second, third = once >> step, once >> 2 * step
    either = once | second
    if twice:
        twice |= twice >> step | twice >> 2 * step
    return either | third, twice | once & second | either & third


def lone_candidates(board: int) -> tuple[int, int, int, int] | None:
    """The candidates that are alone in their block, column, cell and row.

    None where some rule has no candidate at all.
    """
    once, twice = _tally(board, 0, 1)
    in_block, many_in_block = _tally(once, twice, 9)
    in_row, many_in_row = _tally(once, twice, 3)
    in_column, many_in_column = _tally(*_tally(board, 0, 9), 27)
    in_cell, many_in_cell = _tally(*_tally(board, 0, 243), 81)
    if (
        in_cell & ONE_PLANE != ONE_PLANE
        or in_block & BLOCK_HEADS != BLOCK_HEADS
        or in_column & COLUMN_HEADS != COLUMN_HEADS
        or in_row & ROW_HEADS != ROW_HEADS
    ):
        return None
    return (
        board & (BLOCK_HEADS & ~many_in_block) * BLOCK_SHAPE,
        board & (COLUMN_HEADS & ~many_in_column) * COLUMN_SHAPE,
        board & (ONE_PLANE & ~many_in_cell) * EVERY_PLANE,
        board & (ROW_HEADS & ~many_in_row) * ROW_SHAPE,
    )


class State(NamedTuple):
    """`board` is every candidate that is still possible, the `placed` ones included.

    Digits that clash strike each other, so any contradiction shows as a rule with no candidate.
    """

    board: int
    placed: int

    @classmethod
    def of(cls, position: Position) -> "State":
        placed = board_of(position.digits)
        return cls(FULL_BOARD & ~(position.banned | any_rivals(placed)), placed)

    @property
    def undecided(self) -> int:
        """The candidates of the blank cells."""
        return self.board & ~self.placed

    @property
    def broken(self) -> bool:
        return lone_candidates(self.board) is None

    def fill(self, fills: int) -> "State":
        return State(self.board & ~any_rivals(fills), self.placed | fills)

    def strike(self, targets: int) -> "State":
        return State(self.board & ~(targets & ~self.placed), self.placed)

    def settle(self) -> "State":
        """Make fills for as long as there are any. A broken grid settles with an empty board."""
        board, placed = self
        while lone := lone_candidates(board):
            fills = (lone[0] | lone[1] | lone[2] | lone[3]) ^ placed
            if not fills:
                return State(board, placed)
            board &= ~any_rivals(fills)
            placed |= fills
        return State(0, placed)
