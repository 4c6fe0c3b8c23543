"""An extra region: any cells that hold no digit twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Self

from sudoku_cp.constraints.base import (
    Cells,
    NoRepeats,
    Tie,
    cells_named,
    require_fields,
    same_digit,
)
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class ExtraRegion(NoRepeats):
    cells: Cells

    kind = "extra-region"
    meaning = "no digit repeats in an extra region"

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def scopes(self, shape: Shape) -> list[Cells]:
        return [self.cells]

    def units(self, shape: Shape) -> list[Cells]:
        return [self.cells] if len(self.cells) == shape.size else []

    def ties(self, shape: Shape) -> list[Tie]:
        return [] if self.units(shape) else same_digit(shape, combinations(self.cells, 2))

    def misfit(self, shape: Shape) -> str | None:
        if not 2 <= len(set(self.cells)) == len(self.cells) <= shape.size:
            return f"an extra region needs 2 to {shape.size} different cells"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {"cells": [shape.cell_names[cell] for cell in self.cells]}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "cells")
        return [cls(cells_named(fields["cells"], shape))]
