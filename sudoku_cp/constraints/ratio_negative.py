"""Every black dot is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import require_fields, whole_numbers
from sudoku_cp.constraints.negative import Negative, pairs_named
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class RatioNegative(Negative):
    ratios: tuple[int, ...] = (2,)

    kind = "ratio-negative"
    meaning = "neighbours with no dot between them would not fit a black dot"
    lifted_by = "kropki"

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or max(digits) / min(digits) not in self.ratios

    def partners(self, digit: int) -> list[int]:
        return [digit * ratio for ratio in self.ratios]

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {**super().to_fields(shape), "ratios": list(self.ratios)}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, optional=["except", "ratios"])
        ratios = whole_numbers(fields.get("ratios", [2]), "the ratios")
        return [cls(pairs_named(fields.get("except"), shape), ratios)]
