"""ALS-XZ, and its smallest case, the XYZ-Wing.

An almost locked set is n cells of a unit with n + 1 digits, so it leaves out just one digit. If
all the Xs of two sets are rivals, one of the sets leaves out X and holds all its other digits. A
digit Z that both have is then in one of them. With two such Xs, both sets hold all their others.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.board.candidates import (
    CELL_MASKS,
    EVERY_PLANE,
    PLANE_MASKS,
    UNIT_CELLS,
    cells_in,
    common_rivals,
    members,
)
from sudoku_cp.board.cells import UNITS
from sudoku_cp.rules.deduction import Deduction

_UNIT_MASKS = [EVERY_PLANE * cells for cells in UNIT_CELLS]


class _Set(NamedTuple):
    candidates: int
    size: int
    # For each digit's plane: its candidates in the set, and those of the plane that see them all.
    digits: dict[int, tuple[int, int]]


def wings(largest: int, undecided: int) -> Iterator[Deduction]:
    """Pairs of a two-candidate cell and a set of up to `largest` cells."""
    sets = _all_sets(largest, undecided)
    cells = [cell for cell in sets if cell.size == 1]
    paired = sum(cell.candidates for cell in cells)
    cell_with = {candidate: cell for cell in cells for candidate in members(cell.candidates)}
    for first in sets:
        seen = 0
        for _, against in first.digits.values():
            seen |= against
        for candidate in members(seen & paired):
            second = cell_with[candidate]
            if second.digits.keys() <= first.digits.keys():
                yield from _deduce(first, second, undecided)


def als_xz(undecided: int) -> Iterator[Deduction]:
    sets = _all_sets(8, undecided)
    linked, sharing = _partners(sets, undecided)
    for index, first in enumerate(sets):
        # The sets that are linked to this one by a digit, and linked or sharing by another.
        any_link = any_share = promising = 0
        for node, _ in first.digits.values():
            promising |= linked[node] & (any_link | any_share) | sharing[node] & any_link
            any_link |= linked[node]
            any_share |= sharing[node]
        for other in members(promising & (1 << index) - 1):
            yield from _deduce(first, sets[other], undecided)


def _partners(sets: list[_Set], undecided: int) -> tuple[dict[int, int], dict[int, int]]:
    """For the candidates of one digit in a set, two bit sets over `sets`.

    The sets whose candidates of that digit are all rivals of these, and the sets with which
    these have a rival in common.
    """
    owners: list[defaultdict[tuple[int, int], int]] = [defaultdict(int) for _ in range(9)]
    for index, each in enumerate(sets):
        for plane, node_and_rivals in each.digits.items():
            owners[plane][node_and_rivals] |= 1 << index
    linked, sharing = {}, {}
    for in_plane in owners:
        for node, against in in_plane:
            against &= undecided
            links = shares = 0
            if against:
                for (other, against_other), owner in in_plane.items():
                    if other & against == other:
                        links |= owner
                    if against & against_other:
                        shares |= owner
            linked[node], sharing[node] = links, shares
    return linked, sharing


def _deduce(first: _Set, second: _Set, undecided: int) -> Iterator[Deduction]:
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
        cells = [members(cells_in(each.candidates)) for each in (first, second)]
        rules = tuple(dict.fromkeys(cells[0] + cells[1]))
        if len(rules) == 3 and len(links) == 1:
            name = "XY-Wing" if both.bit_count() == 6 else "XYZ-Wing"
            yield Deduction(name, "chain", rules, targets)
        else:
            sets = (first.candidates, second.candidates)
            yield Deduction("ALS-XZ", "sets", rules, targets, sets=sets)


def _all_sets(largest: int, undecided: int) -> list[_Set]:
    distinct = {
        found.candidates: found
        for unit, mask in enumerate(_UNIT_MASKS)
        for found in _sets_in(unit, largest, undecided & mask)
    }
    return list(distinct.values())


@lru_cache(maxsize=512)
def _sets_in(unit: int, largest: int, candidates: int) -> list[_Set]:
    # Every choice of cells with few enough digits, as (candidates, digits, size).
    choices = [(0, 0, 0)]
    for cell in UNITS[unit]:
        if own := candidates & CELL_MASKS[cell]:
            own_digits = own >> cell
            choices += [
                (chosen | own, wider, size + 1)
                for chosen, digits, size in choices
                if size < largest and (wider := digits | own_digits).bit_count() <= largest + 1
            ]
    return [_describe(chosen) for chosen, digits, size in choices if digits.bit_count() == size + 1]


@lru_cache(maxsize=2048)
def _describe(candidates: int) -> _Set:
    digits = {
        plane: _node(own, plane)
        for plane, mask in enumerate(PLANE_MASKS)
        if (own := candidates & mask)
    }
    return _Set(candidates, len(digits) - 1, digits)


@lru_cache(maxsize=2048)
def _node(candidates: int, plane: int) -> tuple[int, int]:
    return candidates, common_rivals(candidates) & PLANE_MASKS[plane]
