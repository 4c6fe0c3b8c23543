"""The drawings that stand for a constraint which only an add-on to f-puzzles knows.

The plain editor and SudokuPad show nothing else of it. An add-on removes them again, by its name
in their `fromConstraint`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.looks import COLOURS, CellMark, Line, OutsideClue
from sudoku_cp.errors import InputError
from sudoku_cp.formats.fpuzzles.entries import Entry, name_before, names_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]
_BLACK, _WHITE = "#000000", "#FFFFFF"
_FRAMES = {"circle": "\N{LARGE CIRCLE}", "square": "\N{WHITE VERTICAL RECTANGLE}"}
# SudokuPad tints an indexer's cells in these, whatever the link says.
_TINTS = {"upright bars": "red", "level bars": "green", "corners": "blue"}


def colours_in(ruleset: Ruleset) -> dict[str, str]:
    """By meaning, for what is drawn here. No two lines that mean different things share one."""
    drawn = [each for each in ruleset.constraints if any(how.add_on for how in each.fpuzzles)]
    own = {each.look.colour for each in drawn if isinstance(each.look, Line)}
    spare = [colour for colour in COLOURS if colour not in {"grey", *own}]
    colours: dict[str, str] = {}
    # So the widest gap of a whispers line is green, and the next one orange, as solvers know them.
    for each in sorted(drawn, key=lambda each: each.tag or "", reverse=True):
        if isinstance(each.look, CellMark):
            colours[each.meaning] = _TINTS[each.look.symbol]
        elif isinstance(each.look, Line) and each.meaning not in colours:
            if each.look.colour not in own and not spare:
                raise InputError("a link has too few colours to tell all these lines apart")
            colours[each.meaning] = each.look.colour if each.look.colour in own else spare.pop()
            own.discard(each.look.colour)
    return colours


def drawings_of(
    constraint: Constraint, shape: Shape, colour: str = "grey"
) -> Iterator[tuple[str, _Object]]:
    """Each with its key."""
    (cells,), paint = constraint.drawn_on(shape), COLOURS[colour]
    names = names_of(cells, shape)
    match constraint.look:
        case Line(ends=ends):
            yield "line", {"lines": [names], "outlineC": paint, "width": 0.25}
            end = {"baseC": paint if ends == "bulb" else _WHITE, "outlineC": paint}
            marked = {"bulb": names[:1], "circles": [names[0], names[-1]]}.get(ends, [])
            for name in marked:
                yield "circle", {"cells": [name], **end, "width": 0.8, "height": 0.8}
            for name in (names[0], names[-1]) if ends == "diamonds" else ():
                yield (
                    "rectangle",
                    {"cells": [name], **end, "width": 0.6, "height": 0.6, "angle": 45},
                )
        case OutsideClue(frame):
            for text, size in (_FRAMES[frame], 1.2), (constraint.clue, 0.7):
                at = [name_before(cells, shape)]
                yield "text", {"cells": at, "value": text, "fontC": _BLACK, "size": size}
        case CellMark():
            yield "cage", {"cells": names, "outlineC": paint, "fontC": _BLACK}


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
