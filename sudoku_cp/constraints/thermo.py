"""A thermometer."""

from collections.abc import Sequence
from itertools import pairwise

from sudoku_cp.constraints.base import Tie, tie_where
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import FROM_A_BULB, WRONG_WAY, of_a_line
from sudoku_cp.geometry.cells import Candidate
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


class Thermo(Marked):
    """Its cells start at the bulb."""

    kind = "thermo"
    noun = "thermometer"
    meaning = "digits rise along a thermometer from its bulb"
    look = Line("grey", "wide", "bulb")
    fpuzzles = (FPuzzles("thermometer", "lines"),)
    iss = (Iss("Thermo", "cells"),)
    is_pairwise = True
    sudoku_maker = (SudokuMaker(300, "lines", when={"slow": False}),)
    topics = (
        of_a_line(
            kind,
            "thermo increase, increase thermo, line increase bulb, thermo greater previous|bulb",
            f"{FROM_A_BULB} order there some loosely than",
            never=WRONG_WAY,
            asides="thermo loosely, thermo lowest bulb, bulb bulb, thermo optional increase 1",
            name="thermo",
            repeats=False,
            drawn="bulb-line",
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        # Each step, and the one onto the bulb, takes a rise of at least 1.
        filled = [(-1, 0), *((place, digit) for place, digit in enumerate(digits) if digit)]
        return all(high - low >= end - start for (start, low), (end, high) in pairwise(filled))

    def ties(self, shape: Shape) -> list[Tie]:
        return [
            tie
            for steps in range(1, len(self.cells))
            for tie in tie_where(
                shape, zip(self.cells, self.cells[steps:], strict=False), _rise_less, steps
            )
        ]

    def bans(self, shape: Shape) -> list[Candidate]:
        slack = shape.size - len(self.cells)
        return [
            shape.candidate(cell, digit)
            for least, cell in enumerate(self.cells, 1)
            for digit in shape.digits
            if not least <= digit <= least + slack
        ]

    def name(self, shape: Shape) -> str:
        first, last = (cell_label(shape, self.cells[end]) for end in (0, -1))
        return f"the thermometer from {first} to {last}"

    def flaw(self, shape: Shape) -> str | None:
        if len(self.cells) > shape.size:
            return f"has {len(self.cells)} cells, and there are only {shape.size} different digits"
        return None


def _rise_less(low: int, high: int, steps: int) -> bool:
    return high < low + steps
