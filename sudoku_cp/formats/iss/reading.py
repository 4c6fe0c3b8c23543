"""What the items of an ISS string mean. Each kind declares its own, in `Constraint.iss`."""

import re
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.constraints import class_of, each_class
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.foreign import Iss, Maker, Setting, UnmodelledError
from sudoku_cp.constraints.houses import regions_of
from sudoku_cp.constraints.jigsaw import Jigsaw
from sudoku_cp.errors import InputError
from sudoku_cp.formats.iss.arguments import Values, bits_in, is_one_to_a_place, values_in
from sudoku_cp.formats.iss.items import (
    Item,
    cell_named,
    cells_by_name,
    digit_in,
    items_of,
    name_of,
)
from sudoku_cp.formats.rules import with_regions, with_unknown
from sudoku_cp.geometry.cells import BLANK, Cell, symbol_of
from sudoku_cp.geometry.shape import Shape, shape_of, usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

# Read before the others, or a hint to the solver.
_NO_CONSTRAINTS = ("Shape", "NoBoxes", "Jigsaw", "SearchPriority")
_MOST_COPIES = 5_000


class _Stated(NamedTuple):
    """An item, or one of the several constraints that it lists, before that is made."""

    item: Item
    make: Maker | None
    values: Values


def position_of(text: str) -> Position:
    items = items_of("".join(text.split()))
    shape, regions = layout_of(items)
    reader = _Reader(Setting(shape, regions_of(shape, regions), regions))
    allowed: dict[Cell, set[int]] = {}
    constraints = reader.all_of([it for it in items if it.name not in _NO_CONSTRAINTS], allowed)
    # A rule that we lack may bring cells and digits of its own.
    if reader.faults and not reader.unknown:
        item, cause = reader.faults[0]
        raise InputError(f"in the ISS item {item}: {cause}")
    givens, excluded = [BLANK] * shape.area, 0
    for cell, digits in allowed.items():
        if len(digits) == 1:
            givens[cell] = symbol_of(*digits)
        else:
            excluded |= shape.board_with([cell], (d for d in shape.digits if d not in digits))
    ruleset = Ruleset(shape, (*regions, *constraints))
    position = Position("".join(givens), excluded=excluded, ruleset=ruleset)
    unreadable = (f"an unreadable {item.name}" for item, _ in reader.faults)
    return with_unknown(position, *reader.unknown, *unreadable)


def constraints_in(text: str, setting: Setting) -> list[Constraint]:
    """Those of the items that can be read."""
    return _Reader(setting).all_of(items_of(text), {})


