"""Non-consecutive. A dot lifts it only where its pair is named as exempt."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting
from sudoku_cp.constraints.negative import Negative, marked_pairs


def _lifted_by_dots(setting: Setting) -> list[Constraint]:
    return [NonConsecutive(marked_pairs(setting.shape, setting.constraints, "kropki"))]


class NonConsecutive(Negative):
    kind = "non-consecutive"
    fpuzzles = (FPuzzles("nonconsecutive", "switch", make=_lifted_by_dots),)
    iss = (Iss("AntiConsecutive"),)

    @property
    def meaning(self) -> str:
        return f"{self.bound} do not hold consecutive digits"

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) != 1

    def partners(self, digit: int) -> list[int]:
        return [digit + 1]
