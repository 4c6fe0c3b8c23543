"""Counting circles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.automaton import Layers, unrolled
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.foreign import Iss, Setting, UnmodelledError
from sudoku_cp.constraints.looks import CellMark, Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.english import listed
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

# Past so many circles, there are too many ways to count all the digits at once.
_MOST_COUNTED_TOGETHER = 12


def _if_all_the_circles(setting: Setting, cells: Cells) -> Sequence[Constraint]:
    if any(
        isinstance(each.look, Line) and each.look.ends in ("arrow", "circles")
        for each in setting.constraints
    ):
        raise UnmodelledError("beside the circles of lines, which may count too")
    return CountingCircles.made(setting.shape, cells=cells)


@dataclass(frozen=True)
class CountingCircles(Marked):
    """It counts the `digits`. A large set of circles is a constraint for each digit."""

    digits: tuple[int, ...] | None = None

    kind = "counting-circles"
    noun = "counting circle"
    meaning = "a digit in a counting circle says how many circles of its set hold that digit"
    look = CellMark("ring")
    iss = (Iss("CountingCircles", "cells"),)
    is_ordered = False
    topics = (
        Topic(
            kind,
            "circle count circle",
            "exactly colour",
            name="counting",
            drawn="circle",
            grouping="together",
            make=_if_all_the_circles,
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        lacking = [digit - count for digit, count in self.gist(digits)]
        return min(lacking, default=0) >= 0 and sum(lacking) <= digits.count(0)

    def gist(self, digits: Sequence[int]) -> tuple[tuple[int, int], ...]:
        """Each digit that is there, with how often."""
        there = set(digits).intersection(self.digits or filter(None, digits))
        return tuple((digit, digits.count(digit)) for digit in sorted(there))

    def layers(self, size: int, length: int) -> Layers | None:
        """Only for the count of one digit."""
        if not self.digits or len(self.digits) > 1:
            return None
        (own,) = self.digits

        def step(count: int, digit: int) -> int | None:
            return count if digit != own else count + 1 if count < own else None

        return unrolled(size, length, 0, step, lambda count: count in (0, own))

    def name(self, shape: Shape) -> str:
        circles = f"the set of counting circles from {cell_label(shape, self.cells[0])}"
        if not self.digits:
            return circles
        return f"the count of {listed(f'{digit}s' for digit in self.digits)} in {circles}"

    def flaw(self, shape: Shape) -> str | None:
        if self.digits is not None and not (self.digits and {*self.digits} <= {*shape.digits}):
            return f"needs digits from 1 to {shape.size}"
        return None

    @classmethod
    def made(cls, shape: Shape, **values: Any) -> Sequence[Self]:
        if values.get("digits") is not None or len(values["cells"]) <= _MOST_COUNTED_TOGETHER:
            return [cls(**values)]
        return [cls(values["cells"], (digit,)) for digit in shape.digits]
