"""A modular line."""

from dataclasses import dataclass
from functools import cached_property

from sudoku_cp.constraints.cycling import Cycling
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.foreign import FPuzzles, Iss
from sudoku_cp.constraints.groups import remainders
from sudoku_cp.constraints.looks import Line
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Modular(Cycling):
    modulus: int = 3

    kind = "modular"
    noun = "modular line"
    look = Line("teal", "zigzag")
    fpuzzles = (FPuzzles("modularline", "lines", {"modulus": 3}, add_on="Modular Line"),)
    iss = (Iss("Modular", "modulus cells"),)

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
