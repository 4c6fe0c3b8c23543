"""What a ruleset itself draws: lines, labels and constraints, as figures and as SVG elements."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from sudoku_cp.constraints.base import Cells
from sudoku_cp.geometry.cells import Candidate, Cell
from sudoku_cp.geometry.shape import COLUMN_LETTERS, Shape
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.figures import INK, Figure, Pen, Point, Polygon, Stroke, Text, svg

CELL, MARGIN = 54, 26
# The box of a sample in the key.
SAMPLE_WIDTH, SAMPLE_HEIGHT = 44, 18

_THIN = Pen("#9a9a9a", 1, cap="butt", styled_as="thin")
_THICK = Pen(INK, 2.5, cap="square", styled_as="thick")


class Spot(NamedTuple):
    """The centre of a candidate, the side of the square that it may fill, and its font size."""

    x: int
    y: int
    room: int
    font: int


def under(ruleset: Ruleset) -> list[Figure]:
    """What lies under the digits."""
    shape = ruleset.shape
    figures: list[Figure] = []
    for constraint in ruleset.constraints:
        for cells in constraint.scopes(shape) if constraint.drawn_as in ("shade", "line") else ():
            corners = [corner(shape, cell) for cell in cells]
            if constraint.drawn_as == "shade":
                figures += [
                    Polygon([(x, y), (x + CELL, y), (x + CELL, y + CELL), (x, y + CELL)], "#e8e8e8")
                    for x, y in corners
                ]
                figures.append(Stroke(_outline(shape, cells), Pen("#808080", 2)))
            else:
                run = [(x + CELL // 2, y + CELL // 2) for x, y in corners]
                figures.append(Stroke([run], Pen("#d0d0d0", 8)))
    return figures


def over(ruleset: Ruleset) -> list[Figure]:
    """The grid's lines, and the clues on them and outside them."""
    shape = ruleset.shape
    size, (height, width) = shape.size, shape.blocks or (shape.size, shape.size)
    thick = _lines(size, range(0, size + 1, width), range(0, size + 1, height))
    for constraint in ruleset.constraints:
        if constraint.drawn_as == "outline":
            thick += [side for cells in constraint.scopes(shape) for side in _outline(shape, cells)]
    return [Stroke(_lines(size, range(1, size), range(1, size)), _THIN), Stroke(thick, _THICK)]


def labels(ruleset: Ruleset) -> list[Figure]:
    """The column letters and row numbers."""
    figures: list[Figure] = []
    edge = MARGIN - reach(ruleset)
    for index, letter in enumerate(COLUMN_LETTERS[: ruleset.shape.size]):
        middle = MARGIN + CELL * index + CELL // 2
        for at, name in ((middle, edge - 8), letter), ((edge - 14, middle + 5), str(index + 1)):
            figures.append(Text(at, name, 14, "#555555", styled_as="label"))
    return figures


def reach(ruleset: Ruleset) -> int:
    """The room that outside clues take on every side. The grid stays, and the picture grows."""
    return 0


def key(ruleset: Ruleset) -> list[tuple[list[Figure], str]]:
    """A sample and a name for each kind that could be taken for another."""
    return []


def spot(ruleset: Ruleset, candidate: Candidate) -> Spot:
    """The candidates of a cell stand in a square."""
    shape = ruleset.shape
    abreast = max(3, isqrt(shape.size - 1) + 1)
    room = (CELL - 6) // abreast
    x, y = corner(shape, shape.cell_of(candidate))
    row, column = divmod(shape.digit_of(candidate) - 1, abreast)
    x, y = x + 3 + room * column + room // 2, y + 3 + room * row + room // 2
    return Spot(x, y, room, 12 if abreast == 3 else 9)


def backdrop(ruleset: Ruleset) -> list[str]:
    return elements(under(ruleset))


def frame(ruleset: Ruleset) -> list[str]:
    return elements(over(ruleset) + labels(ruleset))


def elements(figures: Sequence[Figure]) -> list[str]:
    return list(map(svg, figures))


def corner(shape: Shape, cell: Cell) -> tuple[int, int]:
    row, column = shape.place_of(cell)
    return MARGIN + CELL * column, MARGIN + CELL * row


def text(kind: str, x: int, y: int, content: int | str) -> str:
    return f'<text class="{kind}" x="{x}" y="{y}">{content}</text>'


def _lines(size: int, columns: range, rows: range) -> list[list[Point]]:
    end = MARGIN + size * CELL
    runs: list[list[Point]] = []
    for line in range(size + 1):
        at = MARGIN + CELL * line
        if line in columns:
            runs.append([(at, MARGIN), (at, end)])
        if line in rows:
            runs.append([(MARGIN, at), (end, at)])
    return runs


def _outline(shape: Shape, cells: Cells) -> list[list[Point]]:
    """Each side that one of the cells shares with none of the others."""
    corners = [corner(shape, cell) for cell in cells]
    sides: list[list[Point]] = []
    for x, y in corners:
        sides += [[(x + by, y), (x + by, y + CELL)] for by in (0, CELL)]
        sides += [[(x, y + by), (x + CELL, y + by)] for by in (0, CELL)]
    return [side for side in sides if sides.count(side) == 1]
