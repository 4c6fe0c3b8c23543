"""An X-sum clue."""

from collections.abc import Hashable, Sequence

from sudoku_cp.constraints.base import NoRepeats
from sudoku_cp.constraints.foreign import FPuzzles, Iss
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.outside import Outside
from sudoku_cp.geometry.shape import Shape


class XSum(Outside):
    kind = "x-sum"
    noun = "X-sum"
    meaning = (
        "a number in a circle outside the grid is the sum of the first X digits of its row or "
        "column, where X is the first digit"
    )
    look = OutsideClue("circle")
    fpuzzles = (FPuzzles("xsum", "outside", value="value", add_on="X Sum"),)
    iss = (Iss("XSum", "ends"),)

    def holds(self, digits: Sequence[int]) -> bool:
        added = digits[: digits[0]]
        blanks, left = added.count(0), self.value - sum(added)
        unused = [digit for digit in range(1, len(digits) + 1) if digit not in added]
        is_in_reach = sum(unused[:blanks]) <= left <= sum(unused[::-1][:blanks])
        return not added or (NoRepeats.holds(added) and is_in_reach)

    def gist(self, digits: Sequence[int]) -> Hashable:
        return (digits[0], frozenset(digits)) if len(digits) < digits[0] else ()

    def flaw(self, shape: Shape) -> str | None:
        most = sum(shape.digits)
        return None if 0 < self.value <= most else f"must be from 1 to {most}"
