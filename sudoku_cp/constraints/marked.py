"""What the kinds that mark some cells of the grid have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import ClassVar

from sudoku_cp.constraints.base import Cells, Constraint, Equation, Tie, same_digit
from sudoku_cp.constraints.relations import Relation, Sum
from sudoku_cp.english import counted
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

# A scope is worked through place by place, on Python's stack.
_MOST_CELLS = 300


@dataclass(frozen=True)
class Marked(Constraint):
    """A line, cage or dot. Its `cells` keep the order in which they were given, if that matters."""

    cells: Cells

    fewest_cells: ClassVar[int] = 1
    may_revisit: ClassVar[bool] = False
    # If so, a cell that it lists again is a greater weight, and no further place in its scope.
    counts_repeats: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not self.is_ordered:
            object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def scopes(self, shape: Shape) -> Iterable[Cells]:
        return [self.cells]

    def drawn_on(self, shape: Shape) -> list[Cells]:
        return [self.cells]

    def name(self, shape: Shape) -> str:
        return f"the {self.noun} at {cell_label(shape, self.cells[0])}"

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return self.name(shape)

    def flaw(self, shape: Shape) -> str | None:
        """What is wrong with it, if its cells are sound: words that follow its name."""
        return None

    def misfit(self, shape: Shape) -> str | None:
        if not self.cells:
            return f"each {self.noun} needs cells"
        if min(self.cells) < 0 or max(self.cells) >= shape.area:
            return f"each {self.noun} must lie within the {shape.size}x{shape.size} grid"
        if len(set(self.cells)) < len(self.cells) and not self.may_revisit:
            cell, _ = Counter(self.cells).most_common(1)[0]
            return f"{self.name(shape)} has {shape.cell_names[cell]} twice"
        if len(self.cells) > _MOST_CELLS and not self.counts_repeats:
            return f"{self.name(shape)} is over the limit of {_MOST_CELLS} cells"
        if len(self.cells) < self.fewest_cells:
            return f"{self.name(shape)} needs at least {self.fewest_cells} cells"
        flaw = self.flaw(shape)
        return flaw and f"{self.name(shape)} {flaw}"


class Path(Marked):
    """A line that may cross itself, or end where it began."""

    may_revisit = True

    def misfit(self, shape: Shape) -> str | None:
        cause = super().misfit(shape)
        if not cause and any(one == other for one, other in pairwise(self.cells)):
            return f"{self.name(shape)} has a cell twice in a row"
        return cause


@dataclass(frozen=True)
class Totalled(Marked):
    """Cells whose digits, which may repeat, add up to the `sum`."""

    sum: int

    @property
    def clue(self) -> str:
        return str(self.sum)

    def holds(self, digits: Sequence[int]) -> bool:
        blanks = digits.count(0)
        return sum(digits) + blanks <= self.sum if blanks else sum(digits) == self.sum

    def equations(self) -> list[Equation]:
        return [(dict.fromkeys(self.cells, 1), self.sum)]

    def relations(self, shape: Shape) -> Iterable[Relation]:
        return [Sum.of(self.cells, self.sum)]

    def flaw(self, shape: Shape) -> str | None:
        count = len(self.cells)
        if not count <= self.sum <= count * shape.size:
            digits = counted(count, "digit")
            return f"is impossible: the sum of {digits} is {count} to {count * shape.size}"
        return None


def apart(shape: Shape, cells: Cells) -> list[Tie]:
    """The tie that keeps the cells all different, unless they are enough for a unit."""
    return same_digit(shape, combinations(cells, 2)) if len(cells) < shape.size else []


def as_unit(shape: Shape, cells: Cells) -> list[Cells]:
    """The unit that keeps the cells all different, if they are enough for one."""
    return [tuple(sorted(cells))] if len(cells) == shape.size else []
