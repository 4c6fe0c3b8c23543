"""For a reader that takes plain lines and table rows as bytes, and leaves the odd ones to us.

`plain_layout` says how a file is laid out. A line, without its LF or CRLF, is then *plain* if:

- in a file of lines, it is a grid and nothing else;
- in a table, it is printable ASCII (or tabs) with no `"`, does not start with `#` or `/`, and has
  exactly `fields` fields. The puzzle's field is a grid; the answer key's is 81 of `1-9`; the
  name's is taken as it stands (empty is no name), and neither starts with `'` nor starts or ends
  with white space.

A *grid* is 81 of `0-9` and `.`, and does not end in `.0`. The general reader makes of a plain line
the record that its fields give. Every other line is left to it.
"""

import io
from typing import TYPE_CHECKING, NamedTuple

from sudoku_cp.board.position import Position
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.spelling import plain_grid
from sudoku_cp.formats.text import decode_lines, encoding_of

if TYPE_CHECKING:
    from sudoku_cp.formats.tables import Table

_BOM = b"\xef\xbb\xbf"
_SAMPLE = 200  # Lines that decide.


class Layout(NamedTuple):
    """Columns count from 0. A file of lines has no delimiter, and one field."""

    header_bytes: int  # What to skip: a byte-order mark, titles and the header row.
    header_lines: int
    table: "Table | None" = None

    @property
    def delimiter(self) -> str | None:
        return self.table.delimiter if self.table else None

    @property
    def fields(self) -> int:
        return len(self.table.names) if self.table else 1

    @property
    def columns(self) -> tuple[int, int | None, int | None]:
        """Where the puzzle, the answer key and the name stand."""
        return self.table.roles if self.table else (0, None, None)


def plain_layout(head: bytes) -> Layout | None:
    """The layout of a file that starts with these unzipped bytes, of which 64 kB are plenty.

    None unless it is UTF-8 with LF or CRLF, and is a table or has a puzzle on most of its lines.
    """
    from sudoku_cp.formats.registry import scan
    from sudoku_cp.formats.tables import find_table

    try:
        if encoding_of(head) != "utf-8-sig" or head.count(b"\r", 0, -1) > head.count(b"\r\n"):
            return None
    except InputError:
        return None
    start = len(_BOM) * head.startswith(_BOM)
    raw = head[start:].splitlines(keepends=True)[:_SAMPLE]
    text = list(decode_lines(io.BytesIO(b"".join(raw)), "utf-8", None))
    lines = Lines(text, None)
    for line in lines:
        if table := find_table(tidy(line), lines):
            # The general rules must come to this header too, and find no puzzle above it.
            above = text[: lines.number - 1]
            first = next(scan(Lines(text, None)), None)
            if next(scan(Lines(above, None)), None) or (
                first and (first.line or 0) <= lines.number
            ):
                return None
            return Layout(start + sum(map(len, raw[: lines.number])), lines.number, table)
    if not any(map(plain_grid, text)):
        return None
    records = [record for record in scan(Lines(text, None)) if isinstance(record, Position)]
    content = [line for line in text if line.strip() and not line.startswith("#")]
    return Layout(start, 0) if 2 * len(records) >= len(content) else None
