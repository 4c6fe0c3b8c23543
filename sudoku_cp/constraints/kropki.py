"""A kropki dot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import (
    Tie,
    cells_named,
    require_fields,
    tie_where,
    whole_number,
)
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

USUAL_VALUES = {"white": 1, "black": 2}


@dataclass(frozen=True)
class Kropki(Marked):
    """`value` is the difference across a white dot, or the ratio across a black one."""

    colour: Literal["white", "black"]
    value: int

    kind = "kropki"
    noun = "dot"
    meaning = (
        "a white dot joins consecutive digits and a black dot a digit and its double, "
        "unless it shows another difference or ratio"
    )

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def holds(self, digits: Sequence[int]) -> bool:
        low, high = sorted(digits)
        return not low or high == (low + self.value if self.colour == "white" else low * self.value)

    def ties(self, shape: Shape) -> list[Tie]:
        value, pair = self.value, (self.cells[0], self.cells[1])
        if self.colour == "white":
            return tie_where(shape, [pair], lambda a, b: abs(a - b) != value)
        return tie_where(shape, [pair], lambda a, b: a != value * b and b != value * a)

    def name(self, shape: Shape) -> str:
        where = "-".join(cell_label(shape, cell) for cell in self.cells)
        name = f"the {self.colour} dot at {where}"
        if self.value == USUAL_VALUES[self.colour]:
            return name
        return f"{name} ({'difference' if self.colour == 'white' else 'ratio'} {self.value})"

    def flaw(self, shape: Shape) -> str | None:
        if len(self.cells) != 2:
            return "must join two cells"
        if not 0 < self.value < shape.size + (self.colour == "black"):
            return "is impossible: no two different digits fit it"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        value = {} if self.value == USUAL_VALUES[self.colour] else {"value": self.value}
        return {**super().to_fields(shape), "colour": self.colour, **value}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells", "colour", optional=["value"])
        if (colour := fields["colour"]) not in ("white", "black"):
            raise InputError('the colour of a dot is "white" or "black"')
        value = whole_number(fields.get("value", USUAL_VALUES[colour]), "the value of a dot")
        return [cls(cells_named(fields["cells"], shape), colour, value)]
