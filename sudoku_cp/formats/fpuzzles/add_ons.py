"""The drawings that stand for a constraint which plain f-puzzles does not know.

The plain editor and SudokuPad show nothing else of it. An add-on removes them again, by its name
in their `fromConstraint`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.looks import COLOURS, Cage, CellMark, Line, OutsideClue
from sudoku_cp.errors import InputError
from sudoku_cp.formats.fpuzzles.entries import Entry, name_before, names_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]
_BLACK, _WHITE, _CLEAR = "#000000", "#FFFFFF", "#FFFFFF00"
_FRAMES = {
    "circle": "\N{LARGE CIRCLE}",
    "square": "\N{WHITE VERTICAL RECTANGLE}",
    "diamond": "\N{WHITE DIAMOND}",
}
_OUTLINES = {"dotted": "orange", "dash-dot": "blue"}
# SudokuPad tints an indexer's cells in these, whatever the link says.
_TINTS = {"upright bars": "red", "level bars": "green", "corners": "blue"}


def colours_in(ruleset: Ruleset) -> dict[str, str]:
    """By meaning, for what is drawn here. No two lines that mean different things share one."""
    drawn = [each for each in ruleset.constraints if all(how.add_on for how in each.fpuzzles)]
    own = {each.look.colour for each in drawn if isinstance(each.look, Line)}
    spare = [colour for colour in COLOURS if colour not in {"grey", *own}]
    colours: dict[str, str] = {}
    # So the widest gap of a whispers line is green, and the next one orange, as solvers know them.
    for each in sorted(drawn, key=lambda each: each.tag or "", reverse=True):
        if isinstance(each.look, CellMark) and each.look.symbol in _TINTS:
            colours[each.meaning] = _TINTS[each.look.symbol]
        elif isinstance(each.look, Cage):
            colours[each.meaning] = _OUTLINES[each.look.outline]
        elif isinstance(each.look, Line) and each.meaning not in colours:
            if each.look.colour not in own and not spare:
                raise InputError("more sorts of line than a link has colours")
            colours[each.meaning] = each.look.colour if each.look.colour in own else spare.pop()
            own.discard(each.look.colour)
    return colours


def drawings_of(
    constraint: Constraint, shape: Shape, colour: str = "grey"
) -> Iterator[tuple[str, _Object]]:
    """Each with its key. There are none for a look that a link cannot show."""
    if constraint.look is None or len(drawn := constraint.drawn_on(shape)) != 1:
        return
    (cells,), paint = drawn, COLOURS[colour]
    names = names_of(cells, shape)
    match constraint.look:
        case Line(ends=ends) if ends != "arrow":
            yield "line", {"lines": [names], "outlineC": paint, "width": 0.25}
            end = {"baseC": paint if ends == "bulb" else _WHITE, "outlineC": paint}
            marked = {"bulb": names[:1], "circles": [names[0], names[-1]]}.get(ends, [])
            for name in marked:
                yield "circle", {"cells": [name], **end, "width": 0.8, "height": 0.8}
            if ends == "start":
                dot = {"baseC": paint, "outlineC": paint, "width": 0.35, "height": 0.35}
                yield "circle", {"cells": names[:1], **dot}
            for name in (names[0], names[-1]) if ends == "diamonds" else ():
                yield (
                    "rectangle",
                    {"cells": [name], **end, "width": 0.6, "height": 0.6, "angle": 45},
                )
        case OutsideClue(frame) if frame in _FRAMES:
            for text, size in (_FRAMES[frame], 1.2), (constraint.clue, 0.7):
                at = [name_before(cells, shape)]
                yield "text", {"cells": at, "value": text, "fontC": _BLACK, "size": size}
        case CellMark("ring"):
            ring = {"baseC": _CLEAR, "outlineC": _BLACK, "width": 0.85, "height": 0.85}
            yield from (("circle", {"cells": [name], **ring}) for name in names)
        case CellMark(symbol) if symbol in _TINTS:
            yield "cage", {"cells": names, "outlineC": paint, "fontC": _BLACK}
        case Cage() if len(set(cells)) == len(cells):
            clue = {"value": constraint.clue, "unique": False}
            yield "cage", {"cells": names, "outlineC": paint, "fontC": _BLACK, **clue}


def is_alike(drawing: Entry, ours: Sequence[_Object]) -> bool:
    """Whether it has the places and the text of drawings of ours, whatever its colours and size."""
    if not ours:
        return False
    if drawing.key == "line":
        return _traces(drawing.fields) <= {trace for each in ours for trace in _traces(each)}
    text = str(drawing.fields.get("value") or "").strip()
    places = {name for each in ours if each.get("value", "") == text for name in each["cells"]}
    names = _names(drawing.fields.get("cells"))
    # An add-on draws all indexers of a sort as one cage.
    return bool(names) and names <= places and (drawing.key == "cage" or len(names) == 1)


def _traces(fields: _Object) -> set[frozenset[str]]:
    lines = fields.get("lines")
    return set(map(_names, lines if isinstance(lines, list) else [lines]))


def _names(cells: object) -> frozenset[str]:
    """A drawing may well run outside the grid."""
    return (
        frozenset(str(name).upper() for name in cells) if isinstance(cells, list) else frozenset()
    )
