"""Anti-knight."""

from itertools import combinations

from sudoku_cp.constraints.base import Cells, NoRepeats, Rivals, same_digit
from sudoku_cp.geometry.shape import Shape


class AntiKnight(NoRepeats):
    kind = "anti-knight"
    meaning = "cells a knight's move apart hold different digits"

    def scopes(self, shape: Shape) -> list[Cells]:
        return [pair for pair in combinations(shape.cells, 2) if shape.distance(*pair) == (1, 2)]

    def rivals(self, shape: Shape) -> list[Rivals]:
        return same_digit(shape, shape.pairs_apart((1, -2), (1, 2), (2, -1), (2, 1)))
