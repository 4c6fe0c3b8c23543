"""A sandwich sum."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.fields import line_fields, line_named, require_fields, whole_number
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.houses import Columns, Rows
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Crusts, digit_sets
from sudoku_cp.constraints.spoken import of_an_outside_clue
from sudoku_cp.geometry.shape import Shape


def _from_either_end(setting: Setting, cells: Cells, sum: int) -> list[Constraint]:
    return [Sandwich(tuple(sorted(cells)), sum)]


@dataclass(frozen=True)
class Sandwich(Marked):
    """Its cells are a whole row or column."""

    sum: int

    kind = "sandwich"
    meaning = (
        "a number beside a row or column is the sum of its digits between the 1 and the highest"
    )
    look = OutsideClue("plain")
    fpuzzles = (FPuzzles("sandwichsum", "outside", value="sum", make=_from_either_end),)
    iss = (Iss("Sandwich", "sum line"),)
    sudoku_maker = (SudokuMaker(501, "outside", value="sum", make=_from_either_end),)
    topics = (
        of_an_outside_clue(
            kind,
            "sum crusts, crusts sum",
            "exclusive",
            asides="0 1 9 adjacent",
            name="sandwich",
            clue="sum",
            make=_from_either_end,
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        if 1 not in digits or len(digits) not in digits:
            return 0 in digits
        start, end = sorted([digits.index(1), digits.index(len(digits))])
        filling = digits[start + 1 : end]
        blanks = filling.count(0)
        return 2 * blanks <= self.sum - sum(filling) <= (len(digits) - 1) * blanks

    def gist(self, digits: Sequence[int]) -> Hashable:
        crusts = sorted(digits.index(crust) for crust in (1, len(self.cells)) if crust in digits)
        if len(crusts) != 1:
            return len(crusts)
        return digits[crusts[0]], sum(digits[crusts[0] + 1 :])

    def relations(self, shape: Shape) -> list[Crusts]:
        return [Crusts(self.cells, self.sum)]

    @property
    def clue(self) -> str:
        return str(self.sum)

    def name(self, shape: Shape) -> str:
        line = Rows() if self.cells in Rows().units(shape) else Columns()
        return f"the {self.sum}-sandwich in {line.name_of(shape, self.cells)}"

    def flaw(self, shape: Shape) -> str | None:
        if self.cells not in (*Rows().units(shape), *Columns().units(shape)):
            return "must be a whole row or column"
        if not any(digit_sets(n, self.sum, 2, shape.size - 1) for n in range(shape.size - 1)):
            return f"is impossible: no different digits from 2 to {shape.size - 1} have that sum"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {**line_fields(self.cells, shape), "sum": self.sum}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "column" if "column" in fields else "row", "sum")
        return [cls(line_named(fields, shape), whole_number(fields["sum"], "a sandwich's sum"))]
