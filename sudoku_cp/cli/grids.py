"""Labelled grids in ASCII. Marks are brackets, so that they do not depend on colour."""

from collections.abc import Mapping

from sudoku_cp.board.cells import COLUMN_LETTERS
from sudoku_cp.cli.terminal import coloured, width

_COLOURS = {"[]": "yellow", "()": "cyan"}
_BORDER = "  +---------+---------+---------+"
_GAP = "    "


def grid_lines(grid: str, marks: Mapping[int, str] | None = None) -> list[str]:
    """`marks` gives some cells a pair of brackets, `[]` or `()`."""

    def shown(cell: int) -> str:
        if marks is None or cell not in marks:
            return f" {grid[cell]} "
        left, right = marks[cell][0], marks[cell][1]
        return coloured(f"{left}{grid[cell]}{right}", _COLOURS[marks[cell]])

    def line(label: str, cells: list[str], wall: str) -> str:
        return wall.join([label, *("".join(cells[start : start + 3]) for start in (0, 3, 6)), ""])

    lines = [line("  ", [f" {letter} " for letter in COLUMN_LETTERS], " ")]
    for row in range(9):
        if row % 3 == 0:
            lines.append(_BORDER)
        lines.append(line(f"{row + 1} ", [shown(9 * row + column) for column in range(9)], "|"))
    return [*lines, _BORDER]


def drawn(*grids: list[str]) -> str:
    """The grids side by side, or one above the other in a narrow terminal."""
    if len(grids) * len(_BORDER + _GAP) - len(_GAP) <= width():
        lines = [_GAP.join(parts) for parts in zip(*grids, strict=True)]
    else:
        lines = [line for grid in grids for line in grid]
    return "\n".join(line.rstrip() for line in lines)
