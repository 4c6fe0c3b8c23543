"""A Sudoku Maker puzzle as a position. What we lack is refused by its name."""

from dataclasses import replace
from typing import Any

from sudoku_cp.constraints.foreign import Setting, UnmodelledError
from sudoku_cp.errors import InputError
from sudoku_cp.formats.drawn.reading import with_drawings
from sudoku_cp.formats.editors.notes import label_of, naming
from sudoku_cp.formats.editors.regions import layout_of
from sudoku_cp.formats.editors.values import digit_of, listed, number_in, objects_in, text_in
from sudoku_cp.formats.prose.account import parsed
from sudoku_cp.formats.rules import with_unknown
from sudoku_cp.formats.sudoku_maker.drawings import COSMETIC, figures_of
from sudoku_cp.formats.sudoku_maker.rules import constraints_in, kind_of
from sudoku_cp.geometry.cells import BLANK, symbol_of
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]
_GIVENS, _REGIONS, _CODE, _ROWS_AND_COLUMNS, _FOG = 0, 1, 1000, 2003, (4000, 4001)
_NO_RULES = (_GIVENS, _REGIONS, _ROWS_AND_COLUMNS, *_FOG, *COSMETIC)
_LACKING = {304: "look-and-say cages", 405: "sequence lines", _CODE: "custom code"}
_MOST_CONSTRAINTS = 200


def position_of(record: _Object) -> Position:
    puzzle = record.get("puzzle") or record.get("sudoku")
    if not isinstance(puzzle, dict):
        raise InputError("the Sudoku Maker link has no puzzle")
    with naming("Sudoku Maker", puzzle.get("name")):
        return _position(puzzle)


def _position(puzzle: _Object) -> Position:
    entries = [each for each in objects_in(puzzle, "constraints") if not each.get("disabled")]
    if len(entries) > _MOST_CONSTRAINTS:
        raise InputError(f"'constraints' is over the limit of {_MOST_CONSTRAINTS} items")
    if any(not isinstance(each.get("type"), int) for each in entries):
        raise InputError("each constraint needs a number for its type")
    types = [each["type"] for each in entries]
    size = _size(puzzle, types)
    regions = _regions(entries, size)
    shape, constraints = layout_of(regions, size)
    unknown, unread = ["several sets of regions"] * (types.count(_REGIONS) > 1), []
    for entry in (each for each in entries if each["type"] not in _NO_RULES):
        # It is drawn, but may stand for another rule.
        if entry.get("solverIgnored") and entry["type"] != _CODE:
            unread.append(f"{_name_of(entry)}, which the editor's solver is told to ignore")
            continue
        try:
            constraints += constraints_in(entry, entries, Setting(shape, regions, constraints))
        except UnmodelledError as what:
            unknown.append(f"{_name_of(entry)} {what}".strip())
    position = replace(
        _digits(objects_in(puzzle, "cells"), Ruleset(shape, tuple(constraints)), _GIVENS in types),
        name=label_of(puzzle.get("name")),
        author=label_of(puzzle.get("author")),
        has_fog=any(each in types for each in _FOG),
        extras="{}",
    )
    prose = parsed(text_in(puzzle.get("comment")), position.ruleset)
    figures = [it for each in entries if each["type"] in COSMETIC for it in figures_of(each, shape)]
    return with_unknown(with_drawings(position.with_unread(*unread), prose, figures)[0], *unknown)


def _name_of(entry: _Object) -> str:
    definition = entry.get("definition")
    own = label_of(
        entry.get("name") or (definition.get("name") if isinstance(definition, dict) else None)
    )
    name = _LACKING.get(entry["type"]) or kind_of(entry["type"])
    return f"{name} ({own})" if own else name


def _size(puzzle: _Object, types: list[int]) -> int:
    width, height = (number_in(puzzle.get(it, puzzle.get("size", 9))) for it in ("width", "height"))
    if width is None or width != height:
        raise InputError("the grid is not square")
    lowest, highest = puzzle.get("minDigit", 1), puzzle.get("maxDigit", 9)
    if puzzle.get("type") == "custom":
        if (lowest, highest) != (1, width):
            digits = f"{number_in(lowest)} to {number_in(highest)}"
            raise InputError(f"a {width}x{width} grid with the digits {digits} is not supported")
        if _ROWS_AND_COLUMNS not in types:
            raise InputError("a grid without the rules of rows and columns is not supported")
    return usual_shape(width).size


def _regions(entries: list[_Object], size: int) -> list[int | None]:
    """Each cell's, or None where it lies in none."""
    maps = [listed(it.get("regions"), "regions") for it in entries if it["type"] == _REGIONS]
    if maps and len(maps[0]) != size * size:
        raise InputError(f"'regions' must have {size * size} items")
    numbers = map(number_in, maps[0] if maps else [None] * (size * size))
    return [None if number is None or number < 0 else number for number in numbers]


def _digits(cells: list[_Object], ruleset: Ruleset, has_givens: bool) -> Position:
    """A grid that the setter filled is the stored solution, as it is when the editor exports it."""
    shape = ruleset.shape
    if len(cells) > shape.area:
        raise InputError(f"'cells' has more than {shape.area} items")
    digits = [symbol_of(digit_of(it["value"], shape)) if it.get("value") else BLANK for it in cells]
    are_given = [has_givens and bool(each.get("given")) for each in cells]
    givens, entries = (
        "".join(
            it if is_given == wanted else BLANK
            for it, is_given in zip(digits, are_given, strict=True)
        ).ljust(shape.area, BLANK)
        for wanted in (True, False)
    )
    position = Position(givens, entries, ruleset=ruleset)
    if BLANK in position.digits or not position.has_work:
        return position
    return Position(givens, ruleset=ruleset, answer_key=position.digits)
