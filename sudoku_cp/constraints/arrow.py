"""An arrow. A bulb of several cells is a pill, which is read as one number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sudoku_cp.constraints.base import Cells, Constraint, Equation
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker, UnmodelledError
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.english import counted
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _as_listed(setting: Setting, bulb: Cells, cells: Cells) -> list[Constraint]:
    if bulb[1:] and setting.shape.size > 9:
        raise UnmodelledError("with a pill, where digits pass 9")
    return [Arrow(cells, bulb)]


def _in_reading_order(setting: Setting, bulb: Cells, cells: Cells) -> list[Constraint]:
    return _as_listed(setting, tuple(sorted(bulb)), cells)


def _has_a_joined_pill(arrow: "Arrow", shape: Shape) -> bool:
    return all(shape.distance(*pair) == (0, 1) for pair in pairwise(arrow.bulb))


@dataclass(frozen=True)
class Arrow(Marked):
    """`cells` is the shaft. A bulb with two shafts is two arrows."""

    bulb: Cells

    kind = "arrow"
    noun = "arrow"
    meaning = "the digits along an arrow add up to the number in its circle or pill"
    look = Line("grey", "thin", "arrow")
    fpuzzles = (FPuzzles("arrow", "arrow", make=_as_listed),)
    iss = (
        Iss("Arrow", "bulb cells"),
        Iss("PillArrow~2", "pill-of-2 cells", make=_in_reading_order, is_taken=_has_a_joined_pill),
        Iss("PillArrow~3", "pill-of-3 cells", make=_in_reading_order, is_taken=_has_a_joined_pill),
    )
    may_revisit = counts_repeats = True
    sudoku_maker = (SudokuMaker(408, "arrows", make=_in_reading_order),)
    topics = (
        of_a_line(
            kind,
            "arrow sum circle|pill|bulb, sum arrow circle|pill|bulb, circle|pill|bulb sum arrow",
            "shaft line joined read readingorder end adjacent separately pass clue include",
            never=(
                "(circle|pill|bulb) (digit )?sum to",
                "adjacent (digit|cell)",
                "(?<!circle )end",
            ),
            asides="""pill readingorder, pair pill pill, pill pill, circle several arrow,
            exclusive circle""",
            name="arrow",
            mark="arrow",
            drawn="arrow",
            make=_in_reading_order,
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return [self._each_once]

    def holds(self, digits: Sequence[int]) -> bool:
        digit_in = dict(zip(self._each_once, digits, strict=True))
        bulb, shaft = [digit_in[c] for c in self.bulb], [digit_in[c] for c in self.cells]
        if 0 in bulb:
            return True
        number = 0
        for digit in bulb:
            number = 10 * number + digit
        return sum(shaft) + shaft.count(0) <= number if 0 in shaft else sum(shaft) == number

    def equations(self) -> list[Equation]:
        weights = {cell: self.cells.count(cell) for cell in self.cells}
        for place, cell in enumerate(self.bulb, 1):
            weights[cell] = -(10 ** (len(self.bulb) - place))
        return [(weights, 0)]

    def relations(self, shape: Shape) -> list[Sum]:
        weights = {cell: -(10**power) for power, cell in enumerate(reversed(self.bulb))}
        weights |= Counter(self.cells)
        return [Sum(tuple(weights), tuple(weights.values()), 0)]

    def drawn_on(self, shape: Shape) -> list[Cells]:
        return [self.bulb, self.cells]

    def name(self, shape: Shape) -> str:
        first, last = cell_label(shape, self.bulb[0]), cell_label(shape, self.cells[-1])
        return f"the arrow from {first} to {last}"

    def misfit(self, shape: Shape) -> str | None:
        if not self.bulb or any(not 0 <= cell < shape.area for cell in self.bulb):
            return "each arrow needs a bulb within the grid"
        return super().misfit(shape)

    def flaw(self, shape: Shape) -> str | None:
        if len(set(self.bulb) - set(self.cells)) < len(self.bulb):
            return "has a cell of its bulb twice: its cells are those of the shaft alone"
        if len(self.bulb) > 1 and shape.size > 9:
            return "has a pill, which cannot be read with digits above 9"
        least = int("1" * min(len(self.bulb), 9))
        if least > len(self.cells) * shape.size or len(self.cells) > least * shape.size:
            return (
                f"is impossible: its bulb cannot be the sum of {counted(len(self.cells), 'digit')}"
            )
        return None

    @cached_property
    def _each_once(self) -> Cells:
        """A shaft that crosses itself counts the crossing twice."""
        return tuple(dict.fromkeys(self.bulb + self.cells))
