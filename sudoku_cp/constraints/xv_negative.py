"""Every X and V is given."""

from collections.abc import Sequence

from sudoku_cp.constraints.foreign import FPuzzles, Iss
from sudoku_cp.constraints.negative import Negative


class XVNegative(Negative):
    kind = "xv-negative"
    fpuzzles = (FPuzzles("xv", "negative"),)
    iss = (Iss("StrictXV"),)
    mark = ("xv", "X or V")
    lifted_by = "xv"

    @property
    def meaning(self) -> str:
        return f"{self.bound} add up to neither 10 nor 5"

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or sum(digits) not in (5, 10)

    def partners(self, digit: int) -> list[int]:
        return [5 - digit, 10 - digit]
