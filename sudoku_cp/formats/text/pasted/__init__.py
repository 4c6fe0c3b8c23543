"""The one reader for a pasted grid: cells that have no signature, and are known by their shape."""

from collections.abc import Iterable

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import cell_count, plain_grid
from sudoku_cp.formats.cursor import Lines
from sudoku_cp.formats.text.parts import Found, Grid
from sudoku_cp.formats.text.pasted.code import read_code
from sudoku_cp.formats.text.pasted.grids import read_grids
from sudoku_cp.formats.text.pasted.line import read_line, unwrapped
from sudoku_cp.formats.text.pasted.stretches import other_size_ahead, refuse_oversize


def read_pasted(text: str, lines: Lines) -> Iterable[Found] | None:
    """The grids that start on this line, or None if it is prose.

    The largest shape that the cells make is the one that is meant: 16 rows of 16 cells are one
    grid, and not 16 lines of 4x4 puzzles.
    """
    refuse_oversize(text, lines)
    if size := other_size_ahead(text, lines):
        return read_code(text, lines) or read_grids(text, lines, size)
    return read_code(text, lines) or read_one_line(text, lines) or read_grids(text, lines)


def read_drawn(text: str, lines: Lines) -> Iterable[Found] | None:
    return read_grids(text, lines, other_size_ahead(text, lines) or 9)


def read_one_line(text: str, lines: Lines) -> list[Grid] | None:
    line = lines.number
    if not (position := read_line(unwrapped(text, lines), lines.size)):
        return None
    # Chance can make a proper 4x4 puzzle of what is left of a line.
    if (
        position.size == 4 != lines.size
        and cell_count(text) == 16 == len(text)
        and plain_grid(lines.above)
    ):
        raise InputError("the puzzle has 16 cells, not 81: if it is a 4x4, tag it or use --size 4")
    return [Grid(position, line, lines.title, is_drawn=False)]
