"""Counting circles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from sudoku_cp.constraints.automaton import Automaton, Edges
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.compiling import automata
from sudoku_cp.constraints.foreign import Iss, Setting, UnmodelledError
from sudoku_cp.constraints.houses import Blocks, Columns, Rows
from sudoku_cp.constraints.looks import CellMark, Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import digit_sets
from sudoku_cp.constraints.shortcuts import Cases, Shortcut
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.english import listed
from sudoku_cp.geometry.cells import Cell, bits_of
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

# Past so many circles, there are too many ways to count all the digits at once.
_MOST_COUNTED_TOGETHER = 12


def _if_all_the_circles(setting: Setting, cells: Cells) -> Sequence[Constraint]:
    if any(
        isinstance(each.look, Line) and each.look.ends in ("arrow", "circles")
        for each in setting.constraints
    ):
        raise UnmodelledError("beside the circles of lines, which may count too")
    return CountingCircles.made(setting.shape, cells=cells)


@dataclass(frozen=True)
class CountingCircles(Marked):
    """It counts the `digits`. A large set of circles is a constraint for each digit."""

    digits: tuple[int, ...] | None = None

    kind = "counting-circles"
    noun = "counting circle"
    meaning = "a digit in a counting circle says how many circles of its set hold that digit"
    look = CellMark("ring")
    iss = (Iss("CountingCircles", "cells"),)
    is_ordered = False
    topics = (
        Topic(
            kind,
            "circle count circle",
            "exactly colour",
            name="counting",
            drawn="circle",
            grouping="together",
            make=_if_all_the_circles,
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        lacking = [digit - count for digit, count in self.gist(digits)]
        return min(lacking, default=0) >= 0 and sum(lacking) <= digits.count(0)

    def gist(self, digits: Sequence[int]) -> tuple[tuple[int, int], ...]:
        """Each digit that is there, with how often."""
        there = set(digits).intersection(self.digits or filter(None, digits))
        return tuple((digit, digits.count(digit)) for digit in sorted(there))

    def relations(self, shape: Shape) -> list[Automaton]:
        return automata(self, shape)

    def shortcuts(self, shape: Shape, others: Sequence[Constraint]) -> list[Shortcut]:
        """Where each digit has a constraint, the different digits add up to the number of circles,
        which none of those knows alone."""
        counted = {it.digits for it in others if type(it) is type(self) and it.cells == self.cells}
        each_alone = {(digit,) for digit in shape.digits}
        if not (self.digits and self.digits in each_alone and each_alone <= counted):
            return [*self.relations(shape)]
        (own,), length = self.digits, len(self.cells)
        sets = [it for count in shape.digits for it in digit_sets(count, length, 1, shape.size)]
        counts: list[int] = [own] if all(it >> own & 1 for it in sets) else [0, own]
        counting = _counting(own, counts, _by_house(self.cells, shape), shape)
        return [counting, Cases.of_sets(self.cells, sets)] if own == 1 else [counting]

    def name(self, shape: Shape) -> str:
        circles = f"the set of counting circles from {cell_label(shape, self.cells[0])}"
        if not self.digits:
            return circles
        return f"the count of {listed(f'{digit}s' for digit in self.digits)} in {circles}"

    def flaw(self, shape: Shape) -> str | None:
        if self.digits is not None and not (self.digits and {*self.digits} <= {*shape.digits}):
            return f"needs digits from 1 to {shape.size}"
        return None

    @classmethod
    def made(cls, shape: Shape, **values: Any) -> Sequence[Self]:
        if values.get("digits") is not None or len(values["cells"]) <= _MOST_COUNTED_TOGETHER:
            return [cls(**values)]
        return [cls(values["cells"], (digit,)) for digit in shape.digits]


@lru_cache(maxsize=16)
def _by_house(cells: Cells, shape: Shape) -> list[list[Cell]]:
    """The cells by row, by column or by block, whichever crowds them most."""
    kinds = [Rows(), Columns(), *([Blocks()] if shape.blocks else [])]
    ways = [[[c for c in house if c in cells] for house in it.scopes(shape)] for it in kinds]
    return max(ways, key=lambda groups: sum(len(group) ** 2 for group in groups))


def _counting(own: int, counts: Sequence[int], groups: list[list[Cell]], shape: Shape) -> Automaton:
    """The digit stands one of so many times, and at most once in a group.

    A node is twice the count so far, and one more if the group has had the digit. The propagator
    does not mind nodes that lie on no path, so the layers can be alike."""
    others = bits_of(shape.digits) ^ 1 << own

    def layer(end: Callable[[int], int | None]) -> tuple[Edges, ...]:
        nodes = []
        for node in range(2 * own + 2):
            edges = [(others, end(node))]
            if node % 2 == 0 and node < 2 * own:
                edges.append((1 << own, end(node + 3)))
            nodes.append(tuple((digits, it) for digits, it in edges if it is not None))
        return tuple(nodes)

    within, closing = layer(lambda node: node), layer(lambda node: node - node % 2)
    layers = [within if cell != group[-1] else closing for group in groups for cell in group]
    layers[-1] = layer(lambda node: 0 if node // 2 in counts else None)
    layers[0] = layers[0][:1]
    return Automaton(tuple(cell for group in groups for cell in group), tuple(layers))
