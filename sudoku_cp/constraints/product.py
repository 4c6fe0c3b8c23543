"""A cage whose digits multiply to its number."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import prod

from sudoku_cp.constraints.looks import Cage
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import of_a_cage
from sudoku_cp.english import counted
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Product(Marked):
    product: int

    kind = "product"
    noun = "product cage"
    meaning = "the digits of a product cage multiply to its number, and may repeat"
    look = Cage("dash-dot")
    is_ordered = False
    topics = (of_a_cage(kind, "cage product, product cage", clue="product", repeats=True),)

    @property
    def clue(self) -> str:
        return f"{self.product}\N{MULTIPLICATION SIGN}"

    def holds(self, digits: Sequence[int]) -> bool:
        so_far = prod(filter(None, digits))
        return self.product % so_far == 0 if 0 in digits else so_far == self.product

    def gist(self, digits: Sequence[int]) -> Hashable:
        return prod(digits)

    def name(self, shape: Shape) -> str:
        return f"the product of {self.product} at {cell_label(shape, self.cells[0])}"

    def flaw(self, shape: Shape) -> str | None:
        left = {self.product}
        for _ in self.cells:
            left = {rest // digit for rest in left for digit in shape.digits if rest % digit == 0}
        digits = counted(len(self.cells), "digit")
        return None if 1 in left else f"is impossible: it is no product of {digits}"
