"""A little killer: a number outside the grid, which points along a diagonal."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from sudoku_cp.constraints.base import Cells, cells_named, require_fields, whole_number
from sudoku_cp.constraints.marked import Totalled
from sudoku_cp.english import listed
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

DIRECTIONS = {"DR": (1, 1), "DL": (1, -1), "UR": (-1, 1), "UL": (-1, -1)}


class LittleKiller(Totalled):
    """Its cells run from the number inward."""

    kind = "little-killer"
    noun = "little killer"
    meaning = "a number outside the grid is the sum of the diagonal that it points along"

    def step(self, shape: Shape) -> tuple[int, int]:
        """Which way it points, as (down, right). A corner cell alone is crossed at a tangent."""
        row, column = shape.place_of(self.cells[0])
        if len(self.cells) == 1:
            down = 1 if row == 0 else -1
            return down, -1 if column == 0 else 1
        next_row, next_column = shape.place_of(self.cells[1])
        return next_row - row, next_column - column

    def name(self, shape: Shape) -> str:
        return f"the {self.sum}-diagonal from {cell_label(shape, self.cells[0])}"

    def flaw(self, shape: Shape) -> str | None:
        step = self.step(shape)
        if step not in DIRECTIONS.values() or self.cells != _ray(shape, self.cells[0], step):
            return "must run along a diagonal to the edge of the grid"
        return super().flaw(shape)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        if "first" not in fields:
            return super().from_fields(fields, shape)
        require_fields(cls.kind, fields, "first", "direction", "sum")
        if (step := DIRECTIONS.get(str(fields["direction"]).upper())) is None:
            raise InputError(f"the direction of a little killer is {listed(DIRECTIONS, 'or')}")
        (first,) = cells_named([fields["first"]], shape)
        return [cls(_ray(shape, first, step), whole_number(fields["sum"], "a sum"))]


def _ray(shape: Shape, first: Cell, step: tuple[int, int]) -> Cells:
    (row, column), (down, right), lines = shape.place_of(first), step, range(shape.size)
    places = [(row + down * far, column + right * far) for far in lines]
    return tuple(shape.cell_at(r, c) for r, c in places if r in lines and c in lines)
