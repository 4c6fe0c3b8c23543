"""A position as an f-puzzles link. It is read back before it is given out, so it drops no rule."""

import json
from collections.abc import Iterator
from typing import Any

from sudoku_cp.constraints.arrow import Arrow
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.between import Between
from sudoku_cp.constraints.clone import Clone
from sudoku_cp.constraints.even_odd import EvenOdd
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.jigsaw import Jigsaw
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.kropki import USUAL_VALUES, Kropki
from sudoku_cp.constraints.kropki_negative import KropkiNegative
from sudoku_cp.constraints.little_killer import DIRECTIONS, LittleKiller
from sudoku_cp.constraints.min_max import MinMax
from sudoku_cp.constraints.negative import Negative
from sudoku_cp.constraints.non_consecutive import NonConsecutive
from sudoku_cp.constraints.palindrome import Palindrome
from sudoku_cp.constraints.quadruple import Quadruple
from sudoku_cp.constraints.ratio_negative import RatioNegative
from sudoku_cp.constraints.region_sum import RegionSum
from sudoku_cp.constraints.renban import Renban
from sudoku_cp.constraints.sandwich import Sandwich
from sudoku_cp.constraints.sum import SumCage
from sudoku_cp.constraints.thermo import Thermo
from sudoku_cp.constraints.whispers import Whispers
from sudoku_cp.constraints.windoku import Windoku
from sudoku_cp.constraints.xv import XV
from sudoku_cp.constraints.xv_negative import XVNegative
from sudoku_cp.errors import InputError
from sudoku_cp.formats.fpuzzles.lz_string import compress
from sudoku_cp.formats.fpuzzles.reading import default_regions, position_of, prose_of
from sudoku_cp.formats.fpuzzles.rules import SWITCHES
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]
# The plain editor and SudokuPad show these only as drawings. Its add-on knows them by these names.
_DRAWN_LINES = {
    "renban": ("Renban", "#F067F0"),
    "whispers": ("German Whispers", "#67F067"),
    "regionsumline": ("Region Sum Line", "#2ECBFF"),
}


def link_to(position: Position) -> str:
    ruleset, shape = position.ruleset, position.shape
    extras = json.loads(position.extras or "{}")
    puzzle: _Object = {"size": shape.size, "grid": _grid(position, extras.pop("grid", None))}
    puzzle |= {"title": position.name} if position.name else {}
    puzzle |= extras
    wanted = [each for c in ruleset.constraints for each in _equivalents(c, ruleset)]
    for constraint in wanted:
        for key, value in _entries(constraint, shape):
            puzzle[key] = value if value is True else [*puzzle.get(key, ()), value]
            if key in _DRAWN_LINES:
                name, colour = _DRAWN_LINES[key]
                look = {"outlineC": colour, "width": 0.25, "fromConstraint": name}
                puzzle["line"] = [*puzzle.get("line", ()), {"lines": value["lines"], **look}]
    if position.answer_key:
        puzzle["solution"] = list(values_of(position.answer_key))
    try:
        kept = position_of(puzzle)
    except InputError as error:
        raise _refusal(position, f"this: {error.cause}") from None
    for constraint in wanted:
        if constraint not in kept.ruleset.constraints:
            raise _refusal(position, _as_lost(constraint, shape))
    if kept.without_work().board != position.without_work().board:
        raise _refusal(position, "a cell with no candidates")
    puzzle.setdefault("ruleset", prose_of(kept.ruleset))
    packed = compress(json.dumps(puzzle, ensure_ascii=False, separators=(",", ":")))
    return f"https://www.f-puzzles.com/?load={packed}"


def _refusal(position: Position, what: str) -> InputError:
    cause = f"the form 'fpuzzles' cannot hold {what}; --to json holds everything"
    return InputError(cause, position.source, position.line, position.name)


def _as_lost(constraint: Constraint, shape: Shape) -> str:
    if isinstance(constraint, Negative):
        return f"this {constraint.kind} rule: there, it spares just the marked pairs"
    return f"{constraint.name_of(shape, next(iter(constraint.scopes(shape))))} ({constraint.kind})"


