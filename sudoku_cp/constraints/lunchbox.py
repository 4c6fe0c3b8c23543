"""A lunchbox: a sandwich whose crusts are the lowest and highest digits of its own cells."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.base import Constraint, NoRepeats, Tie, same_digit
from sudoku_cp.constraints.compiling import automata
from sudoku_cp.constraints.foreign import Iss
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import digit_sets
from sudoku_cp.constraints.shortcuts import Cases
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Lunchbox(Marked):
    sum: int
    shape: Shape

    kind = "lunchbox"
    iss = (Iss("Lunchbox", "sum cells"),)

    @property
    def meaning(self) -> str:
        return (
            "the digits of a lunchbox differ, and in order, those between the lowest and the "
            f"highest add up to {self.sum}"
        )

    def holds(self, digits: Sequence[int]) -> bool:
        if 0 in digits:
            return NoRepeats.holds(digits)
        start, end = sorted([digits.index(min(digits)), digits.index(max(digits))])
        return NoRepeats.holds(digits) and sum(digits[start + 1 : end]) == self.sum

    def gist(self, digits: Sequence[int]) -> Hashable:
        """If another crust comes, the filling is all that follows the crust that stays."""
        low, high = min(digits), max(digits)

        def filling(start: int, end: int | None, least: int, most: int) -> int | None:
            """None if it is too much, or if such crusts leave too few digits for the cells."""
            total = sum(digits[start + 1 : end])
            return total if total <= self.sum and most - least + 1 >= len(self.cells) else None

        at_low, at_high, size = digits.index(low), digits.index(high), self.shape.size
        return (
            frozenset(digits),
            filling(min(at_low, at_high), max(at_low, at_high), low, high) == self.sum,
            high < size and filling(at_low, None, low, size),
            low > 1 and filling(at_high, None, 1, high),
        )

    def ties(self, shape: Shape) -> list[Tie]:
        return same_digit(shape, combinations(self.cells, 2))

    def relations(self, shape: Shape) -> list[Automaton]:
        return automata(self, shape)

    def shortcuts(self, shape: Shape, others: Sequence[Constraint]) -> list[Cases]:
        return [Cases(self.cells, [*self._cases(shape)])]

    def flaw(self, shape: Shape) -> str | None:
        return None if any(self._cases(shape)) else "is impossible: no digits keep it"

    def _cases(self, shape: Shape) -> Iterator[list[int]]:
        """For each two crusts, each filling, and each place where they can stand."""
        length = len(self.cells)
        for low, high in combinations(shape.digits, 2):
            crust, middling = 1 << low | 1 << high, (1 << high) - (2 << low)
            for count in range(length - 1 if high - low >= length - 1 else 0):
                for filling in digit_sets(count, self.sum, low + 1, high - 1):
                    sandwich, rest = [crust, *[filling] * count, crust], [middling ^ filling]
                    for before in range(spare := length - count - 1):
                        yield [
                            *rest * before,
                            *sandwich,
                            *rest * (spare - 1 - before),
                            crust | filling,
                        ]
