"""ALS-XZ, and its smallest case, the XYZ-Wing.

An almost locked set is n cells of a unit with n + 1 digits, so it leaves out just one digit. If
all the Xs of two sets are rivals, one of the sets leaves out X and holds all its other digits. A
digit Z that both have is then in one of them. With two such Xs, both sets hold all their others.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.geometry.cells import members
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.engine import Search, engine_of

# Wings are the pairs in which one set is a single cell, and the other has at most this many.
_LARGEST_WING = 4
_LARGEST_SET = 8
ANY_SETS = Search("two_sets", _LARGEST_SET)


class _Set(NamedTuple):
    candidates: int
    size: int
    # For each digit's plane: its candidates in the set, and those of the plane that see them all.
    digits: dict[int, tuple[int, int]]
    # The candidates that see all of their digit in the set.
    against: int


def wing_search(size: int) -> Search:
    return Search("cell_and_set", size)


def wings(size: int, tables: Tables, undecided: int) -> Iterator[Deduction]:
    """Pairs of a two-candidate cell and a set of `size` cells."""
    if engine := engine_of(tables):
        yield from _decoded(engine.matches(wing_search(size), undecided)[2], tables, undecided)
        return
    by_size, shape = _small_sets(tables, undecided), tables.shape
    paired, twin_of = 0, {}
    for cell in by_size[1]:
        paired |= cell.candidates
        one, other = members(cell.candidates)
        # The other digit matters if it links the sets too, or has a target to share.
        for own, twin in ((one, other), (other, one)):
            plane = shape.plane_masks[twin // shape.area]
            twin_of[own] = cell, (tables.rivals[twin] | 1 << twin) & undecided & plane
    for first in by_size[size]:
        if linked := first.against & paired:
            for candidate in members(linked):
                second, reach = twin_of[candidate]
                if first.against & reach:
                    yield from _deduce(shape, first, second, undecided)


def als_xz(tables: Tables, undecided: int) -> Iterator[Deduction]:
    if engine := engine_of(tables):
        yield from _decoded(engine.matches(ANY_SETS, undecided)[2], tables, undecided)
        return
    sets = _all_sets(tables, _LARGEST_SET, undecided)
    partners = _partners(sets, undecided)
    for index, first in enumerate(sets):
        # The sets that are linked to this one by a digit, and linked or sharing by another.
        any_link = any_share = promising = 0
        for node, _ in first.digits.values():
            linked, sharing = partners[node]
            promising |= linked & (any_link | any_share) | sharing & any_link
            any_link |= linked
            any_share |= sharing
        if promising:
            for other in members(promising & (1 << index) - 1):
                yield from _deduce(tables.shape, first, sets[other], undecided)


def _decoded(numbers: Sequence[int], tables: Tables, undecided: int) -> Iterator[Deduction]:
    """The C gives each set as a unit, and bits over the unit's cells."""
    sets = [
        _describe(tables, undecided & _candidates_at(tables, unit, places))
        for unit, places in zip(numbers[::2], numbers[1::2], strict=True)
    ]
    for first, second in zip(sets[::2], sets[1::2], strict=True):
        yield from _deduce(tables.shape, first, second, undecided)


@lru_cache(maxsize=4096)
def _candidates_at(tables: Tables, unit: int, places: int) -> int:
    cells = members(tables.unit_cells[unit])
    return sum(tables.shape.cell_masks[cells[place]] for place in members(places))


def _partners(sets: list[_Set], undecided: int) -> dict[int, tuple[int, int]]:
    """For the candidates of one digit in a set, two bit sets over `sets`.

    The sets whose candidates of that digit they all see, and the sets whose candidates of that
    digit have a rival in common with them.
    """
    seen_by: defaultdict[int, int] = defaultdict(int)
    nodes: dict[int, int] = {}
    for index, each in enumerate(sets):
        bit = 1 << index
        for node, against in each.digits.values():
            nodes[node] = against
            seen_by[against] |= bit
    seers = _by_candidate(seen_by, undecided)
    partners = {}
    for node, against in nodes.items():
        linked = sharing = 0
        if against := against & undecided:
            linked = -1
            for candidate in members(node):
                linked &= seers[candidate]
            for candidate in members(against):
                sharing |= seers[candidate]
        partners[node] = linked, sharing
    return partners


