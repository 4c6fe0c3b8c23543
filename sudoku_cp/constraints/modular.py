"""A modular line."""

from dataclasses import dataclass
from functools import cached_property

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.cycling import Cycling
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting
from sudoku_cp.constraints.groups import remainders
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.spoken import IN_THREES, of_a_line
from sudoku_cp.geometry.shape import Shape


def _of_any_modulus(setting: Setting, modulus: int, cells: Cells) -> list[Constraint]:
    """A modulus of 1 says nothing, and one past the size only that the digits differ."""
    shape = setting.shape
    if len(cells) <= shape.size:
        modulus = min(modulus, shape.size)
    return [] if modulus == 1 else [Modular(cells, shape, modulus)]


@dataclass(frozen=True)
class Modular(Cycling):
    modulus: int = 3

    kind = "modular"
    noun = "modular line"
    look = Line("teal", "zigzag")
    fpuzzles = (FPuzzles("modularline", "lines", {"modulus": 3}, add_on="Modular Line"),)
    iss = (Iss("Modular", "modulus cells", make=_of_any_modulus),)
    topics = (
        of_a_line(
            kind,
            "line 3 residues, 3 line residues",
            IN_THREES,
            name="modular",
            having=("modulus", 3),
            grouping="loops",
        ),
    )

    @cached_property
    def cycle(self) -> NumberLists:
        return remainders(self.shape, self.modulus)

    @property
    def tag(self) -> str:
        return f"m{self.modulus}"

    def flaw(self, shape: Shape) -> str | None:
        if not 2 <= self.modulus <= shape.size:
            return f"needs a modulus from 2 to {shape.size}"
        return super().flaw(shape)
