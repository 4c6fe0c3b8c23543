"""An entropic line."""

from dataclasses import dataclass
from typing import Any

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.cycling import Cycling
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker, in_size_nine
from sudoku_cp.constraints.groups import remainders, thirds
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.modular import Modular
from sudoku_cp.constraints.parity_line import ParityLine
from sudoku_cp.constraints.spoken import IN_THREES, of_a_line
from sudoku_cp.geometry.shape import Shape


def _of_any_groups(setting: Setting, cells: Cells, groups: NumberLists) -> list[Constraint]:
    shape, count = setting.shape, len(groups)
    if count < 2 or {*groups} != {*remainders(shape, count)}:
        return [Entropic(cells, shape, groups)]
    return [ParityLine(cells, shape) if count == 2 else Modular(cells, shape, count)]


@dataclass(frozen=True)
class Entropic(Cycling):
    groups: NumberLists

    kind = "entropic"
    noun = "entropic line"
    look = Line("peach", "wavy")
    fpuzzles = (FPuzzles("entropicline", "lines", add_on="Entropic Line"),)
    iss = (Iss("Entropic", "cells", is_taken=in_size_nine),)
    sudoku_maker = (SudokuMaker(406, "lines", more={"groups": "groups"}, make=_of_any_groups),)
    topics = (
        of_a_line(
            kind,
            "line entropies",
            IN_THREES,
            asides="line repeat pattern low|high middle low|high|or|like",
            name="entropic",
            grouping="loops",
        ),
    )

    @property
    def cycle(self) -> NumberLists:
        return self.groups

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"groups": thirds(shape)}
