"""Finding and cutting up the plain lines of a block, all at once. `formats.plain` defines them."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_cp.analysis.counting import Flags, GridArray, Numbers, is_grid_character
from sudoku_cp.formats import Layout
from sudoku_cp.formats.text import MAX_LINE

_LONGEST_NAME = 64


def _any_of(characters: bytes) -> Flags:
    return np.isin(np.arange(256), list(characters))


# A name on the quick path is written as it stands, so it must need no care in any format.
_NEEDS_CARE = _any_of(b",\\\t")
_BAD_START = _any_of(b" '=+-@")


class PlainRows(NamedTuple):
    """Puzzles on consecutive lines. Names are padded with zeros; a missing column has width 0."""

    first_line: int
    grids: GridArray
    keys: GridArray
    names: GridArray

    @property
    def size(self) -> int:
        return len(self.grids)

    def part(self, start: int, stop: int | None = None) -> "PlainRows":
        rows = slice(start, stop)
        return PlainRows(
            self.first_line + start, self.grids[rows], self.keys[rows], self.names[rows]
        )


class Cut(NamedTuple):
    """A block's lines: where each starts and ends, whether it is plain, and its fields if so."""

    starts: Numbers
    ends: Numbers
    is_plain: Flags
    rows: PlainRows


def cut_block(block: bytes, layout: Layout, first_line: int) -> Cut:
    # With the padding, a field's full width can be read from anywhere in the block.
    data = np.frombuffer(block + bytes(81), np.uint8)
    ends = np.flatnonzero(data == ord("\n"))
    starts = np.concatenate([[0], ends[:-1] + 1])
    is_plain = np.ones(len(ends), bool)
    if layout.delimiter:
        stops = _field_stops(data[: len(block)], starts, ends, layout, is_plain)
    else:
        stops = ends[:, None]

    def field(column: int) -> tuple[Numbers, Numbers]:
        start = np.minimum(stops[:, column - 1] + 1, ends) if column else starts
        return start, stops[:, column] - start

    puzzle, key, name = layout.columns
    keys = names = np.empty((len(ends), 0), np.uint8)
    grids = _cells(data, *field(puzzle), is_plain)
    _keep_where_all(is_plain, is_grid_character(grids))
    is_plain &= (grids[:, 79] != ord(".")) | (grids[:, 80] != ord("0"))
    if key is not None:
        keys = _cells(data, *field(key), is_plain)
        _keep_where_all(is_plain, keys - np.uint8(ord("1")) < 9)
    if name is not None:
        names = _names(data, *field(name), is_plain)
    return Cut(starts, ends, is_plain, PlainRows(first_line, grids, keys, names))


def _field_stops(
    data: GridArray, starts: Numbers, ends: Numbers, layout: Layout, is_plain: Flags
) -> Numbers:
    """Where each field of each line stops. Lines that are no simple rows leave `is_plain`."""
    unprintable = data - np.uint8(ord(" ")) > ord("~") - ord(" ")
    strange = np.flatnonzero(unprintable | (data == ord('"')))
    strange = strange[(data[strange] != ord("\n")) & (data[strange] != ord("\t"))]
    is_plain[np.searchsorted(ends, strange)] = False
    is_plain &= (data[starts] != ord("#")) & (data[starts] != ord("/"))
    is_plain &= ends - starts <= MAX_LINE

    stops = np.flatnonzero((data == ord(layout.delimiter or "")) | (data == ord("\n")))
    last = np.flatnonzero(data[stops] == ord("\n"))
    is_plain &= np.diff(last, prepend=-1) == layout.fields
    columns = np.arange(1 + max(column or 0 for column in layout.columns))
    return stops.take(last[:, None] + (columns + 1 - layout.fields), mode="clip")


def _cells(data: GridArray, starts: Numbers, widths: Numbers, is_plain: Flags) -> GridArray:
    is_plain &= widths == 81
    return sliding_window_view(data, 81)[starts]


def _names(data: GridArray, starts: Numbers, widths: Numbers, is_plain: Flags) -> GridArray:
    is_plain &= widths <= _LONGEST_NAME
    width = int(widths[is_plain].max(initial=1))
    names: GridArray = sliding_window_view(data, width)[starts]
    names *= np.arange(width) < widths[:, None]
    _keep_where_all(is_plain, ~_NEEDS_CARE[names])
    is_plain &= ~_BAD_START[names[:, 0]]
    is_plain &= (widths == 0) | (data[starts + widths - 1] != ord(" "))
    return names


def _keep_where_all(is_plain: Flags, passes: Flags) -> None:
    # Row by row is many times slower, and most blocks have no fault.
    if not passes.all():
        is_plain &= passes.all(axis=1)
