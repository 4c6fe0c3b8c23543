"""A cage in which digits may repeat."""

from collections import Counter
from collections.abc import Sequence

from sudoku_cp.constraints.base import Cells, Equation
from sudoku_cp.constraints.marked import Totalled
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


class SumCage(Totalled):
    """A cell that is listed twice counts twice."""

    kind = "sum"
    noun = "sum"
    meaning = "the digits of a sum add up to its number, and may repeat"
    may_revisit = True

    def scopes(self, shape: Shape) -> list[Cells]:
        return [tuple(dict.fromkeys(self.cells))]

    def holds(self, digits: Sequence[int]) -> bool:
        digit_in = dict(zip(dict.fromkeys(self.cells), digits, strict=True))
        return super().holds([digit_in[cell] for cell in self.cells])

    def equations(self) -> list[Equation]:
        return [({cell: self.cells.count(cell) for cell in self.cells}, self.sum)]

    def relations(self, shape: Shape) -> list[Sum]:
        times = Counter(self.cells)
        return [Sum(tuple(times), tuple(times.values()), self.sum)]

    def name(self, shape: Shape) -> str:
        return f"the sum of {self.sum} at {cell_label(shape, min(self.cells))}"
