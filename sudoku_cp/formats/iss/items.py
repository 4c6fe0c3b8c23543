"""The syntax of an ISS string: items after each `.`, with arguments after each `~`."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sudoku_cp.constraints.base import Cells
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.geometry.cells import SYMBOLS, Cell
from sudoku_cp.geometry.shape import Shape

_NESTING = ("Or", "And", "Replicate")
_MOST_ARGUMENTS = 2_000
_DEEPEST = 10


class Item(NamedTuple):
    """`within` are the items up to its `.End`, if it is one that nests others."""

    name: str
    arguments: Sequence[str]
    within: list["Item"]

    def __str__(self) -> str:
        return excerpt("~".join([f".{self.name}", *self.arguments]))


def items_of(text: str) -> list[Item]:
    if not text.startswith("."):
        raise InputError(f"an ISS constraint string starts with '.', unlike {excerpt(text)}")
    still_open = [Item("", (), [])]
    for name, *arguments in (item.split("~") for item in text.split(".") if item):
        if len(arguments) > _MOST_ARGUMENTS:
            raise InputError(f"an ISS item is over the limit of {_MOST_ARGUMENTS:,} arguments")
        if name == "End":
            still_open.pop()
            if not still_open:
                raise InputError("the ISS string has an .End that closes nothing")
            continue
        still_open[-1].within.append(item := Item(name or "Given", arguments, []))
        if name in _NESTING:
            still_open.append(item)
        if len(still_open) > _DEEPEST + 1:
            raise InputError(f"the ISS string is over the limit of {_DEEPEST} levels")
    if len(still_open) > 1:
        raise InputError(f"the ISS string has no .End for its .{still_open[-1].name}")
    return still_open[0].within


@cache
def cells_by_name(shape: Shape) -> dict[str, Cell]:
    """In upper case, and in the order of the cells."""
    names = (f"R{row}C{column}" for row in shape.symbols for column in shape.symbols)
    return dict(zip(names, shape.cells, strict=True))


def cells_named(names: Sequence[str], shape: Shape) -> Cells:
    known = cells_by_name(shape)
    return tuple([known[name] if name in known else cell_named(name, shape) for name in names])


def cell_named(name: str, shape: Shape) -> Cell:
    if (cell := cells_by_name(shape).get(name.upper())) is None:
        raise InputError(f"{excerpt(name)} is no cell of a {shape.size}x{shape.size} grid")
    return cell


def name_of(row: int, column: int) -> str:
    return f"R{SYMBOLS[row].lower()}C{SYMBOLS[column].lower()}"


def number_in(text: str) -> int:
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise InputError(f"{excerpt(text)} is not a whole number")
    return int(text)


def digit_in(text: str, shape: Shape) -> int:
    if not 0 < (digit := number_in(text)) <= shape.size:
        raise InputError(f"{digit} is not a digit from 1 to {shape.size}")
    return digit
