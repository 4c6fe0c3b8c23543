"""Non-consecutive. A dot lifts it only where its pair is named as exempt."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.negative import Negative, marked_pairs
from sudoku_cp.constraints.spoken import forbidding


def _lifted_by_dots(setting: Setting) -> list[Constraint]:
    return [NonConsecutive(marked_pairs(setting.shape, setting.constraints, "kropki"))]


class NonConsecutive(Negative):
    kind = "non-consecutive"
    fpuzzles = (FPuzzles("nonconsecutive", "switch", make=_lifted_by_dots),)
    iss = (Iss("AntiConsecutive"),)
    sudoku_maker = (SudokuMaker(15, "switch"),)
    topics = (
        forbidding(
            "non-consecutive kropki-negative",
            """adjacent not consecutive, consecutive not adjacent, not pair adjacent consecutive,
            not consecutive adjacent, adjacent nonconsecutive""",
            "orthogonal differ 1",
            r"(?<!consecutive \( )differ|(?<!differ )1",
            name="nonconsecutive",
        ),
    )

    @property
    def meaning(self) -> str:
        return f"{self.bound} do not hold consecutive digits"

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) != 1

    def partners(self, digit: int) -> list[int]:
        return [digit + 1]
