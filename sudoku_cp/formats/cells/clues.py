"""A grid from its clues: a row, a column and a digit each."""

from collections.abc import Sequence

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import ZERO, usual_rules
from sudoku_cp.formats.cells.symbols import wrong_size
from sudoku_cp.geometry.cells import BLANK, symbol_of
from sudoku_cp.geometry.shape import SIZES
from sudoku_cp.model.position import Position

Triple = tuple[int, int, int]


def clues_position(clues: Sequence[Triple], size: int | None, first: int | None = None) -> Position:
    """`first` is the number of the first row and column, where the format settles it."""
    places = [number for row, column, _ in clues for number in (row, column)]
    digits, side = {digit for _, _, digit in clues}, size or 9
    is_in_doubt = first is None and min(places) > 0 and max(places) < side
    first = min(*places, 1) if first is None else first
    needed = max(max(places) + 1 - first, *digits)
    if needed > side or (not size and needed < 7):
        raise InputError(f"the clues go up to {needed}: {wrong_size(max(needed, SIZES[0]))}")
    # Where all else counts from 0, the digits may too. In a list of every cell, 0 is a blank.
    shift = 0 in digits and any(digits) and side not in digits and len(clues) < side * side
    ruleset = usual_rules(side)
    cells = [BLANK] * ruleset.shape.area
    for row, column, digit in clues:
        cell = ruleset.shape.cell_at(row - first, column - first)
        if cells[cell] != BLANK:
            raise InputError(f"the list has two clues for {ruleset.shape.cell_names[cell]}")
        cells[cell] = symbol_of(digit + shift) if digit + shift else BLANK
    symbols = ZERO + ruleset.shape.symbols[:-1] if shift else None
    position = Position("".join(cells), ruleset=ruleset, symbols=symbols)
    doubt = "whether the clues count rows and columns from 1, as was taken, or from 0"
    return position.with_unread(doubt) if is_in_doubt else position
