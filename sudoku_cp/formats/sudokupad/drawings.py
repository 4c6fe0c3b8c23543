"""SudokuPad's lines, arrows, overlays and cages, as figures."""

from collections.abc import Iterator
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.drawn.colours import BLACK, WHITE, paint_of
from sudoku_cp.formats.drawn.figures import Cage, Figure, Place, Point, Stroke, Symbol
from sudoku_cp.formats.editors.values import listed, measure_in, objects_in, shown, text_in

_Object = dict[str, Any]


def figures_of(puzzle: _Object, corner: Place) -> Iterator[Figure]:
    """But for the cages. `corner` is the first cell of the grid, within any margin."""
    for key in "lines", "arrows":
        for line in objects_in(puzzle, key):
            # Converters draw the grid's own thin lines in this layer.
            if line.get("target") == "cell-grids" and measure_in(line.get("thickness", 1), key) < 2:
                continue
            points = tuple(
                _point(each, corner) for each in listed(line.get("wayPoints") or [], key)
            )
            if points and line.get("fill") in (None, "none") and "d" not in line:
                yield Stroke(points, paint_of(line.get("color")), has_head=key == "arrows")
            elif line:
                yield Symbol("shape", points[0] if points else (0.5, 0.5), paint=BLACK)
    for key in "underlays", "overlays":
        yield from (_symbol(each, corner) for each in objects_in(puzzle, key) if each)


def cage_of(cage: _Object, corner: Place) -> Cage:
    paint = paint_of(cage.get("outlineC") or cage.get("borderColor"))
    is_hidden = bool(cage.get("hidden")) or paint == WHITE or cage.get("style") in ("hidden", "box")
    places = places_in(cage.get("cells"), corner)
    return Cage(places, text_in(cage.get("value")), "" if paint == BLACK else paint, is_hidden)


def places_in(cells: object, corner: Place = (0, 0)) -> tuple[Place, ...]:
    points = (_point(each, corner) for each in listed(cells or [], "cells") if each != {})
    return tuple((round(row), round(column)) for row, column in points)


def _symbol(fields: _Object, corner: Place) -> Symbol:
    height, width, angle = (
        measure_in(fields.get(it) or 0, it) for it in ("height", "width", "angle")
    )
    text = text_in(fields.get("text"))
    # Beside a text, a stroke is that of its letters.
    border = paint_of(fields.get("borderColor") or (None if text else fields.get("stroke")))
    paint = paint_of(fields.get("backgroundColor") or (None if text else fields.get("fill")))
    is_bare = not height * width or (
        text and not fields.get("rounded") and {paint, border} <= {"", WHITE}
    )
    return Symbol(
        "text" if is_bare else "circle" if fields.get("rounded") else "rectangle",
        _point(fields.get("center"), corner),
        height,
        width,
        paint,
        border,
        text,
        angle,
    )


def _point(value: object, corner: Place) -> Point:
    if not isinstance(value, list) or len(value) != 2:
        raise InputError(f"a place is a row and a column, not {shown(value)}")
    row, column = (measure_in(each, "a place") for each in value)
    return row - corner[0], column - corner[1]
