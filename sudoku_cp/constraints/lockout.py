"""A lockout line."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from sudoku_cp.constraints.automaton import Layers, unrolled
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Path
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Lockout(Path):
    """Its cells include the diamonds at both ends."""

    gap: int

    kind = "lockout"
    noun = "lockout line"
    fewest_cells = 2
    look = Line("navy", "thin", "diamonds")
    fpuzzles = (FPuzzles("lockout", "lines", add_on="Lockout"),)
    iss = (Iss("Lockout", "gap cells"),)
    sudoku_maker = (SudokuMaker(407, "lines"),)
    topics = (
        of_a_line(
            kind,
            "diamond differ atleast line not between diamond|end",
            "pair joined other or same",
            name="lockout",
            value="gap",
            drawn="diamonds-line",
        ),
    )

    @property
    def meaning(self) -> str:
        return (
            f"the digits in the diamonds of a lockout line differ by at least {self.gap}, "
            "and its other digits neither equal them nor lie between them"
        )

    @property
    def tag(self) -> str:
        return f"{self.gap}+"

    def holds(self, digits: Sequence[int]) -> bool:
        first, *inside, last = digits
        low, high = sorted([first or last, last or first])
        is_wide = not (first and last) or high - low >= self.gap
        return is_wide and not any(low <= digit <= high for digit in inside if digit)

    def gist(self, digits: Sequence[int]) -> Hashable:
        first, *inside = digits
        below = max((digit for digit in inside if digit < first), default=0)
        return first, below, min((digit for digit in inside if digit > first), default=0)

    def layers(self, size: int, length: int) -> Layers:
        def step(state: tuple[int, int, bool], digit: int) -> tuple[int, int, bool] | None:
            """The first digit, those that the last could be, and whether the latest is one."""
            first, lasts, _ = state
            if not first:
                far = (last for last in range(1, size + 1) if abs(last - digit) >= self.gap)
                return digit, bits_of(far), False
            short_of_it = (1 << digit) - 1 if digit > first else -2 << digit
            return (
                None if digit == first else (first, lasts & short_of_it, bool(lasts >> digit & 1))
            )

        return unrolled(size, length, (0, 0, False), step, lambda state: state[2])

    def flaw(self, shape: Shape) -> str | None:
        return None if 0 < self.gap < shape.size else f"needs a gap from 1 to {shape.size - 1}"

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"gap": shape.size // 2}
