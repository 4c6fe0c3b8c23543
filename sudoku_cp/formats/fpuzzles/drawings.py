"""The drawings and coloured cells of an f-puzzles file, as figures."""

from collections.abc import Iterator, Sequence
from typing import Any

from sudoku_cp.formats.drawn.colours import BLACK, paint_of
from sudoku_cp.formats.drawn.figures import Cage, Figure, Stroke, Symbol, centre_of
from sudoku_cp.formats.editors.values import listed, measure_in
from sudoku_cp.formats.fpuzzles.entries import Entry, place_of
from sudoku_cp.geometry.shape import Shape

DRAWINGS = ("line", "circle", "rectangle", "text", "cage")


def figures_of(drawings: Sequence[Entry]) -> Iterator[Figure]:
    """The origin of each is its drawing's index."""
    for origin, drawing in enumerate(drawings):
        key, fields, _ = drawing
        outline = paint_of(fields.get("outlineC"))
        if key == "line":
            for line in listed(fields.get("lines"), "lines"):
                points = tuple(centre_of(place_of(name)) for name in listed(line, "lines"))
                yield Stroke(points, outline, origins=(origin,))
            continue
        places = tuple(map(place_of, listed(fields.get("cells") or [], "cells")))
        if key == "cage":
            paint = "" if outline == BLACK else outline
            yield Cage(places, drawing.clue, paint, origins=(origin,))
        elif places:
            rows, columns = zip(*map(centre_of, places), strict=True)
            yield Symbol(
                "circle" if key == "circle" else "text" if key == "text" else "rectangle",
                (sum(rows) / len(rows), sum(columns) / len(columns)),
                height=measure_in(fields.get("height") or 0.5, "height"),
                width=measure_in(fields.get("width") or 0.5, "width"),
                paint=paint_of(fields.get("baseC")),
                border=outline or BLACK,
                text=drawing.clue,
                angle=measure_in(fields.get("angle") or 0, "angle"),
                origins=(origin,),
            )


def shadings(cells: Sequence[dict[str, Any]], shape: Shape) -> Iterator[Figure]:
    """The colours that the setter gave. A player's own is `highlight`."""
    for cell, fields in zip(shape.cells, cells, strict=True):
        several = fields.get("cArray")
        for colour in [fields.get("c"), *(several if isinstance(several, list) else ())]:
            if colour:
                centre = centre_of(shape.place_of(cell))
                yield Symbol("rectangle", centre, 1, 1, paint_of(colour) or BLACK)
