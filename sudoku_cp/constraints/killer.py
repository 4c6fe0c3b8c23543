"""A killer cage."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_cp.constraints.base import Cells, Constraint, Equation, NoRepeats, Tie
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Cage
from sudoku_cp.constraints.marked import Marked, apart, as_unit
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.constraints.spoken import of_a_cage
from sudoku_cp.constraints.sum import SumCage
from sudoku_cp.english import counted
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _zero_for_no_sum(setting: Setting, cells: Cells, sum: int = 0) -> list[Constraint]:
    return [Killer(cells, sum or None)] if cells else []


def _counting_repeats(setting: Setting, cells: Cells, sum: int = 0) -> list[Constraint]:
    """In ISS a cell that is listed twice counts twice."""
    each_once = tuple(dict.fromkeys(cells))
    if sum and each_once != cells:
        return [Killer(each_once), SumCage(cells, sum)]
    return [Killer(each_once, sum or None)]


@dataclass(frozen=True)
class Killer(Marked):
    sum: int | None = None

    kind = "killer"
    noun = "killer cage"
    meaning = "the digits in a cage differ, and add up to its number if it has one"
    look = Cage("dashed")
    fpuzzles = (FPuzzles("killercage", "cells", value="sum", make=_zero_for_no_sum),)
    iss = (Iss("Cage", "sum? cells", make=_counting_repeats),)
    is_pairwise = True
    is_ordered = False
    sudoku_maker = (SudokuMaker(301, "cages", value="sum", make=_zero_for_no_sum),)
    topics = (
        of_a_cage(
            kind,
            "cage sum, sum cage, cage distinct|differ, distinct cage",
            # It is digits that differ, and not sums or clues.
            "(?<!to )sum (all )?distinct|distinct sum",
            "(sum|given|clue|corner) .*differ|differ (?!and|,)",
            asides="""notall cage sum|clue, some cage not sum|clue, cage not sum|clue may anything,
            cage sum may given, cage not sum necessarily distinct""",
            name="killer",
            value="sum",
            clue="sum",
            repeats=False,
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        if not NoRepeats.holds(digits):
            return False
        if self.sum is None:
            return True
        return sum(digits) < self.sum if 0 in digits else sum(digits) == self.sum

    def equations(self) -> list[Equation]:
        return [] if self.sum is None else [(dict.fromkeys(self.cells, 1), self.sum)]

    def units(self, shape: Shape) -> list[Cells]:
        return as_unit(shape, self.cells)

    def ties(self, shape: Shape) -> list[Tie]:
        return apart(shape, self.cells)

    def relations(self, shape: Shape) -> list[Sum]:
        return [] if self.sum is None else [Sum.of(self.cells, self.sum, distinct=True)]

    @property
    def clue(self) -> str:
        return str(self.sum or "")

    def name(self, shape: Shape) -> str:
        cage = "cage" if self.sum is None else f"{self.sum}-cage"
        return f"the {cage} at {cell_label(shape, self.cells[0])}"

    def flaw(self, shape: Shape) -> str | None:
        count = len(self.cells)
        if count > shape.size:
            return f"has {count} cells, and there are only {shape.size} different digits"
        least, most = sum(shape.digits[:count]), sum(shape.digits[-count:])
        if self.sum is not None and not least <= self.sum <= most:
            digits = counted(count, "different digit")
            return f"is impossible: the sum of {digits} is {least} to {most}"
        return None
