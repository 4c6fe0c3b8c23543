"""Rules laid across as many others, as a square matrix of candidates.

Subsets and fish are the same pattern in different matrices: cells by digits in a unit, or rows by
columns for a digit.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from sudoku_cp.geometry.cells import members
from sudoku_cp.model.tables import Tables


class Matrix:
    """Each base rule meets each cover rule in one candidate."""

    def __init__(self, tables: Tables, bases: Sequence[int], covers: Sequence[int]) -> None:
        self._masks = tables.rule_masks
        self.bases = bases
        self.covers = covers
        self.span = sum(self._masks[rule] for rule in bases)

    @cached_property
    def _entries(self) -> dict[int, tuple[int, int]]:
        return {
            (self._masks[base] & self._masks[cover]).bit_length() - 1: (row, 1 << column)
            for row, base in enumerate(self.bases)
            for column, cover in enumerate(self.covers)
        }

    def rows(self, candidates: int) -> list[int]:
        """For each base rule, bits that say in which cover rules it has a candidate."""
        rows, entries = [0] * len(self.bases), self._entries
        for candidate in members(candidates & self.span):
            row, bit = entries[candidate]
            rows[row] |= bit
        return rows

    def outside(self, rows: Sequence[int], columns: int) -> int:
        """The candidates of these columns that lie in none of these rows."""
        covered = sum(self._masks[self.covers[column]] for column in members(columns))
        return covered & ~sum(self._masks[self.bases[row]] for row in rows)


def locked_rows(rows: list[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each `size` rows that have only `size` columns between them, which other rows use too."""
    narrow = [row for row, columns in enumerate(rows) if 0 < columns.bit_count() <= size]
    for chosen in combinations(narrow, size):
        columns = 0
        for row in chosen:
            columns |= rows[row]
        if columns.bit_count() == size and any(
            rows[row] & columns for row in range(len(rows)) if row not in chosen
        ):
            yield chosen, columns
