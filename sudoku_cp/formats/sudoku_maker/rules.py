"""The constraints of a Sudoku Maker puzzle. Each kind declares its own type."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from sudoku_cp.constraints import each_class
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.foreign import Setting, SudokuMaker, UnmodelledError
from sudoku_cp.constraints.rays import SIDES, ray
from sudoku_cp.errors import InputError
from sudoku_cp.formats.drawn.mark import cells_at
from sudoku_cp.formats.editors.values import digit_of, listed, number_in, objects_in, shown, text_in
from sudoku_cp.geometry.shape import Shape

_Object = dict[str, Any]
_FIELDS = {
    *("type", "name", "disabled", "style", "cells", "lines", "thermometers", "cages", "clues"),
    *("groups", "bulbsWithArrows", "negative"),
}
# Whether the dots of a type spare their pairs the negative rule of the other type.
_SPARING = {200: "overrideNegativeRatios", 201: "overrideNegativeDifferences"}


def constraints_in(
    entry: _Object, entries: Sequence[_Object], setting: Setting
) -> list[Constraint]:
    """Those of one of the `entries`. It raises `UnmodelledError` if that says more than we can."""
    declared = [
        (kind, how)
        for kind, how in _declared()
        if how.type == entry["type"] and all(bool(entry.get(it)) == how.when[it] for it in how.when)
    ]
    if not any(how.type == entry["type"] for _, how in _declared()):
        raise UnmodelledError
    known = _FIELDS.union(_SPARING.values(), *({*how.more, *how.when} for _, how in declared))
    if unknown := [field for field, value in entry.items() if value and field not in known]:
        raise UnmodelledError(f"with {unknown[0]}")
    shape, made = setting.shape, list[Constraint]()
    for kind, how in declared:
        settings = {ours: _setting(entry, theirs, shape) for theirs, ours in how.more.items()}
        stated = (
            _negative(entry, entries, shape)
            if how.form == "negative"
            else _values_in(entry, how, shape)
        )
        for values in stated:
            if how.value in kind.needed(shape) and how.value not in values:
                raise UnmodelledError("without its number")
            made += (how.make or kind.made_in)(setting, **how.fixed, **settings, **values)
    if any(each.misfit(shape) for each in made):
        raise UnmodelledError("in a form that we lack")
    return made


def kind_of(number: int) -> str:
    kinds = (kind.kind for kind, how in _declared() if how.type == number)
    return next(kinds, f"a constraint of type {number}")


@cache
def _declared() -> list[tuple[type[Constraint], SudokuMaker]]:
    return [(kind, how) for kind in each_class() for how in kind.sudoku_maker]


def _values_in(entry: _Object, how: SudokuMaker, shape: Shape) -> Iterator[_Object]:
    """For each constraint that the entry states, by the form that its kind declares."""
    match how.form:
        case "switch":
            yield {}
        case "cells" if cells := cells_in(entry.get("cells"), shape):
            yield {"cells": cells}
        case "each cell":
            yield from ({"cell": cell} for cell in cells_in(entry.get("cells"), shape))
        case "lines":
            lines = listed(entry.get("lines") or entry.get("thermometers") or [], "lines")
            yield from ({"cells": it} for line in lines if (it := cells_in(line, shape))[1:])
        case "twins":
            for group in listed(entry.get("groups") or [], "groups"):
                cells = cells_in(group, shape)
                yield from ({"cells": cells[:1], "copy": (cell,)} for cell in cells[1:])
        case "arrows":
            for arrow in objects_in(entry, "bulbsWithArrows"):
                bulb = cells_in(arrow.get("bulbCells"), shape)
                shafts = [
                    cells_in(it, shape)[1:] for it in listed(arrow.get("arrows") or [], "arrows")
                ]
                yield from ({"bulb": bulb, "cells": shaft} for shaft in shafts if shaft)
        case "cages" | "edges" | "corners" | "outside" | "diagonal":
            for clue in objects_in(entry, "cages" if how.form == "cages" else "clues"):
                yield {"cells": _cells_of(clue, how.form, shape), **_clue(clue, how, shape)}


def _clue(clue: _Object, how: SudokuMaker, shape: Shape) -> _Object:
    if not how.value:
        return {
            "digits": tuple(
                digit_of(it, shape) for it in listed(clue.get("digits") or [], "digits")
            )
        }
    if (text := text_in(clue.get("value"))) and number_in(text) is None:
        raise UnmodelledError(f"with the value {text}")
    return {how.value: number_in(text)} if text else {}


def _cells_of(clue: _Object, form: str, shape: Shape) -> Cells:
    size = shape.size
    if form == "cages":
        return cells_in(clue.get("cells"), shape)
    if form == "edges":
        row, rest = divmod(_index(clue.get("edge")), 2 * size)
        is_below, column = divmod(rest, size)
        places = (
            [(row, column), (row + 1, column)] if is_below else [(row, column - 1), (row, column)]
        )
        return cells_at(places, shape)
    if form == "corners":
        row, column = divmod(_index(clue.get("corner")), size + 1)
        around = product((row - 1, row), (column - 1, column))
        return tuple(cell for place in around for cell in cells_at([place], shape))
    row, column = (each - 1 for each in divmod(_index(clue.get("outerCell")), size + 2))
    slope = -1 if clue.get("diagonal") == 1 else 1
    for down, right in SIDES.values() if form == "outside" else [(1, slope), (-1, -slope)]:
        if first := cells_at([(row + down, column + right)], shape):
            return () if cells_at([(row, column)], shape) else ray(shape, first[0], (down, right))
    return ()


def _negative(entry: _Object, entries: Sequence[_Object], shape: Shape) -> Iterator[_Object]:
    if values := {_index(each) for each in listed(entry.get("negative") or [], "negative")}:
        sparing = [
            each
            for each in entries
            if each["type"] == entry["type"]
            or (entry["type"] in _SPARING and each.get(_SPARING.get(each["type"], "")))
        ]
        pairs = (
            _cells_of(it, "edges", shape) for each in sparing for it in objects_in(each, "clues")
        )
        yield {"values": tuple(sorted(values)), "exempt": tuple(filter(None, pairs))}


def _setting(entry: _Object, name: str, shape: Shape) -> int | tuple[tuple[int, ...], ...]:
    """A number, or sets of digits, each as a mask with bit d for the digit d."""
    if name != "groups":
        return _index(entry.get(name))
    masks = map(_index, listed(entry.get(name), name))
    return tuple(tuple(digit for digit in shape.digits if mask >> digit & 1) for mask in masks)


def cells_in(indices: object, shape: Shape) -> Cells:
    numbers = [_index(each) for each in listed(indices or [], "cells")]
    if max(numbers, default=0) >= shape.area:
        raise InputError(f"cell {max(numbers)} is off the {shape.size}x{shape.size} grid")
    return tuple(shape.cells[number] for number in numbers)


def _index(value: object) -> int:
    number = number_in(value)
    if number is None or number < 0:
        raise InputError(f"{shown(value)} stands where a whole number should")
    return number