class _Reader:
    """It goes on past an item that it cannot take, and lists that in `unknown` or `faults`."""

    def __init__(self, setting: Setting) -> None:
        self.unknown: list[str] = []
        self.faults: list[tuple[Item, str]] = []
        self._setting, self._shape, self._copies = setting, setting.shape, 0

    def all_of(self, items: list[Item], allowed: dict[Cell, set[int]]) -> list[Constraint]:
        """The constraints of items that all hold. Their givens narrow what is `allowed`."""
        stated: dict[Hashable, _Stated] = {}
        for number, item in enumerate(items):
            try:
                stated |= _stated_by(item, number, self._shape)
            except (InputError, UnmodelledError) as error:
                self._note(item, error)
        constraints: list[Constraint] = []
        for item, make, values in stated.values():
            try:
                made = make(self._setting, **values) if make else self._read(item, allowed)
                for each in made if make else ():
                    if cause := each.misfit(self._shape):
                        raise InputError(cause)
                constraints += made
            except (InputError, UnmodelledError) as error:
                self._note(item, error)
        return constraints

    def _note(self, item: Item, error: InputError | UnmodelledError) -> None:
        if isinstance(error, InputError):
            self.faults.append((item, error.cause))
        else:
            self.unknown.append(f"{item.name} {error}".strip())

    def _read(self, item: Item, allowed: dict[Cell, set[int]]) -> Sequence[Constraint]:
        """For the items that no kind stands for: givens, and those that nest others."""
        if item.name == "Given":
            for name, *texts in (each.split("_") for each in item.arguments if each):
                cell = cell_named(name, self._shape)
                digits = {digit_in(text, self._shape) for text in texts if text}
                allowed[cell] = digits & allowed.get(cell, digits)
            return []
        if item.name == "Or":
            return self._any_of(item.within)
        copies = self._copies_of(item) if item.name == "Replicate" else [item.within]
        return [each for items in copies for each in self.all_of(items, allowed)]

    def _any_of(self, items: list[Item]) -> Sequence[Constraint]:
        """An `Or` with an item that cannot be taken says nothing that we could apply."""
        from sudoku_cp.constraints.any_of import AnyOf

        choices, troubles = [], len(self.unknown) + len(self.faults)
        for item in items:
            with suppress(InputError, UnmodelledError):
                if not _stated_by(item, 0, self._shape):
                    continue  # An item with no clue in it is no choice.
            allowed, before = dict[Cell, set[int]](), len(self.faults)
            constraints = self.all_of([item], allowed)
            # ISS lets a choice be one that no digits could keep.
            impossible = ["is impossible" in cause for _, cause in self.faults[before:]]
            if impossible and all(impossible):
                del self.faults[before:]
            elif all(allowed.values()):
                choices.append([*constraints, *(self._among(*it) for it in allowed.items())])
        if len(self.unknown) + len(self.faults) > troubles or not all(choices):
            return []
        if not choices:
            raise InputError("it is impossible: no digits could keep any of its choices")
        return [AnyOf.of(choices, self._shape)]

    def _among(self, cell: Cell, digits: set[int]) -> Constraint:
        symbols = "".join(map(symbol_of, sorted(digits)))
        pattern = symbols if len(symbols) == 1 else f"[{symbols}]"
        return class_of("pattern").made(self._shape, cells=(cell,), pattern=pattern)[0]

    def _copies_of(self, item: Item) -> Iterator[list[Item]]:
        """Its arguments are a set of cells, counted from an origin, and that origin."""
        shape, (targets, name, *_) = self._shape, (*item.arguments, "", "")
        origin = cell_named(name or "R1C1", shape)
        top, left = shape.place_of(origin)
        for offset, is_target in enumerate(bits_in(targets)):
            if is_target:
                row, column = shape.place_of(Cell(origin + offset))
                yield [self._moved(each, row - top, column - left) for each in item.within]

    def _moved(self, item: Item, down: int, right: int) -> Item:
        shape = self._shape
        self._copies += 1
        if self._copies > _MOST_COPIES:
            raise InputError(f"it is over the limit of {_MOST_COPIES:,} copies")
        if item.name == "Replicate" or not (item.arguments or item.within):
            raise UnmodelledError(f"of {item.name}")

        def moved(argument: str) -> str:
            name, mark, digits = argument.partition("_")
            if (cell := cells_by_name(shape).get(name.upper())) is None:
                return argument
            row, column = shape.place_of(cell)
            if not (0 <= row + down < shape.size and 0 <= column + right < shape.size):
                raise InputError(f"it moves {name} off the grid")
            return name_of(row + down, column + right) + mark + digits

        within = [self._moved(each, down, right) for each in item.within]
        return Item(item.name, list(map(moved, item.arguments)), within)


def _stated_by(item: Item, number: int, shape: Shape) -> dict[Hashable, _Stated]:
    """Under a key that a later clue in the same place shares, and so replaces it."""
    if item.name in ("Given", "Or", "And", "Replicate"):
        return {number: _Stated(item, None, {})}
    has_weights = item.name == "Sum" and "_=_" in "".join(item.arguments[:1])
    if not (declared := _declared("WeightedSum" if has_weights else item.name)):
        raise UnmodelledError
    for (name, words, fixed, *_), make in declared:
        leading, arguments = name.split("~")[1:], list(item.arguments)
        if arguments[: len(leading)] == leading:
            found = values_in(words, arguments[len(leading) :], shape)
            is_placed = is_one_to_a_place(words)
            return {
                (name, it["cells"]) if is_placed else (number, at): _Stated(
                    item, make, {**fixed, **it}
                )
                for at, it in enumerate(found)
            }
    raise InputError("its arguments are not those of its kind")


@lru_cache(maxsize=256)
def _declared(name: str) -> list[tuple[Iss, Maker]]:
    """No more kinds are imported than it takes to find the name."""
    for kind in each_class():
        if found := [it for it in kind.iss if it.name.partition("~")[0] == name]:
            return [(it, it.make or kind.made_in) for it in found]
    from sudoku_cp.formats.iss.tabulated import TABULATED

    return [(it, it.make) for it in TABULATED if it.name == name and it.make]


def layout_of(items: list[Item]) -> tuple[Shape, list[Constraint]]:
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
