"""Labelled grids in ASCII. Marks are brackets, so that they do not depend on colour."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from sudoku_cp.cli.terminal import coloured, width
from sudoku_cp.geometry.cells import BLANK, Cell, values_of
from sudoku_cp.geometry.naming import column_label
from sudoku_cp.model.ruleset import Ruleset

_COLOURS = {"[]": "yellow", "()": "cyan"}
_GAP = "    "


def grid_lines(ruleset: Ruleset, grid: str, marks: Mapping[Cell, str] | None = None) -> list[str]:
    """`marks` gives some cells a pair of brackets, `[]` or `()`."""
    shape, values = ruleset.shape, values_of(grid)
    places = len(str(shape.size))

    def shown(cell: Cell) -> str:
        text = str(values[cell] or BLANK).rjust(places)
        if marks is None or cell not in marks:
            return f" {text} "
        return coloured(f"{marks[cell][0]}{text}{marks[cell][1]}", _COLOURS[marks[cell]])

    walls, lines = _Walls(ruleset), range(shape.size)
    # Only where a wall stands somewhere does a line between two columns or rows take up room.
    uprights = [any(walls.left_of(row, at) for row in lines) for at in range(shape.size + 1)]

    def line(label: str, cells: Iterable[str], between: Callable[[int], str]) -> str:
        parts = (between(at) * uprights[at] + text for at, text in enumerate([*cells, ""]))
        return f"{label:>{places}} {''.join(parts)}"

    drawing = [line("", [f" {column_label(at):>{places}} " for at in lines], lambda _: " ")]
    for row in range(shape.size + 1):
        if any(above := [walls.above(row, at) for at in lines]):
            strokes = [("-" if wall else " ") * (places + 2) for wall in above]
            drawing.append(line("", strokes, partial(walls.corner, row)))
        if row in lines:
            cells = [shown(shape.cell_at(row, at)) for at in lines]
            drawing.append(line(str(row + 1), cells, partial(walls.upright, row)))
    return drawing


def drawn(*grids: list[str]) -> str:
    """The grids side by side, or one above the other in a narrow terminal."""
    if len(grids) * len(grids[0][0] + _GAP) - len(_GAP) <= width():
        lines = [_GAP.join(parts) for parts in zip(*grids, strict=True)]
    else:
        lines = [line for grid in grids for line in grid]
    return "\n".join(line.rstrip() for line in lines)


class _Walls:
    """Around the grid and each block. Rows and columns may lie just off the grid."""

    def __init__(self, ruleset: Ruleset) -> None:
        shape, tables = ruleset.shape, ruleset.tables
        self._block_at = dict.fromkeys(map(shape.place_of, shape.cells), 0)
        for unit in tables.units_labelled("B"):
            self._block_at |= dict.fromkeys(map(shape.place_of, tables.units[unit].cells), unit)

    def left_of(self, row: int, column: int) -> bool:
        return self._block_at.get((row, column)) != self._block_at.get((row, column - 1))

    def above(self, row: int, column: int) -> bool:
        return self._block_at.get((row, column)) != self._block_at.get((row - 1, column))

    def upright(self, row: int, column: int) -> str:
        return "|" if self.left_of(row, column) else " "

    def corner(self, row: int, column: int) -> str:
        across = self.above(row, column) or self.above(row, column - 1)
        down = self.left_of(row, column) or self.left_of(row - 1, column)
        return "+" if across and down else "-" if across else "|" if down else " "
