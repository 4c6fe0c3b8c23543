"""A German whispers line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

from sudoku_cp.constraints.base import (
    Cells,
    Tie,
    cells_named,
    require_fields,
    tie_where,
    whole_number,
)
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Whispers(Marked):
    gap: int

    kind = "whispers"
    noun = "whispers line"
    meaning = "neighbours on a whispers line differ by at least its gap, which is usually 5"
    may_revisit = True
    fewest_cells = 2

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(pairwise(self.cells))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) >= self.gap

    def ties(self, shape: Shape) -> list[Tie]:
        return tie_where(shape, pairwise(self.cells), lambda a, b: a - self.gap < b < a + self.gap)

    def name(self, shape: Shape) -> str:
        return super().name(shape) + ("" if self.gap == 5 else f" (gap {self.gap})")

    def flaw(self, shape: Shape) -> str | None:
        if any(one == other for one, other in pairwise(self.cells)):
            return "has a cell twice in a row"
        return None if 0 < self.gap < shape.size else f"needs a gap from 1 to {shape.size - 1}"

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {**super().to_fields(shape), "gap": self.gap}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells", optional=["gap"])
        gap = whole_number(fields.get("gap", (shape.size + 1) // 2), "the gap of a whispers line")
        return [cls(cells_named(fields["cells"], shape), gap)]
