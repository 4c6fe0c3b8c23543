"""What the lines have in common whose parts must have equal sums."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from sudoku_cp.constraints.base import Cells, Equation
from sudoku_cp.constraints.marked import Path
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape


class Balanced(Path):
    """A cell that the line passes twice counts twice."""

    @abstractmethod
    def balances(self) -> Iterable[tuple[Cells, Cells]]:
        """The pairs of parts that have the same sum."""

    def scopes(self, shape: Shape) -> list[Cells]:
        return [self._each_once]

    def holds(self, digits: Sequence[int]) -> bool:
        digit_in = dict(zip(self._each_once, digits, strict=True))
        terms = ([weight * digit_in[cell] for cell, weight in it.items()] for it in self._weights)
        return all(0 in each or sum(each) == 0 for each in terms)

    def equations(self) -> list[Equation]:
        return [(weights, 0) for weights in self._weights]

    def relations(self, shape: Shape) -> list[Sum]:
        return [Sum(tuple(weights), tuple(weights.values()), 0) for weights in self._weights]

    @cached_property
    def _each_once(self) -> Cells:
        return tuple(dict.fromkeys(self.cells))

    @cached_property
    def _weights(self) -> list[dict[Cell, int]]:
        found = []
        for one, other in self.balances():
            weights = Counter(one)
            weights.subtract(other)
            found.append({cell: weight for cell, weight in weights.items() if weight})
        return list(filter(None, found))
