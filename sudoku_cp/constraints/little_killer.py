"""A little killer: a number outside the grid, which points along a diagonal."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from sudoku_cp.constraints.fields import cells_named, require_fields, whole_number
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.marked import Totalled
from sudoku_cp.constraints.rays import DIRECTIONS, ray, step_of
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.english import listed
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _starts_off_the_lower_corners(clue: "LittleKiller", shape: Shape) -> bool:
    return len(clue.cells) > 1 and clue.cells[0] not in (shape.area - shape.size, shape.area - 1)


class LittleKiller(Totalled):
    """Its cells run from the number inward."""

    kind = "little-killer"
    meaning = "a number outside the grid is the sum of the diagonal that it points along"
    look = OutsideClue("arrow")
    fpuzzles = (FPuzzles("littlekillersum", "diagonal", value="sum"),)
    iss = (Iss("LittleKiller", "sum diagonal", is_taken=_starts_off_the_lower_corners),)
    sudoku_maker = (SudokuMaker(500, "diagonal", value="sum"),)
    topics = (
        Topic(
            kind,
            "diagonal sum, sum diagonal, outside sum direction arrow, arrow outside sum",
            "clue point small adjacent line mark include pass colour",
            never=("diagonal sum to arrow$",),
            asides="outside littlekiller",
            name="littlekiller",
            mark="diagonal",
            value="sum",
            clue="sum",
            repeats=True,
            drawn="outside-arrow",
        ),
    )

    def name(self, shape: Shape) -> str:
        return f"the {self.sum}-diagonal from {cell_label(shape, self.cells[0])}"

    def flaw(self, shape: Shape) -> str | None:
        step = step_of(self.cells, shape)
        if step not in DIRECTIONS.values() or self.cells != ray(shape, self.cells[0], step):
            return "must run along a diagonal to the edge of the grid"
        return super().flaw(shape)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        if "first" not in fields:
            return super().from_fields(fields, shape)
        require_fields(cls.kind, fields, "first", "direction", "sum")
        if (step := DIRECTIONS.get(str(fields["direction"]).upper())) is None:
            raise InputError(f"the direction of a little killer is {listed(DIRECTIONS, 'or')}")
        (first,) = cells_named([fields["first"]], shape)
        return [cls(ray(shape, first, step), whole_number(fields["sum"], "a sum"))]
