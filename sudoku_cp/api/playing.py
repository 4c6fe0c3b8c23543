"""What the functions for a player share."""

from collections.abc import Callable
from dataclasses import replace

from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.formats.options import Reading
from sudoku_cp.model.position import Position

WorkReader = Callable[[Reading], Position]


def as_played(puzzle: PuzzleLike, work: PuzzleLike | WorkReader | None, *, notes: bool) -> Position:
    """The puzzle with the player's work. Where the marks are mere `notes`, none is struck."""
    position = as_position(puzzle)
    if work is not None:
        # Work with a mistake may not tell its own size.
        sized = Reading(size=None if position.size == 9 else position.size)
        position = position.with_work(work(sized) if callable(work) else as_position(work, sized))
    return replace(position, erased=0) if notes else position
