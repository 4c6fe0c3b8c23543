"""Workbooks of Excel and OpenDocument."""

from collections.abc import Iterator
from string import digits
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from sudoku_cp.errors import InputError
from sudoku_cp.formats.containers.contents import Sheet, missing_extra
from sudoku_cp.formats.options import MAX_UNPACKED

MAX_SHEET_CELLS = 10_000_000


def sheets_of(archive: ZipFile, file: Any, source: str) -> Iterator[Sheet]:
    try:
        import python_calamine as calamine
    except ImportError:
        raise missing_extra("a workbook", "sheets") from None
    try:
        _require_small(archive)
        file.seek(0)
        workbook = calamine.CalamineWorkbook.from_filelike(file)
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            yield Sheet(f"{source}[{name}]", [list(map(_value, row)) for row in rows])
    except (calamine.CalamineError, expat.ExpatError) as error:
        raise InputError(f"the workbook cannot be read: {error}") from None


def _value(cell: Any) -> Any:
    """A workbook has only one kind of number."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15 else cell


def _require_small(archive: ZipFile) -> None:
    """The library loads a sheet with every cell up to its last row and column, or dies trying."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise InputError(f"the workbook unpacks to more than the limit of {MAX_UNPACKED:,} bytes")
    for name in archive.namelist():
        if name == "content.xml" or (name.endswith(".xml") and "sheet" in name.lower()):
            parser = expat.ParserCreate()
            parser.StartElementHandler = _Extent().note
            with archive.open(name) as member:
                parser.ParseFile(member)


class _Extent:
    """How far a sheet's values reach. In OpenDocument, one row or cell may stand for many."""

    def __init__(self) -> None:
        self._rows = self._columns = self._row = self._column = 0

    def note(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name == "table":
            self._rows = self._columns = self._row = 0
        elif name == "table-row":
            self._row += int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif name == "table-cell":
            self._column += int(attributes.get("table:number-columns-repeated", 1))
        elif name == "c" and (place := attributes.get("r")):
            letters = place.rstrip(digits)
            self._row, self._column = int(place[len(letters) :]), 0
            for letter in letters[:9]:
                self._column = 26 * self._column + ord(letter) % 32
        if name in ("v", "is") or "office:value-type" in attributes:
            self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
            if self._rows * self._columns > MAX_SHEET_CELLS:
                raise InputError(f"a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells")
