"""Every black dot is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.fields import CellPairs
from sudoku_cp.constraints.foreign import FPuzzles, Setting, SudokuMaker
from sudoku_cp.constraints.kropki import Kropki
from sudoku_cp.constraints.negative import Negative, marked_pairs
from sudoku_cp.constraints.spoken import forbidding
from sudoku_cp.english import listed
from sudoku_cp.geometry.shape import Shape


def _of_the_dots_shown(setting: Setting) -> list[Constraint]:
    dots = [each for each in setting.constraints if isinstance(each, Kropki)]
    ratios = {dot.value for dot in dots if dot.colour == "black"} or {2}
    exempt = marked_pairs(setting.shape, dots, "kropki")
    return [RatioNegative(exempt, ratios=tuple(sorted(ratios)))]


def _of_ratios(setting: Setting, values: tuple[int, ...], exempt: CellPairs) -> list[Constraint]:
    return [RatioNegative(exempt, ratios=values)]


@dataclass(frozen=True)
class RatioNegative(Negative):
    ratios: tuple[int, ...] = field(kw_only=True)

    kind = "ratio-negative"
    fpuzzles = (FPuzzles("ratio", "negative", make=_of_the_dots_shown),)
    lifted_by = "kropki"
    sudoku_maker = (SudokuMaker(201, "negative", make=_of_ratios),)
    topics = (
        forbidding(
            "ratio-negative kropki-negative",
            "adjacent not 2 ratio, adjacent not ratio 2",
            "orthogonal",
            having=("ratios", (2,)),
        ),
    )

    @property
    def meaning(self) -> str:
        return f"{self.bound} do not have a ratio of {listed(self.ratios, 'or')}"

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or max(digits) / min(digits) not in self.ratios

    def partners(self, digit: int) -> list[int]:
        return [digit * ratio for ratio in self.ratios]

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"ratios": (2,)}
