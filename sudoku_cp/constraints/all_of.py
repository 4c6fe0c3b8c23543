"""Constraints that all hold: one choice of an `any-of`."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.compound import Compound
from sudoku_cp.geometry.shape import Shape


class AllOf(Compound):
    """Outside an `any-of`, a puzzle simply takes its constraints."""

    kind = "all-of"
    meaning = "all of its constraints hold"

    def holds(self, digits: Sequence[int]) -> bool:
        return all(self.verdicts(digits))

    def conjuncts(self) -> list[Constraint]:
        return [part for each in self.constraints for part in each.conjuncts()]

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        return [cls(tuple(each for some in cls.parts_in(fields, shape) for each in some), shape)]
