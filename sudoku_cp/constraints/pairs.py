"""The setter's own rule for two digits, as a list of the pairs that it allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby, pairwise, product
from operator import itemgetter
from typing import Any, Literal

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.own import Own
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.english import listed
from sudoku_cp.geometry.shape import Shape


def _in_either_order(pairs: "Pairs", shape: Shape) -> bool:
    return pairs.is_symmetric


def _of_one_parity(setting: Setting, **values: Any) -> Sequence[Constraint]:
    pairs = product(setting.shape.digits, repeat=2)
    return Pairs.made(
        setting.shape, allowed=tuple((a, b) for a, b in pairs if a % 2 == b % 2), **values
    )


@dataclass(frozen=True)
class Pairs(Own):
    """A pair has the digit of the earlier cell first."""

    allowed: NumberLists
    shape: Shape
    between: Literal["neighbours", "all"] = "neighbours"

    kind = "pairs"
    noun = "pairs line"
    iss = (
        Iss("Pair", "table lines"),
        Iss("PairX", "table lines", {"between": "all"}, is_taken=_in_either_order),
        Iss("Binary", "old-table lines"),
        Iss("BinaryX", "old-table lines", {"between": "all"}, is_taken=_in_either_order),
    )
    may_revisit = True
    topics = (
        of_a_line(
            kind,
            "line sameparity",
            "adjacent same",
            having=("title", "same parity"),
            grouping="strokes",
            make=_of_one_parity,
        ),
    )

    def __post_init__(self) -> None:
        object.__setattr__(self, "allowed", tuple(sorted({*self.allowed})))

    @cached_property
    def meaning(self) -> str:
        """Of the pairs that it allows and those that it bans, it lists the fewer."""
        which = "neighbours" if self.between == "neighbours" else "any two cells"
        order = "in either order" if self.is_symmetric else "read from its dot"
        every = product(self.shape.digits, repeat=2)
        pairs = [(a, b) for a, b in every if a <= b or not self.is_symmetric]
        lists_allowed = 2 * len(self._allowed.intersection(pairs)) <= len(pairs)
        shown = (pair for pair in pairs if (pair in self._allowed) == lists_allowed)
        link = "with" if self.is_symmetric else "then"
        groups = [
            f"{first} {link} {'/'.join(str(second) for _, second in group)}"
            for first, group in groupby(shown, itemgetter(0))
        ]
        digits = "never " * (not lists_allowed) + listed(groups, "or") if groups else "any digits"
        return f"{which} on a {self.titled}, {order}, are {digits}"

    @property
    def look(self) -> Line:
        return Line("teal", "thin", "plain" if self.is_symmetric else "start")

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(combinations(self.cells, 2) if self.between == "all" else pairwise(self.cells))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or tuple(digits) in self._allowed

    def flaw(self, shape: Shape) -> str | None:
        is_sound = all(len(pair) == 2 and {*pair} <= {*shape.digits} for pair in self.allowed)
        if not (self.allowed and is_sound):
            return f'needs pairs of digits from 1 to {shape.size}, like ["1 2", "2 1"]'
        if self.between == "all" and len({*self.cells}) < len(self.cells):
            return "has a cell twice"
        return "has a cell twice in a row" if any(a == b for a, b in self.scopes(shape)) else None

    @cached_property
    def _allowed(self) -> frozenset[tuple[int, ...]]:
        return frozenset(self.allowed)

    @cached_property
    def is_symmetric(self) -> bool:
        return all(pair[::-1] in self._allowed for pair in self.allowed)
