"""Finding and cutting up the plain lines of a block, all at once. `formats.plain` defines them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_cp.analysis.counting import Flags, GridArray, Numbers, is_grid_character, may_be_number
from sudoku_cp.formats import Layout
from sudoku_cp.formats.text import MAX_LINE

_LONGEST_NAME = 64


def _any_of(characters: bytes) -> Flags:
    return np.isin(np.arange(256), list(characters))


# A name on the quick path is written as it stands, so it must need no care in any format.
_NEEDS_CARE = _any_of(b",\\\t")
_BAD_START = _any_of(b" '=+-@")


class PlainRows(NamedTuple):
    """Puzzles on consecutive lines, with dots for blanks.

    Names are padded with zeros. A column that the file lacks has width 0.
    """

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


class _Shape(NamedTuple):
    delimiter: str | None = None
    fields: int = 1
    puzzle: int = 0
    key: int | None = None
    name: int | None = None


class Cut(NamedTuple):
    """A block's lines: where each starts, whether it is plain, and its fields if so."""

    block: bytes
    starts: Sequence[int] | Numbers
    is_plain: Flags
    rows: PlainRows

    def line(self, index: int) -> bytes:
        start = self.starts[index]
        return self.block[start : self.block.index(b"\n", start)]


def cut_block(block: bytes, layout: Layout | None, first_line: int) -> Cut:
    """`layout` is None for a file that is no table."""
    shape = _Shape(layout.delimiter, layout.fields, *layout.columns) if layout else _Shape()
    cut = _cut_even(block, shape, first_line) or _cut_uneven(block, shape, first_line)
    if b"0" in block:
        grids = cut.rows.grids
        cut.is_plain[may_be_number(grids)] = False
        grids -= (grids == ord("0")).view(np.uint8) * np.uint8(ord("0") - ord("."))
    return cut


def _cut_even(block: bytes, shape: _Shape, first_line: int) -> Cut | None:
    """The commonest block is all grids, and can be cut without a search."""
    width = 82 * shape.fields
    if len(block) % width or shape.name is not None or shape.fields > 1 + (shape.key is not None):
        return None
    fields = np.frombuffer(block, np.uint8).reshape(-1, shape.fields, 82)
    separators = f"{(shape.delimiter or '') * (shape.fields - 1)}\n".encode()
    if fields[:, :, 81].tobytes() != separators * len(fields):
        return None
    grids = fields[:, shape.puzzle, :81].copy()
    keys = grids[:, :0] if shape.key is None else fields[:, shape.key, :81].copy()
    # Only the slash lies between the dot and the digits.
    if b"/" in block or not (_lie_between(grids, ".", "9") and _lie_between(keys, "1", "9")):
        return None
    rows = PlainRows(first_line, grids, keys, grids[:, :0])
    return Cut(block, range(0, len(block), width), np.ones(rows.size, bool), rows)


def _lie_between(text: GridArray, low: str, high: str) -> bool:
    return not text.size or (text.min() >= ord(low) and text.max() <= ord(high))


def _cut_uneven(block: bytes, shape: _Shape, first_line: int) -> Cut:
    # With the padding, a field's full width can be read from anywhere in the block.
    data = np.frombuffer(block + bytes(81), np.uint8)
    ends = np.flatnonzero(data == ord("\n"))
    starts = np.concatenate([[0], ends[:-1] + 1])
    is_plain = np.ones(len(ends), bool)
    if shape.delimiter:
        stops = _field_stops(data[: len(block)], starts, ends, shape, is_plain)
    else:
        stops = ends[:, None]

    def field(column: int) -> tuple[Numbers, Numbers]:
        start = np.minimum(stops[:, column - 1] + 1, ends) if column else starts
        return start, stops[:, column] - start

    keys = names = np.empty((len(ends), 0), np.uint8)
    grids = _cells(data, *field(shape.puzzle), is_plain)
    _keep_where_all(is_plain, is_grid_character(grids))
    if shape.key is not None:
        keys = _cells(data, *field(shape.key), is_plain)
        _keep_where_all(is_plain, keys - np.uint8(ord("1")) < 9)
    if shape.name is not None:
        names = _names(data, *field(shape.name), is_plain)
    return Cut(block, starts, is_plain, PlainRows(first_line, grids, keys, names))


def _field_stops(
    data: GridArray, starts: Numbers, ends: Numbers, shape: _Shape, is_plain: Flags
) -> Numbers:
    """Where each field of each line stops. Lines that are no simple rows leave `is_plain`."""
    unprintable = data - np.uint8(ord(" ")) > ord("~") - ord(" ")
    strange = np.flatnonzero(unprintable | (data == ord('"')))
    strange = strange[(data[strange] != ord("\n")) & (data[strange] != ord("\t"))]
    is_plain[np.searchsorted(ends, strange)] = False
    is_plain &= (data[starts] != ord("#")) & (data[starts] != ord("/"))
    is_plain &= ends - starts <= MAX_LINE

    stops = np.flatnonzero((data == ord(shape.delimiter or "")) | (data == ord("\n")))
    last = np.flatnonzero(data[stops] == ord("\n"))
    is_plain &= np.diff(last, prepend=-1) == shape.fields
    columns = np.arange(1 + max(shape.puzzle, shape.key or 0, shape.name or 0))
    return stops.take(last[:, None] + (columns + 1 - shape.fields), mode="clip")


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
