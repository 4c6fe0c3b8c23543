"""OpenSudoku's XML files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, Record, printable, tidy
from sudoku_cp.formats.symbols import grid_from
from sudoku_cp.formats.text import MAX_LINE, MAX_NESTING
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

_BATCH = 16_384  # Characters for each call of the parser, which scans an unfinished tag anew.


def read_opensudoku(text: str, lines: Lines) -> Iterator[Record] | None:
    if not re.match(r"\s*<(?:\?xml|!DOCTYPE opensudoku|opensudoku)", text):
        return None
    return _Document(lines).records(text.lstrip())


class _Document:
    def __init__(self, lines: Lines) -> None:
        from xml.parsers import expat

        self._lines = lines
        self._offset = lines.number - 1
        self._open: list[str] = []
        self._name = ""
        self._found: list[Record] = []
        self._parser = expat.ParserCreate("utf-8")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _: self._open.pop()
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._refuse_entity

    def records(self, first: str) -> Iterator[Record]:
        from xml.parsers import expat

        fed = 0
        try:
            for batch in self._batches(first):
                self._parser.Parse(batch, not batch)
                yield from self._found
                self._found.clear()
                fed += len(batch)
                if fed - self._parser.CurrentByteIndex > MAX_LINE:
                    raise InputError(f"an XML tag is over the limit of {MAX_LINE:,} characters")
        except (expat.ExpatError, InputError) as error:
            yield from self._found
            cause = str(error)
            if isinstance(error, expat.ExpatError):
                cause = f"the XML is damaged ({expat.ErrorString(error.code)})"
            yield self._lines.stop(cause, self._line())

    def _batches(self, first: str) -> Iterator[bytes]:
        """The document up to its closing tag, and then an empty batch."""
        waiting = b""
        for line in chain([first], map(tidy, self._lines)):
            waiting += printable(line).encode() + b"\n"
            whole = len(waiting) - len(waiting) % _BATCH
            for start in range(0, whole, _BATCH):
                yield waiting[start : start + _BATCH]
            waiting = waiting[whole:]
            if "</opensudoku" in line:
                break
        yield from (waiting, b"") if waiting else (b"",)

    def _line(self) -> int:
        return self._offset + self._parser.CurrentLineNumber

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._open and tag != "opensudoku":
            raise InputError("this XML is not an OpenSudoku file")
        self._open.append(tag)
        if len(self._open) > MAX_NESTING:
            raise InputError(f"elements are nested deeper than the limit of {MAX_NESTING}")
        if tag in ("folder", "name"):
            self._name = attributes.get("name", "")
        elif tag == "game":
            record: Record
            try:
                record = replace(_game(attributes.get("data", "")), name=self._name.strip() or None)
            except InputError as error:
                record = error
            self._found.append(self._lines.placed(record, self._line()))

    def _text(self, text: str) -> None:
        if self._open[-1] == "name":
            self._name = (self._name + text)[:200]

    def _refuse_entity(self, *_: object) -> None:
        raise InputError("the XML declares an entity, and entities are not expanded")


def _game(data: str) -> Position:
    """81 digits, or `value|notes|editable|` for each cell. Notes are partial, so they are left."""
    if "|" not in data:
        return Position(grid_from(data.strip()))
    body = re.sub(r"^\s*version: *[0-9]+\s*", "", data).strip()
    if not re.fullmatch(r"(?:[0-9]\|[^|]*\|[01](?:\||\Z)){81}", body):
        raise InputError("the game's data is not `value|notes|editable|` 81 times")
    cells = re.findall(r"([0-9])\|[^|]*\|([01])", body)
    givens, entries = (
        grid_from("".join(value if editable == wanted else BLANK for value, editable in cells))
        for wanted in "01"
    )
    return Position(givens, entries)
