"""The records of an input, with runs of plain ones as arrays.

The general reader sees the input from start to end, less the middle of each run of units that fit
the file's template. A run is lifted only once the reader has read one of its units as the template
does. Its last units stay with the reader, as many as what follows the run could bear on. So the
result is that of `read_input`, whatever else the file holds.
"""

import io
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice

from sudoku_cp.arrays import text_of
from sudoku_cp.batch.blocks import Blocks, Window
from sudoku_cp.batch.learning import Learnt, learn
from sudoku_cp.batch.pieces import Cells
from sudoku_cp.batch.plain import Part, PlainRows
from sudoku_cp.batch.template import Template
from sudoku_cp.formats import is_file, read_input
from sudoku_cp.formats.books import MOST_WAITING
from sudoku_cp.formats.cursor import Lines, Record
from sudoku_cp.formats.options import Reading
from sudoku_cp.formats.pairs import is_puzzle_title
from sudoku_cp.formats.sources import records_of
from sudoku_cp.formats.text import MAX_LINE, decode_lines, is_archive, source_name

# A shorter file is read sooner than its template is learnt.
_FEWEST_LINES = 300
_HEAD_BYTES, _HEAD_LINES, _HEAD_RECORDS = 1 << 17, 250, 12
# A line can bear on so many records above it, or in a book on all that wait for their keys.
_MARGIN = 2
_BOOK_MARGIN = MOST_WAITING + _MARGIN
# A run that ends nearer than this to the end of the window may go on in the next block.
_NEAR_THE_END = 100
_BARE_LINES = Learnt(Template((Cells(b"." * 81, tuple(range(81)), b".0"), b"\n")), b"")


class Reader:
    """`wanted` picks the input's own columns that plain rows are to have."""

    def __init__(
        self, argument: str, reading: Reading, wanted: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._argument, self._reading, self._wanted = argument, reading, wanted
        self.source = source_name(argument)
        self._window = Window(Blocks(argument))
        self._template = _BARE_LINES.template
        self._runs: list[PlainRows] = []  # Those in the window.
        self._cut_at = 0  # The line from which they were cut.
        self._lifted = 0  # The line of the last record that was lifted.
        # The general reader gets the queue next, and then the window from a line on.
        self._queue: deque[bytes] = deque()
        self._next_line = 1
        self._skipped = 0
        self._lines = Lines(self._feed(), self.source, reading=reading)

    def parts(self, first_line: int = 0) -> Iterator[Part]:
        """All, or those from a line at which an earlier reading had a plain row."""
        if not is_file(self._argument) or is_archive(self._argument):
            yield from read_input(self._argument, self._reading)
            return
        self._window.advance(1)
        is_long = not self._window.is_last or self._window.text.count(b"\n") >= _FEWEST_LINES
        if is_long or first_line:
            yield from self._start(first_line)
        for record in records_of(self._lines):
            if self._lifted and record.line and record.line <= self._lifted:
                continue
            yield record
            run = self._run_at(record.line) if is_long and record.line else None
            if run and run.size > 2 * _MARGIN and run.agrees(0, record):
                yield from self._lift(run.part(1))

    def bytes_until(self, line: int) -> int:
        """About how far into the stored file a line lies."""
        return self._window.bytes_until(line)

    def _start(self, first_line: int) -> Iterator[Part]:
        """Learn the template, and lift the first run: the head vouches for that."""
        window = self._window
        lines = window.text[:_HEAD_BYTES].splitlines(keepends=True)[:_HEAD_LINES]
        # A few records are enough. The last line may be cut short.
        later = next(islice(self._read(b"".join(lines), self._reading), _HEAD_RECORDS, None), None)
        lines = lines[: later.line if later else -1]
        self._template, head = learn(lines, self._probe, self._wanted) or _BARE_LINES
        self._queue.extend(head.splitlines())
        self._next_line = len(self._queue) + 1
        before = list(self._read(head, self._reading)) if head else []
        if first_line:
            start = first_line - self._template.offset
            while start >= window.end and window.advance(window.end):
                pass
            self._skipped, self._next_line = start - self._next_line, start
            self._lifted, before = first_line - 1, []
        if (head or first_line) and (run := self._run_at(self._next_line + self._template.offset)):
            lifted = self._lift(run)
            if first := next(lifted, None):
                yield from chain(before, [first], lifted)

    def _read(self, text: bytes, reading: Reading) -> Iterator[Record]:
        lines = decode_lines(io.BytesIO(text), "utf-8", self.source)
        return records_of(Lines(lines, self.source, reading=reading))

    def _probe(self, text: bytes) -> list[Record]:
        return list(self._read(text, self._reading._replace(keep_fields=True)))

    def _run_at(self, line: int) -> PlainRows | None:
        """The plain rows from the record on this line to the end of their run, or the window."""
        window, step = self._window, self._template.step
        start = line - self._template.offset
        if start < window.first:
            return None
        # Units of several lines that look alike may have been cut out of step.
        is_stale = step > 1 and start > self._cut_at + _BOOK_MARGIN * step
        if self._cut_at < window.first or is_stale:
            self._cut_at = start if step > 1 else window.first
            self._runs = self._template.cut(window.since(self._cut_at), self._cut_at)
        if index := bisect_right(self._runs, line, key=lambda run: run.line):
            run = self._runs[index - 1]
            row, astray = divmod(line - run.line, step)
            return run.part(row) if row < run.size and not astray else None
        return None

    def _lift(self, run: PlainRows) -> Iterator[PlainRows]:
        window, offset, step = self._window, self._template.offset, run.step
        while True:
            end = run.line_of(run.size) - offset
            size = run.size - self._margin(run, end)
            if size > 0:
                # The reader finishes its unit, and goes on with the last one that is lifted.
                again = run.line_of(size - 1) - offset
                if self._next_line < again:
                    while (again - self._next_line) % step:
                        self._queue.append(window.line(self._next_line))
                        self._next_line += 1
                    self._skipped += again - self._next_line
                    self._next_line = again
                self._lifted = run.line_of(size - 1)
                yield run.part(0, size)
            line = run.line_of(max(0, size))
            may_go_on = window.end - end < _NEAR_THE_END
            if not (may_go_on and window.advance(min(self._next_line, line - offset))):
                return
            self._cut_at = 0
            if not (following := self._run_at(line)):
                return
            run = following

    def _margin(self, run: PlainRows, end: int) -> int:
        """How many of the run's last records the text from the line `end` on could bear on."""
        if run.step == 1 and not (
            self._template.has_label and is_puzzle_title(text_of(run.names[-1]))
        ):
            return _MARGIN
        window = self._window
        if window.end - end < _NEAR_THE_END and window.is_last:
            rest = window.since(end)
            if len(rest) - len(rest.translate(None, b"123456789")) < 72:
                return _MARGIN  # No key can come.
        return _BOOK_MARGIN

    def _feed(self) -> Iterator[str]:
        window = self._window
        while True:
            if self._queue:
                line = self._queue.popleft()
            elif self._next_line < window.end or window.advance(self._next_line):
                # Any lines that the reader has peeked at are misnumbered now, but were lifted.
                self._lines.number += self._skipped
                line, self._skipped = window.line(self._next_line), 0
                self._next_line += 1
            elif window.failure:
                raise window.failure
            else:
                return
            if line.isascii() and len(line) <= MAX_LINE:
                yield line.decode()
            else:
                yield from decode_lines(io.BytesIO(line), "utf-8", self.source, self._next_line - 1)
