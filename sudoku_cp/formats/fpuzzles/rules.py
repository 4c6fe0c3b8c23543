"""The constraints that the keys of an f-puzzles file state."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any

from sudoku_cp.constraints import constraints_of
from sudoku_cp.constraints.arrow import Arrow
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.between import Between
from sudoku_cp.constraints.clone import Clone
from sudoku_cp.constraints.even_odd import EvenOdd
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.kropki import Kropki
from sudoku_cp.constraints.little_killer import DIRECTIONS, LittleKiller
from sudoku_cp.constraints.min_max import MinMax
from sudoku_cp.constraints.non_consecutive import NonConsecutive
from sudoku_cp.constraints.palindrome import Palindrome
from sudoku_cp.constraints.quadruple import Quadruple
from sudoku_cp.constraints.ratio_negative import RatioNegative
from sudoku_cp.constraints.region_sum import RegionSum
from sudoku_cp.constraints.renban import Renban
from sudoku_cp.constraints.sandwich import Sandwich
from sudoku_cp.constraints.thermo import Thermo
from sudoku_cp.constraints.whispers import Whispers
from sudoku_cp.constraints.xv import XV
from sudoku_cp.constraints.xv_negative import XVNegative
from sudoku_cp.errors import InputError
from sudoku_cp.formats.fpuzzles.entries import (
    Entry,
    digit_of,
    entries_of,
    is_on,
    listed,
    number_in,
    shown,
)
from sudoku_cp.geometry.shape import Shape

SWITCHES: dict[str, tuple[str, dict[str, str]]] = {
    "diagonal-": ("diagonal", {"direction": "falling"}),
    "diagonal+": ("diagonal", {"direction": "rising"}),
    "antiknight": ("anti-knight", {}),
    "antiking": ("anti-king", {}),
    "disjointgroups": ("disjoint-groups", {}),
}
_XV_SUMS = {"X": 10, "V": 5}
_FIELDS = {"cell", "cells", "cloneCells", "lines", "value", "values", "direction"}
_LOOKS = {"outlineC", "fontC", "baseC", "width", "height", "size", "angle", "fromConstraint"}
_Made = Iterator[Constraint]


class _UnmodelledError(Exception):
    """An entry of a known key that says more than that key's rule."""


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
        self.left = dict(puzzle)
        self.known_keys = {*SWITCHES, *self._makers(), "negative"}
        self._shape, self._regions = shape, regions
        for key, (kind, fields) in SWITCHES.items():
            if is_on(self.left.pop(key, None), key):
                self._switch_on(key, constraints_of(kind, fields, shape))
        for key, make in self._makers().items():
            self.left.pop(key, None)
            for number, entry in enumerate(entries_of(puzzle, key, shape), 1):
                try:
                    self._add(entry, make)
                except InputError as error:
                    raise InputError(f"{key} {number}: {error.cause}") from None
        self._join_extremes()
        self._add_negatives()

    def _switch_on(self, key: str, constraints: Sequence[Constraint]) -> None:
        if key == "disjointgroups" and not self._shape.blocks:
            self.unknown.append("disjointgroups without rectangular blocks")
            self.left[key] = True
        else:
            self.constraints += constraints

    def _add(self, entry: Entry, make: Callable[[Entry], _Made]) -> None:
        try:
            for field in entry.fields:
                # A cage may say whether its digits are `unique`, which they are by default.
                if field not in _FIELDS | _LOOKS and bool(entry.fields[field]) != (
                    field == "unique"
                ):
                    raise _UnmodelledError(f"with the field {field}")
            made = list(make(entry))
        except _UnmodelledError as what:
            self.unknown.append(f"{entry.key} {what}")
            made = []
        else:
            self.blank += [] if made else [entry.key]
        for constraint in made:
            if cause := constraint.misfit(self._shape):
                raise InputError(cause)
        self.constraints += made
        if not made:
            self.left.setdefault(entry.key, []).append(entry.fields)

    def _makers(self) -> dict[str, Callable[[Entry], _Made]]:
        return {
            "killercage": _cage,
            "extraregion": lambda e: (ExtraRegion(cells) for cells in [e.cells()] if cells[1:]),
            "thermometer": lambda e: map(Thermo, _lines(e)),
            "arrow": _arrows,
            "difference": lambda e: iter([Kropki(e.cells(), "white", _number(e, 1))]),
            "ratio": lambda e: iter([Kropki(e.cells(), "black", _number(e, 2))]),
            "xv": _xv,
            **dict.fromkeys(("whispers", "germanwhispers", "dutchwhispers"), _whispers),
            # A loop ends where it began.
            "renban": lambda e: (Renban(tuple(dict.fromkeys(line))) for line in _lines(e)),
            "palindrome": lambda e: map(Palindrome, _lines(e)),
            "betweenline": _betweens,
            "regionsumline": self._region_sums,
            "sandwichsum": _sandwich,
            "littlekillersum": _little_killer,
            "odd": lambda e: iter([EvenOdd(e.cell(), "odd")]),
            "even": lambda e: iter([EvenOdd(e.cell(), "even")]),
            "minimum": lambda e: iter([MinMax((e.cell(),), "min")]),
            "maximum": lambda e: iter([MinMax((e.cell(),), "max")]),
            "quadruple": _quadruple,
            "clone": _clone,
        }

    def _region_sums(self, entry: Entry) -> _Made:
        for line in _lines(entry):
            regions = [self._regions[cell] for cell in line]
            if None in regions:
                raise _UnmodelledError("outside the regions")
            if len(set(line)) < len(line):
                raise _UnmodelledError("that meets itself")
            yield RegionSum(line, tuple(len(list(run)) for _, run in groupby(regions)))

    def _join_extremes(self) -> None:
        """Two marked cells side by side are not compared, so all of a sort are one constraint."""
        marked = [each for each in self.constraints if isinstance(each, MinMax)]
        self.constraints = [each for each in self.constraints if not isinstance(each, MinMax)]
        for extreme in dict.fromkeys(each.extreme for each in marked):
            cells = {each.cells[0] for each in marked if each.extreme == extreme}
            self.constraints.append(MinMax(tuple(sorted(cells)), extreme))

    def _add_negatives(self) -> None:
        dots = [each for each in self.constraints if isinstance(each, Kropki)]
        # A dot of either colour exempts its pair from both negatives.
        dotted = tuple(sorted({(min(dot.cells), max(dot.cells)) for dot in dots}))
        if is_on(self.left.pop("nonconsecutive", None), "nonconsecutive"):
            self.constraints.append(NonConsecutive(dotted))
        for name in listed(self.left.pop("negative", None) or [], "negative"):
            if name == "ratio":
                ratios = {dot.value for dot in dots if dot.colour == "black"} or {2}
                self.constraints.append(RatioNegative(dotted, tuple(sorted(ratios))))
            elif name == "xv":
                self.constraints.append(XVNegative())
            else:
                self.unknown.append(f"negative {name if isinstance(name, str) else shown(name)}")
                self.left.setdefault("negative", []).append(name)


