"""The records of an input, with runs of plain lines as arrays.

The general reader sees the input from start to end, less the runs that are lifted out from under
it. A run is lifted only just after the reader has made a puzzle of a plain line, with no later
line in hand. It is then between records and would do the same with the plain lines that follow,
so the result is that of `read_input`, whatever else the file holds.
"""

import io
from collections.abc import Iterator
from typing import TypeAlias

from sudoku_cp.batch.blocks import Blocks
from sudoku_cp.batch.plain import Cut, PlainRows, cut_block, leading_table
from sudoku_cp.errors import InputError
from sudoku_cp.formats import is_file, read_input
from sudoku_cp.formats.cursor import Lines, Record
from sudoku_cp.formats.options import Reading
from sudoku_cp.formats.registry import scan
from sudoku_cp.formats.sources import TYPED, or_the_reason
from sudoku_cp.formats.text import MAX_LINE, decode_lines, source_name
from sudoku_cp.model.position import Position

Part: TypeAlias = Record | PlainRows


class Reader:
    def __init__(self, argument: str, form: str | None) -> None:
        self._argument = argument
        self._form = form
        self.source = source_name(argument) if is_file(argument) else TYPED
        self._blocks = Blocks(argument)
        self._cuts = self._cut_blocks()
        self._cut: Cut | None = None
        self._next = 0  # The line of the cut that is to be read next.
        self._lines_read = 0
        self._failure: InputError | None = None

    def __iter__(self) -> Iterator[Part]:
        if not is_file(self._argument):
            yield from read_input(self._argument, Reading(self._form))
            return
        lines = Lines(self._lines(), self.source)
        for record in or_the_reason(scan(lines, self._form), lines, self._form):
            yield record
            if isinstance(record, Position) and record.line == lines.number == self._plain_line():
                for run in self._lift_runs():
                    lines.number += run.size
                    yield run

    def bytes_until(self, line: int) -> int:
        """About how far into the stored file a line lies."""
        return self._blocks.bytes_read * line // max(self._lines_read, line, 1)

    def _cut_blocks(self) -> Iterator[Cut]:
        table = None
        try:
            for block in self._blocks:
                if not self._lines_read and self._form != "line":
                    table = leading_table(block)
                cut = cut_block(block, table, self._lines_read + 1)
                self._lines_read += cut.rows.size
                yield cut
        except InputError as failure:
            self._failure = failure

    def _current_cut(self) -> Cut | None:
        """The one that holds the next line."""
        if not self._cut or self._next == self._cut.rows.size:
            self._cut, self._next = next(self._cuts, None), 0
        return self._cut

    def _lines(self) -> Iterator[str]:
        while cut := self._current_cut():
            line, number = cut.line(self._next), cut.rows.first_line + self._next
            self._next += 1
            if line.isascii() and len(line) <= MAX_LINE:
                yield line.decode()
            else:
                yield from decode_lines(io.BytesIO(line), "utf-8", self.source, number)
        if self._failure:
            raise self._failure

    def _plain_line(self) -> int | None:
        """The number of the line that the general reader was given last, if that was plain."""
        cut, last = self._cut, self._next - 1
        if cut and cut.is_plain[last] and self._form in (None, "line", "csv"):
            return cut.rows.first_line + last
        return None

    def _lift_runs(self) -> Iterator[PlainRows]:
        while (cut := self._current_cut()) and cut.is_plain[self._next]:
            ahead = cut.is_plain[self._next :]
            size = int(ahead.argmin()) or len(ahead)
            self._next += size
            yield cut.rows.part(self._next - size, self._next)
