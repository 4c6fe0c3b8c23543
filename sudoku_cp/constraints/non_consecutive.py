"""Non-consecutive. A dot lifts it only where its pair is named as exempt."""

from collections.abc import Sequence

from sudoku_cp.constraints.negative import Negative


class NonConsecutive(Negative):
    kind = "non-consecutive"
    meaning = "cells that share a side do not hold consecutive digits"

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) != 1

    def partners(self, digit: int) -> list[int]:
        return [digit + 1]
