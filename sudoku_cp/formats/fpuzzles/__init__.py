"""f-puzzles, whose puzzles SudokuPad links may hold too."""

from sudoku_cp.model.position import Position

CELL_KEYS = frozenset(
    {"value", "given", "givenPencilMarks", "region"}
    | {"c", "cArray", "highlight", "centerPencilMarks", "cornerPencilMarks", "candidates"}
)


def write_fpuzzles(position: Position) -> str:
    """A link that f-puzzles and SudokuPad open. A rule that it cannot hold is an `InputError`."""
    from sudoku_cp.formats.fpuzzles.writing import link_to

    return link_to(position)
