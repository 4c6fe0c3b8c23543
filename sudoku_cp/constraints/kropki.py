"""A kropki dot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import Tie, tie_where
from sudoku_cp.constraints.fields import names_in_order
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import Dot
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import of_an_edge
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

USUAL_VALUES = {"white": 1, "black": 2}


WHITE = of_an_edge(
    "kropki",
    "dot consecutive|differ, circle between|joined consecutive|differ, white circle consecutive",
    "white",
    never=("(?<!given )differ$",),
    asides="1 2 may either|or|dot dot|black|colouring, 1 2 either|white black circle|dot may",
    name="kropki",
    mark="white dot",
    having=("colour", "white"),
    value="value",
    implied=("consecutive", 1),
    drawn="white-dot",
    clue="value",
)
BLACK = of_an_edge(
    "kropki",
    "dot ratio|double, black circle ratio|double",
    "other x",
    asides="greater divide less",
    name="kropki",
    mark="black dot",
    having=("colour", "black"),
    value="value",
    implied=("double", 2),
    drawn="black-dot",
    clue="value",
)


@dataclass(frozen=True)
class Kropki(Marked):
    """`value` is the difference across a white dot, or the ratio across a black one."""

    colour: Literal["white", "black"]
    value: int

    kind = "kropki"
    noun = "dot"
    fpuzzles = (
        FPuzzles("difference", "cells", {"colour": "white"}, value="value"),
        FPuzzles("ratio", "cells", {"colour": "black"}, value="value"),
    )
    iss = (
        Iss("WhiteDot", "neighbours", {"colour": "white"}),
        Iss("BlackDot", "neighbours", {"colour": "black"}),
    )
    is_ordered = False
    sudoku_maker = (
        SudokuMaker(200, "edges", {"colour": "white"}, value="value"),
        SudokuMaker(201, "edges", {"colour": "black"}, value="value"),
    )
    topics = (WHITE, BLACK)

    @property
    def meaning(self) -> str:
        if not self.clue:
            joined = "consecutive digits" if self.colour == "white" else "a digit and its double"
            return f"a {self.colour} dot joins {joined}"
        dot = f"a {self.colour} dot that shows {self.value}"
        if self.colour == "white":
            return f"{dot} joins digits that differ by {self.value}"
        return f"{dot} joins digits of which one is {self.value} times the other"

    @property
    def look(self) -> Dot:
        return Dot(self.colour)

    @property
    def clue(self) -> str:
        return "" if self.value == USUAL_VALUES[self.colour] else str(self.value)

    def holds(self, digits: Sequence[int]) -> bool:
        low, high = sorted(digits)
        return not low or high == (low + self.value if self.colour == "white" else low * self.value)

    def ties(self, shape: Shape) -> list[Tie]:
        clash = _lack_difference if self.colour == "white" else _lack_ratio
        return tie_where(shape, [(self.cells[0], self.cells[1])], clash, self.value)

    def name(self, shape: Shape) -> str:
        where = "-".join(cell_label(shape, cell) for cell in self.cells)
        name = f"the {self.colour} dot at {where}"
        if not self.clue:
            return name
        return f"{name} ({'difference' if self.colour == 'white' else 'ratio'} {self.value})"

    def flaw(self, shape: Shape) -> str | None:
        if len(self.cells) != 2:
            return "must join two cells"
        if not 0 < self.value < shape.size + (self.colour == "black"):
            return "is impossible: no two different digits fit it"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        value = {"value": self.value} if self.clue else {}
        return {"cells": names_in_order(self.cells, shape), "colour": self.colour, **value}

    @classmethod
    def needed(cls, shape: Shape) -> list[str]:
        return ["cells", "colour"]

    @classmethod
    def made(cls, shape: Shape, **values: Any) -> Sequence[Self]:
        values.setdefault("value", USUAL_VALUES[values["colour"]])
        return [cls(**values)]


def _lack_difference(one: int, other: int, difference: int) -> bool:
    return abs(one - other) != difference


def _lack_ratio(one: int, other: int, ratio: int) -> bool:
    return one != ratio * other and other != ratio * one
