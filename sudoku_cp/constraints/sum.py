"""A cage in which digits may repeat."""

from sudoku_cp.constraints.marked import Totalled
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


class SumCage(Totalled):
    kind = "sum"
    noun = "sum"
    meaning = "the digits of a sum add up to its number, and may repeat"

    def name(self, shape: Shape) -> str:
        return f"the sum of {self.sum} at {cell_label(shape, min(self.cells))}"
