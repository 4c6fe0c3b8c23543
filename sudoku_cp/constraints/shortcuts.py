"""Forms that only the propagator runs. They spare it automata that would be slow to build.

A set of digits is an integer with bit `d` for the digit `d`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.constraints.automaton import Automaton, Layers, unrolled
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.relations import Relation, Sum
from sudoku_cp.geometry.cells import Cell, bits_of
from sudoku_cp.geometry.shape import Shape


class Cases(NamedTuple):
    """One of the `cases` holds. Each has the set of digits that it allows in each cell, and then
    the set of those that must stand in one of the cells."""

    cells: tuple[Cell, ...]
    cases: Sequence[Sequence[int]]

    @classmethod
    def of_sets(cls, cells: tuple[Cell, ...], sets: Sequence[int]) -> "Cases":
        """The cells hold all the digits of one of the sets, and no others."""
        return cls(cells, [[digits] * (len(cells) + 1) for digits in sets])


class Choice(NamedTuple):
    """All the forms of at least one of the `choices` hold. They speak only of the `cells`."""

    cells: tuple[Cell, ...]
    choices: Sequence[Sequence["Shortcut"]]


Shortcut = Relation | Cases | Choice


def parts_of(constraints: Sequence[Constraint], shape: Shape) -> list[Shortcut]:
    """All that they compile to, in the forms that can be part of a `Choice`."""
    every, parts = bits_of(shape.digits), list[Shortcut]()
    for each in constraints:
        allowed: dict[Cell, int] = {}
        for candidate in each.bans(shape):
            cell = shape.cell_of(candidate)
            allowed[cell] = allowed.get(cell, every) & ~(1 << shape.digit_of(candidate))
        parts += [Cases((cell,), [[digits, 0]]) for cell, digits in allowed.items()]
        for form in each.shortcuts(shape, constraints):
            if isinstance(form, Sum) and not form.distinct:
                parts.append(Automaton(form.cells, _adding(form.weights, form.total, shape.size)))
            else:
                parts.append(form)
        parts += [Cases.of_sets(unit, [every]) for unit in each.units(shape)]
        for pairs, clashes in each.ties(shape):
            parts += [Cases(pair, _partners(tuple(clashes), shape.size)) for pair in pairs]
    return parts


@lru_cache(maxsize=64)
def _adding(weights: tuple[int, ...], total: int, size: int) -> Layers:
    reach = [size * sum(map(abs, weights[place + 1 :])) for place in range(len(weights))]

    def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
        place, lacking = state
        lacking -= weights[place] * digit
        return (place + 1, lacking) if abs(lacking) <= reach[place] else None

    return unrolled(size, len(weights), (0, total), step, lambda _: True)


@lru_cache(maxsize=256)
def _partners(clashes: tuple[tuple[int, int], ...], size: int) -> list[list[int]]:
    """A case for each digit of a first cell, with the digits that a second can then hold."""
    digits = range(1, size + 1)
    cases = [[1 << digit, bits_of(digits), 0] for digit in digits]
    for one, other in clashes:
        cases[one - 1][1] &= ~(1 << other)
    return cases
