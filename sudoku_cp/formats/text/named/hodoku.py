"""Lines of HoDoKu's library."""

import re

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import CELL, DIGITS, NINE, cell_count
from sudoku_cp.formats.cells.symbols import grid_from
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.geometry.cells import BLANK, bits_of, each_candidate
from sudoku_cp.model.position import Position


def is_hodoku(text: str) -> bool:
    """`:technique:digits:grid:erased:...`, or the grid alone, with `+` before each entry."""
    fields = text.strip().split(":")
    if len(fields) >= 4 and not fields[0]:
        return cell_count(fields[3]) >= 20
    return "+" in text and bool(re.fullmatch(rf"(?:\+[1-9]|{CELL}){{81}}", text.strip()))


def read_hodoku(text: str) -> Position:
    fields = text.strip().split(":")
    grid, erased = "".join(fields[3:4]) or fields[0], "".join(fields[4:5]).split()
    cells = re.findall(r"\+[1-9]|.", grid)
    givens = grid_from("".join(BLANK if cell[1:] else cell for cell in cells))
    entries = "".join(cell[1:] or BLANK for cell in cells)
    for word in erased:
        if len(word) != 3 or word.strip(DIGITS):
            raise InputError(f"the erased candidate {excerpt(word)} is not digit, row and column")
    triples = (map(int, word) for word in erased)
    gone = bits_of(
        NINE.candidate(NINE.cell_at(row - 1, column - 1), digit) for digit, row, column in triples
    )
    return Position(givens, entries, gone)


def write_hodoku(position: Position) -> str:
    cells = zip(position.givens, position.entries, strict=True)
    grid = "".join(given if entry == BLANK else f"+{entry}" for given, entry in cells)
    erased = " ".join(
        f"{NINE.digit_of(gone)}{NINE.cell_of(gone) // 9 + 1}{NINE.cell_of(gone) % 9 + 1}"
        for gone in each_candidate(position.banned)
    )
    return f":0000:x:{grid}:{erased}::"
