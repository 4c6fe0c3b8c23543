"""A sum line, of which the ten line is the best known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from sudoku_cp.constraints.automaton import Layers, unrolled
from sudoku_cp.constraints.base import Cells, Constraint, before_blank
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Path
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.shape import Shape

_LONGEST_WHOLE_LOOP = 6


def _perhaps_a_loop(setting: Setting, cells: Cells, **values: int) -> Sequence[Constraint]:
    is_loop = cells[0] == cells[-1]
    return SumLine.made(setting.shape, cells=cells[is_loop:], loop=is_loop, **values)


@dataclass(frozen=True)
class SumLine(Path):
    """A `loop` runs on from its last cell to its first, so a part may lie across that step.

    The rule has two halves: no digit lies across one of the `cuts`, and the `total` is a multiple
    of the sum. A long loop is a constraint for each, as together they have too many states.
    """

    sum: int
    loop: bool = False
    only: Literal["cuts", "total"] | None = None

    kind = "sum-line"
    look = Line("orange", "dotted")
    iss = (Iss("SumLine", "sum loop cells"),)
    topics = (
        of_a_line(
            kind,
            "line divide segment|set sum",
            "may joined exactly adjacent",
            value="sum",
            grouping="loops",
            make=_perhaps_a_loop,
        ),
    )

    @property
    def meaning(self) -> str:
        return f"a sum line can be cut into parts that each add up to {self.sum}"

    @property
    def tag(self) -> str:
        return str(self.sum)

    def holds(self, digits: Sequence[int]) -> bool:
        open_parts, left_over = self.gist(before_blank(digits))
        return bool(open_parts) and (0 in digits or not left_over)

    def gist(self, digits: Sequence[int]) -> tuple[int, int]:
        """A bit for each sum that the open part can have, and what the total leaves over."""
        every = (1 << self.sum) - 1
        open_parts = every if self.loop else 1
        for digit in () if self.only == "total" else digits:
            open_parts <<= digit
            open_parts = (open_parts & every) | (open_parts >> self.sum & 1)
        return open_parts, 0 if self.only == "cuts" else sum(digits) % self.sum

    def layers(self, size: int, length: int) -> Layers:
        total, every = self.sum, (1 << self.sum) - 1

        def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            """The state is the gist."""
            open_parts = state[0] << digit * (self.only != "total")
            open_parts = (open_parts & every) | (open_parts >> total & 1)
            left_over = 0 if self.only == "cuts" else (state[1] + digit) % total
            return (open_parts, left_over) if open_parts else None

        return unrolled(size, length, self.gist([]), step, lambda state: not state[1])

    def drawn_on(self, shape: Shape) -> list[Cells]:
        return [self.cells + self.cells[: self.loop]]

    def flaw(self, shape: Shape) -> str | None:
        most = len(self.cells) * shape.size
        return None if 0 < self.sum <= most else f"needs a sum from 1 to {most}"

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"sum": 10}

    @classmethod
    def made(cls, shape: Shape, **values: Any) -> Sequence[Self]:
        (line,) = super().made(shape, **values)
        if line.loop and not line.only and len(line.cells) > _LONGEST_WHOLE_LOOP:
            return [replace(line, only="cuts"), replace(line, only="total")]
        return [line]
