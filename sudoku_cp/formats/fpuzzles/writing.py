"""A position as a link to f-puzzles or SudokuPad, which both open an f-puzzles file.

That is read back before it is given out, so it drops no rule.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any
from urllib.parse import quote

from sudoku_cp.constraints.base import Cells, Constraint, json_fields
from sudoku_cp.constraints.foreign import FPuzzles, Setting
from sudoku_cp.constraints.houses import regions_of
from sudoku_cp.constraints.looks import CellMark
from sudoku_cp.constraints.negative import Negative
from sudoku_cp.constraints.rays import DIRECTIONS, step_of
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.formats.doubts import only_solution
from sudoku_cp.formats.editors.lz_string import compress
from sudoku_cp.formats.fpuzzles.add_ons import colours_in, drawings_of
from sudoku_cp.formats.fpuzzles.entries import name_before, names_of
from sudoku_cp.formats.fpuzzles.reading import default_regions, position_of
from sudoku_cp.formats.fpuzzles.sentences import amended_prose, prose_of
from sudoku_cp.formats.fpuzzles.stored import stored
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]
_DESCRIPTION = r"[0-9]+ [a-z]|the |whether |['\"]"
_SECONDS = 2  # To find the solution of a puzzle that came without one.


def link_to(position: Position) -> str:
    with _refusals(position, "fpuzzles"):
        return f"https://www.f-puzzles.com/?load={_packed(position, only_drawn=[])}"


def sudokupad_link(position: Position) -> str:
    """SudokuPad is for playing, so there a rule that f-puzzles lacks needs only to be shown."""
    with _refusals(position, "sudokupad"):
        wanted = _in_its_kinds(position.ruleset)
        bare = Position(position.givens, ruleset=position.ruleset)
        kept = _read_back(_file(bare, wanted, only_drawn=[])).ruleset.constraints
        only_drawn = [each for each in wanted.constraints if each not in kept]
        _require_looks(only_drawn, position.shape)
        return f"https://sudokupad.app/fpuzzles{quote(_packed(position, only_drawn), safe='')}"


@contextmanager
def _refusals(position: Position, form: str) -> Iterator[None]:
    """The cause of an error within is what the form cannot hold."""
    try:
        yield
    except InputError as error:
        cause = f"the form {form!r} cannot hold {error.cause}; --to json holds everything"
        raise InputError(cause, position.source, position.line, position.name) from None


def _packed(position: Position, only_drawn: list[Constraint]) -> str:
    wanted = _in_its_kinds(position.ruleset)
    puzzle = _file(position, wanted, only_drawn)
    kept = _read_back(puzzle)
    setters = puzzle.get("ruleset")
    prose = amended_prose(str(setters), kept.ruleset, only_drawn) if setters else prose_of(kept)
    puzzle["ruleset"] = "\n".join([prose, *_unread_sentences(position, kept)])
    _require_same(position, wanted, _read_back(puzzle))
    is_whole = not (position.unread or position.ignored)
    if not position.answer_key and is_whole and (solution := only_solution(position, _SECONDS)):
        puzzle["solution"] = list(values_of(solution))
    return compress(json.dumps(puzzle, ensure_ascii=False, separators=(",", ":")))


def _file(position: Position, wanted: Ruleset, only_drawn: list[Constraint]) -> _Object:
    extras = json.loads(position.extras or "{}")
    puzzle: _Object = {"size": position.size, "grid": _grid(position, extras.pop("grid", None))}
    credits = {"title": position.name, "author": position.author}
    puzzle |= {key: text for key, text in credits.items() if text} | extras
    for key, value in _keys(wanted, only_drawn):
        puzzle[key] = value if value is True else [*puzzle.get(key, ()), value]
    if position.answer_key:
        puzzle["solution"] = list(values_of(position.answer_key))
    return puzzle | stored(only_drawn, position.shape)


def _unread_sentences(position: Position, kept: Position) -> list[str]:
    """Those that the file lacks. A drawing or a field is only described, so it cannot be restated.

    Nor can a sentence of another editor's file, as it may speak of how that drew its marks.
    """
    missing = [each for each in position.unread if each not in kept.unread]
    for each in missing:
        if position.extras is not None or re.match(_DESCRIPTION, each):
            raise InputError(f"what was not read ({excerpt(each)})")
    return missing


def _read_back(puzzle: _Object) -> Position:
    try:
        return position_of(puzzle)
    except InputError as error:
        raise InputError(f"this: {error.cause}") from None


def _require_looks(constraints: list[Constraint], shape: Shape) -> None:
    for each in constraints:
        if each.look is not None and not any(drawings_of(each, shape)):
            raise InputError(_as_lost(each, shape))
    marked = [each for each in constraints if isinstance(each.look, CellMark)]
    for one, other in pairwise(marked):
        if one.look == other.look and one.drawn_on(shape) != other.drawn_on(shape):
            raise InputError(f"two sets of {one.kind}, which would look like one")


def _require_same(position: Position, wanted: Ruleset, kept: Position) -> None:
    shape = position.shape
    for constraint in wanted.constraints:
        if constraint not in kept.ruleset.constraints:
            raise InputError(_as_lost(constraint, shape))
    if position.has_fog and not kept.has_fog:
        raise InputError("the fog of another editor")
    if kept.without_work().board != position.without_work().board:
        raise InputError("a cell with no candidates")
    for constraint in _in_its_kinds(kept.ruleset).constraints:
        if constraint not in wanted.constraints:
            raise InputError(f"rules in words that state a dropped {constraint.kind} rule")
    if lost := [each for each in position.unread if each not in kept.unread]:
        raise InputError(f"what was not read ({excerpt(lost[0])})")


def _as_lost(constraint: Constraint, shape: Shape) -> str:
    if isinstance(constraint, Negative):
        return f"this {constraint.kind} rule: there, it spares just the marked pairs"
    if constraint.look is None:
        return f"the {constraint.kind} rule"
    return f"{constraint.name_of(shape, constraint.drawn_on(shape)[0])} ({constraint.kind})"


def _grid(position: Position, looks: list[_Object] | None) -> list[list[_Object]]:
    shape, board = position.shape, position.without_work().board
    cells = looks or [{} for _ in shape.cells]
    regions = regions_of(shape, position.ruleset.constraints)
    givens, digits = values_of(position.givens), values_of(position.digits)
    defaults = default_regions(shape.size)
    for cell, fields in zip(shape.cells, cells, strict=True):
        if digits[cell]:
            fields |= {"value": digits[cell]} | ({"given": True} if givens[cell] else {})
        if position.excluded & shape.cell_masks[cell]:
            # SudokuPad shows only the second.
            marks = list(shape.digits_at(board, cell))
            fields |= {"givenPencilMarks": marks, "centerPencilMarks": marks}
        # Rows stand in for no regions, which not every reader of the format can take.
        region = cell // shape.size if regions[cell] is None else regions[cell]
        if region != defaults[cell]:
            fields["region"] = region
    return [cells[start : start + shape.size] for start in range(0, shape.area, shape.size)]


def _in_its_kinds(ruleset: Ruleset) -> Ruleset:
    """The same rules in kinds that the format has a key for, without the regions of the grid."""
    shape, constraints = ruleset.shape, ruleset.constraints
    setting = Setting(shape, regions_of(shape, constraints), constraints)
    others = (each for each in constraints if each is not ruleset.labelled.get("B"))
    return Ruleset(shape, tuple(it for each in others for it in each.equivalents(setting)))


def _keys(ruleset: Ruleset, only_drawn: list[Constraint]) -> Iterator[tuple[str, Any]]:
    """Each key with True, or with one more item for its list."""
    shape, colours = ruleset.shape, colours_in(ruleset)
    for each in ruleset.constraints:
        drawings = drawings_of(each, shape, colours.get(each.meaning, "grey"))
        if each in only_drawn:
            yield from drawings
            continue
        fitting = (how for how in each.fpuzzles if how.fixed.items() <= vars(each).items())
        if (how := next(fitting, None)) is None:
            continue
        if how.form == "negative":
            yield "negative", how.key
        elif how.form == "switch":
            yield how.key, True
        else:
            for place in _places(each, how, shape):
                yield how.key, place | _fields(each, how, shape)
        if how.add_on:
            yield from ((key, it | {"fromConstraint": how.add_on}) for key, it in drawings)


def _places(constraint: Constraint, how: FPuzzles, shape: Shape) -> list[_Object]:
    cells, *others = constraint.drawn_on(shape)
    names = names_of(cells, shape)
    match how.form:
        case "lines":
            return [{"lines": [names]}]
        case "arrow":
            (shaft,) = others
            root = min(cells, key=lambda cell: shape.distance(cell, shaft[0])[::-1])
            return [{"cells": names, "lines": [names_of((root, *shaft), shape)]}]
        case "cell" | "scattered":
            return [{"cell": name} for name in names]
        case "outside":
            return [{"cell": name_before(cells, shape)}]
        case "diagonal":
            way = next(name for name, step in DIRECTIONS.items() if step == step_of(cells, shape))
            return [{"cell": name_before(cells, shape), "direction": way, "cells": names}]
    return [{"cells": names}]


def _fields(constraint: Constraint, how: FPuzzles, shape: Shape) -> _Object:
    fields: _Object = {}
    for theirs, ours in how.more.items():
        value = getattr(constraint, ours)
        are_cells = json_fields(type(constraint))[ours].type == Cells
        fields[theirs] = names_of(value, shape) if are_cells else list(value)
    # What our JSON leaves out as usual, the link does too.
    if how.value and (number := constraint.to_fields(shape).get(how.value)) is not None:
        fields["value"] = constraint.clue if how.letters else str(number)
    return fields
