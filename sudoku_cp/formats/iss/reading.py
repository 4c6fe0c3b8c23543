"""What an ISS constraint string means: items after each `.`, with arguments after each `~`."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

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
from sudoku_cp.formats.cursor import excerpt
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
_NESTING = ("Or", "And", "Replicate")
# Read before the others, or a hint to the solver.
_NO_CONSTRAINTS = ("Shape", "NoBoxes", "Jigsaw", "Given", "SearchPriority")
_MOST_ARGUMENTS = 2_000


class _Item(NamedTuple):
    name: str
    arguments: Sequence[str]

    def __str__(self) -> str:
        return excerpt("~".join([f".{self.name}", *self.arguments]))


class _UnmodelledError(Exception):
    """An item that we have no constraint for, by its name."""


def position_of(text: str) -> Position:
    items, unknown = _top_level(re.sub(r"\s", "", text))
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


def _top_level(text: str) -> tuple[list[_Item], list[str]]:
    """The items, and the names of those that nest others, which must not be read as rules."""
    if not text.startswith("."):
        raise InputError(f"an ISS constraint string starts with '.', unlike {excerpt(text)}")
    items, nesting, depth = [], [], 0
    for name, *arguments in (item.split("~") for item in text.split(".") if item):
        if len(arguments) > _MOST_ARGUMENTS:
            raise InputError(f"an ISS item is over the limit of {_MOST_ARGUMENTS:,} arguments")
        if name in _NESTING:
            nesting += [] if depth else [name]
            depth += 1
        elif name == "End" and (depth := depth - 1) < 0:
            raise InputError("the ISS string has an .End that closes nothing")
        elif name != "End" and not depth:
            items.append(_Item(name or "Given", arguments))
    return items, nesting


def _layout(items: list[_Item]) -> tuple[Shape, list[Constraint]]:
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


def _size(item: _Item) -> int:
    sides = re.fullmatch("([0-9]{1,2})x([0-9]{1,2})", "".join(item.arguments[:1]) or "9x9")
    if not sides or sides[1] != sides[2]:
        raise InputError(f"the ISS Shape {item} is not a square grid")
    if "~".join(item.arguments[1:]) not in ("", sides[1], f"1-{sides[1]}"):
        raise InputError(f"the ISS Shape {item} has other digits or houses than a sudoku")
    return int(sides[1])


def _candidates(item: _Item, shape: Shape) -> Iterator[tuple[Cell, Sequence[int]]]:
    if item.name == "Given":
        for name, *digits in (each.split("_") for each in item.arguments if each):
            yield _cell(name, shape), [_digit(digit, shape) for digit in digits if digit]


def _constraints(item: _Item, shape: Shape, others: list[Constraint]) -> Iterator[Constraint]:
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
            yield from _cage(_cells(names, shape), _number(total or "0"))
        case "Sum", total, *names:
            if "_" in total:
                raise _UnmodelledError("Sum with coefficients")
            yield SumCage(_cells(names, shape), _number(total))
        case "Whisper", gap, *names if not gap[:1].isalpha():
            yield Whispers(_cells(names, shape), _number(gap))
        case "PillArrow", "2" | "3" as length, *names:
            if shape.size > 9:
                raise _UnmodelledError("PillArrow, where digits pass 9")
            cells = _cells(names, shape)
            yield Arrow(tuple(sorted(cells[: int(length)])), cells[int(length) :])
        case "Quad", name, *digits:
            row, column = shape.place_of(corner := _cell(name, shape))
            if shape.size - 1 in (row, column):
                raise InputError(f"the square from {name} is off the grid")
            cells = tuple(Cell(corner + step) for step in (0, 1, shape.size, shape.size + 1))
            yield Quadruple(cells, tuple(sorted(_digit(digit, shape) for digit in digits)))
        case "Sandwich", total, line:
            yield Sandwich(_line(line, shape), _number(total))
        case "LittleKiller", total, first:
            yield LittleKiller(_diagonal(first, shape), _number(total))
        case name, *names if name in _ON_CELLS:
            yield from _on_cells(name, _cells(names, shape), shape, others)
        case name, *_ if name in _FLAGS or name in _WITH_ARGUMENTS:
            raise InputError("its arguments are not those of its kind")
        case _:
            raise _UnmodelledError(item.name)


_ON_CELLS = (
    *("Thermo", "Arrow", "Renban", "Palindrome", "Between", "RegionSumLine", "Whisper"),
    *("AllDifferent", "WhiteDot", "BlackDot", "X", "V"),
)
_WITH_ARGUMENTS = ("Diagonal", "Cage", "Sum", "PillArrow", "Quad", "Sandwich", "LittleKiller")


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


def _line(name: str, shape: Shape) -> Cells:
    found = re.fullmatch("([RC])([0-9]{1,2}|[A-G])", name.upper())
    number = int(found[2], 10 if found[2].isdigit() else 17) if found else 0
    if not found or number not in shape.digits:
        raise InputError(f"{excerpt(name)} is no row or column of the grid")
    return tuple(c for c in shape.cells if shape.place_of(c)[found[1] == "C"] == number - 1)


def _diagonal(first: str, shape: Shape) -> Cells:
    """The edge of its first cell says which way it runs."""
    (row, column), last = shape.place_of(_cell(first, shape)), shape.size - 1
    edges = {(1, 1): column == 0, (1, -1): row == 0, (-1, -1): column == last, (-1, 1): row == last}
    if not any(edges.values()):
        raise InputError(f"{first} is not on the edge of the grid")
    down, right = next(step for step, is_on in edges.items() if is_on)
    places = ((row + down * step, column + right * step) for step in range(shape.size))
    return tuple(shape.cell_at(*at) for at in places if min(at) >= 0 and max(at) <= last)


def _cells(names: Sequence[str], shape: Shape) -> Cells:
    return tuple(_cell(name, shape) for name in names)


def _cell(name: str, shape: Shape) -> Cell:
    found = re.fullmatch("(?ai)R([1-9a-g])C([1-9a-g])", name)
    if not found or max(int(found[1], 17), int(found[2], 17)) > shape.size:
        raise InputError(f"{excerpt(name)} is no cell of a {shape.size}x{shape.size} grid")
    return shape.cell_at(int(found[1], 17) - 1, int(found[2], 17) - 1)


def _number(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,9}", text):
        raise InputError(f"{excerpt(text)} is not a whole number")
    return int(text)


def _digit(text: str, shape: Shape) -> int:
    if (digit := _number(text)) not in shape.digits:
        raise InputError(f"{digit} is not a digit from 1 to {shape.size}")
    return digit
