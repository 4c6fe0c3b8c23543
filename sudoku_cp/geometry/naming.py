"""How words and pictures name cells: `A3`, as SP Notation does, or `r3c1`.

Transcripts and the fields of results always use `Shape.cell_names`.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import COLUMN_LETTERS, Shape
from sudoku_cp.limits import require_choice

CELL_STYLES = ("sp", "rc")
_VARIABLE = "SUDOKU_CP_CELLS"
_chosen: ContextVar[str | None] = ContextVar("cells", default=None)


def cell_style() -> str:
    if style := _chosen.get():
        return style
    style = os.environ.get(_VARIABLE, "").strip().lower() or "sp"
    require_choice(f"{_VARIABLE} value", style, CELL_STYLES)
    return style


@contextmanager
def naming_cells(style: str | None) -> Iterator[None]:
    """Name cells in this style within the block. None keeps the style that holds already."""
    if style is not None:
        require_choice("style of cells", style, CELL_STYLES)
    token = _chosen.set(style or cell_style())
    try:
        yield
    finally:
        _chosen.reset(token)


def cell_label(shape: Shape, cell: Cell) -> str:
    if cell_style() == "sp":
        return shape.cell_names[cell]
    row, column = shape.place_of(cell)
    return f"r{row + 1}c{column + 1}"


def column_label(column: int) -> str:
    """Of a column that counts from 0."""
    return COLUMN_LETTERS[column] if cell_style() == "sp" else str(column + 1)
