"""What the rules have in common in which a digit says where another stands."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import cache

from sudoku_cp.constraints.base import Tie
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.geometry.cells import Candidate
from sudoku_cp.geometry.shape import Shape


class Pointing(Marked):
    """Its one scope is a row, column or block. The digit N in one place of that puts a certain
    digit in the Nth place."""

    is_pairwise = True

    @property
    @abstractmethod
    def pointer(self) -> tuple[int, int]:
        """The place that points, counted from 1, and the digit that it points to."""

    def holds(self, digits: Sequence[int]) -> bool:
        place, sought = self.pointer
        where = digits[place - 1]
        filled = ((at, digit) for at, digit in enumerate(digits, 1) if digit)
        return not where or all((at == where) == (digit == sought) for at, digit in filled)

    def gist(self, digits: Sequence[int]) -> Hashable:
        place, sought = self.pointer
        return tuple(digits[place - 1 : place]), tuple(digit == sought for digit in digits)

    def ties(self, shape: Shape) -> list[Tie]:
        (place, sought), (house,) = self.pointer, self.scopes(shape)
        return [
            Tie([(house[place - 1], cell)], _clashes(shape, at, sought))
            for at, cell in enumerate(house, 1)
            if at != place
        ]

    def bans(self, shape: Shape) -> list[Candidate]:
        (place, sought), (house,) = self.pointer, self.scopes(shape)
        # It can point to itself only if it then holds the digit that is sought.
        banned = [] if place == sought else [place, sought]
        return [shape.candidate(house[place - 1], digit) for digit in banned]


@cache
def _clashes(shape: Shape, at: int, sought: int) -> tuple[tuple[int, int], ...]:
    """The digits that the pointer and the place `at` cannot hold together."""
    missed = [(at, digit) for digit in shape.digits if digit != sought]
    return (*missed, *[(digit, sought) for digit in shape.digits if digit != at])
