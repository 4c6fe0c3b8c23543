"""An entropic line."""

from dataclasses import dataclass
from typing import Any

from sudoku_cp.constraints.cycling import Cycling
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.foreign import FPuzzles, Iss
from sudoku_cp.constraints.groups import thirds
from sudoku_cp.constraints.looks import Line
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Entropic(Cycling):
    groups: NumberLists

    kind = "entropic"
    noun = "entropic line"
    look = Line("peach", "wavy")
    fpuzzles = (FPuzzles("entropicline", "lines", add_on="Entropic Line"),)
    iss = (Iss("Entropic", "cells"),)

    @property
    def cycle(self) -> NumberLists:
        return self.groups

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"groups": thirds(shape)}
