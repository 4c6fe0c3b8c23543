"""The records of an input, with runs of plain lines as arrays.

The general reader sees the input from start to end, less the runs that are lifted out from under
it. A run is lifted only just after the reader has made a puzzle of a plain line, with no later
line in hand. It is then between records and would do the same with the plain lines that follow,
so the result is that of `read_input`, whatever else the file holds.
"""

import io
import os
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from sudoku_cp.board.position import Position
from sudoku_cp.errors import InputError
from sudoku_cp.formats import Layout, is_file, plain_layout, read_input
from sudoku_cp.formats.cursor import Lines, Record
from sudoku_cp.formats.reading import TYPED
from sudoku_cp.formats.registry import scan
from sudoku_cp.formats.text import MAX_LINE, STDIN, decode_lines, source_name
from sudoku_cp.runs.blocks import Blocks
from sudoku_cp.runs.plain import Cut, PlainRows, cut_block

Part: TypeAlias = Record | PlainRows

_LINES = Layout(0, 0)
_HEAD_BYTES = 1 << 16
_SHORTEST_RUN = 4


class Reader:
    def __init__(self, argument: str, form: str | None) -> None:
        self._argument = argument
        self._form = form
        self.source = source_name(argument) if is_file(argument) else TYPED
        self._blocks = Blocks(argument)
        self._lines_read = 0
        self._cut: Cut | None = None
        self._next = 0  # The line of the cut that the general reader gets next.
        self._odd = np.empty(0, np.int64)  # The lines of the cut that are not plain, and its end.

    def __iter__(self) -> Iterator[Part]:
        if not is_file(self._argument):
            yield from read_input(self._argument, self._form)
            return
        lines, record = Lines(self._lines(), self.source), None
        for record in scan(lines, self._form):
            yield record
            is_last_taken = isinstance(record, Position) and record.line == lines.number
            if is_last_taken and (run := self._lift_run_after(lines.number)):
                lines.number += run.size
                yield run
        if lines.failure:
            yield lines.failure
        elif record is None and self._argument != STDIN and os.path.isfile(self._argument):
            yield from read_input(self._argument, self._form)  # It says what is wrong.
        elif record is None:
            yield InputError("no puzzle was found", self.source)

    def bytes_until(self, line: int) -> int:
        """About how far into the stored file a line lies."""
        return self._blocks.bytes_read * line // max(self._lines_read, line, 1)

    def _lines(self) -> Iterator[str]:
        layout = None
        for block in self._blocks:
            layout = layout or self._layout_of(block[:_HEAD_BYTES])
            self._cut = cut = cut_block(block, layout, self._lines_read + 1)
            self._odd = np.append(np.flatnonzero(~cut.is_plain), cut.rows.size)
            self._lines_read += cut.rows.size
            self._next = 0
            while (index := self._next) < cut.rows.size:
                self._next += 1
                line = block[cut.starts[index] : cut.ends[index]]
                if line.isascii() and len(line) <= MAX_LINE:
                    yield line.decode()
                else:
                    number = cut.rows.first_line + index
                    yield from decode_lines(io.BytesIO(line), "utf-8", self.source, number)

    def _layout_of(self, head: bytes) -> Layout:
        return (self._form != "line" and plain_layout(head)) or _LINES

    def _lift_run_after(self, line: int) -> PlainRows | None:
        cut, start = self._cut, self._next
        if not cut or self._form not in (None, "line", "csv"):
            return None
        if line != cut.rows.first_line + start - 1 or not cut.is_plain[start - 1]:
            return None
        stop = int(self._odd[self._odd.searchsorted(start)])
        if stop - start < _SHORTEST_RUN:
            return None
        self._next = stop
        return cut.rows.part(start, stop)
