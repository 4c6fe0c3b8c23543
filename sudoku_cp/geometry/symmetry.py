"""Symmetries of the pattern of givens."""

from collections.abc import Callable
from functools import cache
from math import isqrt

from sudoku_cp.geometry.cells import BLANK, Cell
from sudoku_cp.limits import require_choice

# From a row, a column and the last of either, to the row and column of the image. A pattern is
# named after the first symmetry that it has.
_MOVES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "quarter-turn": lambda row, column, last: (column, last - row),
    "rotational": lambda row, column, last: (last - row, last - column),
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "diagonal": lambda row, column, last: (column, row),
    "anti-diagonal": lambda row, column, last: (last - column, last - row),
}
SYMMETRIES = tuple(_MOVES)
NO_SYMMETRY = "none"


@cache
def symmetries(size: int) -> dict[str, tuple[Cell, ...]]:
    """Where each symmetry takes each cell."""
    places = [divmod(cell, size) for cell in range(size * size)]
    return {
        name: tuple(Cell(size * r + c) for r, c in (move(*place, size - 1) for place in places))
        for name, move in _MOVES.items()
    }


def _unmatched(grid: str) -> dict[str, int]:
    """For each symmetry, how many clues lack a partner."""
    return {
        name: sum(own != BLANK == grid[image] for own, image in zip(grid, images, strict=True))
        for name, images in symmetries(isqrt(len(grid))).items()
    }


def symmetry_of(grid: str) -> str:
    """The name of the pattern's symmetry, or `"none"`."""
    return next((name for name, lone in _unmatched(grid).items() if not lone), NO_SYMMETRY)


def asymmetry(grid: str) -> int:
    """How many clues lack a partner under the symmetry that fits best."""
    return min(_unmatched(grid).values())


def missing_partners(grid: str) -> list[list[Cell]]:
    """For each symmetry, the blank cells that it would take to complete the pattern."""
    return [
        [
            cell
            for orbit in orbits(symmetry, isqrt(len(grid)))
            if any(grid[cell] != BLANK for cell in orbit)
            for cell in orbit
            if grid[cell] == BLANK
        ]
        for symmetry in SYMMETRIES
    ]


def orbits(symmetry: str, size: int) -> list[tuple[Cell, ...]]:
    """The groups of cells that a pattern with this symmetry fills or leaves blank together."""
    cells = map(Cell, range(size * size))
    if symmetry == NO_SYMMETRY:
        return [(cell,) for cell in cells]
    require_choice("symmetry", symmetry, [NO_SYMMETRY, *SYMMETRIES])
    images = symmetries(size)[symmetry]
    groups = set()
    for cell in cells:
        orbit = [cell]
        while images[orbit[-1]] != cell:
            orbit.append(images[orbit[-1]])
        groups.add(tuple(sorted(orbit)))
    return sorted(groups)
