"""The constraints that the keys of an f-puzzles file state. Each kind declares its own keys."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from sudoku_cp.constraints import each_class
from sudoku_cp.constraints.base import Cells, Constraint, json_fields
from sudoku_cp.constraints.foreign import FPuzzles, Setting, UnmodelledError
from sudoku_cp.constraints.rays import DIRECTIONS, SIDES, ray
from sudoku_cp.errors import InputError
from sudoku_cp.formats.editors.values import digit_of, is_on, listed, number_in, shown
from sudoku_cp.formats.fpuzzles.add_ons import drawings_of, is_alike
from sudoku_cp.formats.fpuzzles.entries import Entry, entries_of
from sudoku_cp.formats.fpuzzles.stored import KEY, stored_in
from sudoku_cp.geometry.shape import Shape

_FIELDS = {"cell", "cells", "cloneCells", "lines", "value", "values", "direction"}
_LOOKS = {"outlineC", "fontC", "baseC", "width", "height", "size", "angle", "fromConstraint"}
_Values = dict[str, Any]


class _Declared(NamedTuple):
    kind: type[Constraint]
    how: FPuzzles


class Rules:
    """What the keys state. `regions` has each cell's region, or None where it is in none.

    `left` has, by key, whatever did not become a constraint. Of that, `unknown` names what is a
    rule, and `blank` has the key of each clue that is drawn but says nothing.
    """

    def __init__(
        self, puzzle: dict[str, Any], shape: Shape, regions: Sequence[Hashable | None]
    ) -> None:
        self.constraints: list[Constraint] = []
        self.unknown: list[str] = []
        self.blank: list[str] = []
        self.known_keys = {"negative", KEY, *(it.how.key for it in _declared())}
        self.left = {key: value for key, value in puzzle.items() if key not in self.known_keys}
        self._shape, self._setting = shape, Setting(shape, regions, self.constraints)
        self._drawn: list[tuple[str, dict[str, Any]]] = []
        for each in stored_in(puzzle, shape):
            self.constraints.append(each)
            self._drawn += drawings_of(each.settled(shape, []), shape)
        # The rules of the whole grid come last, as they may turn on the marks.
        for declared in _declared():
            if declared.how.form not in ("switch", "negative"):
                self._add_entries(declared, entries_of(puzzle, declared.how.key, shape))
        for declared in _declared():
            if declared.how.form == "switch" and is_on(puzzle.get(key := declared.how.key), key):
                self._switch_on(declared)
        self._add_negatives(listed(puzzle.get("negative") or [], "negative"))

    def shows(self, drawing: Entry) -> bool:
        """Whether the drawing only shows constraints that the plain editor cannot draw."""
        return is_alike(drawing, [fields for key, fields in self._drawn if key == drawing.key])

    def _add_entries(self, declared: _Declared, entries: list[Entry]) -> None:
        key, scattered = declared.how.key, set[int]()
        for number, entry in enumerate(entries, 1):
            try:
                stated = list(_values_in(entry, declared))
                if declared.how.form == "scattered":
                    scattered.update(stated[0]["cells"])
                    continue
                made = [each for values in stated for each in self._made(declared, values)]
                self.blank += [] if made else [key]
            except UnmodelledError as what:
                self.unknown.append(f"{key} {what}")
                made = []
            except InputError as error:
                raise InputError(f"{key} {number}: {error.cause}") from None
            self.constraints += made
            if not made:
                self.left.setdefault(key, []).append(entry.fields)
            elif declared.how.add_on:
                self._drawn += [it for each in made for it in drawings_of(each, self._shape)]
        if scattered:
            self.constraints += self._made(declared, {"cells": tuple(scattered)})

    def _switch_on(self, declared: _Declared) -> None:
        try:
            self.constraints += self._made(declared, {})
        except UnmodelledError as what:
            self.unknown.append(f"{declared.how.key} {what}")
            self.left[declared.how.key] = True

    def _add_negatives(self, names: list[Any]) -> None:
        negatives = {it.how.key: it for it in _declared() if it.how.form == "negative"}
        for name in names:
            if isinstance(name, str) and name in negatives:
                self.constraints += self._made(negatives[name], {})
            else:
                self.unknown.append(f"negative {name if isinstance(name, str) else shown(name)}")
                self.left.setdefault("negative", []).append(name)

    def _made(self, declared: _Declared, values: _Values) -> Sequence[Constraint]:
        kind, how = declared
        made = (how.make or kind.made_in)(self._setting, **how.fixed, **values)
        for constraint in made:
            if cause := constraint.misfit(self._shape):
                raise InputError(cause)
        return made


@cache
def _declared() -> list[_Declared]:
    return [_Declared(kind, how) for kind in each_class() for how in kind.fpuzzles]


def _values_in(entry: Entry, declared: _Declared) -> Iterator[_Values]:
    """For each constraint that the entry states."""
    kind, how = declared
    for field, value in entry.fields.items():
        # A cage may say whether its digits are `unique`, which they are by default.
        if field not in _FIELDS | _LOOKS and bool(value) != (field == "unique"):
            raise UnmodelledError(f"with the field {field}")
    places, values = _places_in(entry, how), _Values()
    for theirs, ours in how.more.items():
        if json_fields(kind)[ours].type == Cells:
            values[ours] = entry.cells(theirs)
        else:
            digits = listed(entry.fields.get(theirs) or [], theirs)
            values[ours] = tuple(digit_of(digit, entry.shape) for digit in digits)
    if entry.clue:
        number = how.letters.get(entry.clue.upper()) if how.letters else number_in(entry.clue)
        if number is None or not how.value:
            raise UnmodelledError(f"with the value {entry.clue}")
        values[how.value] = number
    elif how.value in kind.needed(entry.shape):
        return
    yield from (place | values for place in places)


def _places_in(entry: Entry, how: FPuzzles) -> list[_Values]:
    match how.form:
        case "lines":
            return [{"cells": line} for line in entry.lines() if line[1:]]
        case "arrow":
            bulb = entry.cells()
            return [{"bulb": bulb, "cells": line[1:]} for line in entry.lines() if line[1:]]
        case "cell":
            return [{"cell": entry.cell()}]
        case "scattered":
            return [{"cells": (entry.cell(),)}]
        case "outside":
            return [{"cells": _line_from(entry)}]
        case "diagonal":
            return [{"cells": _diagonal_from(entry)}]
    return [{"cells": entry.cells()}]


def _line_from(entry: Entry) -> Cells:
    for step in SIDES.values():
        if cells := _ray_from(entry, step):
            return cells
    raise InputError(f"{entry.fields['cell']} is not beside a row or a column")


def _diagonal_from(entry: Entry) -> Cells:
    direction = entry.fields.get("direction")
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        raise InputError(f"a direction is UL, UR, DL or DR, not {shown(direction)}")
    if not (cells := _ray_from(entry, DIRECTIONS[direction])):
        raise InputError(f"{direction} from {entry.fields['cell']} does not point into the grid")
    if entry.fields.get("cells") and set(entry.cells()) != set(cells):
        raise UnmodelledError("with other cells than its diagonal")
    return cells


def _ray_from(entry: Entry, step: tuple[int, int]) -> Cells:
    """Nothing unless the entry stands outside the grid, and one step takes it inside."""
    (row, column), shape, lines = entry.place(), entry.shape, range(entry.shape.size)
    first = row + step[0], column + step[1]
    if (row in lines and column in lines) or not (first[0] in lines and first[1] in lines):
        return ()
    return ray(shape, shape.cell_at(*first), step)
