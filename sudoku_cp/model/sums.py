"""Innies and outies: the sums that units and cages imply together."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from sudoku_cp.constraints.relations import Sum
from sudoku_cp.geometry.cells import bits_of, each_cell
from sudoku_cp.limits import check_time
from sudoku_cp.model.tables import Tables

# Joining takes time in the cube of their number.
_MOST_JOINED = 16
# More of them cost a search more than they save it.
_MOST_JOINTS = 6


class ImpliedSum(NamedTuple):
    """`sum` is what is left of the `units`, which share no cell, once the `cages` are taken away.

    Innies have the weight 1, and outies -1. Where there are only outies, the sum is turned round
    to give them the weight 1.
    """

    sum: Sum
    units: tuple[int, ...]
    cages: tuple[str, ...]


class _Cage(NamedTuple):
    label: str
    cells: int
    total: int
    distinct: bool


@lru_cache(maxsize=16)
def implied_sums(tables: Tables) -> tuple[ImpliedSum, ...]:
    """The innies and outies, with the fewest cells first."""
    size, cages = tables.shape.size, _cages_of(tables)
    if not cages:
        return ()
    found: dict[tuple[int, int], ImpliedSum] = {}
    known = {(cage.cells, 0) for cage in cages}
    for units in sorted(_groups_of_units(tables), key=len):
        check_time()
        region = sum(tables.unit_cells[unit] for unit in units)
        for taken in _coverings(region, cages):
            covered = sum(cage.cells for cage in taken)
            plus, minus = region & ~covered, covered & ~region
            total = len(units) * size * (size + 1) // 2 - sum(cage.total for cage in taken)
            if not plus:
                plus, minus, total = minus, plus, -total
            if not taken or not 0 < (plus | minus).bit_count() <= size or (plus, minus) in known:
                continue
            known.add((plus, minus))
            cells = each_cell(plus) + each_cell(minus)
            weights = (1,) * plus.bit_count() + (-1,) * minus.bit_count()
            left = Sum(tuple(cells), weights, total, not minus and tables.are_apart(cells))
            found[plus, minus] = ImpliedSum(left, units, tuple(cage.label for cage in taken))
    return tuple(sorted(found.values(), key=lambda each: len(each.sum.cells)))


def helpful_sums(tables: Tables) -> list[ImpliedSum]:
    """Those that save a solver more than it costs to state them."""
    return [each for each in implied_sums(tables) if each.sum.distinct or len(each.sum.cells) <= 4]


def joint_sums(tables: Tables) -> list[Sum]:
    """Sums that share no cell, joined for as long as that leaves them less room.

    Each alone could take the highest digits of a unit, but they cannot all do so.
    """
    size, cages = tables.shape.size, [each for each in _cages_of(tables) if not each.distinct]
    # The rows, the columns and the blocks each have every cell once.
    houses = [[tables.unit_cells[unit] for unit in tables.units_labelled(label)] for label in "BCR"]

    def excess(cells: int, total: int) -> int:
        """Twice the amount by which the total is above the average."""
        return 2 * total - (size + 1) * cells.bit_count()

    @cache
    def tightness(joint: tuple[int, int]) -> float:
        """1 for a total that is as high or low as it can be, and 0 for an average one."""
        cells, total = joint
        crowding = max(sum([(unit & cells).bit_count() ** 2 for unit in each]) for each in houses)
        return abs(excess(cells, total)) / max(size * cells.bit_count() - crowding, 1)

    found = set()
    for sign in (1, -1):
        alike = [(c.cells, c.total) for c in cages if sign * excess(c.cells, c.total) > 0]
        alike = sorted(alike, key=lambda each: -sign * excess(*each))[:_MOST_JOINED]
        for joint in alike:
            check_time()
            while wider := [(joint[0] | c, joint[1] + t) for c, t in alike if not c & joint[0]]:
                if tightness(best := max(wider, key=tightness)) <= tightness(joint):
                    break
                joint = best
            if joint not in alike:
                found.add(joint)
    tightest = sorted(found, key=lambda joint: (-tightness(joint), joint))[:_MOST_JOINTS]
    return [Sum.of(each_cell(cells), total) for cells, total in tightest]


def _cages_of(tables: Tables) -> list[_Cage]:
    return [
        _Cage(label, bits_of(each.cells), each.total, each.distinct)
        for label, each in tables.shortcuts
        if isinstance(each, Sum) and set(each.weights) == {1}
    ]


def _groups_of_units(tables: Tables) -> Iterator[tuple[int, ...]]:
    """Each unit, each run of rows or of columns, and each two or three blocks that touch."""
    size = tables.shape.size
    yield from ((unit,) for unit in range(len(tables.units)))
    for lines in map(tables.units_labelled, "RC"):
        yield from (tuple(lines[a:b]) for a, b in combinations(range(size + 1), 2) if b - a > 1)
    blocks = tables.units_labelled("B")
    block_of = {cell: block for block in blocks for cell in tables.units[block].cells}
    sides = tables.shape.pairs_apart((0, 1), (1, 0)) if blocks else []
    pairs = {frozenset([block_of[one], block_of[other]]) for one, other in sides}
    pairs = {pair for pair in pairs if len(pair) == 2}
    triples = {one | other for one, other in combinations(pairs, 2) if one & other}
    yield from sorted(tuple(sorted(group)) for group in pairs | triples)


def _coverings(region: int, cages: Sequence[_Cage]) -> Iterator[list[_Cage]]:
    """Cages that share no cell: those inside the region, those mostly so, and all that meet it."""
    met = [
        ((cage.cells & ~region).bit_count() / cage.cells.bit_count(), cage)
        for cage in cages
        if cage.cells & region
    ]
    met.sort()
    for most_outside in (0, 0.49, 1):
        covered, taken = 0, []
        for outside, cage in met:
            if outside <= most_outside and not cage.cells & covered:
                covered |= cage.cells
                taken.append(cage)
        yield taken
