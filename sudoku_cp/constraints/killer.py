"""A killer cage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import (
    Cells,
    Equation,
    NoRepeats,
    Tie,
    cells_named,
    require_fields,
    whole_number,
)
from sudoku_cp.constraints.marked import Marked, apart, as_unit
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.english import counted
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Killer(Marked):
    sum: int | None = None

    kind = "killer"
    noun = "cage"
    meaning = "the digits in a cage differ, and add up to its number if it has one"

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def holds(self, digits: Sequence[int]) -> bool:
        if not NoRepeats.holds(digits):
            return False
        if self.sum is None:
            return True
        return sum(digits) < self.sum if 0 in digits else sum(digits) == self.sum

    def equations(self) -> list[Equation]:
        return [] if self.sum is None else [(dict.fromkeys(self.cells, 1), self.sum)]

    def units(self, shape: Shape) -> list[Cells]:
        return as_unit(shape, self.cells)

    def ties(self, shape: Shape) -> list[Tie]:
        return apart(shape, self.cells)

    def relations(self, shape: Shape) -> list[Sum]:
        return [] if self.sum is None else [Sum.of(self.cells, self.sum, distinct=True)]

    def name(self, shape: Shape) -> str:
        cage = "cage" if self.sum is None else f"{self.sum}-cage"
        return f"the {cage} at {cell_label(shape, self.cells[0])}"

    def flaw(self, shape: Shape) -> str | None:
        count = len(self.cells)
        if count > shape.size:
            return f"has {count} cells, and there are only {shape.size} different digits"
        least, most = sum(shape.digits[:count]), sum(shape.digits[-count:])
        if self.sum is not None and not least <= self.sum <= most:
            digits = counted(count, "different digit")
            return f"is impossible: the sum of {digits} is {least} to {most}"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return super().to_fields(shape) | ({} if self.sum is None else {"sum": self.sum})

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells", optional=["sum"])
        total = None if fields.get("sum") is None else whole_number(fields["sum"], "a cage's sum")
        return [cls(cells_named(fields["cells"], shape), total)]
