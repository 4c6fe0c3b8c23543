"""A quadruple: a circle of digits on the corner that four cells share."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Dot
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Holding
from sudoku_cp.constraints.spoken import Topic, of_an_outside_clue
from sudoku_cp.geometry.shape import Shape


def _unless_blank(setting: Setting, cells: Cells, digits: tuple[int, ...]) -> list[Constraint]:
    return [Quadruple(cells, digits)] if digits else []


def _in_first_three(setting: Setting, cells: Cells, digits: tuple[int, ...]) -> list[Constraint]:
    return [Quadruple(cells[:3], digits)]


@dataclass(frozen=True)
class Quadruple(Marked):
    digits: tuple[int, ...]

    kind = "quadruple"
    meaning = "the digits in a circle all stand in the cells around it"
    look = Dot("digits")
    fpuzzles = (FPuzzles("quadruple", "cells", more={"values": "digits"}, make=_unless_blank),)
    iss = (Iss("Quad", "square digits"),)
    is_ordered = False
    sudoku_maker = (SudokuMaker(303, "corners", make=_unless_blank),)
    topics = (
        Topic(
            kind,
            "circle|clue around|adjacent, circle|dot|corner 4 cell, corner around",
            "white small somewhere anyorder 2x2 square region box set joined include",
            asides="""circle repeat|double repeat, repeat circle repeat, circle anyorder,
            circle atleast repeat""",
            name="quadruple",
            mark="circle",
            repeats=True,
            drawn="corner",
            clue="digits",
        ),
        of_an_outside_clue(
            kind, "outside first 3", "some anyorder", clue="digits", make=_in_first_three
        ),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "digits", tuple(sorted(self.digits)))

    def holds(self, digits: Sequence[int]) -> bool:
        return (Counter(self.digits) - Counter(digits)).total() <= digits.count(0)

    def gist(self, digits: Sequence[int]) -> Hashable:
        return tuple(sorted(digit for digit in digits if digit in self.digits))

    def relations(self, shape: Shape) -> list[Holding]:
        return [Holding(self.cells, self.digits)]

    @property
    def clue(self) -> str:
        return " ".join(map(str, self.digits))

    def flaw(self, shape: Shape) -> str | None:
        if not len(self.digits) <= len(self.cells) <= 4:
            return "has at most four cells, and no more digits than cells"
        if not self.digits or any(digit not in shape.digits for digit in self.digits):
            return f"needs digits from 1 to {shape.size}"
        return None
