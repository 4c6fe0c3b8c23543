"""Non-consecutive."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from sudoku_cp.constraints.base import Cells, Constraint, Rivals
from sudoku_cp.geometry.shape import Shape


class NonConsecutive(Constraint):
    kind = "non-consecutive"
    meaning = "cells that share a side do not hold consecutive digits"

    def scopes(self, shape: Shape) -> list[Cells]:
        return [pair for pair in combinations(shape.cells, 2) if shape.distance(*pair) == (0, 1)]

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) != 1

    def rivals(self, shape: Shape) -> list[Rivals]:
        return [
            (shape.candidate(one, lower), shape.candidate(other, higher))
            for one, other in shape.pairs_apart((0, 1), (0, -1), (1, 0), (-1, 0))
            for lower, higher in pairwise(shape.digits)
        ]
