"""The values of an f-puzzles file, each checked for its type as it is taken."""

import re
from typing import Any, NamedTuple

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.rays import step_of
from sudoku_cp.errors import InputError
from sudoku_cp.formats.editors.values import listed, objects_in, shown, text_in
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape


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
        return text_in(self.fields.get("value"))

    def _cells(self, names: object, field: str) -> Cells:
        size, cells = self.shape.size, []
        for name in listed(names, field):
            row, column = place_of(name)
            if not (0 <= row < size and 0 <= column < size):
                raise InputError(f"{name} is off the {size}x{size} grid")
            cells.append(self.shape.cell_at(row, column))
        return tuple(cells)


def entries_of(puzzle: dict[str, Any], key: str, shape: Shape) -> list[Entry]:
    return [Entry(key, item, shape) for item in objects_in(puzzle, key)]


def place_of(name: object) -> tuple[int, int]:
    found = isinstance(name, str) and re.fullmatch("(?ai)R(-?[0-9]{1,3})C(-?[0-9]{1,3})", name)
    if not found:
        raise InputError(f"a cell is named like 'R1C2', not {shown(name)}")
    return int(found[1]) - 1, int(found[2]) - 1


def name_of(row: int, column: int) -> str:
    """The inverse of `place_of`."""
    return f"R{row + 1}C{column + 1}"


def names_of(cells: Cells, shape: Shape) -> list[str]:
    return [name_of(*shape.place_of(cell)) for cell in cells]


def name_before(cells: Cells, shape: Shape) -> str:
    """Of the place outside the grid from which a clue looks along the cells."""
    (row, column), (down, right) = shape.place_of(cells[0]), step_of(cells, shape)
    return name_of(row - down, column - right)
