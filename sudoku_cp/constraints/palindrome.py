"""A palindrome line."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Cells, Tie, tie_where
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.shape import Shape


class Palindrome(Marked):
    kind = "palindrome"
    meaning = "a palindrome reads the same from either end"
    look = Line("grey", "dashed")
    fpuzzles = (FPuzzles("palindrome", "lines"),)
    iss = (Iss("Palindrome", "cells"),)
    may_revisit = True
    fewest_cells = 2
    sudoku_maker = (SudokuMaker(402, "lines"),)
    topics = (
        of_a_line(
            kind,
            "line same bothways, same bothways line, line palindrome, line mirrored same",
            "read end order direction pair",
            name="palindrome",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        pairs = zip(self.cells, reversed(self.cells), strict=True)
        return [(one, other) for one, other in pairs if one < other]

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or digits[0] == digits[1]

    def ties(self, shape: Shape) -> list[Tie]:
        pairs = [(self.cells[far], self.cells[~far]) for far in range(len(self.cells) // 2)]
        return tie_where(shape, [pair for pair in pairs if pair[0] != pair[1]], int.__ne__)
