"""A long diagonal. X-sudoku has both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import Cells, NoRepeats
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import Area
from sudoku_cp.constraints.spoken import EACH_ONCE, Topic
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _topic(which: str, **more: Any) -> Topic:
    says = f"{which} {EACH_ONCE}, {EACH_ONCE} {which}, {which} sudoku|extra region"
    return Topic("diagonal", says, "colour main line include 2", **more)


BOTH_DIAGONALS = _topic("bothdiagonals", name="sudokux")


@dataclass(frozen=True)
class Diagonal(NoRepeats):
    """The falling one starts at the top left."""

    direction: Literal["falling", "rising"]

    kind = "diagonal"
    meaning = "each marked diagonal holds every digit once"
    look = Area("diagonal")
    fpuzzles = (
        FPuzzles("diagonal-", "switch", {"direction": "falling"}),
        FPuzzles("diagonal+", "switch", {"direction": "rising"}),
    )
    iss = (
        Iss("Diagonal~-1", "", {"direction": "falling"}),
        Iss("Diagonal~1", "", {"direction": "rising"}),
    )
    sudoku_maker = (
        SudokuMaker(10, "switch", {"direction": "falling"}),
        SudokuMaker(11, "switch", {"direction": "rising"}),
    )
    topics = (
        BOTH_DIAGONALS,
        _topic("diagonal", name="diagonal", drawn="diagonal"),
        _topic("rising", having=("direction", "rising")),
        _topic("falling", having=("direction", "falling")),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        rows = range(shape.size)
        columns = rows if self.direction == "falling" else reversed(rows)
        return [tuple(map(shape.cell_at, rows, columns))]

    def units(self, shape: Shape) -> list[Cells]:
        if self.direction == "falling":
            return [shape.cells[:: shape.size + 1]]
        return [shape.cells[shape.size - 1 : -1 : shape.size - 1]]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"the diagonal {cell_label(shape, min(cells))}-{cell_label(shape, max(cells))}"

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        return super().from_fields(fields, shape) if fields else [cls("falling"), cls("rising")]
