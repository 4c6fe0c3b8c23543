"""A lockout line."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from sudoku_cp.constraints.foreign import FPuzzles, Iss
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Path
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

    def flaw(self, shape: Shape) -> str | None:
        return None if 0 < self.gap < shape.size else f"needs a gap from 1 to {shape.size - 1}"

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"gap": shape.size // 2}
