"""A cage in which digits may repeat."""

from collections import Counter
from collections.abc import Sequence

from sudoku_cp.constraints import class_of
from sudoku_cp.constraints.base import Cells, Constraint, Equation
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.looks import Cage
from sudoku_cp.constraints.marked import Totalled
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.constraints.spoken import Topic, of_a_cage, of_an_outside_clue
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _of_first_three(setting: Setting, cells: Cells, sum: int) -> list[Constraint]:
    return [SumCage(cells[:3], sum)]


class SumCage(Totalled):
    """A cell that is listed twice counts twice."""

    kind = "sum"
    meaning = "the digits of a sum add up to its number, and may repeat"
    noun = "sum cage"
    look = Cage("dotted")
    iss = (Iss("Sum", "sum cells"),)
    may_revisit = counts_repeats = True
    topics = (
        of_a_cage(kind, "cage sum, sum cage", cue="cage mayrepeat", clue="sum", repeats=True),
        of_an_outside_clue(kind, "outside sum first 3", clue="sum", make=_of_first_three),
        Topic(
            kind,
            "circle sum around|4, corner sum around|4",
            "white clue small adjacent",
            mark="circle",
            repeats=True,
            drawn="corner",
            clue="sum",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return [tuple(dict.fromkeys(self.cells))]

    def holds(self, digits: Sequence[int]) -> bool:
        digit_in = dict(zip(dict.fromkeys(self.cells), digits, strict=True))
        return super().holds([digit_in[cell] for cell in self.cells])

    def equations(self) -> list[Equation]:
        return [({cell: self.cells.count(cell) for cell in self.cells}, self.sum)]

    def relations(self, shape: Shape) -> list[Sum]:
        times = Counter(self.cells)
        return [Sum(tuple(times), tuple(times.values()), self.sum)]

    def name(self, shape: Shape) -> str:
        return f"the sum of {self.sum} at {cell_label(shape, min(self.cells))}"

    def equivalents(self, setting: Setting) -> Sequence[Constraint]:
        """Within one row, column or region it is a killer cage."""
        rows, columns = zip(*map(setting.shape.place_of, self.cells), strict=True)
        regions = tuple(setting.regions[cell] for cell in self.cells)
        is_within = any(len({*it}) == 1 and None not in it for it in (rows, columns, regions))
        if is_within and len({*self.cells}) == len(self.cells):
            return class_of("killer").made(setting.shape, cells=self.cells, sum=self.sum)
        return [self]
