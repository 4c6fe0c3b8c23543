"""Puzzles in, by way of `containers`, `records` or `text`, and `fields`; and puzzles out."""

from sudoku_cp.formats.sources import (
    PuzzleLike,
    as_position,
    is_file,
    read_file,
    read_input,
    read_text_lines,
)

__all__ = ["PuzzleLike", "as_position", "is_file", "read_file", "read_input", "read_text_lines"]