def _number(entry: Entry, default: int) -> int:
    number = number_in(entry.clue or default)
    if number is None:
        raise _UnmodelledError(f"with the value {entry.clue}")
    return number


def _lines(entry: Entry) -> list[Cells]:
    if entry.clue:
        raise _UnmodelledError(f"with the value {entry.clue}")
    return [line for line in entry.lines() if line[1:]]


def _cage(entry: Entry) -> _Made:
    # Solvers write 0 for no sum.
    if cells := entry.cells():
        yield Killer(cells, _number(entry, 0) or None)


def _arrows(entry: Entry) -> _Made:
    bulb = entry.cells()
    if bulb[1:] and entry.shape.size > 9:
        raise _UnmodelledError("with a pill, where digits pass 9")
    return (Arrow(bulb, line[1:]) for line in _lines(entry))


def _betweens(entry: Entry) -> _Made:
    for first, *inside, last in _lines(entry):
        if inside:
            yield Between((first, *dict.fromkeys(inside), last))


def _xv(entry: Entry) -> _Made:
    cells, letter = entry.cells(), entry.clue.upper()
    if letter in _XV_SUMS:
        yield XV(cells, _XV_SUMS[letter])
    elif letter:
        raise _UnmodelledError(f"with the value {entry.clue}")


def _whispers(entry: Entry) -> _Made:
    gap = _number(entry, (entry.shape.size + 1) // 2 - (entry.key == "dutchwhispers"))
    return (Whispers(line, gap) for line in entry.lines() if line[1:])


def _sandwich(entry: Entry) -> _Made:
    (row, column), shape = entry.place(), entry.shape
    inside, outside = range(shape.size), (-1, shape.size)
    if row in inside and column in outside:
        cells = tuple(shape.cell_at(row, each) for each in inside)
    elif column in inside and row in outside:
        cells = tuple(shape.cell_at(each, column) for each in inside)
    else:
        raise InputError(f"{entry.fields['cell']} is not beside a row or a column")
    if entry.clue:
        yield Sandwich(cells, _number(entry, 0))


def _little_killer(entry: Entry) -> _Made:
    (row, column), shape, direction = entry.place(), entry.shape, entry.fields.get("direction")
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        raise InputError(f"a direction is UL, UR, DL or DR, not {shown(direction)}")
    (down, right), inside = DIRECTIONS[direction], range(shape.size)
    places = [(row + down * step, column + right * step) for step in range(shape.size + 1)]
    is_inside = [row in inside and column in inside for row, column in places]
    if is_inside[:2] != [False, True]:
        raise InputError(f"{direction} from {entry.fields['cell']} does not point into the grid")
    cells = tuple(shape.cell_at(*at) for at, kept in zip(places, is_inside, strict=True) if kept)
    if entry.fields.get("cells") and set(entry.cells()) != set(cells):
        raise _UnmodelledError("with other cells than its diagonal")
    if entry.clue:
        yield LittleKiller(cells, _number(entry, 0))


def _quadruple(entry: Entry) -> _Made:
    cells, values = entry.cells(), listed(entry.fields.get("values") or [], "values")
    if values:
        yield Quadruple(cells, tuple(sorted(digit_of(value, entry.shape) for value in values)))


def _clone(entry: Entry) -> _Made:
    cells, copy = entry.cells(), entry.cells("cloneCells")
    if cells != copy:
        yield Clone(cells, copy)
