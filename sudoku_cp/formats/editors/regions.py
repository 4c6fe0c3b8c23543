"""The blocks or regions of an editor's grid."""

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.formats.rules import with_regions
from sudoku_cp.geometry.shape import Shape, shape_of


def layout_of(regions: list[int | None], size: int) -> tuple[Shape, list[Constraint]]:
    """`regions` has each cell's, or None where it lies in none."""
    bare = shape_of(size, None)
    if None not in regions:
        rows = [region for region in regions[::size] for _ in range(size)]
        are_lines = len(set(regions)) == size and regions in (rows, regions[:size] * size)
        return (bare, []) if are_lines else with_regions(regions, size)
    kept: list[Constraint] = []
    for region in dict.fromkeys(each for each in regions if each is not None):
        cells = tuple(cell for cell in bare.cells if regions[cell] == region)
        if len(cells) != size:
            first = bare.cell_names[cells[0]]
            raise InputError(f"the region at {first} has {counted(len(cells), 'cell')}, not {size}")
        kept.append(ExtraRegion(cells))
    return bare, kept
