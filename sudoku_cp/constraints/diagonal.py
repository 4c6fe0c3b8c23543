"""A long diagonal. X-sudoku has both."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import Cells, NoRepeats, require_fields
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Diagonal(NoRepeats):
    """The falling one starts at the top left."""

    direction: Literal["falling", "rising"]

    kind = "diagonal"
    meaning = "each marked diagonal holds every digit once"

    def scopes(self, shape: Shape) -> list[Cells]:
        rows = range(shape.size)
        columns = rows if self.direction == "falling" else reversed(rows)
        return [tuple(map(shape.cell_at, rows, columns))]

    def units(self, shape: Shape) -> list[Cells]:
        if self.direction == "falling":
            return [shape.cells[:: shape.size + 1]]
        return [shape.cells[shape.size - 1 : -1 : shape.size - 1]]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"the diagonal {cell_label(shape, min(cells))}-{cell_label(shape, max(cells))}"

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {"direction": self.direction}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        if not fields:
            return [cls("falling"), cls("rising")]
        require_fields(cls.kind, fields, "direction")
        if fields["direction"] not in ("falling", "rising"):
            raise InputError('the direction of a diagonal is "falling" or "rising"')
        return [cls(fields["direction"])]
