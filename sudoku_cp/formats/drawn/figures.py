"""What an editor draws, before anything is made of it."""

from typing import Literal, NamedTuple

# Down and right from the grid's corner, in cells. The first cell's centre is (0.5, 0.5).
Point = tuple[float, float]
# A row and a column, from 0. It may lie outside the grid.
Place = tuple[int, int]


class Stroke(NamedTuple):
    """`origins` number the entries of the file that a figure came from, where a format cares."""

    points: tuple[Point, ...]
    paint: str
    has_head: bool = False
    origins: tuple[int, ...] = ()


class Symbol(NamedTuple):
    """A long `circle` is a pill, and a `shape` any other. The `angle` is in degrees, clockwise."""

    outline: Literal["circle", "rectangle", "text", "shape"]
    centre: Point
    height: float = 0
    width: float = 0
    paint: str = ""
    border: str = ""
    text: str = ""
    angle: float = 0
    origins: tuple[int, ...] = ()


class Cage(NamedTuple):
    """A hidden one only tells an editor's checker that its digits differ."""

    places: tuple[Place, ...]
    text: str = ""
    paint: str = ""
    is_hidden: bool = False
    origins: tuple[int, ...] = ()


Figure = Stroke | Symbol | Cage


def centre_of(place: Place) -> Point:
    return place[0] + 0.5, place[1] + 0.5
