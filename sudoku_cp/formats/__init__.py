"""Text in, positions out, and back."""

from sudoku_cp.formats.sources import PuzzleLike, as_position, is_file, read_file, read_input
from sudoku_cp.formats.text import read_text_lines

__all__ = ["PuzzleLike", "as_position", "is_file", "read_file", "read_input", "read_text_lines"]
