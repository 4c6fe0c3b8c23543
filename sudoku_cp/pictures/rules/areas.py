"""Cages, and the other constraints that outline or shade their cells."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.looks import Area, Cage, Dot
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.figures import INK, PAPER, Pen, Stroke, Text
from sudoku_cp.pictures.rules.layers import CELL, Drawing, Layer, box, centre, corner, outline

CAGE_PENS = {
    "dashed": Pen(INK, 1, (4, 2.75), "butt"),
    "dotted": Pen(INK, 1.6, (0.1, 3.5)),
    "dash-dot": Pen(INK, 1, (9, 2.5, 1.5, 2.5), "butt"),
}
BORDER_PEN = Pen("#e0a060", 3, cap="square")
_DIGIT_WIDTH = 7


def area(look: Area, shape: Shape, groups: Sequence[Cells]) -> Drawing:
    for cells in groups:
        if look.style == "diagonal":
            (left, top), (right, bottom) = centre(shape, cells[0]), centre(shape, cells[-1])
            out = CELL / 2 if left < right else -CELL / 2
            run = [(left - out, top - CELL / 2), (right + out, bottom + CELL / 2)]
            yield Layer.THIN_LINE, Stroke([run], Pen("#8fb0d0", 2, cap="butt"))
        elif look.style == "bordered":
            yield Layer.THIN_LINE, Stroke(outline(shape, cells, 3.5), BORDER_PEN)
        else:
            fill = "#dfe6f5" if look.style == "twins" else "#e8e8e8"
            yield from ((Layer.SHADE, box(*corner(shape, it), CELL, CELL, fill)) for it in cells)
            yield Layer.THIN_LINE, Stroke(outline(shape, cells), Pen("#808080", 2))


def own_rule(shape: Shape, groups: Sequence[Cells]) -> Drawing:
    for cells in groups:
        yield Layer.THIN_LINE, Stroke(outline(shape, cells, 2.5), Pen("#8a7fc0", 1.5, cap="square"))


def cage(look: Cage, this: Constraint, ruleset: Ruleset) -> Drawing:
    """One that overlaps earlier ones lies further in, and has its clue further right."""
    shape, (cells,) = ruleset.shape, this.drawn_on(ruleset.shape)
    earlier = ruleset.constraints[: ruleset.constraints.index(this)]
    cages = [(it.drawn_on(shape)[0], it.clue) for it in earlier if isinstance(it.look, Cage)]
    below = [(others, clue) for others, clue in cages if {*others} & {*cells}]
    inset = 4 + 2.5 * min(len(below), 2)
    yield Layer.THIN_LINE, Stroke(outline(shape, cells, inset), CAGE_PENS[look.outline])
    if not this.clue:
        return
    x, y = corner(shape, min(cells))
    circles = (each for each in ruleset.constraints if each.look == Dot("digits"))
    x += 12 * any(centre(shape, *each.drawn_on(shape)[0]) == (x, y) for each in circles)
    x += 18 * sum(min(others) == min(cells) and bool(clue) for others, clue in below)
    yield Layer.CLUE, box(x + 1.5, y + 1.5, _DIGIT_WIDTH * len(this.clue) + 3, 11, PAPER)
    yield Layer.CLUE, Text((x + 2.5, y + 11), this.clue, 10.5, bold=True, anchor="start")
