"""A rule of one's own, in Python."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sudoku_cp.constraints import entry_of
from sudoku_cp.constraints.automaton import TooLargeError, layers_of
from sudoku_cp.constraints.compiling import outline_of
from sudoku_cp.constraints.fields import cells_named
from sudoku_cp.constraints.rule import StoredRule
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Tabulated


@dataclass(frozen=True)
class Rule(Tabulated):
    """For `Position.with_constraints`. `holds` takes the digits of `cells`, as a tuple, and says
    whether they are allowed. `meaning` says the same in words, for explanations and pictures.

    `holds` is called once for each way to fill the cells that repeats no digit in a row, column or
    block. The puzzle keeps only its answers, as a table.
    """

    name: str
    cells: str | Sequence[str]
    holds: Callable[[tuple[int, ...]], object]
    meaning: str | None = None

    def entry(self, shape: Shape) -> dict[str, Any]:
        if not (cells := cells_named(self.cells, shape)):
            raise InputError(f'the rule "{self.name}" needs cells')
        outline, holds = outline_of(shape, cells, with_houses=True), self.holds
        try:
            layers = layers_of(outline, lambda digits: 0 in digits or bool(holds(tuple(digits))))
        except TooLargeError:
            raise InputError(
                f'the rule "{self.name}" is too large: its {len(outline.places)} cells can be '
                "filled in too many ways to try. Split it into smaller rules, or write a pattern"
            ) from None
        each_once = tuple(dict.fromkeys(cells))
        return entry_of(
            StoredRule.of(each_once, layers, shape, self.name, self.meaning or ""), shape
        )
