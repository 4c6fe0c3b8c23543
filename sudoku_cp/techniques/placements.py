"""A filter for the single-digit techniques.

A fish or an X-Chain can strike a candidate only if no placement of the whole digit uses it. In a
hard position most digits have no such candidate, and finding that out costs less than the search.
"""

from functools import lru_cache

from sudoku_cp.model.tables import Tables

# In a larger grid, finding out can cost more than the search.
_LARGEST_FILTERED = 9


def promising_planes(tables: Tables, undecided: int) -> list[int]:
    """The planes (digit - 1) in which a single-digit technique could find something."""
    shape = tables.shape
    # A placement that has a cell in each row may still miss a unit such as a diagonal.
    if shape.size > _LARGEST_FILTERED or not tables.is_plain:
        return list(range(shape.size))
    return [
        plane
        for plane in range(shape.size)
        if _has_misfit(tables, plane, undecided >> shape.area * plane & shape.one_plane)
    ]


@lru_cache(maxsize=256)
def _has_misfit(tables: Tables, plane: int, cells: int) -> bool:
    all_rows, apart = _layout(tables, plane)
    rows = sorted(filter(None, (cells & row for row in all_rows)), key=int.bit_count)
    unused = cells
    while unused:
        placement = _placement(rows, cells & apart[unused.bit_length() - 1], apart)
        if not placement:
            return True
        unused &= ~placement
    return False


@lru_cache(maxsize=64)
def _layout(tables: Tables, plane: int) -> tuple[list[int], list[int]]:
    """The cells of each row, and for each cell those that may hold the digit with it."""
    shape, start = tables.shape, tables.shape.area * plane
    apart = [shape.one_plane & ~(tables.rivals[start + cell] >> start) for cell in shape.cells]
    return [tables.unit_cells[row] for row in tables.units_labelled("R")], apart


def _placement(rows: list[int], free: int, apart: list[int]) -> int:
    """One free cell from each row, no two of them rivals; 0 if there is no such choice."""
    options, rest = rows[0] & free, rows[1:]
    while options:
        cell = options.bit_length() - 1
        if not rest:
            return 1 << cell
        if others := _placement(rest, free & apart[cell], apart):
            return others | 1 << cell
        options ^= 1 << cell
    return 0
