"""A list of sums with their cells. Each cage comes as a row of tokens: numbers, and cell names."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from sudoku_cp.formats.killers.layouts import Cage, Layout, Place
from sudoku_cp.geometry.shape import SIZES

Row = Sequence[str]
# A cell like r1c1, A1 or 1A, the -1 that pads a row, or a number.
TOKEN = r"(?ai:(?<![a-z])(?:r\d++[ ,]?c\d++|[a-p]\d\d?(?!\d))|\b\d[a-p]\b|(?<![\w)\]])-1\b|\d++)"
SURE = 8  # So many cages in a row are no accident.

_PADDING = ("0", "00", "-1")
_LARGEST = max(SIZES)
_LETTERS = "abcdefghijklmnop"
_LETTERED = "cells like A1"
_LETTER_IS_ROW = "the letter of a cell's name is taken for its row, as the cages are in that order"


class Frame(NamedTuple):
    """How many tokens stand before and after the cells, and which of those is the sum.

    Any other is the cage's number, or its count of cells.
    """

    before: int
    after: int
    sum: int | None


SUM_FIRST, NO_SUM = Frame(1, 0, 0), Frame(0, 0, None)
FRAMES = (
    SUM_FIRST,
    Frame(0, 1, 0),
    *(Frame(2, 0, at) for at in (0, 1)),
    *(Frame(1, 1, at) for at in (0, 1)),
    *(Frame(3, 0, at) for at in (1, 2)),
)


class _Spelling(NamedTuple):
    """`places` reads one cage's cells, and raises `ValueError` if they are not spelled so."""

    how: str
    places: Callable[[Row], list[Place]]
    first: int = 1
    size: int | None = None
    may_turn: bool = False


def tokens_of(text: str) -> list[str]:
    return [re.sub("[ ,]", "", token).lower() for token in re.findall(TOKEN, text)]


def layouts_in(rows: Sequence[Row], frames: Sequence[Frame], size: int | None) -> list[Layout]:
    """The sound readings of the most rows from the first. A full cover leaves no other."""
    found: dict[tuple[Cage, ...], Layout] = {}
    is_padded = len({len(row) for row in rows[:6]}) == 1
    for spelling, frame in product(_spellings(rows, size), frames):
        if not (cages := tuple(_cages(rows, frame, spelling, is_padded=is_padded))):
            continue
        side = "before" if frame.sum is None or frame.sum < frame.before else "after"
        how = f"the sum {side} {spelling.how}"
        layout = Layout(cages, how, spelling.size, spelling.may_turn)
        if layout.is_sound:
            layout = _in_reading_order(layout) if spelling.how == _LETTERED else layout
            if layout.is_full and not layout.surplus:
                return [layout]
            found.setdefault(cages, layout)
    best = max(map(_merit, found.values()), default=None)
    layouts = [each for each in found.values() if _merit(each) == best]
    return [each for each in layouts if each.is_full or each.reach <= (size or 9)] or layouts


def with_sums(layout: Layout, sums: Row) -> Layout | None:
    """If they are one for each cage, and fit."""
    if len(sums) != len(layout.cages) or not all(it.isdigit() and len(it) < 4 for it in sums):
        return None
    summed = layout.with_sums(list(map(int, sums)))
    return summed if summed.is_sound else None


def _merit(layout: Layout) -> tuple[bool, int, int]:
    return layout.is_full, len(layout.cages), -layout.oddities


def _cages(
    rows: Sequence[Row], frame: Frame, spelling: _Spelling, *, is_padded: bool
) -> Iterator[Cage]:
    """Up to the first row that is no further cage, or until the reading is hopeless."""
    covered, oddities = set[Place](), 0
    for number, row in enumerate(rows):
        end = len(row) - frame.after
        cells, others = list(row[frame.before : end]), [*row[: frame.before], *row[end:]]
        try:
            total = None if frame.sum is None else int(others.pop(frame.sum))
            while is_padded and cells and cells[-1] in _PADDING[0 if spelling.first else 2 :]:
                cells.pop()
            places = spelling.places(cells)
            counts = {int(each.lstrip(_LETTERS)) for each in others}
        except (ValueError, IndexError):
            return
        is_inside = all(0 <= at < (spelling.size or _LARGEST) for it in places for at in it)
        is_new = len(set(places) - covered) == len(places) > 0
        if not (is_inside and is_new and counts <= {len(places), number, number + 1}):
            return
        cage = Cage(total, tuple(sorted(places)))
        if not (cage.is_connected() and cage.is_possible(_LARGEST)):
            oddities += 1
        if oddities > 2:
            return
        covered.update(places)
        yield cage
        if len(covered) == (spelling.size or 9) ** 2 and max(map(max, covered)) ** 2 < len(covered):
            return


def _spellings(rows: Sequence[Row], size: int | None) -> Iterator[_Spelling]:
    tokens = {token for row in rows for token in row}
    names = [token for row in rows[:2] for token in row if token.islower()]
    if any(name[0] == "r" for name in names):
        first = 0 if any(re.match("r0c|r.*c0", token) for token in tokens) else 1
        yield _Spelling("cells like r1c1", partial(_named, first), first)
        yield _Spelling("cells like r1c12 for two", _joined, size=size or 9)
    elif names:
        letters = _LETTERS if {"i1", "1i"} & tokens or "j1" not in tokens else "abcdefghj"
        yield _Spelling(_LETTERED, partial(_lettered, letters), may_turn=True)
    for first in (0, 1):
        start = f"counted from {first}"
        yield _Spelling(f"rows and columns {start}", partial(_pairs, first), first, None, True)
        yield _Spelling(f"two digits for a cell, {start}", partial(_two, first), first, None, True)
        for side in sorted(SIZES, key=lambda side: (side != 9, -side)):
            # In a grid of a size that nobody stated, the cages must reach the last cell.
            if side == (size or 9) or (not size and str(side * side - 1 + first) in tokens):
                yield _Spelling(f"cells {start}", partial(_indexes, first, side), first, side, True)


def _in_reading_order(layout: Layout) -> Layout:
    """A letter is a column, unless only as a row it has the cages listed row by row."""

    def steps_back(each: Layout) -> int:
        return sum(min(one.places) > min(other.places) for one, other in pairwise(each.cages))

    turned = layout.turned()
    if layout.is_full and 2 * steps_back(turned) < steps_back(layout):
        return replace(turned, warning=_LETTER_IS_ROW)
    return layout


def _named(first: int, cells: Row) -> list[Place]:
    return _pairs(first, [part for name in cells for part in _row_and_column(name)])


def _joined(cells: Row) -> list[Place]:
    return _pairs(1, [at for name in cells for it in product(*_row_and_column(name)) for at in it])


def _row_and_column(name: str) -> tuple[str, str]:
    row, column = name.removeprefix("r").split("c")
    return row, column


def _lettered(letters: str, cells: Row) -> list[Place]:
    return [
        (int(name.strip(letters)) - 1, letters.index(name.strip("0123456789") or "?"))
        for name in cells
    ]


def _pairs(first: int, cells: Row) -> list[Place]:
    numbers = [int(token) - first for token in cells]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _two(first: int, cells: Row) -> list[Place]:
    """A number has lost its leading zero."""
    places = (divmod(int(token), 10) for token in cells)
    return [(row - first, column - first) for row, column in places]


def _indexes(first: int, size: int, cells: Row) -> list[Place]:
    return [divmod(int(token) - first, size) for token in cells]
