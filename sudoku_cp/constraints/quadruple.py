"""A quadruple: a circle of digits on the corner that four cells share."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import (
    cells_named,
    require_fields,
    whole_numbers,
)
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Holding
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Quadruple(Marked):
    digits: tuple[int, ...]

    kind = "quadruple"
    noun = "quadruple"
    meaning = "the digits in a circle all stand in the cells around it"

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))
        object.__setattr__(self, "digits", tuple(sorted(self.digits)))

    def holds(self, digits: Sequence[int]) -> bool:
        return (Counter(self.digits) - Counter(digits)).total() <= digits.count(0)

    def gist(self, digits: Sequence[int]) -> Hashable:
        return tuple(sorted(digit for digit in digits if digit in self.digits))

    def relations(self, shape: Shape) -> list[Holding]:
        return [Holding(self.cells, self.digits)]

    def flaw(self, shape: Shape) -> str | None:
        if not len(self.digits) <= len(self.cells) <= 4:
            return "has at most four cells, and no more digits than cells"
        if not self.digits or any(digit not in shape.digits for digit in self.digits):
            return f"needs digits from 1 to {shape.size}"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {**super().to_fields(shape), "digits": list(self.digits)}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells", "digits")
        digits = whole_numbers(fields["digits"], "a quadruple's digits")
        return [cls(cells_named(fields["cells"], shape), digits)]
