"""X-Wing, Swordfish and Jellyfish: plain, finned and sashimi.

If a digit's places in n rows lie in n columns, those rows use the columns up. Fins are places
outside the columns, all in one block: the eliminations then hold only in that block, where a
candidate would strike the fins too. Rows and columns may trade roles.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sudoku_cp.geometry.cells import bits_of, members
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.matrix import Matrix, locked_rows
from sudoku_cp.techniques.placements import promising_planes

FISH_NAMES = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish"}


@lru_cache(maxsize=64)
def _matrices(tables: Tables, plane: int) -> dict[str, Matrix]:
    """The two ways to lay out a digit, by the label of the cover lines."""
    rows, columns = (
        [tables.rule_for(unit, plane + 1) for unit in tables.units_labelled(label)]
        for label in "RC"
    )
    return {"C": Matrix(tables, rows, columns), "R": Matrix(tables, columns, rows)}


def fish(size: int, tables: Tables, undecided: int) -> Iterator[Deduction]:
    for plane in promising_planes(tables, undecided):
        for label, matrix in _matrices(tables, plane).items():
            for rows, columns in locked_rows(matrix.rows(undecided), size):
                rules = tuple(matrix.bases[row] for row in rows)
                targets = matrix.outside(rows, columns)
                yield Deduction(FISH_NAMES[size], "count", rules, targets, (label,))


def finned_fish(size: int, tables: Tables, undecided: int) -> Iterator[Deduction]:
    shape = tables.shape
    if shape.blocks:
        for plane in promising_planes(tables, undecided):
            for matrix, height in zip(_matrices(tables, plane).values(), shape.blocks, strict=True):
                yield from _finned_in(
                    tables, matrix, height, size, undecided & shape.plane_masks[plane]
                )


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
