"""Nine rules laid across nine others, as a 9 by 9 matrix of candidates.

Subsets and fish are the same pattern in different matrices: cells by digits in a unit, or rows by
columns for a digit.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from sudoku_cp.board.candidates import RULE_MASKS, members


class Matrix:
    """Each base rule meets each cover rule in one candidate."""

    def __init__(self, bases: Sequence[int], covers: Sequence[int]) -> None:
        self.bases = bases
        self.covers = covers
        self.span = sum(RULE_MASKS[rule] for rule in bases)

    @cached_property
    def _entries(self) -> dict[int, tuple[int, int]]:
        return {
            (RULE_MASKS[base] & RULE_MASKS[cover]).bit_length() - 1: (row, 1 << column)
            for row, base in enumerate(self.bases)
            for column, cover in enumerate(self.covers)
        }

    def rows(self, candidates: int) -> list[int]:
        """For each base rule, nine bits that say in which cover rules it has a candidate."""
        rows, entries = [0] * 9, self._entries
        for candidate in members(candidates & self.span):
            row, bit = entries[candidate]
            rows[row] |= bit
        return rows

    def outside(self, rows: Sequence[int], columns: int) -> int:
        """The candidates of these columns that lie in none of these rows."""
        covered = sum(RULE_MASKS[self.covers[column]] for column in members(columns))
        return covered & ~sum(RULE_MASKS[self.bases[row]] for row in rows)


def locked_rows(rows: list[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each `size` rows that have only `size` columns between them, which other rows use too."""
    narrow = [row for row in range(9) if 0 < rows[row].bit_count() <= size]
    for chosen in combinations(narrow, size):
        columns = 0
        for row in chosen:
            columns |= rows[row]
        if columns.bit_count() == size and any(
            rows[row] & columns for row in range(9) if row not in chosen
        ):
            yield chosen, columns
