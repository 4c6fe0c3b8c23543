"""X-Wing, Swordfish and Jellyfish: plain, finned and sashimi.

If a digit's places in n rows lie in n columns, those rows use the columns up. Fins are places
outside the columns, all in one block: the eliminations then hold only in that block, where a
candidate would strike the fins too. Rows and columns may trade roles.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sudoku_cp.board.candidates import PLANE_MASKS, RULE_MASKS, bits_of, members
from sudoku_cp.board.cells import COLUMNS, ROWS
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.matrix import Matrix, locked_rows
from sudoku_cp.techniques.placements import promising_planes

FISH_NAMES = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish"}
_THIRDS = (0b000000111, 0b000111000, 0b111000000)


def _matrices(plane: int) -> dict[str, Matrix]:
    """The two ways to lay out a digit, by the letter of the cover lines."""
    rows, columns = ([81 + 9 * unit + plane for unit in units] for units in (ROWS, COLUMNS))
    return {"C": Matrix(rows, columns), "R": Matrix(columns, rows)}


_MATRICES = [_matrices(plane) for plane in range(9)]


def fish(size: int, undecided: int) -> Iterator[Deduction]:
    for plane in promising_planes(undecided):
        for letter, matrix in _MATRICES[plane].items():
            for rows, columns in locked_rows(matrix.rows(undecided), size):
                rules = tuple(matrix.bases[row] for row in rows)
                targets = matrix.outside(rows, columns)
                yield Deduction(FISH_NAMES[size], "count", rules, targets, letter)


def finned_fish(size: int, undecided: int) -> Iterator[Deduction]:
    for plane in promising_planes(undecided):
        for matrix in _MATRICES[plane].values():
            yield from _finned_in(matrix, size, undecided & PLANE_MASKS[plane])


@lru_cache(maxsize=256)
def _finned_in(matrix: Matrix, size: int, candidates: int) -> list[Deduction]:
    rows = matrix.rows(candidates)
    found = []
    for chosen in combinations([row for row in range(9) if rows[row]], size):
        for band, stack, columns in _finned_covers(rows, chosen):
            band_rows = sum(RULE_MASKS[rule] for rule in matrix.bases[3 * band : 3 * band + 3])
            targets = matrix.outside(chosen, columns & stack) & band_rows
            if targets & candidates:
                sashimi = any((rows[row] & columns).bit_count() < 2 for row in chosen)
                name = f"{'Sashimi' if sashimi else 'Finned'} {FISH_NAMES[size]}"
                rules = tuple(matrix.bases[row] for row in chosen)
                found.append(Deduction(name, "fins", rules, targets))
    return found


def _finned_covers(rows: list[int], chosen: tuple[int, ...]) -> Iterator[tuple[int, int, int]]:
    """Each (band, stack, columns) that covers the chosen rows but for fins in that block."""
    by_band = [0, 0, 0]
    for row in chosen:
        by_band[row // 3] |= rows[row]
    for band, inside in enumerate(by_band):
        outside = by_band[band - 1] | by_band[band - 2]
        if outside.bit_count() > len(chosen):
            continue
        for stack in _THIRDS:
            needed = outside | inside & ~stack
            spare = len(chosen) - needed.bit_count()
            if spare < 0:
                continue
            for extra in combinations(members(inside & ~needed), spare):
                columns = needed | bits_of(extra)
                if inside & ~columns:
                    yield band, stack, columns
