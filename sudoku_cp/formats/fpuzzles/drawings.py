"""Drawings and coloured cells, which are no constraints, but may stand for a rule."""

import colorsys
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.looks import Area, Cage, CellMark
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt, printable
from sudoku_cp.formats.fpuzzles.entries import Entry
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.model.ruleset import Ruleset

# For each key: the field that has its colour, and the marks that it could be, as prose has them.
DRAWINGS = {
    "line": ("outlineC", "line"),
    "circle": ("baseC", "circle dot corner outside text"),
    "rectangle": ("baseC", "square shaded"),
    "text": ("fontC", "text outside corner"),
    "cage": ("outlineC", "cage shaded"),
}
# Each colour with the hue, in degrees, at which it ends.
_HUES = {"red": 15, "orange": 45, "yellow": 70, "green": 165, "blue": 255, "purple": 340}


def lines_by_colour(drawings: Sequence[Entry]) -> dict[str, list[Cells]]:
    """Nothing, unless they are all lines within the grid, and no two shades share a name."""
    lines = defaultdict[str, list[Cells]](list)
    try:
        for drawing in drawings:
            lines[_colour_of(drawing)] += drawing.lines()
    except InputError:
        return {}
    shades = {str(each.fields.get("outlineC")).upper() for each in drawings}
    return lines if len(shades) == len(lines) and {d.key for d in drawings} == {"line"} else {}


def described(drawings: Sequence[Entry]) -> Iterator[str]:
    """`3 grey circles`, `1 cage with the text 'Sum: 3'`."""
    groups = defaultdict[str, list[str]](list)
    for drawing in drawings:
        colour = "" if drawing.key in ("cage", "text") else _colour_of(drawing)
        groups[f"{colour} {drawing.key}".strip()].append(str(drawing.fields.get("value") or ""))
    for what, texts in groups.items():
        shown = [excerpt(printable(text), 30) for text in dict.fromkeys(texts) if text.strip()]
        examples = ", ".join(shown[:3]) + ", ..." * (len(shown) > 3)
        yield counted(len(texts), what) + (f" ({examples})" if shown else "")


def is_outline(drawing: Entry, ruleset: Ruleset) -> bool:
    """Whether it is a cage without a clue, around cells that a constraint holds together."""
    try:
        is_bare_cage = drawing.key == "cage" and not drawing.clue
        return is_bare_cage and _shows_areas({*drawing.cells()}, ruleset)
    except InputError:
        return False


def shadings(cells: Sequence[dict[str, Any]]) -> dict[str, set[Cell]]:
    """The cells of each colour that the setter gave. A player's own is `highlight`."""
    found = defaultdict[str, set[Cell]](set)
    for cell, fields in enumerate(cells):
        several = fields.get("cArray")
        for shade in filter(
            None, [fields.get("c"), *(several if isinstance(several, list) else ())]
        ):
            if colour_name(shade) != "white":
                found[str(shade).upper()].add(Cell(cell))
    return found


def unexplained(shaded: dict[str, set[Cell]], ruleset: Ruleset) -> Iterator[str]:
    """`9 blue cells`, for each colour that does more than show a constraint."""
    counts = Counter[str]()
    for shade, cells in shaded.items():
        if not _shows_areas(cells, ruleset):
            counts[colour_name(shade) or "coloured"] += len(cells)
    return (counted(number, f"{colour} cell") for colour, number in counts.items())


def _shows_areas(cells: set[Cell], ruleset: Ruleset) -> bool:
    """Whether the cells are just those of some of its regions, cages and marked cells."""
    marks = [each for each in ruleset.constraints if isinstance(each.look, Area | Cage | CellMark)]
    areas = [area for each in marks for area in each.drawn_on(ruleset.shape)]
    return cells == {cell for area in areas if cells.issuperset(area) for cell in area}


def _colour_of(drawing: Entry) -> str:
    return colour_name(drawing.fields.get(DRAWINGS[drawing.key][0]))


def colour_name(shade: object) -> str:
    """Of one like `#F067F0`. Empty for anything else."""
    if not isinstance(shade, str) or not re.fullmatch("#[0-9A-Fa-f]{6}([0-9A-Fa-f]{2})?", shade):
        return ""
    red, green, blue = (value / 255 for value in bytes.fromhex(shade[1:7]))
    hue, saturation, brightness = colorsys.rgb_to_hsv(red, green, blue)
    if saturation < 0.1 or brightness < 0.15:
        return "white" if brightness > 0.97 else "black" if brightness < 0.15 else "grey"
    return next((name for name, end in _HUES.items() if hue * 360 < end), "red")
