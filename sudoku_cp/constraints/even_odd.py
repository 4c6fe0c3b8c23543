"""An even or an odd cell."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.fields import cells_named, require_fields
from sudoku_cp.constraints.foreign import FPuzzles, SudokuMaker
from sudoku_cp.constraints.looks import CellMark
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.geometry.cells import Candidate, Cell
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _topic(mark: str, parity: str) -> Topic:
    return Topic(
        "even-odd",
        f"{mark} {parity}",
        "colour mark only",
        asides=f"notall {parity} {mark}",
        name=parity,
        mark=mark,
        having=("parity", parity),
        drawn=mark,
    )


@dataclass(frozen=True)
class EvenOdd(Constraint):
    cell: Cell
    parity: Literal["even", "odd"]

    kind = "even-odd"
    fpuzzles = (
        FPuzzles("odd", "cell", {"parity": "odd"}),
        FPuzzles("even", "cell", {"parity": "even"}),
    )
    sudoku_maker = (
        SudokuMaker(100, "each cell", {"parity": "even"}),
        SudokuMaker(101, "each cell", {"parity": "odd"}),
    )
    topics = (_topic("circle", "odd"), _topic("square", "even"))

    @property
    def meaning(self) -> str:
        mark = "square" if self.parity == "even" else "circle"
        return f"an {self.parity} cell, whose mark is a grey {mark}, holds an {self.parity} digit"

    @property
    def look(self) -> CellMark:
        return CellMark("square" if self.parity == "even" else "disc")

    def scopes(self, shape: Shape) -> list[Cells]:
        return [(self.cell,)]

    def holds(self, digits: Sequence[int]) -> bool:
        return not digits[0] or (digits[0] % 2 == 0) == (self.parity == "even")

    def gist(self, digits: Sequence[int]) -> Hashable:
        return digits[0]

    def bans(self, shape: Shape) -> list[Candidate]:
        others = shape.digits[self.parity == "odd" :: 2]
        return [shape.candidate(self.cell, digit) for digit in others]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"the {self.parity} cell {cell_label(shape, self.cell)}"

    def misfit(self, shape: Shape) -> str | None:
        return None if 0 <= self.cell < shape.area else f"an {self.parity} cell is off the grid"

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {self.parity: shape.cell_names[self.cell]}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(
            cls.kind, fields, *([] if "odd" in fields else ["even"]), optional=["even", "odd"]
        )
        return [
            cls(cell, parity)
            for parity in ("even", "odd")
            for cell in cells_named(fields.get(parity, []), shape)
        ]
