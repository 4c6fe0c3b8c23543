"""X-Wing, Swordfish and Jellyfish: plain, finned and sashimi.

If a digit's places in n rows lie in n columns, those rows use the columns up. Fins are places
outside the columns, all in one block: the eliminations then hold only in that block, where a
candidate would strike the fins too. Rows and columns may trade roles.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from sudoku_cp.geometry.cells import bits_of, members
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.engine import Search, engine_of
from sudoku_cp.techniques.matrix import Matrix, locked_rows
from sudoku_cp.techniques.placements import promising_planes

FISH_NAMES = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish"}


class _Layout(NamedTuple):
    """A digit by rows or by columns. The `label` is that of the cover lines."""

    matrix: Matrix
    label: str
    # How many of the matrix's rows a block spans.
    height: int


def fish(size: int, tables: Tables, undecided: int) -> Iterator[Deduction]:
    for matrix, label, _ in _promising(fish_search(size, finned=False), tables, undecided):
        for rows, columns in locked_rows(matrix.rows(undecided), size):
            rules = tuple(matrix.bases[row] for row in rows)
            targets = matrix.outside(rows, columns)
            yield Deduction(FISH_NAMES[size], "count", rules, targets, (label,))


def finned_fish(size: int, tables: Tables, undecided: int) -> Iterator[Deduction]:
    if tables.shape.blocks:
        for matrix, _, height in _promising(fish_search(size, finned=True), tables, undecided):
            yield from _finned_in(tables, matrix, height, size, undecided & matrix.span)


@cache
def fish_search(size: int, *, finned: bool) -> Search:
    return Search("finned_rows" if finned else "locked_rows", size, _table)


def _promising(search: Search, tables: Tables, undecided: int) -> list[_Layout]:
    layouts = _layouts(tables)
    if engine := engine_of(tables):
        return [layouts[number] for number in engine.matches(search, undecided)[2]]
    return [
        layouts[2 * plane + way] for plane in promising_planes(tables, undecided) for way in (0, 1)
    ]


@lru_cache(maxsize=16)
def _layouts(tables: Tables) -> list[_Layout]:
    height, width = tables.shape.blocks or (1, 1)
    lines = [tables.units_labelled(label) for label in "RC"]
    layouts = []
    for digit in tables.shape.digits:
        rows, columns = ([tables.rule_for(unit, digit) for unit in units] for units in lines)
        layouts.append(_Layout(Matrix(tables, rows, columns), "C", height))
        layouts.append(_Layout(Matrix(tables, columns, rows), "R", width))
    return layouts


def _table(tables: Tables) -> list[int]:
    return [number for each in _layouts(tables) for number in (each.height, *each.matrix.bases)]


@lru_cache(maxsize=256)
def _finned_in(
    tables: Tables, matrix: Matrix, height: int, size: int, candidates: int
) -> list[Deduction]:
    """A block spans `height` of the matrix's rows."""
    rows = matrix.rows(candidates)
    width = len(rows) // height
    stacks = [(1 << width) - 1 << left for left in range(0, len(rows), width)]
    found = []
    for chosen in combinations([row for row, columns in enumerate(rows) if columns], size):
        for band, stack, columns in _finned_covers(rows, chosen, height, stacks):
            band_rules = matrix.bases[height * band : height * (band + 1)]
            band_rows = sum(tables.rule_masks[rule] for rule in band_rules)
            targets = matrix.outside(chosen, columns & stack) & band_rows
            if targets & candidates:
                sashimi = any((rows[row] & columns).bit_count() < 2 for row in chosen)
                name = f"{'Sashimi' if sashimi else 'Finned'} {FISH_NAMES[size]}"
                rules = tuple(matrix.bases[row] for row in chosen)
                found.append(Deduction(name, "fins", rules, targets))
    return found


def _finned_covers(
    rows: list[int], chosen: tuple[int, ...], height: int, stacks: list[int]
) -> Iterator[tuple[int, int, int]]:
    """Each (band, stack, columns) that covers the chosen rows but for fins in that block."""
    by_band = [0] * (len(rows) // height)
    for row in chosen:
        by_band[row // height] |= rows[row]
    anywhere = shared = 0
    for inside in by_band:
        shared |= anywhere & inside
        anywhere |= inside
    for band, inside in enumerate(by_band):
        outside = anywhere & ~inside | shared
        if outside.bit_count() > len(chosen):
            continue
        for stack in stacks:
            needed = outside | inside & ~stack
            spare = len(chosen) - needed.bit_count()
            if spare < 0:
                continue
            for extra in combinations(members(inside & ~needed), spare):
                columns = needed | bits_of(extra)
                if inside & ~columns:
                    yield band, stack, columns
