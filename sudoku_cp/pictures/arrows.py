"""The links of a chain as curved arrows."""

from cmath import rect
from math import radians

from sudoku_cp.analysis.moves.patterns import Link
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.frame import spot

_HEAD, _HEAD_ANGLE = 8, radians(24)
# An arrow bows to its left by this share of its length, so as to miss the candidates in line.
_BOW, _LEAST_BOW, _MOST_BOW = 0.14, 26, 36


def link_arrow(ruleset: Ruleset, link: Link, kind: str) -> str:
    """From one node to the other, between the nearest of their candidates."""
    starts, ends = (
        [spot(ruleset, each) for each in each_candidate(node)] for node in (link.start, link.end)
    )
    pairs = [(complex(a.x, a.y), complex(b.x, b.y)) for a in starts for b in ends]
    start, end = min(pairs, key=lambda pair: abs(pair[0] - pair[1]))
    length = abs(end - start)
    bow = min(max(length * _BOW, _LEAST_BOW), _MOST_BOW)
    bend = (start + end) / 2 - 1j * (end - start) / length * bow
    clearance = starts[0].room / 2
    start, end = (at + (bend - at) / abs(bend - at) * clearance for at in (start, end))
    return arrow(start, bend, end, kind)


def arrow(start: complex, bend: complex, end: complex, kind: str) -> str:
    back = (bend - end) / abs(bend - end)
    left, right = (end + back * rect(_HEAD, side * _HEAD_ANGLE) for side in (-1, 1))
    shaft = f"M{_point(start)}Q{_point(bend)} {_point(end + back * _HEAD / 2)}"
    head = f"M{_point(end)}L{_point(left)}L{_point(right)}z"
    return f'<g class="link {kind}"><path d="{shaft}"/><path class="head" d="{head}"/></g>'


def _point(at: complex) -> str:
    return f"{at.real:.0f} {at.imag:.0f}"
