"""A double arrow."""

from sudoku_cp.constraints.balanced import Balanced
from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.spoken import of_a_line


class DoubleArrow(Balanced):
    """Its cells include the circles at both ends."""

    kind = "double-arrow"
    meaning = "the digits along a double arrow have the same sum as those in its two circles"
    look = Line("pink", "thin double", "circles")
    fpuzzles = (FPuzzles("doublearrow", "lines", add_on="Double Arrow"),)
    iss = (Iss("DoubleArrow", "cells"),)
    fewest_cells = 3
    sudoku_maker = (SudokuMaker(409, "lines"),)
    topics = (
        of_a_line(
            kind,
            "line sum circle, sum line sum circle",
            "end pair both joined between same",
            name="doublearrow",
            drawn="circles-line",
        ),
    )

    def balances(self) -> list[tuple[Cells, Cells]]:
        return [(self.cells[1:-1], (self.cells[0], self.cells[-1]))]
