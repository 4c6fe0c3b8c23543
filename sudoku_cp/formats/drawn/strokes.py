"""What a stroke is: a line through cells, an arrow, a diagonal, a sign, or a border."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, floor

from sudoku_cp.constraints.base import Cells
from sudoku_cp.formats.drawn.figures import Place, Point, Stroke
from sudoku_cp.formats.drawn.mark import Mark, cells_at
from sudoku_cp.formats.drawn.symbols import as_sign, cells_around, is_inside, nearest
from sudoku_cp.geometry.shape import Shape

# How far from a cell's centre a line may turn, and how far it may end.
_AT_A_TURN, _AT_AN_END = 0.3, 0.47
_LONGEST_LINE = 300


def mark_of(stroke: Stroke, shape: Shape) -> Mark:
    points = _turns(stroke.points)
    mark = Mark(
        "", "arrow" if stroke.has_head else "line", (), stroke.paint, origins=stroke.origins
    )
    if cells := _path(points, shape):
        return mark._replace(form="shaft" if stroke.has_head else "line", cells=cells)
    if stroke.has_head:
        cells = _pointed_at(points, shape)
        return mark._replace(form="pointer", cells=cells) if cells else mark
    size = shape.size
    for direction, top in ("falling", 0), ("rising", size):
        if sorted(map(nearest, points)) == [(0, top), (size, size - top)]:
            cells = tuple(shape.cell_at(n, size - 1 - n if top else n) for n in range(size))
            fields = {"direction": direction}
            return mark._replace(form="diagonal", noun="diagonal", cells=cells, fields=fields)
    if len(points) == 3 and dist(points[0], points[2]) < 0.6:
        (a, b), tip, (c, d) = points
        middle = (a + c) / 2, (b + d) / 2
        if len(cells := cells_around(nearest(middle), shape)) == 2:
            return as_sign(mark._replace(cells=cells), (tip[0] - middle[0], tip[1] - middle[1]))
    return mark


def walls_of(stroke: Stroke, shape: Shape) -> set[Cells] | None:
    """The pairs of cells that it runs between. None, unless it keeps to the lines of the grid."""
    points = _turns(stroke.points)
    if stroke.has_head or any(abs(each - round(each)) > 0.1 for point in points for each in point):
        return None
    if any(round(a) != round(c) and round(b) != round(d) for (a, b), (c, d) in pairwise(points)):
        return None
    # What runs outside the grid parts no cells.
    rows, columns = ([min(max(round(it[axis]), 0), shape.size) for it in points] for axis in (0, 1))
    walls = set()
    for start, end in set(pairwise(zip(rows, columns, strict=True))):
        for (a, b), (c, d) in pairwise([start, *_steps(start, end)]):
            walls.add(cells_around(((a + c) / 2, (b + d) / 2), shape))
    return walls - {()}


def _turns(points: Sequence[Point]) -> list[Point]:
    """Its ends, and the points at which it turns."""
    kept: list[Point] = []
    for point in points:
        if (
            len(kept) > 1
            and dist(*kept[-2:]) + dist(kept[-1], point) < dist(kept[-2], point) + 1e-4
        ):
            kept.pop()
        if point not in kept[-1:]:
            kept.append(point)
    return kept


def _path(points: Sequence[Point], shape: Shape) -> Cells:
    """The cells that it visits, if it goes from each to one that touches it."""
    places = [(floor(row), floor(column)) for row, column in points]
    if not cells_at(places, shape):
        return ()
    for at, point in enumerate(points):
        limit = _AT_AN_END if at in (0, len(points) - 1) else _AT_A_TURN
        if any(abs(each % 1 - 0.5) > limit for each in point):
            return ()
    path = places[:1]
    for start, end in pairwise(places):
        if len({abs(end[0] - start[0]), abs(end[1] - start[1])} - {0}) > 1:
            return ()
        path += _steps(start, end)
    return cells_at(path, shape) if 1 < len(path) <= _LONGEST_LINE else ()


def _steps(start: Place, end: Place) -> Iterator[Place]:
    """Along a row, a column or a diagonal, up to the end."""
    down, right = end[0] - start[0], end[1] - start[1]
    count = max(abs(down), abs(right))
    return (
        (start[0] + down * n // count, start[1] + right * n // count) for n in range(1, count + 1)
    )


def _pointed_at(points: Sequence[Point], shape: Shape) -> Cells:
    """The diagonal that a small arrow outside the grid points along."""
    if len(points) != 2 or is_inside(points[0], shape):
        return ()
    (row, column), (down, right) = points[1], (b - a for a, b in zip(*points, strict=True))
    if not 0.5 * abs(down) < abs(right) < 2 * abs(down):
        return ()
    slope = 1 if down * right > 0 else -1
    offset = round(column - slope * row - 0.5 * (1 - slope))
    rows = range(shape.size)[:: 1 if down > 0 else -1]
    cells = tuple(cell for n in rows for cell in cells_at([(n, offset + slope * n)], shape))
    first = shape.place_of(cells[0]) if cells else None
    return cells if first and dist((first[0] + 0.5, first[1] + 0.5), points[1]) < 1.5 else ()
