"""What a circle, a rectangle or a text is, by where it stands: in a cell, on an edge, outside."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import cos, dist, floor, radians, sin

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.rays import SIDES, ray
from sudoku_cp.formats.drawn.colours import WHITE, name_of
from sudoku_cp.formats.drawn.figures import Point, Symbol
from sudoku_cp.formats.drawn.mark import Mark, cells_at
from sudoku_cp.geometry.shape import Shape

# The way that each sign points, in degrees clockwise from the right.
_SIGNS = {">": 0, "<": 180, "^": 270, "\N{LOGICAL OR}": 90, "\N{LOGICAL AND}": 270, "v": 90}
# An add-on to f-puzzles writes one of these around an outside clue.
_FRAMES = ("\N{LARGE CIRCLE}", "\N{WHITE VERTICAL RECTANGLE}")
_OFF_CENTRE = 0.2
_SMALLEST_BULB = 0.5


def with_their_texts(symbols: Sequence[Symbol], shape: Shape) -> Iterator[Symbol]:
    """An editor may draw a text and its frame apart. What cannot be seen is left out."""
    texts = defaultdict[Point, list[Symbol]](list)
    for each in symbols:
        is_frame = each.text in _FRAMES and not is_inside(each.centre, shape)
        if each.outline == "text" and each.text and not is_frame:
            texts[nearest(each.centre)].append(each)
    for each in (each for each in symbols if each.outline != "text"):
        is_white = {name_of(each.paint), name_of(each.border)} <= {"", "white"}
        is_small = max(each.height, each.width) < 0.95
        if is_small and not each.text and (own := texts.pop(nearest(each.centre), None)):
            text, origins = " ".join(it.text for it in own), [n for it in own for n in it.origins]
            yield each._replace(text=text, angle=own[0].angle, origins=(*each.origins, *origins))
        elif each.text or not is_white or (is_small and is_inside(each.centre, shape)):
            yield each
    for own in texts.values():
        yield from own


def mark_of(symbol: Symbol, shape: Shape) -> Mark:
    paint = symbol.paint or ("" if symbol.outline == "text" else WHITE)
    mark = Mark("", symbol.outline, (), paint, symbol.text, origins=symbol.origins)
    if not is_inside(symbol.centre, shape):
        cells = _looked_along(symbol.centre, shape)
        is_clue = cells and symbol.text
        return mark._replace(form="outside", noun="outside clue", cells=cells) if is_clue else mark
    middle = nearest(symbol.centre)
    if dist(middle, symbol.centre) > _OFF_CENTRE or symbol.outline == "shape":
        return mark
    if (covered := _covered(symbol, shape)) and not symbol.text:
        return _on_cells(symbol, mark._replace(cells=covered))
    mark = mark._replace(cells=cells_around(middle, shape))
    if len(mark.cells) == 4 and symbol.outline == "circle" and symbol.text:
        return mark._replace(form="corner")
    return _on_an_edge(symbol, mark) if len(mark.cells) == 2 else mark


def _on_cells(symbol: Symbol, mark: Mark) -> Mark:
    if symbol.outline == "circle":
        if len(mark.cells) > 1:
            return mark._replace(form="pill")
        return mark._replace(form="circle" if symbol.width >= _SMALLEST_BULB else "spot")
    fills_them = symbol.height * symbol.width > 0.85 * len(mark.cells) and not symbol.angle % 90
    if fills_them and name_of(mark.paint) != "white":
        return mark._replace(form="shaded", noun="cell")
    form = {0.0: "square", 45.0: "diamond"}.get(symbol.angle % 90, "")
    return mark._replace(form=form) if len(mark.cells) == 1 else mark


def _on_an_edge(symbol: Symbol, mark: Mark) -> Mark:
    if symbol.text in ("X", "x", "V") and not symbol.angle:
        return mark._replace(form=symbol.text.lower(), noun=symbol.text.upper(), paint="", text="")
    if symbol.text in _SIGNS:
        turn = radians(_SIGNS[symbol.text] + symbol.angle)
        return as_sign(mark, (sin(turn), cos(turn)))
    if symbol.outline == "circle":
        return mark._replace(form=f"{name_of(mark.paint)}-dot", noun="dot")
    return mark


def as_sign(mark: Mark, way: Point) -> Mark:
    """If it points across the edge between its two cells. The lower digit's cell comes last."""
    is_level = mark.cells[1] - mark.cells[0] == 1
    across, along = way[::-1] if is_level else way
    if abs(across) <= 4 * abs(along):
        return mark
    cells = mark.cells if across > 0 else mark.cells[::-1]
    return Mark("sign", "sign", cells, origins=mark.origins)


def nearest(point: Point) -> Point:
    """The centre of a cell, the middle of an edge, or a corner."""
    return round(2 * point[0]) / 2, round(2 * point[1]) / 2


def cells_around(middle: Point, shape: Shape) -> Cells:
    rows, columns = (sorted({floor(each - 0.25), floor(each + 0.25)}) for each in middle)
    return cells_at(product(rows, columns), shape)


def is_inside(point: Point, shape: Shape) -> bool:
    return all(0 < each < shape.size for each in point)


def _covered(symbol: Symbol, shape: Shape) -> Cells:
    """The cells whose centres it covers."""
    sides = zip(symbol.centre, (symbol.height, symbol.width), strict=True)
    rows, columns = (range(round(at - side / 2), round(at + side / 2)) for at, side in sides)
    return cells_at(product(rows, columns), shape) if symbol.outline != "text" else ()


def _looked_along(centre: Point, shape: Shape) -> Cells:
    """The row or column that a clue stands right beside."""
    row, column = map(floor, centre)
    for down, right in SIDES.values():
        offset = centre[0] - row if right else centre[1] - column
        if (first := cells_at([(row + down, column + right)], shape)) and abs(offset - 0.5) < 0.25:
            return ray(shape, first[0], (down, right))
    return ()
