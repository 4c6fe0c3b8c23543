"""The syntax of an ISS string: items after each `.`, with arguments after each `~`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sudoku_cp.constraints.base import Cells
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

_NESTING = ("Or", "And", "Replicate")
_MOST_ARGUMENTS = 2_000


class Item(NamedTuple):
    name: str
    arguments: Sequence[str]

    def __str__(self) -> str:
        return excerpt("~".join([f".{self.name}", *self.arguments]))


def top_level(text: str) -> tuple[list[Item], list[str]]:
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
            items.append(Item(name or "Given", arguments))
    return items, nesting


def line_named(name: str, shape: Shape) -> Cells:
    found = re.fullmatch("([RC])([0-9]{1,2}|[A-G])", name.upper())
    number = int(found[2], 10 if found[2].isdigit() else 17) if found else 0
    if not found or number not in shape.digits:
        raise InputError(f"{excerpt(name)} is no row or column of the grid")
    return tuple(c for c in shape.cells if shape.place_of(c)[found[1] == "C"] == number - 1)


def diagonal_from(first: str, shape: Shape) -> Cells:
    """The edge of its first cell says which way it runs."""
    (row, column), last = shape.place_of(cell_named(first, shape)), shape.size - 1
    edges = {(1, 1): column == 0, (1, -1): row == 0, (-1, -1): column == last, (-1, 1): row == last}
    if not any(edges.values()):
        raise InputError(f"{first} is not on the edge of the grid")
    down, right = next(step for step, is_on in edges.items() if is_on)
    places = ((row + down * step, column + right * step) for step in range(shape.size))
    return tuple(shape.cell_at(*at) for at in places if min(at) >= 0 and max(at) <= last)


def cells_named(names: Sequence[str], shape: Shape) -> Cells:
    return tuple(cell_named(name, shape) for name in names)


def cell_named(name: str, shape: Shape) -> Cell:
    found = re.fullmatch("(?ai)R([1-9a-g])C([1-9a-g])", name)
    if not found or max(int(found[1], 17), int(found[2], 17)) > shape.size:
        raise InputError(f"{excerpt(name)} is no cell of a {shape.size}x{shape.size} grid")
    return shape.cell_at(int(found[1], 17) - 1, int(found[2], 17) - 1)


def number_in(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,9}", text):
        raise InputError(f"{excerpt(text)} is not a whole number")
    return int(text)


def digit_in(text: str, shape: Shape) -> int:
    if (digit := number_in(text)) not in shape.digits:
        raise InputError(f"{digit} is not a digit from 1 to {shape.size}")
    return digit
