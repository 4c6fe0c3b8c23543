"""An extra region: any cells that hold no digit twice."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats, Tie, same_digit
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.looks import Area
from sudoku_cp.constraints.spoken import EACH_ONCE, Topic
from sudoku_cp.geometry.shape import Shape


def _of_several_cells(setting: Setting, cells: Cells) -> list[Constraint]:
    return [ExtraRegion(cells)] if cells[1:] else []


def _region_or_cage(setting: Setting, cells: Cells) -> list[Constraint]:
    return ExtraRegion(tuple({*cells})).equivalents(setting)


@dataclass(frozen=True)
class ExtraRegion(NoRepeats):
    cells: Cells

    kind = "extra-region"
    meaning = "no digit repeats in an extra region"
    look = Area("shaded")
    fpuzzles = (FPuzzles("extraregion", "cells", make=_of_several_cells),)
    iss = (Iss("AllDifferent", "cells", make=_region_or_cage),)
    sudoku_maker = (SudokuMaker(305, "cells", make=_of_several_cells),)
    topics = (
        Topic(
            "extra-region windoku jigsaw",
            f"""colour|extra|given region|box {EACH_ONCE},
            {EACH_ONCE} colour|extra|given region|box, 9 colour cell alldigits""",
            "outlined usual set include 4",
            name="extra",
            mark="region",
            repeats=False,
            drawn="shaded",
            grouping="houses",
        ),
    )

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def scopes(self, shape: Shape) -> list[Cells]:
        return [self.cells]

    def units(self, shape: Shape) -> list[Cells]:
        return [self.cells] if len(self.cells) == shape.size else []

    def ties(self, shape: Shape) -> list[Tie]:
        return [] if self.units(shape) else same_digit(shape, combinations(self.cells, 2))

    def misfit(self, shape: Shape) -> str | None:
        if not 2 <= len(set(self.cells)) == len(self.cells) <= shape.size:
            return f"an extra region needs 2 to {shape.size} different cells"
        return None

    def equivalents(self, setting: Setting) -> list[Constraint]:
        """SudokuPad takes an extra region of three cells to hold 1, 2 and 3."""
        return [self if len(self.cells) == setting.shape.size else Killer(self.cells)]

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {"cells": [shape.cell_names[cell] for cell in self.cells]}
