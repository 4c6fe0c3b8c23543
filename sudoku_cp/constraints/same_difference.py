"""A same-difference line."""

from collections.abc import Hashable, Sequence
from itertools import pairwise

from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Path
from sudoku_cp.constraints.spoken import of_a_line


class SameDifference(Path):
    kind = "same-difference"
    noun = "same-difference line"
    meaning = "all neighbours on a same-difference line differ by one amount, which is its own"
    look = Line("brown", "ringed")
    topics = (
        of_a_line(
            kind,
            "adjacent line same differ, line adjacent same differ, line adjacent differ same",
            "pair",
            grouping="loops",
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        return len({abs(one - other) for one, other in pairwise(digits) if one and other}) <= 1

    def gist(self, digits: Sequence[int]) -> Hashable:
        return digits[-1], abs(digits[0] - digits[1]) if digits[1:] else None
