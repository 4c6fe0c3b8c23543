"""Two areas that are clones of each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import (
    Cells,
    Tie,
    cells_named,
    names_in_order,
    require_fields,
    tie_where,
)
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.english import counted
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Clone(Marked):
    """`copy` has the twin of each of its cells."""

    copy: Cells

    kind = "clone"
    noun = "clone"
    meaning = "clones hold the same digits in the same places"

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(zip(self.cells, self.copy, strict=True))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or digits[0] == digits[1]

    def ties(self, shape: Shape) -> list[Tie]:
        return tie_where(shape, zip(self.cells, self.copy, strict=True), int.__ne__)

    def flaw(self, shape: Shape) -> str | None:
        if len(self.copy) != len(self.cells) or any(not 0 <= c < shape.area for c in self.copy):
            return f"needs a copy of {counted(len(self.cells), 'cell')} within the grid"
        if any(map(int.__eq__, self.cells, self.copy)):
            return "has a cell that is its own copy"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {**super().to_fields(shape), "copy": names_in_order(self.copy, shape)}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells", "copy")
        return [cls(cells_named(fields["cells"], shape), cells_named(fields["copy"], shape))]
