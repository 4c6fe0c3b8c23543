"""What the items of an ISS string mean."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoku_cp.constraints import constraints_of
from sudoku_cp.constraints.arrow import Arrow
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.between import Between
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.houses import grouped
from sudoku_cp.constraints.jigsaw import Jigsaw
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.kropki import Kropki
from sudoku_cp.constraints.little_killer import LittleKiller
from sudoku_cp.constraints.palindrome import Palindrome
from sudoku_cp.constraints.quadruple import Quadruple
from sudoku_cp.constraints.region_sum import RegionSum
from sudoku_cp.constraints.renban import Renban
from sudoku_cp.constraints.sandwich import Sandwich
from sudoku_cp.constraints.sum import SumCage
from sudoku_cp.constraints.thermo import Thermo
from sudoku_cp.constraints.whispers import Whispers
from sudoku_cp.constraints.windoku import Windoku
from sudoku_cp.constraints.xv import XV
from sudoku_cp.errors import InputError
from sudoku_cp.formats.iss.items import (
    Item,
    cell_named,
    cells_named,
    diagonal_from,
    digit_in,
    line_named,
    number_in,
    top_level,
)
from sudoku_cp.formats.rules import with_regions, with_unknown
from sudoku_cp.geometry.cells import BLANK, Cell, bits_of, symbol_of
from sudoku_cp.geometry.shape import Shape, shape_of, usual_blocks, usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_FLAGS = {
    "AntiKnight": "anti-knight",
    "AntiKing": "anti-king",
    "AntiConsecutive": "non-consecutive",
    "StrictKropki": "kropki-negative",
    "StrictXV": "xv-negative",
}
_ON_CELLS = (
    *("Thermo", "Arrow", "Renban", "Palindrome", "Between", "RegionSumLine", "Whisper"),
    *("AllDifferent", "WhiteDot", "BlackDot", "X", "V"),
)
_WITH_ARGUMENTS = ("Diagonal", "Cage", "Sum", "PillArrow", "Quad", "Sandwich", "LittleKiller")
# Read before the others, or a hint to the solver.
_NO_CONSTRAINTS = ("Shape", "NoBoxes", "Jigsaw", "Given", "SearchPriority")


class _UnmodelledError(Exception):
    """An item that we have no constraint for, by its name."""


def position_of(text: str) -> Position:
    items, unknown = top_level(re.sub(r"\s", "", text))
    shape, constraints = _layout(items)
    allowed = {cell: set(shape.digits) for cell in shape.cells}
    faults = []
    for item in items:
        try:
            made = list(_constraints(item, shape, constraints))
            if cause := next(filter(None, (each.misfit(shape) for each in made)), None):
                raise InputError(cause)
            for cell, digits in _candidates(item, shape):
                allowed[cell].intersection_update(digits)
            constraints += made
        except _UnmodelledError as name:
            unknown.append(str(name))
        except InputError as error:
            faults.append((item.name, f"in the ISS item {item}: {error.cause}"))
    # A rule that we lack may bring cells and digits of its own.
    if faults and not unknown:
        raise InputError(faults[0][1])
    givens = "".join(symbol_of(*left) if len(left) == 1 else BLANK for left in allowed.values())
    excluded = bits_of(
        shape.candidate(cell, digit)
        for cell, left in allowed.items()
        for digit in shape.digits
        if digit not in left
    )
    position = Position(givens, excluded=excluded, ruleset=Ruleset(shape, tuple(constraints)))
    return with_unknown(position, *unknown, *(f"an unreadable {name}" for name, _ in faults))


def _layout(items: list[Item]) -> tuple[Shape, list[Constraint]]:
    sizes = {_size(item) for item in items if item.name == "Shape"} or {9}
    if len(sizes) > 1:
        raise InputError("the ISS string has two shapes")
    shape = usual_shape(sizes.pop())
    if any(item.name == "NoBoxes" for item in items):
        shape = shape_of(shape.size, None)
    constraints: list[Constraint] = []
    for item in (item for item in items if item.name == "Jigsaw"):
        marks = "".join(item.arguments[-1:])
        if len(marks) != shape.area:
            raise InputError(f"the ISS Jigsaw has {len(marks)} cells, not {shape.area}")
        pieces = [
            tuple(c for c in shape.cells if marks[c] == mark) for mark in dict.fromkeys(marks)
        ]
        whole = [piece for piece in pieces if len(piece) == shape.size]
        if len(whole) == len(pieces) - 1:  # One mark is for the cells that no piece has.
            constraints += map(ExtraRegion, whole)
        elif shape.blocks or constraints or any(each.name == "DisjointSets" for each in items):
            constraints.append(Jigsaw.of(marks))
        else:
            shape, constraints = with_regions(marks, shape.size)
    return shape, constraints


def _size(item: Item) -> int:
    sides = re.fullmatch("([0-9]{1,2})x([0-9]{1,2})", "".join(item.arguments[:1]) or "9x9")
    if not sides or sides[1] != sides[2]:
        raise InputError(f"the ISS Shape {item} is not a square grid")
    if "~".join(item.arguments[1:]) not in ("", sides[1], f"1-{sides[1]}"):
        raise InputError(f"the ISS Shape {item} has other digits or houses than a sudoku")
    return int(sides[1])


def _candidates(item: Item, shape: Shape) -> Iterator[tuple[Cell, Sequence[int]]]:
    if item.name == "Given":
        for name, *digits in (each.split("_") for each in item.arguments if each):
            yield cell_named(name, shape), [digit_in(digit, shape) for digit in digits if digit]


def _constraints(item: Item, shape: Shape, others: list[Constraint]) -> Iterator[Constraint]:
    match item.name, *item.arguments:
        case name, *_ if name in _NO_CONSTRAINTS:
            pass
        case (name,) if name in _FLAGS:
            yield from constraints_of(_FLAGS[name], {}, shape)
        case ("Windoku",):
            yield from _windows(shape)
        case ("DisjointSets",):
            yield from _disjoint_sets(shape)
        case "Diagonal", "1" | "-1" as slope:
            direction = "rising" if slope == "1" else "falling"
            yield from constraints_of("diagonal", {"direction": direction}, shape)
        case "Cage", total, *names:
            yield from _cage(cells_named(names, shape), number_in(total or "0"))
        case "Sum", total, *names:
            if "_" in total:
                raise _UnmodelledError("Sum with coefficients")
            yield SumCage(cells_named(names, shape), number_in(total))
        case "Whisper", gap, *names if not gap[:1].isalpha():
            yield Whispers(cells_named(names, shape), number_in(gap))
        case "PillArrow", "2" | "3" as length, *names:
            if shape.size > 9:
                raise _UnmodelledError("PillArrow, where digits pass 9")
            cells = cells_named(names, shape)
            yield Arrow(tuple(sorted(cells[: int(length)])), cells[int(length) :])
        case "Quad", name, *digits:
            row, column = shape.place_of(corner := cell_named(name, shape))
            if shape.size - 1 in (row, column):
                raise InputError(f"the square from {name} is off the grid")
            cells = tuple(Cell(corner + step) for step in (0, 1, shape.size, shape.size + 1))
            yield Quadruple(cells, tuple(sorted(digit_in(digit, shape) for digit in digits)))
        case "Sandwich", total, line:
            yield Sandwich(line_named(line, shape), number_in(total))
        case "LittleKiller", total, first:
            yield LittleKiller(diagonal_from(first, shape), number_in(total))
        case name, *names if name in _ON_CELLS:
            yield from _on_cells(name, cells_named(names, shape), shape, others)
        case name, *_ if name in _FLAGS or name in _WITH_ARGUMENTS:
            raise InputError("its arguments are not those of its kind")
        case _:
            raise _UnmodelledError(item.name)


def _on_cells(name: str, cells: Cells, shape: Shape, others: list[Constraint]) -> list[Constraint]:
    match name:
        case "Thermo":
            return [Thermo(cells)]
        case "Renban":
            return [Renban(cells)]
        case "Palindrome":
            return [Palindrome(cells)]
        case "Between":
            return [Between(cells)] if len(cells) != 2 else []
        case "Arrow":
            return [Arrow(cells[:1], cells[1:])]
        case "Whisper":
            return [Whispers(cells, 5)]
        case "AllDifferent":
            return (
                [ExtraRegion(tuple({*cells}))] if len({*cells}) == shape.size else _cage(cells, 0)
            )
        case "RegionSumLine":
            if not shape.blocks and not any(each.stands_for_blocks for each in others):
                raise _UnmodelledError("RegionSumLine without regions")
            return [RegionSum(cells)]
    pairs = [pair for pair in combinations(sorted({*cells}), 2) if shape.distance(*pair) == (0, 1)]
    if not pairs:
        raise InputError("no two of its cells are side by side")
    if name in ("X", "V"):
        return [XV(pair, 10 if name == "X" else 5) for pair in pairs]
    return [Kropki(p, "white", 1) if name == "WhiteDot" else Kropki(p, "black", 2) for p in pairs]


def _cage(cells: Cells, total: int) -> list[Constraint]:
    """A total of 0 is none. A cell that is listed twice counts twice."""
    each_once = tuple(dict.fromkeys(cells))
    if total and each_once != cells:
        return [Killer(each_once), SumCage(cells, total)]
    return [Killer(each_once, total or None)]


def _windows(shape: Shape) -> Sequence[Constraint]:
    """Unlike ours, its windows never touch the edge."""
    if not usual_blocks(shape.size):
        return []
    windows = Windoku().scopes(usual_shape(shape.size))
    inner = [cells for cells in windows if shape.size - 1 not in shape.place_of(max(cells))]
    return [Windoku()] if inner == Windoku().scopes(shape) else list(map(ExtraRegion, inner))


def _disjoint_sets(shape: Shape) -> Sequence[Constraint]:
    """They follow the usual blocks, even where those are switched off."""
    if shape.blocks or not (blocks := usual_blocks(shape.size)):
        return constraints_of("disjoint-groups", {}, shape)
    groups = grouped(shape, lambda row, column: (row % blocks[0], column % blocks[1]))
    return list(map(ExtraRegion, groups))
