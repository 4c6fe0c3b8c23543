"""Rows, columns and blocks: the constraints that a shape brings with it.

Nearly every ruleset has them, so their cells are worked out once for each shape.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache

from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.naming import column_label
from sudoku_cp.geometry.shape import Shape

_BANDS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_STACKS = {2: ("left", "right"), 3: ("left", "middle", "right")}


def grouped(shape: Shape, key: Callable[[int, int], Hashable]) -> list[Cells]:
    """The cells, in groups for whose row and column the key is the same."""
    groups: defaultdict[Hashable, list[Cell]] = defaultdict(list)
    for cell in shape.cells:
        groups[key(*shape.place_of(cell))].append(cell)
    return list(map(tuple, groups.values()))


class Rows(NoRepeats):
    kind = "row"
    meaning = "each row holds every digit once"

    @staticmethod
    @cache
    def scopes(shape: Shape) -> list[Cells]:
        return grouped(shape, lambda row, _: row)

    @staticmethod
    @cache
    def units(shape: Shape) -> list[Cells]:
        return [shape.cells[start : start + shape.size] for start in shape.cells[:: shape.size]]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"row {cells[0] // shape.size + 1}"


class Columns(NoRepeats):
    kind = "column"
    meaning = "each column holds every digit once"

    @staticmethod
    @cache
    def scopes(shape: Shape) -> list[Cells]:
        return grouped(shape, lambda _, column: column)

    @staticmethod
    @cache
    def units(shape: Shape) -> list[Cells]:
        return [shape.cells[start :: shape.size] for start in range(shape.size)]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"column {column_label(cells[0] % shape.size)}"


class Blocks(NoRepeats):
    kind = "block"
    meaning = "each block holds every digit once"

    @staticmethod
    @cache
    def scopes(shape: Shape) -> list[Cells]:
        height, width = block_sides(shape)
        return grouped(shape, lambda row, column: (row // height, column // width))

    @staticmethod
    @cache
    def units(shape: Shape) -> list[Cells]:
        height, width = block_sides(shape)
        inside = [divmod(place, width) for place in range(shape.size)]
        return [
            tuple(shape.cell_at(top + down, left + right) for down, right in inside)
            for top in range(0, shape.size, height)
            for left in range(0, shape.size, width)
        ]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        height, width = block_sides(shape)
        if max(height, width) > 3:
            return super().name_of(shape, cells)
        row, column = shape.place_of(cells[0])
        where = f"{_BANDS[width][row // height]}-{_STACKS[height][column // width]}"
        return f"the {where.replace('middle-middle', 'centre')} block"


def regions_of(shape: Shape, constraints: Iterable[Constraint]) -> Sequence[int | None]:
    """Each cell's block, or its region where there are no blocks, or else None."""
    houses = (
        [Blocks()] if shape.blocks else [each for each in constraints if each.stands_for_blocks]
    )
    return _numbered(shape, houses[0]) if houses else [None] * shape.area


@lru_cache(maxsize=16)
def _numbered(shape: Shape, houses: Constraint) -> list[int]:
    number_of = {cell: n for n, cells in enumerate(sorted(houses.scopes(shape))) for cell in cells}
    return [number_of[cell] for cell in shape.cells]


def block_sides(shape: Shape) -> tuple[int, int]:
    """For a constraint that stands only in a shape with blocks."""
    assert shape.blocks
    return shape.blocks
