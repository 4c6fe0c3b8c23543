"""Thermometers, arrows and the other lines. Each has a pattern of its own, besides its colour."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin

from sudoku_cp.pictures.figures import Disc, Pen, Point, Stroke
from sudoku_cp.pictures.rules.layers import Drawing, Layer

BULB, RING = 19, 23
_MERCURY = "#cfcfcf"
_SHAFT = Pen("#9c9c9c", 2.5)
# The strokes of each plain line, from the bottom up.
BANDS = {
    "whispers": [(Layer.LINE, Pen("#7fd87f", 7))],
    "renban": [(Layer.WIDE_LINE, Pen("#cd8fdd", 14)), (Layer.WIDE_LINE, Pen("#f8effb", 9))],
    "palindrome": [
        (Layer.LINE, Pen("#bdbdbd", 2)),
        (Layer.LINE, Pen("#bdbdbd", 9, (9, 4.5), "butt")),
    ],
    "region-sum": [(Layer.LINE, Pen("#7cc4f2", 2)), (Layer.LINE, Pen("#7cc4f2", 9, (0.1, 13.4)))],
}


def band(kind: str, points: Sequence[Point]) -> Drawing:
    return ((layer, Stroke([points], pen)) for layer, pen in BANDS[kind])


def thermometer(points: Sequence[Point], bulb: float = BULB) -> Drawing:
    yield Layer.BULB, Disc(points[0], bulb, _MERCURY)
    yield Layer.BULB, Stroke([points], Pen(_MERCURY, 0.8 * bulb))


def arrow(bulb: Sequence[Point], shaft: Sequence[Point], ring: float = RING) -> Drawing:
    root = min(bulb, key=lambda point: dist(point, shaft[0]))
    before, tip = [root, *shaft][-2:]
    heading = atan2(tip[1] - before[1], tip[0] - before[0])
    tip = _moved(tip, heading, 0.8 * ring)  # Past a digit that stands in the cell.
    barbs = [_moved(tip, heading + turn, -3 - ring / 3) for turn in (-0.6, 0.6)]
    line = [_toward(root, shaft[0], ring), *shaft[:-1], tip]
    yield Layer.THIN_LINE, Stroke([_ring(bulb, ring), line, [barbs[0], tip, barbs[1]]], _SHAFT)


def between(points: Sequence[Point], ring: float = RING) -> Drawing:
    ends = _toward(points[0], points[1], ring), _toward(points[-1], points[-2], ring)
    runs = [_ring(points[:1], ring), _ring(points[-1:], ring), [ends[0], *points[1:-1], ends[1]]]
    yield Layer.THIN_LINE, Stroke(runs, Pen("#a79fd1", 2.5))


def _ring(centres: Sequence[Point], radius: float) -> list[Point]:
    """Around one cell or a pill. It is not filled, as it may lie on another constraint."""
    points = []
    for angle in (pi * (step + 0.5) / 20 for step in range(41)):
        farthest = max(centres, key=lambda at: at[0] * cos(angle) + at[1] * sin(angle))
        points.append(_moved(farthest, angle, radius))
    return points


def _toward(start: Point, goal: Point, length: float) -> Point:
    return _moved(start, atan2(goal[1] - start[1], goal[0] - start[0]), length)


def _moved(point: Point, angle: float, length: float) -> Point:
    return point[0] + length * cos(angle), point[1] + length * sin(angle)
