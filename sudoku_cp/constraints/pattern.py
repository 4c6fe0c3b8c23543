"""The setter's own rule for a line, as a regular expression over its digits."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_cp.constraints.automaton import Layers, unrolled
from sudoku_cp.constraints.base import (
    Constraint,
    without_last_blanks,
)
from sudoku_cp.constraints.expressions import expression_of, reached
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.houses import Columns
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.own import Own
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.naming import cell_label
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
    is_exact = True

    @property
    def meaning(self) -> str:
        if len(self.cells) == 1:
            return f'{cell_label(self.shape, self.cells[0])} matches "{self.pattern}"'
        return f'the digits on a {self.titled}, read from its dot, match "{self.pattern}"'

    def holds(self, digits: Sequence[int]) -> bool:
        return bool(self.gist(without_last_blanks(digits)))

    def gist(self, digits: Sequence[int]) -> int:
        """The places in the pattern that the digits can lead to, and from which it can end."""
        expression = expression_of(self.pattern, self.shape.size, len(self.cells))
        return reached(expression, bytes(digits))

    def layers(self, size: int, length: int) -> Layers:
        expression = expression_of(self.pattern, size, length)

        def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            """The state is the number of digits read, and their gist."""
            count, positions = state
            positions = expression.after(positions, digit) & expression.viable[count + 1]
            return (count + 1, positions) if positions else None

        return unrolled(size, length, (0, 1), step, lambda _: True)

    def flaw(self, shape: Shape) -> str | None:
        try:
            is_possible = self.holds([0] * len(self.cells))
        except InputError as error:
            return error.cause
        digits = counted(len(self.cells), "digit")
        return None if is_possible else f"is impossible: its pattern matches no run of {digits}"
