"""Anti-knight."""

from sudoku_cp.constraints.base import Cells, NoRepeats, Tie, pairs_at_distance, same_digit
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.spoken import forbidding
from sudoku_cp.geometry.shape import Shape


class AntiKnight(NoRepeats):
    kind = "anti-knight"
    meaning = "cells a knight's move apart hold different digits"
    fpuzzles = (FPuzzles("antiknight", "switch"),)
    iss = (Iss("AntiKnight"),)
    sudoku_maker = (SudokuMaker(13, "switch"),)
    topics = (
        forbidding(
            kind,
            "knight distinct|differ, distinct knight, not digit see knight",
            "move joined",
            name="antiknight",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(pairs_at_distance(shape, (1, 2)))

    def ties(self, shape: Shape) -> list[Tie]:
        return same_digit(shape, shape.pairs_apart((1, -2), (1, 2), (2, -1), (2, 1)))
