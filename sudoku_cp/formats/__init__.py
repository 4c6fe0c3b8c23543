"""Text in, positions out, and back."""

from sudoku_cp.formats.reading import PuzzleLike, as_position, read_input, read_text_lines

__all__ = ["PuzzleLike", "as_position", "read_input", "read_text_lines"]
