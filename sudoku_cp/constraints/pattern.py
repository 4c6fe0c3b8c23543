"""The setter's own rule for a line, as a regular expression over its digits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sudoku_cp.constraints.base import (
    Constraint,
)
from sudoku_cp.constraints.expressions import Expression, expression_of
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.houses import Columns
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.own import Own
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape


def _flatmates(setting: Setting) -> list[Constraint]:
    """Each 5 has a 1 above it or a 9 below it."""
    shape, pattern = setting.shape, "([^5]|15|59)*"
    return [Pattern(it, pattern, shape, title="Dutch flatmates") for it in Columns().scopes(shape)]


@dataclass(frozen=True)
class Pattern(Own):
    pattern: str
    shape: Shape

    kind = "pattern"
    noun = "pattern line"
    look = Line("brown", "thin dashed", "start")
    iss = (Iss("Regex", "pattern lines"), Iss("DutchFlatmates", make=_flatmates))
    may_revisit = True

    @property
    def meaning(self) -> str:
        return f"the digits on a {self.titled}, read from its dot, match {self.pattern}"

    def holds(self, digits: Sequence[int]) -> bool:
        return bool(self.gist(digits))

    def gist(self, digits: Sequence[int]) -> int:
        """The places in the pattern that the digits can lead to, and from which it can end."""
        after, positions = self._expression.after, 1
        for digit, finishing in zip(digits, self._finishing, strict=False):
            positions = after(positions, digit) & finishing
        return positions

    def flaw(self, shape: Shape) -> str | None:
        try:
            is_possible = self.holds([0] * len(self.cells))
        except InputError as error:
            return error.cause
        digits = counted(len(self.cells), "digit")
        return None if is_possible else f"is impossible: its pattern matches no run of {digits}"

    @cached_property
    def _expression(self) -> Expression:
        return expression_of(self.pattern, self.shape.size)

    @cached_property
    def _finishing(self) -> list[int]:
        """For each cell, the places from which the cells after it can end the pattern."""
        return self._expression.finishing(len(self.cells) - 1)[::-1]
