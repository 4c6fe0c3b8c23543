"""Every dot is given, of either colour."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.fields import CellPairs
from sudoku_cp.constraints.foreign import Iss, Setting, SudokuMaker
from sudoku_cp.constraints.negative import Negative
from sudoku_cp.constraints.non_consecutive import NonConsecutive
from sudoku_cp.constraints.ratio_negative import RatioNegative
from sudoku_cp.english import listed
from sudoku_cp.geometry.shape import Shape


def _of_differences(
    setting: Setting, values: tuple[int, ...], exempt: CellPairs
) -> list[Constraint]:
    return [
        NonConsecutive(exempt)
        if values == (1,)
        else KropkiNegative(exempt, differences=values, ratios=())
    ]


@dataclass(frozen=True)
class KropkiNegative(Negative):
    differences: tuple[int, ...] = field(kw_only=True)
    ratios: tuple[int, ...] = field(kw_only=True)

    kind = "kropki-negative"
    iss = (Iss("StrictKropki"),)
    lifted_by = "kropki"
    sudoku_maker = (SudokuMaker(200, "negative", make=_of_differences),)

    @property
    def meaning(self) -> str:
        facts = [f"a difference of {gap}" for gap in self.differences]
        facts += [f"a ratio of {ratio}" for ratio in self.ratios]
        return f"{self.bound} do not have {listed(facts, 'or')}"

    def holds(self, digits: Sequence[int]) -> bool:
        low, high = sorted(digits)
        return not low or (high - low not in self.differences and high / low not in self.ratios)

    def partners(self, digit: int) -> list[int]:
        return [digit + gap for gap in self.differences] + [digit * ratio for ratio in self.ratios]

    def equivalents(self, setting: Setting) -> Sequence[Constraint]:
        if self.differences != (1,):
            return [self]
        return [NonConsecutive(self.exempt), RatioNegative(self.exempt, ratios=self.ratios)]

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"differences": (1,), "ratios": (2,)}
