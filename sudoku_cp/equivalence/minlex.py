"""The search for the least equivalent grid. `c/minlex.c` is its twin.

It lays the result down row by row, and keeps every *draft* that gives the least rows so far.
Columns that have had only blanks are *loose*: they stand first in their stack, in any order, and
stacks of nothing else stand first in the grid. Their order is settled only when a clue needs it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku_cp.equivalence.transform import Transform
from sudoku_cp.geometry.cells import values_of

_Line = tuple[int, ...]


class _Draft(NamedTuple):
    transposed: bool
    rows: _Line = ()
    columns: _Line = tuple(range(9))
    loose: _Line = (3, 3, 3)  # How many columns of each stack.
    seen: _Line = ()  # The digits, in the order in which they came: that of their new names.


def least_equivalent(grid: str) -> Transform:
    values = values_of(grid)
    lines = [values[9 * n : 9 * n + 9] for n in range(9)], [values[n::9] for n in range(9)]
    drafts = [_Draft(False), _Draft(True)]
    for _ in range(9):
        step = _Step()
        for draft in drafts:
            rows, columns = lines[draft.transposed], lines[not draft.transposed]
            for row in _next_rows(draft.rows, rows):
                step.lay(draft._replace(rows=(*draft.rows, row)), rows[row], columns, ())
        drafts = step.drafts
    best = drafts[0]
    order = list(dict.fromkeys([*best.seen, *range(1, 10)]))
    return Transform(
        best.transposed,
        tuple(row + 1 for row in best.rows),
        tuple(column + 1 for column in best.columns),
        tuple(order.index(digit) + 1 for digit in range(1, 10)),
    )


def _next_rows(taken: _Line, rows: Sequence[bytes]) -> Iterator[int]:
    if len(taken) % 3:
        bands = [taken[-1] // 3 * 3]
    else:
        bands = _unlike([first for first in (0, 3, 6) if first not in taken], rows, 3)
    for first in bands:
        yield from _unlike([row for row in range(first, first + 3) if row not in taken], rows, 1)


def _unlike(firsts: Sequence[int], lines: Sequence[bytes], width: int) -> list[int]:
    """Of these lines, bands or stacks, the first of each that are the same. Trying the others too
    would give nothing new, and take millions of drafts for the empty grid."""
    kinds: dict[tuple[bytes, ...], int] = {}
    for first in firsts:
        kinds.setdefault(tuple(lines[first : first + width]), first)
    return list(kinds.values())


def _fetched(draft: _Draft, place: int, first: int, width: int) -> _Draft:
    """With a column or a stack moved up to a place, and the order of the others kept."""
    old, start = draft.columns, draft.columns.index(first)
    new = old[:place] + old[start : start + width] + old[place:start] + old[start + width :]
    return draft._replace(columns=new)


class _Step:
    """The drafts whose newest row is the least so far."""

    def __init__(self) -> None:
        self.least: _Line = (10,)
        self.drafts: list[_Draft] = []

    def lay(self, draft: _Draft, row: bytes, columns: Sequence[bytes], laid: _Line) -> None:
        """Lay the rest of the row, from the start of a stack."""
        place = len(laid)
        if place == 9:
            if laid < self.least:
                self.least, self.drafts = laid, []
            self.drafts.append(draft)
        elif draft.loose[place // 3] < 3:
            self._lay_cell(draft, row, columns, laid, draft.loose[place // 3])
        else:
            firsts = [draft.columns[at] for at in range(place, 9, 3) if draft.loose[at // 3] == 3]
            blank = [first for first in firsts if not any(row[first : first + 3])]
            for first in blank[:1] or _unlike(firsts, columns, 3):
                self._lay_cell(_fetched(draft, place, first, 3), row, columns, laid, 3)

    def _lay_cell(
        self, draft: _Draft, row: bytes, columns: Sequence[bytes], laid: _Line, loose: int
    ) -> None:
        """`loose` columns of this stack were loose before this row."""
        place = len(laid)
        stack, within = divmod(place, 3)
        choices = draft.columns[place : max(place + 1, 3 * stack + loose)]
        blank = [column for column in choices if not row[column]]
        for column in blank[:1] or _unlike(choices, columns, 1):
            new, digit = _fetched(draft, place, column, 1), row[column]
            if digit and within < new.loose[stack]:
                new = new._replace(loose=(*new.loose[:stack], within, *new.loose[stack + 1 :]))
            if digit and digit not in new.seen:
                new = new._replace(seen=(*new.seen, digit))
            longer = (*laid, digit and new.seen.index(digit) + 1)
            if longer > self.least[: place + 1]:
                continue
            if within == 2:
                self.lay(new, row, columns, longer)
            else:
                self._lay_cell(new, row, columns, longer, loose)
