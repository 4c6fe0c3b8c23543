"""Cages, and the constraints that shade their cells."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from string import ascii_lowercase, ascii_uppercase

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.clone import Clone
from sudoku_cp.constraints.even_odd import EvenOdd
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.min_max import MinMax
from sudoku_cp.constraints.quadruple import Quadruple
from sudoku_cp.constraints.sum import SumCage
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.figures import INK, PAPER, Disc, Figure, Pen, Stroke, Text
from sudoku_cp.pictures.rules.layers import CELL, Drawing, Layer, box, centre, corner, outline

CAGE_PENS = {"killer": Pen(INK, 1, (4, 2.75), "butt"), "sum": Pen(INK, 1.6, (0.1, 3.5))}
_PARITY = "#d6d6d6"
_DIGIT_WIDTH = 7


def region(shape: Shape, cells: Cells, fill: str = "#e8e8e8") -> Drawing:
    for cell in cells:
        yield Layer.SHADE, box(*corner(shape, cell), CELL, CELL, fill)
    yield Layer.THIN_LINE, Stroke(outline(shape, cells), Pen("#808080", 2))


def cage(this: Killer | SumCage, ruleset: Ruleset) -> Drawing:
    """One that overlaps earlier ones lies further in, and has its sum further right."""
    shape, first = ruleset.shape, min(this.cells)
    others = ruleset.constraints[: ruleset.constraints.index(this)]
    below = [c for c in others if isinstance(c, Killer | SumCage) and {*c.cells} & {*this.cells}]
    inset = 4 + 2.5 * min(len(below), 2)
    yield Layer.THIN_LINE, Stroke(outline(shape, this.cells, inset), CAGE_PENS[this.kind])
    for cell, times in Counter(this.cells).items():
        if times > 1:
            yield _tag(shape, cell, f"\N{MULTIPLICATION SIGN}{times}")
    if this.sum is None:
        return
    x, y = corner(shape, first)
    circles = (each for each in ruleset.constraints if isinstance(each, Quadruple))
    x += 12 * any(centre(shape, *each.cells) == (x, y) for each in circles)
    x += 18 * sum(min(each.cells) == first and each.sum is not None for each in below)
    yield Layer.CLUE, box(x + 1.5, y + 1.5, _DIGIT_WIDTH * len(str(this.sum)) + 3, 11, PAPER)
    yield Layer.CLUE, Text((x + 2.5, y + 11), str(this.sum), 10.5, bold=True, anchor="start")


def parity(this: EvenOdd, shape: Shape) -> Drawing:
    x, y = centre(shape, this.cell)
    if this.parity == "even":
        yield Layer.BULB, box(x - 20, y - 20, 40, 40, _PARITY)
    else:
        yield Layer.BULB, Disc((x, y), 21, _PARITY)


def extremes(this: MinMax, shape: Shape) -> Drawing:
    """Each chevron points to the lower digit."""
    for cell in this.cells:
        yield Layer.SHADE, box(*corner(shape, cell), CELL, CELL, "#e0e0e0")
    point, ends = (25, 21) if this.extreme == "max" else (20.5, 24.5)
    for cell, beside in this.scopes(shape):
        (x, y), (other_x, other_y) = centre(shape, cell), centre(shape, beside)
        right, down = (other_x - x) / CELL, (other_y - y) / CELL
        steps = (ends, -6), (point, 0), (ends, 6)
        run = [(x + right * out + down * by, y + down * out + right * by) for out, by in steps]
        yield Layer.THIN_LINE, Stroke([run], Pen(INK, 1.3))


def clone(this: Clone, ruleset: Ruleset) -> Drawing:
    """Both areas have one letter, and their cells a number too unless one is the other moved."""
    shape, clones = ruleset.shape, [c for c in ruleset.constraints if isinstance(c, Clone)]
    round_, place = divmod(clones.index(this), len(ascii_lowercase))
    pairs = [
        (corner(shape, a), corner(shape, b)) for a, b in zip(this.cells, this.copy, strict=True)
    ]
    is_moved = len({(a[0] - b[0], a[1] - b[1]) for a, b in pairs}) == 1
    for cells in this.cells, this.copy:
        yield from region(shape, cells, "#dfe6f5")
    for number, pair in enumerate(zip(this.cells, this.copy, strict=True), 1):
        name = ascii_lowercase[place] * (round_ + 1) + ("" if is_moved else str(number))
        yield from (_tag(shape, cell, name) for cell in pair)


def pieces_tagged(shape: Shape, groups: Iterable[Cells]) -> Drawing:
    """An outline cannot show which pieces belong together, so those share a capital."""
    scattered = (pieces for cells in groups if len(pieces := _pieces(shape, cells)) > 1)
    for letter, pieces in zip(ascii_uppercase, scattered, strict=False):
        yield from (_tag(shape, min(piece), letter) for piece in pieces)


def _pieces(shape: Shape, cells: Cells) -> list[list[Cell]]:
    pieces: list[list[Cell]] = []
    for cell in cells:
        joined = [p for p in pieces if any(sum(shape.distance(cell, other)) <= 1 for other in p)]
        pieces = [*(p for p in pieces if p not in joined), [cell, *chain(*joined)]]
    return pieces


def _tag(shape: Shape, cell: Cell, name: str) -> tuple[Layer, Figure]:
    x, y = corner(shape, cell)
    return Layer.CLUE, Text((x + CELL - 6 - 3 * len(name), y + 13), name, 9)
