"""The plain lines of free text: a grid, perhaps its key, and a label that is only a name."""

import re
from functools import lru_cache

import numpy as np

from sudoku_cp.arrays import Flags, Numbers, TextArray, grids_at, text_of
from sudoku_cp.formats.bulk.columns import Column, are_no_maps, for_each, outlines
from sudoku_cp.formats.bulk.splitting import Block
from sudoku_cp.formats.cells.pairs import is_key_title, is_work_title
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.records.kinds import FORMATS
from sudoku_cp.formats.runs import Run
from sudoku_cp.formats.text.labels import name_of
from sudoku_cp.formats.text.scanning import Scanner
from sudoku_cp.formats.vocabulary import may_name_rules
from sudoku_cp.model.position import Position

_GRID = b"1.." * 27
_KEY = bytes(
    b"123456789"[(3 * row + row // 3 + column) % 9] for row in range(9) for column in range(9)
)
_NOT_PLAIN = (-1, 0)
_LONGEST_GAP = 12  # Between a grid and its key.


def plain_lines(block: Block) -> tuple[Run, Flags]:
    """All the lines as a run, and which of them are plain."""
    data, starts, ends, lines, grids = block
    nothing = np.empty((len(lines), 0), np.uint8)
    if grids is not None:
        return Run(None, lines, grids, nothing, nothing, {}), np.ones(len(lines), bool)
    is_bare = ends - starts == 81
    # A few lines of another kind are read sooner one by one than all are searched.
    if np.count_nonzero(is_bare) >= 0.999 * len(lines):
        grids, is_open, is_full = grids_at(data, np.where(is_bare, starts, -1))
        return Run(None, lines, grids, nothing, nothing, {}), is_open | is_full
    grid, key = _grid_places(block)
    grids, is_plain, is_full = grids_at(data, grid)
    is_plain |= is_full & is_bare
    keys, has_key = nothing, key >= 0
    if has_key.any():
        keys, _, is_key = grids_at(data, key)
        is_plain &= ~has_key | (is_key & are_no_maps(keys))
    grid = np.where(is_plain, grid, starts)
    last = np.where(is_plain, np.where(has_key, key, grid) + 81, ends)
    gap = Column(data, grid + 81 * is_plain, (key - grid - 81) * (has_key & is_plain))
    around = [Column(data, starts, grid - starts), gap, Column(data, last, ends - last)]
    names, is_name = _names(around)
    return Run(None, lines, grids, keys, names, {}), is_plain & is_name


def _grid_places(block: Block) -> tuple[Numbers, Numbers]:
    """Where the first and the second stretch of exactly 81 cells start in each line, or else -1."""
    data, starts, ends, *_ = block
    is_cell = (data - np.uint8(ord(".")) < 12) & (data != ord("/"))
    edges = np.flatnonzero(np.diff(is_cell, prepend=False))
    places = np.append(edges[::2][edges[1::2] - edges[::2] == 81], [len(data)] * 2)
    first = np.searchsorted(places, starts)
    grid, key = places[first], places[first + 1]
    return np.where(grid < ends, grid, -1), np.where(key < ends, key, -1)


def _names(around: list[Column]) -> tuple[TextArray, Flags]:
    """From the texts before the grid, between it and the key, and after them."""
    (before, is_whole), (gap, _), (after, is_after_whole) = (
        each.texts(with_tabs=True) for each in around
    )
    is_whole &= is_after_whole & (around[1].lengths <= _LONGEST_GAP)
    shapes = [_without_hashes(outlines(before)), outlines(gap), outlines(after)]
    places = for_each(
        np.hstack(shapes), lambda row: _name_place(*(text_of(each[row]) for each in shapes))
    )
    offsets, lengths = places.T
    is_name = is_whole & (offsets >= 0)
    if not lengths.any():
        return before[:, :0], is_name
    in_after = offsets - around[0].lengths
    starts = np.where(in_after < 0, around[0].starts + offsets, around[2].starts + in_after)
    names, is_printable = Column(around[0].data, starts * is_name, lengths * is_name).texts()
    return names, is_name & is_printable


def _without_hashes(texts: TextArray) -> TextArray:
    """A label that is a hash has the outline of a number."""
    is_letter = texts - np.uint8(ord("a")) < 6
    is_hash = (is_letter | (texts == ord("1")))[:, :8].all(axis=1) & (texts.shape[1] > 8)
    is_hash &= ~(texts > ord("f")).any(axis=1) if is_hash.any() else False
    return np.where(is_letter & is_hash[:, None], np.uint8(ord("1")), texts)


def _name_place(before: str, gap: str, after: str) -> tuple[int, int]:
    """Where the name starts among the bytes before and after the grid, and its length."""
    label = f"{before} {after}"
    shape = (re.sub(r"[^\W\d]", "q", each) for each in (before, gap, after))
    if (
        may_name_rules(label)
        or not (label.isascii() or label == tidy(label))
        or not _is_one_line(*shape)
    ):
        return _NOT_PLAIN
    name = name_of(before, after) or ""
    offset = (before + after).encode().find(name.encode())
    is_sure = not name or (label.count(name) == 1 and "[" not in label and "<" not in label)
    is_title = is_key_title(name) or is_work_title(name)
    return (offset, len(name.encode())) if is_sure and not is_title else _NOT_PLAIN


@lru_cache(maxsize=4096)
def _is_one_line(before: str, gap: str, after: str) -> bool:
    """Whether the ordinary reader finds just a grid and its key among these signs and numbers."""
    grid, key = _GRID.decode(), _KEY.decode() if gap else ""
    text = f"{before}{grid}{gap}{key}{after}"
    found, *more = [*Scanner(Lines.of(text), FORMATS).parts(), None]
    is_read = isinstance(found, Position) and (found.givens, found.answer_key or "") == (grid, key)
    return is_read and more == [None] and tidy(text) == text and "://" not in text
