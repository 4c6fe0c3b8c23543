"""How cells, grids, pencil marks and links are spelled, and what is wrong when they are not."""

import re
from collections.abc import Iterable, Sequence

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.geometry.cells import BLANK, Cell, bits_of
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.model.position import Position

NINE = usual_shape(9)
DIGITS = NINE.symbols
BLANKS = ".0-*_xX?\u00b7\u2022\u2013\u2014\u2212\u25a1"
CELL_CHARACTERS = frozenset(DIGITS + BLANKS)
CELL = f"[1-9{re.escape(BLANKS)}]"
NO_MARKS = "()"  # A cell that has no candidate left.
LINK = r"(?i)(?:https?://|www\.|(?:sudokuwiki\.org|sudokuexchange\.com|hjkeen\.net)/)[^\s<>\"()\]]*"

_TO_DOTS = str.maketrans(dict.fromkeys(BLANKS, BLANK))
_NO_CELLS = str.maketrans(dict.fromkeys(CELL_CHARACTERS))
_BLANK_VALUES = frozenset({"", "-1", "none", "null", "nan", *BLANKS})
_OTHER_SIZES = {16: 4, 36: 6, 64: 8, 144: 12, 256: 16, 625: 25}


def cell_count(text: str) -> int:
    return len(text) - len(text.translate(_NO_CELLS))


def digit_count(text: str) -> int:
    return sum(map(str.isdigit, text))


def value_of(text: str) -> str | None:
    """The cell that a field or a list item stands for, such as `8`, `8.0`, `-1` or `null`."""
    if text in CELL_CHARACTERS:
        return text.translate(_TO_DOTS)
    text = text.strip(" \t\"'").lower()
    if whole := re.fullmatch(r"(-1|[0-9])(?:\.0+|(?:\.0+)?e\+0+)", text):
        text = whole[1]
    if text in _BLANK_VALUES:
        return BLANK
    return text if text in CELL_CHARACTERS else None


def plain_grid(line: str) -> str | None:
    """The grid on a line of 81 digits and dots with nothing else, which needs no reader."""
    if len(line) != 81 or not line.isascii() or not line.replace(BLANK, "0").isdigit():
        return None
    # A data frame writes a 79-digit number with these two characters behind it.
    return None if line[-2:] == ".0" else line.replace("0", BLANK)


def grid_from(text: str, what: str = "puzzle") -> str:
    """The grid that 81 characters spell."""
    if re.fullmatch(r"[0-9][.,]?[0-9]*[eE]\+?[0-9]+|[0-9]{70,}\.0", text) or (
        what == "answer key" and re.fullmatch("[1-9]{14}[0-9]{3}0{64}", text)
    ):
        raise InputError(
            f"a spreadsheet turned the {what} into a number, {excerpt(text)}, which can lose "
            "digits: export it again with the column as text"
        )
    if not CELL_CHARACTERS.issuperset(text) and len(text) not in (256, 625):
        place = next(place for place, cell in enumerate(text) if cell not in CELL_CHARACTERS)
        cell = f" (cell {NINE.cell_names[place]})" if len(text) == 81 else ""
        raise InputError(
            f"stray character {text[place]!r} at character {place + 1} of the {what}{cell}"
        )
    if len(text) != 81:
        raise InputError(wrong_length(text, what))
    return text.translate(_TO_DOTS)


def wrong_length(cells: Sequence[str], what: str = "puzzle") -> str:
    count = len(cells)
    cause = f"the {what} has {count} cells, not 81"
    if count in _OTHER_SIZES:
        cause += f": {wrong_size(_OTHER_SIZES[count])}"
    elif count > 81 and count % 81 == 0:
        cause += f": if these are {count // 81} grids joined, put each on its own line"
    digits = isinstance(cells, str) and cells.isdigit()
    if digits and 40 < count < 81 and cells[0] != "0" and "0" in cells:
        return (
            f"the {what} has {count} digits, not 81: leading zeros were probably lost in a "
            "spreadsheet, so export it again with the column as text"
        )
    return cause


def wrong_size(size: int) -> str:
    return f"this looks like a {size}x{size} grid, and only 9x9 is supported"


def missing_marks(cells: Iterable[str]) -> int:
    """The candidates that 81 cells of pencil marks leave out. A blank cell leaves out none."""
    return NINE.full_board ^ bits_of(
        NINE.candidate(Cell(cell), int(digit))
        for cell, marks in enumerate(cells)
        for digit in (DIGITS if marks == BLANK else marks)
        if digit in DIGITS
    )


def marks_puzzle(cells: Sequence[str]) -> Position:
    """The puzzle that bare pencil marks set. A cell with one candidate is a given."""
    givens = "".join(marks if len(marks) == 1 else BLANK for marks in cells)
    return Position(givens, excluded=missing_marks(cells))


def filled(grid: str) -> int:
    return 81 - grid.count(BLANK)


def is_key_for(key: str, puzzle: str) -> bool:
    """Whether one of two grids that stand together is full enough to be the other's answer."""
    return filled(key) >= max(72, filled(puzzle))
