"""A Rellik cage: a killer cage turned round."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.base import Constraint, NoRepeats, Tie, same_digit
from sudoku_cp.constraints.compiling import automata
from sudoku_cp.constraints.foreign import Iss
from sudoku_cp.constraints.looks import Outline
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.shortcuts import Cases
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Rellik(Marked):
    sum: int

    kind = "rellik"
    noun = "Rellik cage"
    look = Outline(is_numbered=False)
    iss = (Iss("RellikCage", "sum cells"),)
    is_ordered = False

    @property
    def meaning(self) -> str:
        return f"the digits in a Rellik cage differ, and no choice of them adds up to {self.sum}"

    def holds(self, digits: Sequence[int]) -> bool:
        sums = 1  # A bit for each sum that some of the digits make, where none make 0.
        for digit in digits:
            sums |= sums << digit
        return NoRepeats.holds(digits) and not (sums - 1) >> self.sum & 1

    def gist(self, digits: Sequence[int]) -> frozenset[int]:
        return frozenset(digits)

    def ties(self, shape: Shape) -> list[Tie]:
        return same_digit(shape, combinations(self.cells, 2))

    def relations(self, shape: Shape) -> list[Automaton]:
        return automata(self, shape)

    def shortcuts(self, shape: Shape, others: Sequence[Constraint]) -> list[Cases]:
        sets = filter(self.holds, combinations(shape.digits, len(self.cells)))
        return [Cases.of_sets(self.cells, [*map(bits_of, sets)])]

    def flaw(self, shape: Shape) -> str | None:
        if self.sum < 0:
            return "needs a sum of 0 or more"
        is_possible = any(map(self.holds, combinations(shape.digits, len(self.cells))))
        return None if is_possible else "is impossible: no digits keep it"
