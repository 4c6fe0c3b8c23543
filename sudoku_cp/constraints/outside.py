"""What the clues that look into a row or column from one side have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.fields import (
    line_fields,
    line_named,
    one_of,
    require_fields,
    whole_number,
)
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.rays import SIDES, step_of
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.naming import column_label
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Outside(Marked):
    """Its cells are a whole row or column, from the clue inward."""

    value: int

    @property
    def clue(self) -> str:
        return str(self.value)

    def name(self, shape: Shape) -> str:
        return f"the {self.noun} {self.value} {where_outside(self.cells, shape)}"

    def flaw(self, shape: Shape) -> str | None:
        return None if self.value in shape.digits else f"must be from 1 to {shape.size}"

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        side = next(side for side, step in SIDES.items() if step == step_of(self.cells, shape))
        return {"side": side, **line_fields(self.cells, shape), "value": self.value}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        require_fields(cls.kind, fields, "side", "value", optional=["row", "column"])
        side = one_of(fields["side"], list(SIDES), f"'side' of {cls.kind}")
        which, other = ("row", "column") if side in ("left", "right") else ("column", "row")
        if which not in fields or other in fields:
            raise InputError(f"a {cls.noun} at the {side} needs a {which}, and no {other}")
        line = line_named(fields, shape)
        cells = line if side in ("left", "top") else line[::-1]
        value = whole_number(fields["value"], f"'value' of {cls.kind}")
        return cls.made(shape, cells=cells, value=value)


def where_outside(cells: Cells, shape: Shape) -> str:
    """Like `left of row 3`."""
    (row, column), (down, right) = shape.place_of(cells[0]), step_of(cells, shape)
    if right:
        return f"{'left' if right > 0 else 'right'} of row {row + 1}"
    return f"{'above' if down > 0 else 'below'} column {column_label(column)}"