def _grid(position: Position, looks: list[_Object] | None) -> list[list[_Object]]:
    shape, board = position.shape, position.without_work().board
    cells = looks or [{} for _ in shape.cells]
    houses = position.ruleset.labelled.get("B")
    regions = sorted(houses.scopes(shape)) if houses else []
    region_of = {cell: number for number, region in enumerate(regions) for cell in region}
    givens, digits = values_of(position.givens), values_of(position.digits)
    defaults = default_regions(shape.size)
    for cell, fields in zip(shape.cells, cells, strict=True):
        if digits[cell]:
            fields |= {"value": digits[cell]} | ({"given": True} if givens[cell] else {})
        if position.excluded & shape.cell_masks[cell]:
            fields["givenPencilMarks"] = list(shape.digits_at(board, cell))
        # Rows stand in for no regions, which not every reader of the format can take.
        if (region := region_of.get(cell, cell // shape.size)) != defaults[cell]:
            fields["region"] = region
    return [cells[start : start + shape.size] for start in range(0, shape.area, shape.size)]


def _equivalents(constraint: Constraint, ruleset: Ruleset) -> list[Constraint]:
    """The same rule in kinds that the format has a key for. The grid holds the regions."""
    shape = ruleset.shape
    match constraint:
        case Jigsaw() if constraint is ruleset.labelled.get("B"):
            return []
        case Jigsaw() | Windoku():
            return list(map(ExtraRegion, constraint.scopes(shape)))
        case KropkiNegative(exempt, differences=(1,), ratios=ratios):
            return [NonConsecutive(exempt), RatioNegative(exempt, ratios)]
        case SumCage(cells, total) if len({*cells}) == len(cells):
            houses = [ruleset.labelled[label] for label in "BCR" if label in ruleset.labelled]
            if any({*cells} <= {*unit} for house in houses for unit in house.scopes(shape)):
                return [Killer(cells, total)]
    return [constraint]


def _entries(constraint: Constraint, shape: Shape) -> Iterator[tuple[str, Any]]:
    def named(cells: Cells) -> list[str]:
        return [_name(*shape.place_of(cell)) for cell in cells]

    for key, (kind, fields) in SWITCHES.items():
        if constraint.kind == kind and constraint.to_fields(shape) == fields:
            yield key, True
    match constraint:
        case NonConsecutive():
            yield "nonconsecutive", True
        case RatioNegative() | XVNegative():
            yield "negative", constraint.kind.removesuffix("-negative")
        case ExtraRegion(cells):
            yield "extraregion", {"cells": named(cells)}
        case Killer(cells, total):
            yield "killercage", {"cells": named(cells)} | ({"value": str(total)} if total else {})
        case Thermo(cells):
            yield "thermometer", {"lines": [named(cells)]}
        case Renban(cells) | Palindrome(cells):
            yield constraint.kind, {"lines": [named(cells)]}
        case Between(cells) | RegionSum(cells):
            yield f"{constraint.kind.replace('-', '')}line", {"lines": [named(cells)]}
        case Whispers(cells, gap):
            yield "whispers", {"lines": [named(cells)], "value": str(gap)}
        case Arrow(bulb=bulb, cells=shaft):
            line = (min(bulb, key=lambda cell: shape.distance(cell, shaft[0])[::-1]), *shaft)
            yield "arrow", {"cells": named(bulb), "lines": [named(line)]}
        case Kropki(cells, colour, value):
            shown = {} if value == USUAL_VALUES[colour] else {"value": str(value)}
            yield "difference" if colour == "white" else "ratio", {"cells": named(cells), **shown}
        case XV(cells, total):
            yield "xv", {"cells": named(cells), "value": "X" if total == 10 else "V"}
        case Sandwich(cells, total):
            row, column = shape.place_of(cells[0])
            cell = _name(row, -1) if cells[1] == cells[0] + 1 else _name(-1, column)
            yield "sandwichsum", {"cell": cell, "value": str(total)}
        case LittleKiller(cells, total):
            (row, column), (down, right) = shape.place_of(cells[0]), constraint.step(shape)
            direction = next(name for name, step in DIRECTIONS.items() if step == (down, right))
            start = {"cell": _name(row - down, column - right), "direction": direction}
            yield "littlekillersum", {**start, "cells": named(cells), "value": str(total)}
        case EvenOdd(cell, parity):
            yield parity, {"cell": named((cell,))[0]}
        case MinMax(cells, extreme):
            yield from ((f"{extreme}imum", {"cell": name}) for name in named(cells))
        case Quadruple(cells, digits):
            yield "quadruple", {"cells": named(cells), "values": list(digits)}
        case Clone(cells, copy):
            yield "clone", {"cells": named(cells), "cloneCells": named(copy)}


def _name(row: int, column: int) -> str:
    return f"R{row + 1}C{column + 1}"
