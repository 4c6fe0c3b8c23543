"""Straight runs of cells, such as those that a clue outside the grid looks along."""

from collections.abc import Sequence

from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

# Each step is (down, right).
DIRECTIONS = {"DR": (1, 1), "DL": (1, -1), "UR": (-1, 1), "UL": (-1, -1)}
SIDES = {"left": (0, 1), "right": (0, -1), "top": (1, 0), "bottom": (-1, 0)}


def ray(shape: Shape, first: Cell, step: tuple[int, int]) -> tuple[Cell, ...]:
    """From the first cell to the edge of the grid."""
    (row, column), (down, right), lines = shape.place_of(first), step, range(shape.size)
    places = [(row + down * far, column + right * far) for far in lines]
    return tuple(shape.cell_at(r, c) for r, c in places if r in lines and c in lines)


def step_of(cells: Sequence[Cell], shape: Shape) -> tuple[int, int]:
    """Which way a ray points. A corner cell alone is crossed at a tangent."""
    row, column = shape.place_of(cells[0])
    if len(cells) == 1:
        return 1 if row == 0 else -1, -1 if column == 0 else 1
    next_row, next_column = shape.place_of(cells[1])
    return next_row - row, next_column - column
