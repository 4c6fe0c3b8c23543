"""Any rule at all, as a table: what `sudoku_cp.Rule` and the state machines of ISS become."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import Self

from sudoku_cp.constraints.automaton import MOST_STATES, Layers, unrolled
from sudoku_cp.constraints.base import Cells, without_last_blanks
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.own import Own
from sudoku_cp.geometry.cells import members
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class StoredRule(Own):
    """`states` are numbered from 1, where the reading starts. Each has, for each digit, the state
    that the digit leads to, or 0 if it breaks the rule. The last cell's digit may lead anywhere."""

    states: NumberLists = field(repr=False, hash=False)
    wording: str = field(default="", metadata={"json": "meaning"})
    # Those that the states were written from, if they were.
    made_from: Layers | None = field(default=None, compare=False, repr=False, kw_only=True)

    kind = "rule"

    @classmethod
    def of(cls, cells: Cells, layers: Layers, shape: Shape, title: str, wording: str) -> Self:
        return cls(cells, _table_of(layers, shape.size), wording, title=title, made_from=layers)

    @property
    def meaning(self) -> str:
        return (
            self.wording.removesuffix(".")
            or "its digits, in order, must be ones that the setter allows"
        )

    @property
    def heading(self) -> str:
        return f'Rule "{self.title}"' if self.title else "Rule"

    def holds(self, digits: Sequence[int]) -> bool:
        return bool(self.gist(without_last_blanks(digits)))

    @property
    def is_exact(self) -> bool:
        """A table from elsewhere may have states that lead nowhere."""
        return self.made_from is not None

    def gist(self, digits: Sequence[int]) -> frozenset[int]:
        reached, steps = frozenset([1]), self._steps
        for digit in digits:
            if (reached, digit) not in steps:
                rows = [self.states[state - 1] for state in reached]
                ends = {row[digit - 1] for row in rows} if digit else set[int]().union(*rows)
                steps[reached, digit] = frozenset(ends - {0})
            reached = steps[reached, digit]
        return reached

    def layers(self, size: int, length: int) -> Layers:
        states = self.states
        return self.made_from or unrolled(
            size, length, 1, lambda state, digit: states[state - 1][digit - 1] or None, bool
        )

    def flaw(self, shape: Shape) -> str | None:
        count = len(self.states)
        if count > MOST_STATES:
            return f"is too large a rule: it is over the limit of {MOST_STATES:,} states"
        rows = self.states[:1] if self.made_from else self.states
        if {*map(len, rows)} != {shape.size} or max(map(max, rows)) > count:
            return f"needs states of {shape.size} numbers each, none higher than {count}"
        return None if any(self.states[0]) else "is impossible: no digits keep it"

    @cached_property
    def _steps(self) -> dict[tuple[frozenset[int], int], frozenset[int]]:
        return {}


@lru_cache(maxsize=64)
def _table_of(layers: Layers, size: int) -> NumberLists:
    states, digits_in = [], cache(members)
    starts = [*accumulate(map(len, layers[:-1]), initial=1)][1:]
    for layer, following in zip(layers, [*starts, 1], strict=True):
        for edges in layer:
            row = [0] * size
            for digits, end in edges:
                for digit in digits_in(digits):
                    row[digit - 1] = following + end
            states.append(tuple(row))
    return tuple(states)
