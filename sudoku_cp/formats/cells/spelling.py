"""How cells, pencil marks and links are spelled."""

import re
from collections.abc import Iterable, Sequence
from math import isqrt

from sudoku_cp.geometry.cells import BLANK, SYMBOLS, bits_of
from sudoku_cp.geometry.shape import SIZES, Shape, usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import CLASSIC, Ruleset

NINE = CLASSIC.shape
DIGITS = NINE.symbols
BLANKS = ".0-*_xX?\u00b7\u2022\u2013\u2014\u2212\u25a1"
# A zero is a blank unless its grid shows that the digits start there, so it is kept until then.
ZERO = "0"
EMPTY = frozenset({BLANK, ZERO})
CELL_CHARACTERS = frozenset(DIGITS + BLANKS)
CELL = f"[1-9{re.escape(BLANKS)}]"
NO_MARKS = "()"  # A cell that has no candidate left.
LINK = r"(?i)(?:https?://|www\.|(?:sudokuwiki\.org|sudokuexchange\.com|hjkeen\.net)/)[^\s<>\"()\]]*"
WORD = r"[^\s,;:|/!\"'=()\[\]{}<>]+"  # What stands between separators.
# The size of a grid by its number of cells.
SIDES = {size * size: size for size in SIZES}

_NO_CELLS = str.maketrans(dict.fromkeys(CELL_CHARACTERS))
_VALUES = {
    **dict.fromkeys(["", "-1", "none", "null", "nan", "nil", "blank", "--", "__", *BLANKS], BLANK),
    **{str(digit): symbol for digit, symbol in enumerate(ZERO + DIGITS)},
}
_LARGE_VALUES = {
    **{str(digit): symbol for digit, symbol in enumerate(SYMBOLS, 1)},
    **{f"0{digit}": digit for digit in ZERO + DIGITS},
    **{letter.lower(): letter for letter in "ABCDEFGHIJKLMNOP"},
    "..": BLANK,
}


def cell_count(text: str) -> int:
    return len(text) - len(text.translate(_NO_CELLS))


def digit_count(text: str) -> int:
    return sum(map(str.isdigit, text))


def words_of(text: str) -> list[str]:
    return re.findall(WORD, text)


def value_of(text: str, size: int = 9) -> str | None:
    """The cell that a field or a list item stands for, such as `8`, `8.0`, `-1` or `null`.

    Above size 9 that may be a letter, which also stands for a number of two digits.
    """
    if text in _VALUES:
        return _VALUES[text]
    text = text.strip(" \t\"'").lower()
    # A whole number as programs print it: 8.0 or 8.000e+00.
    whole, _, fraction = text.removesuffix("e+00").partition(".")
    text = (
        whole
        if whole.lstrip("-").isdigit() and not fraction.strip(ZERO) and text[-1] != "."
        else text
    )
    return _VALUES.get(text) or (_LARGE_VALUES.get(text) if size > 9 else None)


def plain_grid(line: str) -> str | None:
    """The grid on a line of 81 digits and blanks of one kind, which needs no reader."""
    if len(line) != 81 or not line.isascii() or not line.replace(BLANK, ZERO).isdigit():
        return None
    return None if BLANK in line and ZERO in line else line.replace(ZERO, BLANK)


def usual_rules(size: int) -> Ruleset:
    return CLASSIC if size == 9 else Ruleset(usual_shape(size))


def missing_marks(cells: Iterable[str], shape: Shape = NINE) -> int:
    """The candidates that the cells' pencil marks leave out. A blank cell leaves out none."""
    return shape.full_board ^ bits_of(
        shape.candidate(cell, digit)
        for cell, marks in zip(shape.cells, cells, strict=True)
        for digit, symbol in enumerate(shape.symbols, 1)
        if marks in EMPTY or symbol in marks
    )


def marks_puzzle(cells: Sequence[str], ruleset: Ruleset | None = None) -> Position:
    """The puzzle that bare pencil marks set. A cell with one candidate is a given."""
    ruleset = ruleset or usual_rules(isqrt(len(cells)))
    givens = "".join(marks if len(marks) == 1 else BLANK for marks in cells)
    return Position(givens, excluded=missing_marks(cells, ruleset.shape), ruleset=ruleset)


def filled(grid: str) -> int:
    return len(grid) - grid.count(BLANK)


def is_grid_like(word: str) -> bool:
    """Whether a word was meant as a grid, sound or not, unlike a hash, a date or a ruled line."""
    if len(word) < 20:
        return word[-4:-2] in ("E+", "e+") and bool(re.fullmatch(r"[0-9.]+[eE]\+[4-8][0-9]", word))
    if cell_count(word) < 0.88 * len(word) or is_hash(word):
        return False
    digits = digit_count(word)
    return digits >= 4 or (len(word) > 70 and (digits > 0 or not word.strip(".xX?")))


def is_hash(word: str) -> bool:
    hexadecimal = re.fullmatch("[0-9a-fA-F-]{20,64}", word)
    return bool(hexadecimal) and len(re.findall("[a-fA-F]", word)) > 1
