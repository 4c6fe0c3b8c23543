"""An indexer: a cell whose digit says where the number of its own place stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker, UnmodelledError
from sudoku_cp.constraints.houses import Blocks, Columns, Rows
from sudoku_cp.constraints.looks import CellMark
from sudoku_cp.constraints.pointing import Pointing
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.geometry.shape import Shape

_MEANINGS = {
    "column": "a column indexer in column N that holds X puts N in column X of its row",
    "row": "a row indexer in row N that holds X puts N in row X of its column",
    "block": "a block indexer in the Nth cell of its block that holds X puts N in the Xth cell",
}


def _in_blocks(setting: Setting, **values: Any) -> Sequence[Constraint]:
    if not setting.shape.blocks:
        raise UnmodelledError("without rectangular blocks")
    return Indexer.made(setting.shape, **values)


INDEXED_COLUMN = Topic("indexer", "indexer column", "colour", value="column")


@dataclass(frozen=True)
class Indexer(Pointing):
    """It has one cell. `index` is what its digit counts: columns, rows, or cells of a block."""

    index: Literal["column", "row", "block"]
    shape: Shape

    kind = "indexer"
    fpuzzles = (
        FPuzzles("columnindexer", "cells", {"index": "column"}, add_on="Column Indexer"),
        FPuzzles("rowindexer", "cells", {"index": "row"}, add_on="Row Indexer"),
        FPuzzles("boxindexer", "cells", {"index": "block"}, add_on="Box Indexer", make=_in_blocks),
    )
    iss = (
        Iss("Indexing~C", "cells", {"index": "column"}),
        Iss("Indexing~R", "cells", {"index": "row"}),
    )
    sudoku_maker = (
        SudokuMaker(600, "cells", {"index": "row"}),
        SudokuMaker(601, "cells", {"index": "column"}),
    )
    topics = (
        Topic(kind, "", "row column box colour", name="indexer", drawn="shaded"),
        INDEXED_COLUMN,
    )

    @property
    def meaning(self) -> str:
        return _MEANINGS[self.index]

    @property
    def noun(self) -> str:
        return f"{self.index} indexer"

    @property
    def look(self) -> CellMark:
        if self.index == "block":
            return CellMark("corners")
        return CellMark("upright bars" if self.index == "column" else "level bars")

    def scopes(self, shape: Shape) -> list[Cells]:
        houses = {"column": Rows(), "row": Columns(), "block": Blocks()}[self.index]
        return [house for house in houses.scopes(shape) if self.cells[0] in house]

    @cached_property
    def pointer(self) -> tuple[int, int]:
        place = self.scopes(self.shape)[0].index(self.cells[0]) + 1
        return place, place

    def flaw(self, shape: Shape) -> str | None:
        return "needs rectangular blocks" if self.index == "block" and not shape.blocks else None

    @classmethod
    def made(cls, shape: Shape, **values: Any) -> Sequence[Self]:
        return [cls((cell,), values["index"], shape) for cell in values["cells"]]
