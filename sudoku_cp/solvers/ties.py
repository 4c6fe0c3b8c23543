"""Ties between candidates, gathered by their two cells, for models with a variable a cell."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sudoku_cp.constraints.base import Rivals
from sudoku_cp.geometry.cells import Cell, Digit
from sudoku_cp.geometry.shape import Shape


class TiedCells(NamedTuple):
    """`forbidden` is the pairs of digits that they cannot hold, or None if they just differ."""

    one: Cell
    other: Cell
    forbidden: list[tuple[Digit, Digit]] | None


def tied_cells(shape: Shape, pairs: Iterable[Rivals]) -> list[TiedCells]:
    found: defaultdict[tuple[Cell, Cell], set[tuple[Digit, Digit]]] = defaultdict(set)
    for pair in pairs:
        one, other = sorted(pair, key=shape.cell_of)
        cells = shape.cell_of(one), shape.cell_of(other)
        found[cells].add((shape.digit_of(one), shape.digit_of(other)))
    equal = {(digit, digit) for digit in shape.digits}
    return [
        TiedCells(*cells, None if digits == equal else sorted(digits))
        for cells, digits in sorted(found.items())
    ]
