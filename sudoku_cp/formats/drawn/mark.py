"""A drawing as a solver sees it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sudoku_cp.constraints.base import Cells
from sudoku_cp.formats.drawn.colours import name_of
from sudoku_cp.formats.drawn.figures import Place
from sudoku_cp.geometry.shape import Shape


class Mark(NamedTuple):
    """`form` is one of the `MARKS` of `constraints/spoken.py` if it could show a rule.

    `noun` is what it is called, and `fields` what it gives a constraint besides cells and a clue.
    """

    form: str
    noun: str
    cells: Cells = ()
    paint: str = ""
    text: str = ""
    fields: Mapping[str, Any] = {}
    origins: tuple[int, ...] = ()
    is_hollow: bool = False

    @property
    def title(self) -> str:
        is_by_colour = self.noun in ("line", "circle", "rectangle", "dot", "cell")
        return f"{name_of(self.paint)} {self.noun}".strip() if is_by_colour else self.noun


def cells_at(places: Iterable[Place], shape: Shape) -> Cells:
    """Nothing, if any of them lies outside the grid."""
    cells = []
    for row, column in places:
        if not (0 <= row < shape.size and 0 <= column < shape.size):
            return ()
        cells.append(shape.cell_at(row, column))
    return tuple(cells)
