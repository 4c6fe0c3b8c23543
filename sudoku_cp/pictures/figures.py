"""The few figures that a ruleset is drawn with, and their SVG. A PDF draws the same ones.

Lengths are pixels, and y grows downward. Colours are opaque and spelled `#rrggbb`.
"""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Literal, NamedTuple

Point = tuple[float, float]
INK, PAPER = "#1b1b1b", "#ffffff"


class Pen(NamedTuple):
    """`styled_as` is the class of the style sheet that says the same, if there is one."""

    colour: str
    width: float
    dashes: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    styled_as: str | None = None


class Stroke(NamedTuple):
    """Each run is one line through its points. Its bends are round if its ends are."""

    runs: Sequence[Sequence[Point]]
    pen: Pen


class Polygon(NamedTuple):
    points: Sequence[Point]
    fill: str


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str
    pen: Pen | None = None


class Text(NamedTuple):
    """`at` is on the baseline."""

    at: Point
    content: str
    size: float
    colour: str = INK
    bold: bool = False
    anchor: Literal["start", "middle"] = "middle"
    styled_as: str | None = None


Figure = Stroke | Polygon | Disc | Text


def svg(figure: Figure) -> str:
    match figure:
        case Stroke(runs, pen):
            look = f'class="{pen.styled_as}"' if pen.styled_as else f'fill="none"{_stroked(pen)}'
            return f'<path {look} d="{"".join(map(_path, runs))}"/>'
        case Polygon(points, fill):
            return f'<path fill="{fill}" d="{_path(points)}z"/>'
        case Disc((x, y), radius, fill, rim):
            look = f'fill="{fill}"{_stroked(rim) if rim else ""}'
            return f'<circle {look} cx="{_short(x)}" cy="{_short(y)}" r="{_short(radius)}"/>'
        case Text((x, y), content, size, colour, bold, anchor, styled_as):
            # Attributes would lose to the style sheet's rule for all text.
            style = f"font-size:{size:g}px;fill:{colour};text-anchor:{anchor}"
            style += ";font-weight:bold" * bold
            look = f'class="{styled_as}"' if styled_as else f'style="{style}"'
            return f'<text {look} x="{_short(x)}" y="{_short(y)}">{escape(content)}</text>'


def _stroked(pen: Pen) -> str:
    look = f' stroke="{pen.colour}" stroke-width="{pen.width:g}" stroke-linecap="{pen.cap}"'
    look += ' stroke-linejoin="round"' * (pen.cap == "round")
    if pen.dashes:
        look += f' stroke-dasharray="{" ".join(map(_short, pen.dashes))}"'
    return look


def _path(points: Sequence[Point]) -> str:
    path = f"M{_short(points[0][0])} {_short(points[0][1])}"
    for (from_x, from_y), (x, y) in pairwise(points):
        if x == from_x:
            path += f"V{_short(y)}"
        elif y == from_y:
            path += f"H{_short(x)}"
        else:
            path += f"L{_short(x)} {_short(y)}"
    return path


def _short(length: float) -> str:
    return f"{round(length, 1):g}"
