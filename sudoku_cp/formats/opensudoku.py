"""OpenSudoku's XML files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, Record, printable, tidy
from sudoku_cp.formats.rules import mentioned_rules
from sudoku_cp.formats.symbols import grid_from
from sudoku_cp.formats.text import MAX_LINE, MAX_NESTING
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

_BATCH = 16_384  # Characters for each call of the parser, which scans an unfinished tag anew.


def read_opensudoku(text: str, lines: Lines) -> Iterator[Record] | None:
    if not re.match(r"\s*+<(?:\?xml|!DOCTYPE opensudoku|opensudoku)", text):
        return None
    if not any("opensudoku" in line[:2000] for line in chain([text], lines.upcoming(20))):
        return None  # Other XML is searched for grids like any text.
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
        if not self._open and tag not in ("opensudoku", "opensudoku2"):
            raise InputError("this XML is not an OpenSudoku file")
        self._open.append(tag)
        if len(self._open) > MAX_NESTING:
            raise InputError(f"elements are nested deeper than the limit of {MAX_NESTING}")
        if tag in ("folder", "name"):
            self._name = attributes.get("name") or attributes.get("folder_name", "")
        elif tag in ("game", "puzzle"):
            record: Record
            data = attributes.get("data") or attributes.get("cells_data", "")
            try:
                record = replace(_game(data), name=self._name.strip() or None)
                record = mentioned_rules(record.name).on(record)
            except InputError as error:
                record = error
            self._found.append(self._lines.placed(record, self._line()))

    def _text(self, text: str) -> None:
        if self._open[-1] == "name":
            self._name = (self._name + text)[:200]

    def _refuse_entity(self, *_: object) -> None:
        raise InputError("the XML declares an entity, and entities are not expanded")


def _game(data: str) -> Position:
    """81 digits, or for each cell its value, its notes, and whether it is editable.

    Version 4 has two kinds of notes, and some releases doubled a bar. Notes are partial, so they
    are left.
    """
    if "|" not in data:
        return Position(grid_from(data.strip()))
    body = re.sub(r"^\s*+version: *[0-9]+", "", data)
    fields = [field.strip() for field in body.split("|")]
    if len(fields) not in (3 * 81, 3 * 81 + 1) or "" in fields[:-1:3]:
        fields = list(filter(None, fields))
    step = max(len(fields) // 81, 1)
    cells = list(zip(fields[::step], fields[step - 1 :: step], strict=False))
    are_sound = all(re.fullmatch("[0-9] [01]", " ".join(cell)) for cell in cells)
    if step not in (3, 4) or any(fields[81 * step :]) or not are_sound:
        raise InputError("the game's data is not `value|notes|editable|` 81 times")
    givens, entries = (
        grid_from("".join(value if editable == wanted else BLANK for value, editable in cells))
        for wanted in "01"
    )
    return Position(givens, entries)
