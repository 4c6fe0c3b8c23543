"""The values of an f-puzzles file, each checked for its type as it is taken."""

import re
from typing import Any, NamedTuple

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.rays import step_of
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

_LONGEST_LIST = 2_000


class Entry(NamedTuple):
    """One object in the list under a `key`, such as a cage."""

    key: str
    fields: dict[str, Any]
    shape: Shape

    def cells(self, field: str = "cells") -> Cells:
        return self._cells(self.fields.get(field), field)

    def cell(self) -> Cell:
        return self._cells([self.fields.get("cell")], "cell")[0]

    def lines(self) -> list[Cells]:
        return [self._cells(line, "lines") for line in listed(self.fields.get("lines"), "lines")]

    def place(self) -> tuple[int, int]:
        """The row and column of an outside clue, from 0: one of them is -1 or the size."""
        return place_of(self.fields.get("cell"))

    @property
    def clue(self) -> str:
        """Its value as it is shown, which may be nothing."""
        value = self.fields.get("value")
        if isinstance(value, list | dict | bool):
            raise InputError(f"a value is a number or a text, not {shown(value)}")
        return "" if value is None else str(value).strip()

    def _cells(self, names: object, field: str) -> Cells:
        size, cells = self.shape.size, []
        for name in listed(names, field):
            row, column = place_of(name)
            if not (0 <= row < size and 0 <= column < size):
                raise InputError(f"{name} is off the {size}x{size} grid")
            cells.append(self.shape.cell_at(row, column))
        return tuple(cells)


def entries_of(puzzle: dict[str, Any], key: str, shape: Shape) -> list[Entry]:
    items = listed(puzzle.get(key) or [], key)
    if not all(isinstance(item, dict) for item in items):
        raise InputError(f"each item of {key!r} must be an object")
    return [Entry(key, item, shape) for item in items]


def listed(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise InputError(f"{name!r} must be a list, not {shown(value)}")
    if len(value) > _LONGEST_LIST:
        raise InputError(f"{name!r} is over the limit of {_LONGEST_LIST:,} items")
    return value


def place_of(name: object) -> tuple[int, int]:
    found = isinstance(name, str) and re.fullmatch("(?ai)R(-?[0-9]{1,3})C(-?[0-9]{1,3})", name)
    if not found:
        raise InputError(f"a cell is named like 'R1C2', not {shown(name)}")
    return int(found[1]) - 1, int(found[2]) - 1


def number_in(value: object) -> int | None:
    """Writers differ on whether a number is quoted."""
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0)?", text)
    return int(found[1]) if found else None


def digit_of(value: object, shape: Shape) -> int:
    digit = number_in(value)
    if digit is None or digit not in shape.digits:
        raise InputError(f"{shown(value)} is not a digit from 1 to {shape.size}")
    return digit


def is_on(value: object, name: str) -> bool:
    if value and value is not True and value != 1:
        raise InputError(f"{name!r} must be true or false, not {shown(value)}")
    return bool(value)


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "nothing" if value is None else excerpt(str(value), 20)


def name_of(row: int, column: int) -> str:
    """The inverse of `place_of`."""
    return f"R{row + 1}C{column + 1}"


def names_of(cells: Cells, shape: Shape) -> list[str]:
    return [name_of(*shape.place_of(cell)) for cell in cells]


def name_before(cells: Cells, shape: Shape) -> str:
    """Of the place outside the grid from which a clue looks along the cells."""
    (row, column), (down, right) = shape.place_of(cells[0]), step_of(cells, shape)
    return name_of(row - down, column - right)
