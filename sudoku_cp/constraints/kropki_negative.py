"""Every dot is given, of either colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import require_fields, whole_numbers
from sudoku_cp.constraints.negative import Negative, pairs_named
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class KropkiNegative(Negative):
    differences: tuple[int, ...] = (1,)
    ratios: tuple[int, ...] = (2,)

    kind = "kropki-negative"
    meaning = "neighbours with no dot between them would fit neither a white dot nor a black one"
    lifted_by = "kropki"

    def holds(self, digits: Sequence[int]) -> bool:
        low, high = sorted(digits)
        return not low or (high - low not in self.differences and high / low not in self.ratios)

    def partners(self, digit: int) -> list[int]:
        return [digit + gap for gap in self.differences] + [digit * ratio for ratio in self.ratios]

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        values = {"differences": list(self.differences), "ratios": list(self.ratios)}
        return super().to_fields(shape) | values

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, optional=["except", "differences", "ratios"])
        differences = whole_numbers(fields.get("differences", [1]), "the differences")
        ratios = whole_numbers(fields.get("ratios", [2]), "the ratios")
        return [cls(pairs_named(fields.get("except"), shape), differences, ratios)]
