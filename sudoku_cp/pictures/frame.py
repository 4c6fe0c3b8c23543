"""What a ruleset itself draws: lines, labels and constraints, as SVG elements."""

from sudoku_cp.constraints.base import Cells
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import COLUMN_LETTERS, Shape
from sudoku_cp.model.ruleset import Ruleset

CELL, MARGIN = 54, 26


def backdrop(ruleset: Ruleset) -> list[str]:
    """What lies under the digits. It is grey, so it survives in print."""
    shape, elements = ruleset.shape, []
    for constraint in ruleset.constraints:
        for cells in constraint.scopes(shape) if constraint.drawn_as in ("shade", "line") else ():
            corners = [corner(shape, cell) for cell in cells]
            if constraint.drawn_as == "shade":
                path = "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in corners)
                elements.append(f'<path class="rim" d="{_outline(shape, cells)}"/>')
            else:
                path = "M" + "L".join(f"{x + CELL // 2} {y + CELL // 2}" for x, y in corners)
            elements.append(f'<path class="{constraint.drawn_as}" d="{path}"/>')
    return elements


def frame(ruleset: Ruleset) -> list[str]:
    """The lines and labels, which lie over all else."""
    shape = ruleset.shape
    size, (height, width) = shape.size, shape.blocks or (shape.size, shape.size)
    thick = _lines(size, range(0, size + 1, width), range(0, size + 1, height))
    for constraint in ruleset.constraints:
        if constraint.drawn_as == "outline":
            thick += "".join(_outline(shape, cells) for cells in constraint.scopes(shape))
    elements = [
        f'<path class="thin" d="{_lines(size, range(1, size), range(1, size))}"/>',
        f'<path class="thick" d="{thick}"/>',
    ]
    for index, letter in enumerate(COLUMN_LETTERS[:size]):
        middle = MARGIN + CELL * index + CELL // 2
        elements.append(text("label", middle, MARGIN - 8, letter))
        elements.append(text("label", MARGIN // 2 - 1, middle + 5, index + 1))
    return elements


def corner(shape: Shape, cell: Cell) -> tuple[int, int]:
    row, column = shape.place_of(cell)
    return MARGIN + CELL * column, MARGIN + CELL * row


def text(kind: str, x: int, y: int, content: int | str) -> str:
    return f'<text class="{kind}" x="{x}" y="{y}">{content}</text>'


def _lines(size: int, columns: range, rows: range) -> str:
    end, path = MARGIN + size * CELL, ""
    for line in range(size + 1):
        at = MARGIN + CELL * line
        path += f"M{at} {MARGIN}V{end}" * (line in columns) + f"M{MARGIN} {at}H{end}" * (
            line in rows
        )
    return path


def _outline(shape: Shape, cells: Cells) -> str:
    """Each side that one of the cells shares with none of the others."""
    corners = [corner(shape, cell) for cell in cells]
    sides = [f"M{x + by} {y}v{CELL}" for x, y in corners for by in (0, CELL)]
    sides += [f"M{x} {y + by}h{CELL}" for x, y in corners for by in (0, CELL)]
    return "".join(side for side in sides if sides.count(side) == 1)
