"""A renban line."""

from collections.abc import Hashable, Sequence
from itertools import combinations

from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats, Tie, tie_where
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked, apart, as_unit
from sudoku_cp.constraints.relations import Run
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.shape import Shape


def _perhaps_a_loop(setting: Setting, cells: Cells) -> list[Constraint]:
    return [Renban(tuple(dict.fromkeys(cells)))]


class Renban(Marked):
    kind = "renban"
    noun = "renban line"
    meaning = "a renban line holds consecutive digits, each once, in any order"
    look = Line("purple", "hollow")
    fpuzzles = (FPuzzles("renban", "lines", add_on="Renban", make=_perhaps_a_loop),)
    iss = (Iss("Renban", "cells"),)
    sudoku_maker = (SudokuMaker(400, "lines", make=_perhaps_a_loop),)
    topics = (
        of_a_line(
            kind,
            "line consecutive, consecutive line, line set anyorder",
            "once joined",
            never=("^(?!.*(anyorder|set|renban)).*(joined|adjacent)",),
            asides="line anyorder",
            name="renban",
            repeats=False,
            grouping="networks",
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        filled = [digit for digit in digits if digit]
        return not filled or (NoRepeats.holds(digits) and max(filled) - min(filled) < len(digits))

    def gist(self, digits: Sequence[int]) -> Hashable:
        return frozenset(digits)

    def units(self, shape: Shape) -> list[Cells]:
        return as_unit(shape, self.cells)

    def ties(self, shape: Shape) -> list[Tie]:
        length = len(self.cells)
        far = tie_where(shape, combinations(self.cells, 2), _are_far, length)
        return apart(shape, self.cells) + far

    def relations(self, shape: Shape) -> list[Run]:
        return [Run(self.cells)]

    def flaw(self, shape: Shape) -> str | None:
        if len(self.cells) > shape.size:
            return f"has {len(self.cells)} cells, and there are only {shape.size} different digits"
        return None


def _are_far(one: int, other: int, length: int) -> bool:
    return abs(one - other) >= length
