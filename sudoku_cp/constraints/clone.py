"""Two areas that are clones of each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_cp.constraints.base import Cells, Constraint, Tie, tie_where
from sudoku_cp.constraints.foreign import FPuzzles, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Area
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.english import counted
from sudoku_cp.geometry.shape import Shape


def _unless_unmoved(setting: Setting, cells: Cells, copy: Cells) -> list[Constraint]:
    return [] if cells == copy else [Clone(cells, copy)]


@dataclass(frozen=True)
class Clone(Marked):
    """`copy` has the twin of each of its cells."""

    copy: Cells

    kind = "clone"
    meaning = "clones hold the same digits in the same places"
    look = Area("twins")
    fpuzzles = (FPuzzles("clone", "cells", more={"cloneCells": "copy"}, make=_unless_unmoved),)
    sudoku_maker = (SudokuMaker(302, "twins"),)
    topics = (
        Topic(
            kind,
            """colour|region|cage clone, clone|colour region same, sameplace colour|clone same,
            colour|clone same sameplace|order""",
            "pair set circle or exactly 2",
            asides="not turned or|allowed",
            name="clone",
            repeats=True,
            drawn="shaded cage",
            grouping="twins",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(zip(self.cells, self.copy, strict=True))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or digits[0] == digits[1]

    def ties(self, shape: Shape) -> list[Tie]:
        return tie_where(shape, zip(self.cells, self.copy, strict=True), int.__ne__)

    def drawn_on(self, shape: Shape) -> list[Cells]:
        return [self.cells, self.copy]

    def flaw(self, shape: Shape) -> str | None:
        if len(self.copy) != len(self.cells) or any(not 0 <= c < shape.area for c in self.copy):
            return f"needs a copy of {counted(len(self.cells), 'cell')} within the grid"
        if any(map(int.__eq__, self.cells, self.copy)):
            return "has a cell that is its own copy"
        return None