def _by_candidate(by_board: dict[int, int], undecided: int) -> list[int]:
    merged = [0] * undecided.bit_length()
    for board, bits in by_board.items():
        for candidate in members(board & undecided):
            merged[candidate] |= bits
    return merged


def _deduce(shape: Shape, first: _Set, second: _Set, undecided: int) -> Iterator[Deduction]:
    common = first.digits.keys() & second.digits.keys()
    links = {plane for plane in common if not second.digits[plane][0] & ~first.digits[plane][1]}
    targets = 0
    for plane in common:
        if links - {plane}:
            targets |= first.digits[plane][1] & second.digits[plane][1]
    if len(links) > 1:
        for each in (first, second):
            for plane in each.digits.keys() - links:
                targets |= each.digits[plane][1]
    if targets & undecided:
        both = first.candidates | second.candidates
        cells = [members(shape.cells_in(each.candidates)) for each in (first, second)]
        rules = tuple(dict.fromkeys(cells[0] + cells[1]))
        sets = (first.candidates, second.candidates)
        if len(rules) == 3 and len(links) == 1:
            name = "XY-Wing" if both.bit_count() == 6 else "XYZ-Wing"
            yield Deduction(name, "chain", rules, targets, sets=sets)
        else:
            yield Deduction("ALS-XZ", "sets", rules, targets, sets=sets)


@lru_cache(maxsize=1)
def _small_sets(tables: Tables, undecided: int) -> list[list[_Set]]:
    """The sets that wings are made of, by size."""
    by_size: list[list[_Set]] = [[] for _ in range(_LARGEST_WING + 1)]
    for found in _all_sets(tables, _LARGEST_WING, undecided):
        by_size[found.size].append(found)
    return by_size


def _all_sets(tables: Tables, largest: int, undecided: int) -> list[_Set]:
    distinct = {
        found.candidates: found
        for unit, mask in enumerate(_unit_masks(tables))
        for found in _sets_in(tables, unit, largest, undecided & mask)
    }
    return list(distinct.values())


@lru_cache(maxsize=16)
def _unit_masks(tables: Tables) -> list[int]:
    return [tables.shape.every_plane * cells for cells in tables.unit_cells]


@lru_cache(maxsize=512)
def _sets_in(tables: Tables, unit: int, largest: int, candidates: int) -> list[_Set]:
    # Every choice of cells with few enough digits, as (candidates, digits, size).
    choices = [(0, 0, 0)]
    for cell in sorted(tables.units[unit].cells):
        if own := candidates & tables.shape.cell_masks[cell]:
            own_digits = own >> cell
            choices += [
                (chosen | own, wider, size + 1)
                for chosen, digits, size in choices
                if size < largest and (wider := digits | own_digits).bit_count() <= largest + 1
            ]
    return [
        _describe(tables, chosen)
        for chosen, digits, size in choices
        if digits.bit_count() == size + 1
    ]


@lru_cache(maxsize=2048)
def _describe(tables: Tables, candidates: int) -> _Set:
    digits = {
        plane: _node(tables, own, plane)
        for plane, mask in enumerate(tables.shape.plane_masks)
        if (own := candidates & mask)
    }
    return _Set(candidates, len(digits) - 1, digits, sum(against for _, against in digits.values()))


@lru_cache(maxsize=2048)
def _node(tables: Tables, candidates: int, plane: int) -> tuple[int, int]:
    return candidates, tables.common_rivals(candidates) & tables.shape.plane_masks[plane]
