"""Global entropy: every 2x2 square holds a low, a middle and a high digit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.foreign import Iss, Setting, SudokuMaker, in_size_nine
from sudoku_cp.constraints.groups import flaw_of, in_words, remainders, thirds
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape


def _mod_three(setting: Setting) -> list[Constraint]:
    return [GlobalEntropy(remainders(setting.shape, 3))]


@dataclass(frozen=True)
class GlobalEntropy(Constraint):
    groups: NumberLists

    kind = "global-entropy"
    noun = "2x2 square"
    look = None
    iss = (
        Iss("GlobalEntropy", is_taken=in_size_nine),
        Iss("GlobalMod", make=_mod_three, is_taken=in_size_nine),
    )
    sudoku_maker = (SudokuMaker(16, "switch", more={"groups": "groups"}),)
    topics = (
        Topic(kind, "2x2 entropies", "square box region set include there entropic", name="global"),
    )

    @property
    def meaning(self) -> str:
        return f"every 2x2 square holds a digit from each of {in_words(self.groups)}"

    def scopes(self, shape: Shape) -> list[Cells]:
        corners = shape.pairs_apart((1, 1))
        return [(first, Cell(first + 1), Cell(last - 1), last) for first, last in corners]

    def holds(self, digits: Sequence[int]) -> bool:
        return len(self.gist(digits)) <= digits.count(0)

    def gist(self, digits: Sequence[int]) -> NumberLists:
        """The groups that are still missing."""
        return tuple(filter(set(digits).isdisjoint, self.groups))

    def misfit(self, shape: Shape) -> str | None:
        flaw = "has more groups than 4" if len(self.groups) > 4 else flaw_of(self.groups, shape)
        return flaw and f"the rule {self.kind} {flaw}"

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {} if self.groups == thirds(shape) else super().to_fields(shape)

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        return {"groups": thirds(shape)}
