"""What the functions for a player share."""

from dataclasses import replace

from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.model.position import Position


def as_played(puzzle: PuzzleLike, work: PuzzleLike | None, *, notes: bool) -> Position:
    """The puzzle with the player's work. Where the marks are mere `notes`, none is struck."""
    position = as_position(puzzle)
    if work is not None:
        position = position.with_work(as_position(work))
    return replace(position, erased=0) if notes else position
