"""Minimum or maximum cells. Maximum cells are also known as a fortress."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sudoku_cp.constraints.base import Cells, Tie, tie_where
from sudoku_cp.constraints.fields import cells_named, names_in_order, require_fields
from sudoku_cp.constraints.foreign import FPuzzles, SudokuMaker
from sudoku_cp.constraints.looks import CellMark
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

_AT_AN_EXTREME = "orthogonal joined white 4 arrow point square inequality mark"


@dataclass(frozen=True)
class MinMax(Marked):
    """Two of its cells that share a side are not compared."""

    extreme: Literal["min", "max"]

    kind = "min-max"
    noun = "minimum or maximum"
    meaning = "a maximum is higher, and a minimum lower, than its neighbours without the same mark"
    fpuzzles = (
        FPuzzles("minimum", "scattered", {"extreme": "min"}),
        FPuzzles("maximum", "scattered", {"extreme": "max"}),
    )
    sudoku_maker = (
        SudokuMaker(102, "cells", {"extreme": "max"}),
        SudokuMaker(103, "cells", {"extreme": "min"}),
    )
    topics = (
        Topic(
            kind,
            """colour|maximum|fortress|outward greater than adjacent|around|orthogonal|point,
            colour white adjacent colour greater, white less than adjacent colour,
            colour fortress""",
            _AT_AN_EXTREME,
            never=(
                r"greater than (\w+ )*grey",
                r"^(\w+ )?white cell greater",
                r"(?<!white cell )(?<!white )less",
            ),
            asides="""adjacent colour not compared, maybe adjacent colour|there,
            optional other colour""",
            name="fortress",
            having=("extreme", "max"),
            drawn="shaded",
            grouping="together",
        ),
        Topic(
            kind,
            "colour|minimum|inward less than adjacent|around|orthogonal|point",
            _AT_AN_EXTREME,
            never=(r"than (\w+ )*grey",),
            having=("extreme", "min"),
            drawn="shaded",
            grouping="together",
        ),
    )

    @property
    def look(self) -> CellMark:
        return CellMark(self.extreme)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def scopes(self, shape: Shape) -> list[Cells]:
        others = [cell for cell in shape.cells if cell not in self.cells]
        return [(a, b) for a in self.cells for b in others if shape.distance(a, b) == (0, 1)]

    def holds(self, digits: Sequence[int]) -> bool:
        marked, beside = digits
        return 0 in digits or (marked > beside if self.extreme == "max" else marked < beside)

    def ties(self, shape: Shape) -> list[Tie]:
        sides = shape.pairs_apart((0, 1), (0, -1), (1, 0), (-1, 0))
        pairs = [(a, b) for a, b in sides if a in self.cells and b not in self.cells]
        return tie_where(shape, pairs, int.__le__ if self.extreme == "max" else int.__ge__)

    def name(self, shape: Shape) -> str:
        if len(self.cells) > 1:
            return f"the {self.extreme}imum cells"
        return self.name_of(shape, self.cells)

    def name_of(self, shape: Shape, cells: Cells) -> str:
        marked = [cell for cell in cells if cell in self.cells]
        if len(marked) != 1:
            return f"the {self.extreme}imum cells"
        return f"the {self.extreme}imum at {cell_label(shape, marked[0])}"

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {self.extreme: names_in_order(self.cells, shape)}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(
            cls.kind, fields, *([] if "min" in fields else ["max"]), optional=["min", "max"]
        )
        return [
            cls(cells_named(fields[end], shape), end) for end in ("min", "max") if end in fields
        ]
