"""What a ruleset itself draws: lines, labels and constraints, as figures and as SVG elements."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from sudoku_cp.geometry.cells import Candidate
from sudoku_cp.geometry.naming import column_label
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.figures import INK, Figure, Pen, Point, Stroke, Text, svg
from sudoku_cp.pictures.rules import SAMPLE_HEIGHT, SAMPLE_WIDTH, is_crowded, key, layered, reach
from sudoku_cp.pictures.rules.layers import CELL, MARGIN, Layer, corner, outline

__all__ = ["CELL", "MARGIN", "SAMPLE_HEIGHT", "SAMPLE_WIDTH", "corner", "key", "reach"]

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
    return [figure for layer, figure in layered(ruleset) if layer < Layer.CLUE]


def over(ruleset: Ruleset) -> list[Figure]:
    """The grid's lines, and the clues on them and outside them."""
    shape = ruleset.shape
    size, (height, width) = shape.size, shape.blocks or (shape.size, shape.size)
    thick = _lines(size, range(0, size + 1, width), range(0, size + 1, height))
    if not shape.blocks and (regions := ruleset.labelled.get("B")):
        thick += [side for cells in regions.scopes(shape) for side in outline(shape, cells)]
    return [
        Stroke(_lines(size, range(1, size), range(1, size)), _THIN),
        Stroke(thick, _THICK),
        *(figure for layer, figure in layered(ruleset) if layer is Layer.CLUE),
    ]


def labels(ruleset: Ruleset) -> list[Figure]:
    """The names of the columns and rows."""
    figures: list[Figure] = []
    edge = MARGIN - reach(ruleset)
    for index in range(ruleset.shape.size):
        middle = MARGIN + CELL * index + CELL // 2
        names = {(middle, edge - 8): column_label(index), (edge - 14, middle + 5): str(index + 1)}
        figures += [Text(at, name, 14, "#555555", styled_as="label") for at, name in names.items()]
    return figures


def spot(ruleset: Ruleset, candidate: Candidate) -> Spot:
    """The candidates of a cell stand in a square, which keeps clear of cage sums and dots."""
    shape = ruleset.shape
    abreast = max(3, isqrt(shape.size - 1) + 1)
    left, top, side, font = (8, 12, 40, 11) if is_crowded(ruleset) else (3, 3, CELL - 6, 12)
    room = side // abreast
    x, y = corner(shape, shape.cell_of(candidate))
    row, column = divmod(shape.digit_of(candidate) - 1, abreast)
    x, y = x + left + room * column + room // 2, y + top + room * row + room // 2
    return Spot(x, y, room, font if abreast == 3 else 9)


def backdrop(ruleset: Ruleset) -> list[str]:
    return elements(under(ruleset))


def frame(ruleset: Ruleset) -> list[str]:
    return elements(over(ruleset) + labels(ruleset))


def elements(figures: Sequence[Figure]) -> list[str]:
    return list(map(svg, figures))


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
