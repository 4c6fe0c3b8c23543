"""Cells of which the first counts the different digits in the rest."""

from collections.abc import Hashable, Sequence
from itertools import combinations

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.compiling import automata
from sudoku_cp.constraints.foreign import Iss
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.shortcuts import Cases, Choice
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.geometry.shape import Shape


class CountDistinct(Marked):
    kind = "count-distinct"
    noun = "count of digits"
    meaning = "the first digit says how many different digits the others have"
    iss = (Iss("CountDistinct", "cells"),)
    may_revisit = True

    def holds(self, digits: Sequence[int]) -> bool:
        count, *rest = digits
        return not count or 0 <= count - len({*rest} - {0}) <= rest.count(0)

    def gist(self, digits: Sequence[int]) -> Hashable:
        return digits[0], frozenset(digits[1:])

    def relations(self, shape: Shape) -> list[Automaton]:
        return automata(self, shape)

    def shortcuts(self, shape: Shape, others: Sequence[Constraint]) -> list[Choice]:
        first, rest, choices = self.cells[:1], tuple(dict.fromkeys(self.cells[1:])), []
        for count in shape.digits[: len(rest)]:
            sets = [*map(bits_of, combinations(shape.digits, count))]
            choices.append([Cases.of_sets(first, [1 << count]), Cases.of_sets(rest, sets)])
        return [Choice(tuple(dict.fromkeys(self.cells)), choices)]

    def flaw(self, shape: Shape) -> str | None:
        return None if len(self.cells) > 1 else "is impossible: it has no digits to count"
