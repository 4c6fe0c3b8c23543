"""Anti-king."""

from itertools import combinations

from sudoku_cp.constraints.base import Cells, NoRepeats, Rivals, same_digit
from sudoku_cp.geometry.shape import Shape


class AntiKing(NoRepeats):
    kind = "anti-king"
    meaning = "cells that touch, even at a corner, hold different digits"

    def scopes(self, shape: Shape) -> list[Cells]:
        return [pair for pair in combinations(shape.cells, 2) if max(shape.distance(*pair)) == 1]

    def rivals(self, shape: Shape) -> list[Rivals]:
        # Rows and columns see to the cells that share a side.
        return same_digit(shape, shape.pairs_apart((1, -1), (1, 1)))
