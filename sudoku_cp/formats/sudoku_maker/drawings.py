"""Sudoku Maker's cosmetic lines, cages and symbols, as figures."""

from collections.abc import Iterator
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.drawn.colours import BLACK, paint_of
from sudoku_cp.formats.drawn.figures import Cage, Figure, Point, Stroke, Symbol
from sudoku_cp.formats.editors.values import listed, measure_in, number_in, objects_in, text_in
from sudoku_cp.formats.sudoku_maker.rules import cells_in
from sudoku_cp.geometry.shape import Shape

_Object = dict[str, Any]
LINES, CAGES, SYMBOLS = COSMETIC = 2000, 2001, 2002


def figures_of(entry: _Object, shape: Shape) -> Iterator[Figure]:
    if entry["type"] == LINES:
        paint = paint_of(_within(entry, "style").get("color"))
        for line in listed(entry.get("lines") or [], "lines"):
            points = (_point(it.get("x"), it.get("y")) for it in objects_in({"line": line}, "line"))
            yield Stroke(tuple(points), paint)
    elif entry["type"] == CAGES:
        paint = paint_of(_within(_within(entry, "style"), "cage").get("color"))
        for cage in objects_in(entry, "cages"):
            places = tuple(map(shape.place_of, cells_in(cage.get("cells"), shape)))
            yield Cage(places, text_in(cage.get("value")), "" if paint == BLACK else paint)
    else:
        looks = objects_in(entry, "params")
        for symbol in listed(entry.get("symbols") or [], "symbols"):
            x, y, look, *_ = *listed(symbol, "symbols"), 0, 0, 0
            if (number := number_in(look)) is None or not 0 <= number < len(looks):
                raise InputError("a symbol has no look")
            yield _symbol(looks[number], _point(x, y))


def _symbol(look: _Object, centre: Point) -> Symbol:
    def measure(name: str) -> float:
        return measure_in(look.get(name) or 0, name)

    paint, angle = paint_of(look.get("fill")), measure("angle")
    border = paint_of(look.get("stroke")) if measure("strokeWidth") else ""
    match look.get("type"):
        case "text":
            return Symbol("text", centre, text=text_in(look.get("text")), angle=angle)
        case "ellipse":
            return Symbol("circle", centre, 2 * measure("ry"), 2 * measure("rx"), paint, border)
        case "rectangle":
            sides = measure("height"), measure("width")
            return Symbol("rectangle", centre, *sides, paint, border, angle=angle)
    return Symbol("shape", centre, paint=BLACK)


def _point(x: object, y: object) -> Point:
    return measure_in(y, "y"), measure_in(x, "x")


def _within(record: _Object, key: str) -> _Object:
    return inner if isinstance(inner := record.get(key), dict) else {}
