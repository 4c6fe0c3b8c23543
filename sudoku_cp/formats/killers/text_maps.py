"""A map of cages in free text. It and its sums come in either order, with the givens among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from sudoku_cp.formats.cells.spelling import SIDES
from sudoku_cp.formats.cursor import Lines
from sudoku_cp.formats.killers import maps
from sudoku_cp.formats.killers.layouts import Layout, refusal
from sudoku_cp.formats.killers.passages import (
    Marks,
    Passage,
    Reading,
    drawn_at,
    grids_on,
    sizes_of_row,
    tabled_in,
    words_of,
)

_MAP_WITHIN, _ALL_WITHIN = 60, 240  # Lines.
_MOST_GRIDS = 4
_NO_SUMS = r"[^\s,;|\"'\[\]=:]{16,}|[A-Za-z_]{3,}"  # Grids and words.
_LABEL_OR_SUM = r"(?<!\S)(?:\w++|[^\s\w])(?= ?[=:])|[A-Za-z]+|[0-9]+"


class _Block(NamedTuple):
    """Some lines: one grid or several side by side, or else labels and sums."""

    start: int
    end: int
    grids: Sequence[Marks]
    tokens: Sequence[str] = ()


class _Sums(NamedTuple):
    """The cages that they make, their first and last block, and their grid if they are one."""

    layout: Layout
    first: int
    last: int
    grid: Marks = ()


def size_of_map(passage: Passage) -> int | None:
    if labels := next(filter(maps.is_map, tabled_in(passage)), None):
        return SIDES[len(labels)]
    for at, line in enumerate(passage[:_MAP_WITHIN]):
        drawn = (grid for size in sizes_of_row(line) for grid in drawn_at(passage, at, size)[0])
        if labels := next(filter(maps.is_map, [*drawn, *grids_on(line)]), None):
            return SIDES[len(labels)]
    return None


def map_in(passage: Passage, size: int, lines: Lines) -> Reading | None:
    blocks = list(_blocks(passage, size))
    if not blocks or blocks[0].start:
        return None
    grids = [(at, grid) for at, block in enumerate(blocks) for grid in block.grids][:_MOST_GRIDS]
    found = [(at, labels) for at, labels in grids if maps.is_map(labels)]
    # A grid right above would take the next rows for its own, so it is read here too.
    is_under_a_grid = len(blocks) > 1 and blocks[0].end == blocks[1].start > 1
    for at, labels in found:
        for sums in _sums_for(labels, blocks, grids):
            if min(at, sums.first) <= is_under_a_grid:
                last = max(at, sums.last)
                others = [it for its, it in grids if its <= last and it not in (labels, sums.grid)]
                return Reading([sums.layout], blocks[last].end, others)
    if not found or found[0][0]:
        return None
    labels, line = found[0][1], lines.number
    if layout := maps.layout_of_sums(labels):
        return Reading([layout], blocks[0].end)
    if maps.is_surely_of_cages(labels):
        lines.skip(blocks[0].end - 1)
        raise refusal(f"this is a map of {len(set(labels))} cages, but no sums fit them", line)
    return None


def _sums_for(
    labels: Marks, blocks: list[_Block], grids: list[tuple[int, Marks]]
) -> Iterator[_Sums]:
    """A list of them starts beside a grid or at the top, and ends with a line."""
    for first in sorted({0, *(at + below for at, _ in grids for below in (0, 1))}):
        run = list(takewhile(lambda block: block.tokens, blocks[first:]))
        lengths = list(accumulate(len(block.tokens) for block in run))
        found = maps.layout_by_list(labels, [token for block in run for token in block.tokens])
        if found and found[1] in lengths:
            yield _Sums(found[0], first, first + lengths.index(found[1]))
    for at, sums in grids:
        if sums is not labels and (layout := maps.layout_by_grid(labels, sums)):
            yield _Sums(layout, at, at, sums)


def _blocks(passage: Passage, size: int) -> Iterator[_Block]:
    at = 0
    if columns := tabled_in(passage):
        yield _Block(0, at := len(columns[0]), columns)
    while at < min(len(passage), _ALL_WITHIN):
        grids, end = drawn_at(passage, at, size)
        if grids:
            yield _Block(at, end, grids)
        else:
            line, end = passage[at], at + 1
            grids = [grid for grid in grids_on(line) if len(grid) == size * size]
            rest = "" if grids == [words_of(line)] else re.sub(_NO_SUMS, " ", line)
            if (tokens := re.findall(_LABEL_OR_SUM, rest)) or grids:
                yield _Block(at, end, grids, tokens)
        at = end
