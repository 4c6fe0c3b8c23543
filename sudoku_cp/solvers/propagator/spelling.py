"""The compiled rules as the numbers that the C reads.

Each relation is spelt as its form, its numbers of cells and of values, its total, and then those
cells and values. A set of digits has bit `d` for the digit `d`.

- A unit has no values.
- Pairs have their cells two by two. The values are the digits of a second cell that clash with each
  digit of a first.
- Cases are as many as the total. Each has the digits that it allows in each cell, and then those
  that must stand in one of the cells.
- A sum has a weight for each cell.
- An automaton has the first node of each layer, the first edge of each node, each list closed by
  the number of all, and then the digits and the end of each edge.
- Any and all have other relations as their values, which are cases, automata, or again these two.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, permutations

from sudoku_cp.constraints.automaton import Automaton, Layers
from sudoku_cp.constraints.relations import Crusts, Holding, Run, Sum, Within, digit_sets
from sudoku_cp.constraints.shortcuts import Cases, Choice, Shortcut
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.limits import check_time
from sudoku_cp.model.tables import Layout, Tables

_UNIT, _PAIRS, _CASES, _SUM, _AUTOMATON, _ANY, _ALL = range(7)
_flat = chain.from_iterable


def spelt_tables(tables: Tables) -> bytes:
    size = tables.shape.size
    parts = [_spelt_units(tables.layout)]
    parts += [_spelt(_PAIRS, cells, _packed(clashes)) for clashes, cells in tables.tie_tables]
    parts += [spelt_relation(relation, size) for _, relation in tables.shortcuts]
    return b"".join(parts)


def spelt_relation(relation: Shortcut, size: int) -> bytes:
    check_time()
    length = len(relation.cells)
    match relation:
        case Sum(distinct=False):
            return _spelt(_SUM, relation.cells, _packed(relation.weights), relation.total)
        case Automaton():
            return _spelt(_AUTOMATON, relation.cells, _layers(relation.layers))
        case Choice():
            choices = [_spelt_all(parts, size) for parts in relation.choices]
            return _spelt(_ANY, relation.cells, b"".join(choices))
        case Cases():
            cases = _packed([*_flat(relation.cases)])
        case Sum() | Run():
            cases = _sharing_out(relation.combinations(size), length)
        case Within():
            cases = _within(length, size)
        case Crusts():
            cases = _crusts(relation.total, size)
        case Holding():
            cases = _holding(relation.digits, length, size)
        case _:
            raise NotImplementedError(relation)
    return _spelt(_CASES, relation.cells, cases, len(cases) // (4 * length + 4))


def _spelt_all(parts: Sequence[Shortcut], size: int) -> bytes:
    cells = [*{cell for part in parts for cell in part.cells}]
    return _spelt(_ALL, cells, b"".join([spelt_relation(part, size) for part in parts]))


def _spelt(form: int, cells: Sequence[int], values: bytes, total: int = 0) -> bytes:
    return _packed([form, len(cells), len(values) // 4, total, *cells]) + values


def _packed(numbers: Iterable[int]) -> bytes:
    return array("i", numbers).tobytes()


@lru_cache(maxsize=8)
def _spelt_units(layout: Layout) -> bytes:
    return b"".join([_spelt(_UNIT, unit.cells, b"") for unit in layout.units])


@lru_cache(maxsize=64)
def _layers(layers: Layers) -> bytes:
    nodes = [*_flat(layers)]
    firsts = [0, *accumulate(map(len, layers)), 0, *accumulate(map(len, nodes))]
    return _packed([*firsts, *_flat(_flat(nodes))])


@lru_cache(maxsize=1024)
def _sharing_out(sets: tuple[int, ...], length: int) -> bytes:
    return b"".join([_packed([digits]) * (length + 1) for digits in sets])


def _digits_from(low: int, high: int) -> int:
    return (2 << high) - (1 << low)


@lru_cache(maxsize=64)
def _within(length: int, size: int) -> bytes:
    numbers = []
    for low in range(2, size):
        for high in range(low, size):
            ends = _digits_from(1, low - 1), _digits_from(high + 1, size)
            inside = [_digits_from(low, high)] * (length - 2)
            numbers += [ends[0], *inside, ends[1], 0, ends[1], *inside, ends[0], 0]
    return _packed(numbers)


@lru_cache(maxsize=64)
def _crusts(total: int, size: int) -> bytes:
    """That the digits all differ is left to the row or column."""
    every, crust, cases = _digits_from(1, size), 1 << 1 | 1 << size, []
    for length in range(size - 1):
        for filling in digit_sets(length, total, 2, size - 1):
            sandwich = _packed([crust, *[filling] * length, crust])
            rest, needed = _packed([every ^ crust ^ filling]), _packed([every])
            for before in range(size - 1 - length):
                cases += [rest * before, sandwich, rest * (size - 2 - length - before), needed]
    return b"".join(cases)


@lru_cache(maxsize=256)
def _holding(digits: tuple[int, ...], length: int, size: int) -> bytes:
    open_cells = [_digits_from(1, size)] * (length - len(digits))
    ways = sorted({*permutations([1 << digit for digit in digits] + open_cells)})
    return _packed([*_flat([(*way, bits_of(digits)) for way in ways])])
