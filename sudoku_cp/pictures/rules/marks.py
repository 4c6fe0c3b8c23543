"""The marks that stand in single cells."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.looks import CellMark
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.pictures.figures import INK, Disc, Pen, Point, Stroke
from sudoku_cp.pictures.rules.layers import CELL, Drawing, Layer, box, centre, chevron, corner

# The sentences of the others say what they look like.
KEYED = ("ring", "upright bars", "level bars", "corners")
_GREY = "#d6d6d6"


def in_cells(look: CellMark, this: Constraint, shape: Shape) -> Drawing:
    if look.symbol in ("min", "max"):
        yield from _extremes(this, shape, is_max=look.symbol == "max")
    else:
        for cell in this.drawn_on(shape)[0]:
            yield from symbol(look.symbol, centre(shape, cell))


def symbol(name: str, at: Point, scale: float = 1) -> Drawing:
    x, y = at

    def strokes(colour: str, *runs: Sequence[Point]) -> Drawing:
        """Each run, and the same turned half round."""
        both = [
            [(x + s * dx, y + s * dy) for dx, dy in run] for run in runs for s in (scale, -scale)
        ]
        yield Layer.LINE, Stroke(both, Pen(colour, max(2, 3.5 * scale), cap="butt"))

    match name:
        case "square":
            yield Layer.BULB, box(x - 20, y - 20, 40, 40, _GREY)
        case "disc":
            yield Layer.BULB, Disc(at, 21, _GREY)
        case "ring":
            yield (
                Layer.THIN_LINE,
                Disc(at, 22 * scale, "none", Pen("#707070", 1.5, (5.5, 2), "butt")),
            )
        case "upright bars":
            yield from strokes("#e08a8a", [(22, -19), (22, 19)])
        case "level bars":
            yield from strokes("#7cc77c", [(-19, 22), (19, 22)])
        case "corners":
            yield from strokes(
                "#8a8ad6", *([(s * 22, 12), (s * 22, 22), (s * 12, 22)] for s in (1, -1))
            )


def _extremes(this: Constraint, shape: Shape, *, is_max: bool) -> Drawing:
    """Each chevron points to the lower digit."""
    for cell in this.drawn_on(shape)[0]:
        yield Layer.SHADE, box(*corner(shape, cell), CELL, CELL, "#e0e0e0")
    point, ends = (25, 21) if is_max else (20.5, 24.5)
    for cell, beside in this.scopes(shape):
        run = chevron(centre(shape, cell), centre(shape, beside), point, ends)
        yield Layer.THIN_LINE, Stroke([run], Pen(INK, 1.3))
