"""A position as an f-puzzles link. It is read back before it is given out, so it drops no rule."""

import json
from collections.abc import Iterator
from typing import Any

from sudoku_cp.constraints.base import Cells, Constraint, json_fields
from sudoku_cp.constraints.foreign import FPuzzles, Setting
from sudoku_cp.constraints.houses import regions_of
from sudoku_cp.constraints.negative import Negative
from sudoku_cp.constraints.rays import DIRECTIONS, step_of
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.formats.fpuzzles.add_ons import colours_in, drawings_of
from sudoku_cp.formats.fpuzzles.entries import name_before, names_of
from sudoku_cp.formats.fpuzzles.lz_string import compress
from sudoku_cp.formats.fpuzzles.reading import default_regions, position_of
from sudoku_cp.formats.fpuzzles.sentences import prose_of
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]


def link_to(position: Position) -> str:
    shape, wanted = position.shape, _in_its_kinds(position.ruleset)
    extras = json.loads(position.extras or "{}")
    puzzle: _Object = {"size": shape.size, "grid": _grid(position, extras.pop("grid", None))}
    puzzle |= {"title": position.name} if position.name else {}
    puzzle |= extras | ({"author": position.author} if position.author else {})
    for key, value in _keys(wanted):
        puzzle[key] = value if value is True else [*puzzle.get(key, ()), value]
    if position.answer_key:
        puzzle["solution"] = list(values_of(position.answer_key))
    kept = _read_back(puzzle, position)
    prose = puzzle.get("ruleset") or prose_of(kept)
    unread = [each for each in position.unread if each not in kept.unread]
    puzzle["ruleset"] = "\n".join([prose, *unread]) if unread else prose
    _require_same(position, wanted, _read_back(puzzle, position))
    packed = compress(json.dumps(puzzle, ensure_ascii=False, separators=(",", ":")))
    return f"https://www.f-puzzles.com/?load={packed}"


def _read_back(puzzle: _Object, position: Position) -> Position:
    try:
        return position_of(puzzle)
    except InputError as error:
        raise _refusal(position, f"this: {error.cause}") from None


def _require_same(position: Position, wanted: Ruleset, kept: Position) -> None:
    shape = position.shape
    for constraint in wanted.constraints:
        if constraint not in kept.ruleset.constraints:
            raise _refusal(position, _as_lost(constraint, shape))
    if kept.without_work().board != position.without_work().board:
        raise _refusal(position, "a cell with no candidates")
    for constraint in _in_its_kinds(kept.ruleset).constraints:
        if constraint not in wanted.constraints:
            raise _refusal(position, f"rules in words that state a dropped {constraint.kind} rule")
    if lost := [each for each in position.unread if each not in kept.unread]:
        raise _refusal(position, f"what was not read ({excerpt(lost[0])})")


def _refusal(position: Position, what: str) -> InputError:
    cause = f"the form 'fpuzzles' cannot hold {what}; --to json holds everything"
    return InputError(cause, position.source, position.line, position.name)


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


def _keys(ruleset: Ruleset) -> Iterator[tuple[str, Any]]:
    """Each key with True, or with one more item for its list."""
    shape, colours = ruleset.shape, colours_in(ruleset)
    for each in ruleset.constraints:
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
            for key, drawing in drawings_of(each, shape, colours.get(each.meaning, "grey")):
                yield key, drawing | {"fromConstraint": how.add_on}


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
