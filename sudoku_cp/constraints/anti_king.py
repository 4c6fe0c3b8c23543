"""Anti-king."""

from sudoku_cp.constraints.base import Cells, NoRepeats, Tie, pairs_at_distance, same_digit
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.spoken import forbidding
from sudoku_cp.geometry.shape import Shape


class AntiKing(NoRepeats):
    kind = "anti-king"
    meaning = "cells that touch, even at a corner, hold different digits"
    fpuzzles = (FPuzzles("antiking", "switch"),)
    iss = (Iss("AntiKing"),)
    sudoku_maker = (SudokuMaker(12, "switch"),)
    topics = (
        forbidding(
            kind,
            """king distinct|differ, distinct king, diagonally adjacent distinct,
            adjacent diagonally distinct, distinct adjacent diagonally,
            distinct diagonally adjacent, digit not adjacent diagonally""",
            "move joined see orthogonal or",
            name="antiking",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return [*pairs_at_distance(shape, (0, 1)), *pairs_at_distance(shape, (1, 1))]

    def ties(self, shape: Shape) -> list[Tie]:
        # Rows and columns see to the cells that share a side.
        return same_digit(shape, shape.pairs_apart((1, -1), (1, 1)))
