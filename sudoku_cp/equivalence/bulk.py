"""Canonical forms of many grids at once, and finding the grids that have come before."""

from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.arrays import Flags, GridArray, Numbers, grid_array, text_of
from sudoku_cp.equivalence.minlex import least_equivalent
from sudoku_cp.equivalence.transform import Transform
from sudoku_cp.native import has_native

# Merging sorted runs takes room for a copy of them, so they stop growing here.
_LONGEST_RUN = 1 << 21


class Forms(NamedTuple):
    grids: GridArray
    transforms: NDArray[np.uint8]  # Packed.

    def transform(self, row: int) -> Transform:
        return Transform.unpacked(self.transforms[row].tobytes())


def canonical_forms(grids: GridArray) -> Forms:
    size = len(grids)
    forms = Forms(
        np.empty((size, 81), np.uint8), np.empty((size, Transform.PACKED_BYTES), np.uint8)
    )
    if has_native("sudoku_cp.equivalence"):
        from sudoku_cp.equivalence import _native

        _native.least_equivalents(np.ascontiguousarray(grids), *forms)
        return forms
    for row, cells in enumerate(grids):
        grid = text_of(cells).replace("0", ".")
        transform = least_equivalent(grid)
        forms.grids[row] = grid_array([transform.apply(grid)])
        forms.transforms[row] = list(transform.packed())
    return forms


class Register:
    """The first mark that each grid came with, in 24 bytes a grid.

    A grid is known by 128 bits of BLAKE2. Among a billion, the chance that two share them is
    under 1e-20.
    """

    def __init__(self) -> None:
        self._runs: list[tuple[NDArray[np.bytes_], Numbers]] = []  # Sorted digests, their marks.

    def note(self, grids: GridArray, marks: Numbers) -> tuple[Flags, Numbers]:
        """For each grid: whether it is the first of its kind, and the mark of the one that is."""
        texts = np.ascontiguousarray(grids).view("S81").reshape(-1).tolist()
        digests = b"".join([blake2b(text, digest_size=16).digest() for text in texts])
        keys, rows, kinds = np.unique(
            np.frombuffer(digests, "S16"), return_index=True, return_inverse=True
        )
        firsts, is_new = marks[rows], np.ones(len(keys), bool)
        for known, known_marks in self._runs:
            places = np.minimum(known.searchsorted(keys), len(known) - 1)
            is_found = known[places] == keys
            firsts[is_found], is_new[is_found] = known_marks[places[is_found]], False
        if is_new.any():
            self._add(keys[is_new], firsts[is_new])
        is_first = np.zeros(len(grids), bool)
        is_first[rows[is_new]] = True
        return is_first, firsts[kinds]

    def _add(self, keys: NDArray[np.bytes_], marks: Numbers) -> None:
        while self._runs and len(self._runs[-1][0]) < min(2 * len(keys), _LONGEST_RUN):
            older, older_marks = self._runs.pop()
            places = older.searchsorted(keys)
            keys, marks = np.insert(older, places, keys), np.insert(older_marks, places, marks)
        self._runs.append((keys, marks))
