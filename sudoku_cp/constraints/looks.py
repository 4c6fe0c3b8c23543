"""How a kind looks in the grid, as data. Pictures and links each draw it in their own way."""

from typing import Literal, NamedTuple

# The names by which rules in words speak of lines.
COLOURS = {
    "grey": "#bdbdbd",
    "green": "#7fd87f",
    "purple": "#cd8fdd",
    "blue": "#7cc4f2",
    "peach": "#f5b183",
    "teal": "#4fc4b8",
    "red": "#f28b8b",
    "yellow": "#d4c65a",
    "lilac": "#a79fd1",
    "pink": "#eb8fc0",
    "brown": "#c09a78",
    "navy": "#7f9bd1",
    "orange": "#ffa63d",
}
# What tells one line from another where there is no colour.
Texture = Literal[
    "solid",
    "hollow",
    "dashed",
    "beaded",
    "wide",
    "wide hollow",
    "thin",
    "thin double",
    "thin dashed",
    "dotted",
    "dash-dot",
    "hollow dashed",
    "ticked",
    "ringed",
    "wavy",
    "zigzag",
]


class Line(NamedTuple):
    """Through its cells in order. An arrow is a bulb or pill, and a shaft."""

    colour: str
    texture: Texture
    ends: Literal["plain", "start", "bulb", "arrow", "circles", "diamonds"] = "plain"


class Cage(NamedTuple):
    """With the clue in its corner."""

    outline: Literal["dashed", "dotted", "dash-dot"]


class Area(NamedTuple):
    """Cells that belong together. Twins are two areas, whose cells match one by one."""

    style: Literal["shaded", "twins", "bordered", "diagonal"]


class Dot(NamedTuple):
    """On the side or corner that its cells share. A chevron points to the second cell."""

    style: Literal["white", "black", "letter", "digits", "chevron"]


class CellMark(NamedTuple):
    """In each of its cells."""

    symbol: Literal["square", "disc", "ring", "min", "max", "upright bars", "level bars", "corners"]


class OutsideClue(NamedTuple):
    """Before its first cell. An arrow points along a diagonal."""

    frame: Literal["plain", "arrow", "circle", "square", "diamond"]


class Outline(NamedTuple):
    """For a rule with no look of its own: a frame, and a tag in each cell that leads to its words.

    Where the order of the cells matters, the tags number them."""

    is_numbered: bool = True


Look = Line | Cage | Area | Dot | CellMark | OutsideClue | Outline
