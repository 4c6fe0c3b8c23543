"""Cells, units and their names.

A cell is a number from 0 to 80, row by row. A grid is 81 characters in that order, with `.` for
a blank. Names follow SP Notation: a column letter, then a row number.
"""

from collections.abc import Iterable
from itertools import combinations
from operator import itemgetter

BLANK = "."
DIGITS = "123456789"
COLUMN_LETTERS = "ABCDEFGHI"
EMPTY_GRID = BLANK * 81
CELLS = range(81)

CELL_NAMES = tuple(f"{COLUMN_LETTERS[cell % 9]}{cell // 9 + 1}" for cell in CELLS)
CELL_BY_NAME = {name: cell for cell, name in enumerate(CELL_NAMES)}

# Units are numbered in the order of SP Notation's letters: blocks, columns, rows.
BLOCKS, COLUMNS, ROWS = range(9), range(9, 18), range(18, 27)
UNITS_OF = tuple((cell // 27 * 3 + cell % 9 // 3, 9 + cell % 9, 18 + cell // 9) for cell in CELLS)
UNITS = tuple(tuple(cell for cell in CELLS if unit in UNITS_OF[cell]) for unit in range(27))
UNIT_LETTERS = "B" * 9 + "C" * 9 + "R" * 9

_BLOCK_PLACES = [
    f"{band}-{stack}".replace("middle-middle", "centre")
    for band in ("top", "middle", "bottom")
    for stack in ("left", "middle", "right")
]
UNIT_NAMES = (
    *(f"the {where} block" for where in _BLOCK_PLACES),
    *(f"column {letter}" for letter in COLUMN_LETTERS),
    *(f"row {number}" for number in DIGITS),
)

_READ_UNITS = tuple(itemgetter(*unit) for unit in UNITS)
_ALL_DIGITS = [set(DIGITS)] * 27


def by_column(cell: int) -> tuple[int, int]:
    """The sort key of SP Notation: column letter, then row."""
    return cell % 9, cell // 9


def cell_names(cells: Iterable[int]) -> tuple[str, ...]:
    return tuple(CELL_NAMES[cell] for cell in sorted(cells, key=by_column))


def grid_rows(grid: str) -> list[str]:
    return [grid[start : start + 9] for start in range(0, 81, 9)]


def differing_cells(grid: str, other: str) -> list[int]:
    return [cell for cell in CELLS if grid[cell] != other[cell]]


def obeys_rules(grid: str) -> bool:
    """Whether the grid is full, with every digit once in every unit."""
    return len(grid) == 81 and [set(read(grid)) for read in _READ_UNITS] == _ALL_DIGITS


def clashes(grid: str) -> list[tuple[int, int, int]]:
    """Each pair of cells that hold the same digit in a unit, as (cell, cell, unit)."""
    unit_of_pair = {
        (first, second): unit
        for unit, cells in enumerate(UNITS)
        for first, second in combinations(cells, 2)
        if grid[first] == grid[second] != BLANK
    }
    return sorted((*pair, unit) for pair, unit in unit_of_pair.items())


def describe_clash(grid: str, clash: tuple[int, int, int]) -> str:
    first, second, unit = clash
    return (
        f"the {grid[first]}s in {CELL_NAMES[first]} and {CELL_NAMES[second]} "
        f"clash in {UNIT_NAMES[unit]}"
    )
