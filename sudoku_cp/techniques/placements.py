"""A filter for the single-digit techniques.

A fish or an X-Chain can strike a candidate only if no placement of the whole digit uses it. In a
hard position most digits have no such candidate, and finding that out costs less than the search.
"""

from functools import lru_cache

from sudoku_cp.board.candidates import ONE_PLANE, RIVALS, UNIT_CELLS
from sudoku_cp.board.cells import CELLS, ROWS

_APART = [ONE_PLANE & ~RIVALS[cell] for cell in CELLS]


def promising_planes(undecided: int) -> list[int]:
    """The planes (digit - 1) in which a single-digit technique could find something."""
    return [plane for plane in range(9) if _has_misfit(undecided >> 81 * plane & ONE_PLANE)]


@lru_cache(maxsize=256)
def _has_misfit(cells: int) -> bool:
    rows = sorted(filter(None, (cells & UNIT_CELLS[row] for row in ROWS)), key=int.bit_count)
    unused = cells
    while unused:
        placement = _placement(rows, cells & _APART[unused.bit_length() - 1])
        if not placement:
            return True
        unused &= ~placement
    return False


def _placement(rows: list[int], free: int) -> int:
    """One free cell from each row, no two of them peers; 0 if there is no such choice."""
    options, rest = rows[0] & free, rows[1:]
    while options:
        cell = options.bit_length() - 1
        if not rest:
            return 1 << cell
        if others := _placement(rest, free & _APART[cell]):
            return others | 1 << cell
        options ^= 1 << cell
    return 0
