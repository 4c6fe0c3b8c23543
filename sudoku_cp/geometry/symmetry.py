"""Symmetries of the pattern of givens."""

from collections.abc import Callable

from sudoku_cp.board.cells import BLANK, CELLS
from sudoku_cp.limits import require_choice

_Move = Callable[[int, int], tuple[int, int]]


def _images(move: _Move) -> tuple[int, ...]:
    return tuple(9 * row + column for row, column in (move(*divmod(cell, 9)) for cell in CELLS))


# Where each symmetry takes each cell. A pattern is named after the first one that it has.
SYMMETRIES = {
    "quarter-turn": _images(lambda row, column: (column, 8 - row)),
    "rotational": _images(lambda row, column: (8 - row, 8 - column)),
    "mirror": _images(lambda row, column: (row, 8 - column)),
    "flip": _images(lambda row, column: (8 - row, column)),
    "diagonal": _images(lambda row, column: (column, row)),
    "anti-diagonal": _images(lambda row, column: (8 - column, 8 - row)),
}
NO_SYMMETRY = "none"


def _unmatched(grid: str, images: tuple[int, ...]) -> int:
    return sum(grid[cell] != BLANK and grid[images[cell]] == BLANK for cell in CELLS)


def symmetry_of(grid: str) -> str:
    """The name of the pattern's symmetry, or `"none"`."""
    matches = (name for name, images in SYMMETRIES.items() if not _unmatched(grid, images))
    return next(matches, NO_SYMMETRY)


def asymmetry(grid: str) -> int:
    """How many clues lack a partner under the symmetry that fits best."""
    return min(_unmatched(grid, images) for images in SYMMETRIES.values())


def missing_partners(grid: str) -> list[list[int]]:
    """For each symmetry, the blank cells that it would take to complete the pattern."""
    return [
        [
            cell
            for orbit in orbits(symmetry)
            if any(grid[cell] != BLANK for cell in orbit)
            for cell in orbit
            if grid[cell] == BLANK
        ]
        for symmetry in SYMMETRIES
    ]


def orbits(symmetry: str) -> list[tuple[int, ...]]:
    """The groups of cells that a pattern with this symmetry fills or leaves blank together."""
    if symmetry == NO_SYMMETRY:
        return [(cell,) for cell in CELLS]
    require_choice("symmetry", symmetry, [NO_SYMMETRY, *SYMMETRIES])
    images = SYMMETRIES[symmetry]
    groups = set()
    for cell in CELLS:
        orbit = [cell]
        while images[orbit[-1]] != cell:
            orbit.append(images[orbit[-1]])
        groups.add(tuple(sorted(orbit)))
    return sorted(groups)
