"""A region-sum line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations, groupby, pairwise
from typing import Any, Self, TypeVar

from sudoku_cp.constraints.base import (
    Constraint,
    Equation,
    cells_named,
    require_fields,
    whole_numbers,
)
from sudoku_cp.constraints.houses import Blocks
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape

T = TypeVar("T")


@dataclass(frozen=True)
class RegionSum(Marked):
    """`lengths` are those of its segments: each is one visit to a block or region."""

    lengths: tuple[int, ...] | None = None

    kind = "region-sum"
    noun = "region-sum line"
    meaning = "a region-sum line has the same sum in each block or region that it passes through"

    def holds(self, digits: Sequence[int]) -> bool:
        parts = self._split(digits)
        sums = {sum(part) for part in parts if 0 not in part}
        least = max(sum(part) + part.count(0) for part in parts)
        return all(total >= least for total in sums)

    def equations(self) -> list[Equation]:
        parts = combinations(self._split(self.cells), 2)
        return [(dict.fromkeys(one, 1) | dict.fromkeys(other, -1), 0) for one, other in parts]

    def relations(self, shape: Shape) -> list[Sum]:
        shortest, *others = sorted(self._split(self.cells), key=len)
        return [
            Sum((*other, *shortest), (1,) * len(other) + (-1,) * len(shortest), 0)
            for other in others
        ]

    def settled(self, shape: Shape, others: Sequence[Constraint]) -> Self:
        if self.lengths is not None:
            return self
        houses = [Blocks()] if shape.blocks else [c for c in others if c.stands_for_blocks]
        if not houses:
            raise InputError(f"{self.name(shape)} needs blocks or regions")
        region_of = {cell: region for region in houses[0].scopes(shape) for cell in region}
        visits = groupby(self.cells, key=region_of.__getitem__)
        return replace(self, lengths=tuple(len(list(cells)) for _, cells in visits))

    def flaw(self, shape: Shape) -> str | None:
        if self.lengths is not None and (sum(self.lengths) != len(self.cells) or 0 in self.lengths):
            return f"needs lengths that add up to its {counted(len(self.cells), 'cell')}"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return super().to_fields(shape) | ({"lengths": list(self.lengths)} if self.lengths else {})

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells", optional=["lengths"])
        lengths = whole_numbers(fields["lengths"], "the lengths") if "lengths" in fields else None
        return [cls(cells_named(fields["cells"], shape), lengths)]

    def _split(self, line: Sequence[T]) -> list[Sequence[T]]:
        assert self.lengths
        return [line[start:end] for start, end in pairwise([0, *accumulate(self.lengths)])]
