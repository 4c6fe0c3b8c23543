"""Finding and cutting up the plain lines of a block, all at once.

A *grid* is 81 of `0-9` and `.`, and does not end in `.0`. A line is *plain* if:

- in a file of lines, it is a grid and nothing else;
- in a table, it is printable ASCII (or tabs) with no `"`, does not start with `#` or `/`, and has
  as many fields as the header. The puzzle's field is a grid, the answer key's is 81 of `1-9`, and
  the name's needs no trimming, quoting or escaping in any format.

The general reader makes of a plain line the record that its fields give. It gets every other line.
"""

import io
from typing import NamedTuple

import numpy as np

from sudoku_cp.arrays import Flags, GridArray, Numbers
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.registry import scan
from sudoku_cp.formats.tables import Table, find_table
from sudoku_cp.formats.text import MAX_LINE, decode_lines
from sudoku_cp.native import has_native

# So much of a file's start decides whether it is a table.
_HEAD_BYTES, _HEAD_LINES = 1 << 16, 200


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


class Cut(NamedTuple):
    """A block's lines: where each ends, whether it is plain, and its fields if so."""

    block: bytes
    ends: Numbers
    is_plain: Flags
    rows: PlainRows

    def line(self, index: int) -> bytes:
        return self.block[self.ends[index - 1] + 1 if index else 0 : self.ends[index]]


def leading_table(block: bytes) -> Table | None:
    """The table that a file starts with, judged by its first block."""
    head = b"".join(block[:_HEAD_BYTES].splitlines(keepends=True)[:_HEAD_LINES])
    text = list(decode_lines(io.BytesIO(head), "utf-8", None))
    lines = Lines(text, None)
    for line in lines:
        if table := find_table(tidy(line), lines):
            # The general rules must come to this header too, and find no puzzle above it.
            above = next(scan(Lines(text[: lines.number - 1], None)), None)
            first = next(scan(Lines(text, None)), None)
            return None if above or (first and (first.line or 0) <= lines.number) else table
    return None


def cut_block(block: bytes, table: Table | None, first_line: int) -> Cut:
    """Without the kernel no line counts as plain: SAT then takes far longer than any reading."""
    if not has_native("sudoku_cp.arrays"):
        ends = np.flatnonzero(np.frombuffer(block, np.uint8) == ord("\n"))
        empty = np.empty((len(ends), 0), np.uint8)
        return Cut(block, ends, np.zeros(len(ends), bool), PlainRows(first_line, *[empty] * 3))
    from sudoku_cp.arrays import _native

    shape = (0, 1, 0, -1, -1)
    if table:
        puzzle, key, name = (-1 if column is None else column for column in table.roles)
        shape = (ord(table.delimiter), len(table.names), puzzle, key, name)
    line_ends, flags, *columns = _native.cut_lines(block, shape, MAX_LINE)
    fields = (np.frombuffer(column, np.uint8).reshape(len(flags), -1) for column in columns)
    rows = PlainRows(first_line, *fields)
    return Cut(block, np.frombuffer(line_ends, np.int64), np.frombuffer(flags, bool), rows)
