"""Grids that are too large get one error, and not one for each row."""

import re

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import SEPARATORS, cell_count
from sudoku_cp.formats.cells.symbols import SAMURAI, wrong_size
from sudoku_cp.formats.cursor import Lines, tidy

_SIZES = (20, 24, 25, 30, 32, 36, 49)
# The cells in each row of a samurai, if the gaps between its grids are left empty.
_SAMURAI_ROWS = [18] * 6 + [21] * 3 + [9] * 3 + [21] * 3 + [18] * 6
_PAST_SIXTEEN = frozenset([*map(str, range(17, 50)), *"QRSTUVWY"])


def refuse_oversize(text: str, lines: Lines) -> None:
    width = len(first := _cells(text))
    if width not in (*_SIZES, SAMURAI, 18) or lines.has_given_up(refuse_oversize):
        return
    size, rows, taken = SAMURAI if width == 18 else width, [first], 0
    for line in lines.upcoming(3 * size):
        if len(rows) == size:
            break
        rows += filter(None, [_cells(tidy(line))])
        taken += 1
    widths = list(map(len, rows))
    has_symbols = size == SAMURAI or any(not _PAST_SIXTEEN.isdisjoint(row) for row in rows)
    if widths == _SAMURAI_ROWS or (widths == [size] * size and has_symbols):
        error = lines.error(wrong_size(size))
        lines.skip(taken)
        raise InputError(error.cause, line=error.line)
    lines.give_up(refuse_oversize, min(taken, size // 3))


def _cells(text: str) -> list[str]:
    """A rule or prose has none."""
    if "+" in text or "===" in text or len(text) > 400:
        return []
    words = re.findall(f"[^{SEPARATORS}]+", text)
    if all(len(word) <= 2 for word in words):
        return words
    cells = "".join(words)
    return list(cells) if cells.isupper() or cell_count(cells) == len(cells) else []
