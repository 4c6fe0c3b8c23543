"""A German whispers line."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from sudoku_cp.constraints.base import Cells, Constraint, Tie, tie_where
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Path
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.shape import Shape


def _dutch(setting: Setting, cells: Cells, gap: int | None = None) -> list[Constraint]:
    return [Whispers(cells, (setting.shape.size - 1) // 2 if gap is None else gap)]


@dataclass(frozen=True)
class Whispers(Path):
    gap: int

    kind = "whispers"
    noun = "whispers line"
    fewest_cells = 2
    look = Line("green", "solid")
    fpuzzles = (
        FPuzzles("whispers", "lines", value="gap", add_on="German Whispers"),
        FPuzzles("germanwhispers", "lines", value="gap", add_on="German Whispers"),
        FPuzzles("dutchwhispers", "lines", value="gap", add_on="Dutch Whispers", make=_dutch),
    )
    iss = (Iss("Whisper", "gap? cells", {"gap": 5}),)
    sudoku_maker = (SudokuMaker(401, "lines", more={"minDifference": "gap"}),)
    topics = (
        of_a_line(
            kind,
            """line differ atleast, line atleast differ|joined, differ line atleast,
            differ atleast line""",
            "adjacent pair between consecutive",
            never=("consecutive(?! digit| cell)",),
            name="whispers",
            value="gap",
            grouping="strokes",
        ),
    )

    @property
    def meaning(self) -> str:
        return f"neighbours on a whispers line differ by at least {self.gap}"

    @property
    def tag(self) -> str:
        return f"{self.gap}+"

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"gap": (shape.size + 1) // 2}

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(pairwise(self.cells))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) >= self.gap

    def ties(self, shape: Shape) -> list[Tie]:
        return tie_where(shape, pairwise(self.cells), _are_near, self.gap)

    def name(self, shape: Shape) -> str:
        return super().name(shape) + ("" if self.gap == 5 else f" (gap {self.gap})")

    def flaw(self, shape: Shape) -> str | None:
        return None if 0 < self.gap < shape.size else f"needs a gap from 1 to {shape.size - 1}"


def _are_near(one: int, other: int, gap: int) -> bool:
    return one - gap < other < one + gap
