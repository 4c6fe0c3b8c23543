"""The XML files of OpenSudoku and KSudoku. In other XML, grids are found as in any markup."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.symbols import grid_from
from sudoku_cp.formats.cursor import Lines, Outcome, amended, tidy
from sudoku_cp.formats.options import MAX_LINE, MAX_NESTING
from sudoku_cp.formats.records.trees import Tree
from sudoku_cp.geometry.cells import BLANK, SYMBOLS

_BATCH = 16_384  # Bytes for each call of the parser, which scans an unfinished tag anew.
# KSudoku writes the digit 1 as b.
_KSUDOKU_CELLS = str.maketrans("_a" + "bcdefghijklmnopq", 2 * BLANK + SYMBOLS)


def xml_outcomes(lines: Lines) -> Iterator[Outcome]:
    """Those of the document that starts on the next line."""
    return _Document(lines).outcomes()


class _Document:
    def __init__(self, lines: Lines) -> None:
        self._lines, self._offset = lines, lines.number
        self._open: list[str] = []
        self._texts: dict[str, str] = {}  # The latest of each element, and a graph's attributes.
        self._found: list[Outcome] = []
        self._parser = expat.ParserCreate("utf-8")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._refuse_entity

    def outcomes(self) -> Iterator[Outcome]:
        fed = 0
        try:
            for batch in self._batches():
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

    def _batches(self) -> Iterator[bytes]:
        """The document up to its closing tag, and then an empty batch."""
        waiting = b""
        for line in map(tidy, self._lines):
            waiting += line.strip().encode() + b"\n"
            whole = len(waiting) - len(waiting) % _BATCH
            for start in range(0, whole, _BATCH):
                yield waiting[start : start + _BATCH]
            waiting = waiting[whole:]
            if "</opensudoku" in line or "</ksudoku" in line:
                break
        yield from (waiting, b"") if waiting else (b"",)

    def _line(self) -> int:
        return self._offset + self._parser.CurrentLineNumber

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag)
        if len(self._open) > MAX_NESTING:
            raise InputError(f"elements are nested deeper than the limit of {MAX_NESTING}")
        if tag in ("name", "values", "solution"):
            self._texts[tag] = ""
        if self._open[0] == "ksudoku":
            self._texts |= attributes if tag == "graph" else {}
            self._texts |= {"variant": "killer"} if tag == "cage" else {}
        elif tag == "folder":
            self._texts["name"] = attributes.get("name") or attributes.get("folder_name", "")
        elif tag in ("game", "puzzle"):
            self._add(attributes.get("data") or attributes.get("cells_data", ""))

    def _end(self, tag: str) -> None:
        if (self._open[0], tag) == ("ksudoku", "puzzle"):
            self._add(None)
        self._open.pop()

    def _text(self, text: str) -> None:
        if (tag := self._open[-1]) in self._texts:
            self._texts[tag] = (self._texts[tag] + text)[:1000]

    def _add(self, data: str | None) -> None:
        lines = self._lines
        try:
            fields = _ksudoku(self._texts) if data is None else _opensudoku(data)
            fields["name"] = self._texts.get("name", "").strip()
            outcome = Tree(lines.size, lines.reading).row(list(fields.items()), 0)
        except InputError as error:
            outcome = error
        self._found.append(amended(outcome, source=lines.source, line=self._line(), fields=()))

    def _refuse_entity(self, *_: object) -> None:
        raise InputError("the XML declares an entity, and entities are not expanded")


def _ksudoku(texts: dict[str, str]) -> dict[str, str]:
    kind = texts.get("specific-type") or texts.get("type", "")
    return {
        "puzzle": texts.get("values", "").strip().translate(_KSUDOKU_CELLS),
        "solution": texts.get("solution", "").strip().translate(_KSUDOKU_CELLS),
        "size": texts.get("order", ""),
        "variant": texts.get("variant") or kind,
    }


def _opensudoku(data: str) -> dict[str, str]:
    """81 digits, or for each cell its value, its notes, and whether it is editable.

    Version 4 has two kinds of notes, and some releases doubled a bar. Notes are partial, so they
    are left.
    """
    if "|" not in data:
        return {"puzzle": grid_from(data.strip())}
    fields = [field.strip() for field in re.sub(r"^\s*+version: *[0-9]+", "", data).split("|")]
    if len(fields) not in (3 * 81, 3 * 81 + 1) or "" in fields[:-1:3]:
        fields = list(filter(None, fields))
    step = max(len(fields) // 81, 1)
    cells = list(zip(fields[::step], fields[step - 1 :: step], strict=False))
    are_sound = all(len(value) == 1 and editable in ("0", "1") for value, editable in cells)
    if step not in (3, 4) or any(fields[81 * step :]) or not are_sound:
        raise InputError("the game's data is not `value|notes|editable|` 81 times")
    givens, entries = (
        grid_from("".join(value if editable == wanted else BLANK for value, editable in cells))
        for wanted in "01"
    )
    return {"puzzle": givens, "entries": entries}
