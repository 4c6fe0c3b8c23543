"""Workbooks and zip archives: a text for each sheet or member."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.containers import missing_extra
from sudoku_cp.formats.escaping import quoted
from sudoku_cp.formats.text import MAX_UNPACKED, lines_of, split_lines

MAX_MEMBERS = 10_000
MAX_SHEET_CELLS = 10_000_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


def texts_in(path: str | os.PathLike[str]) -> Iterator[tuple[str, Iterable[str]]]:
    """The lines of each sheet or member, and its name as a source: `book.xlsx[Sheet 1]`."""
    source = os.fspath(path)
    try:
        with zipfile.ZipFile(path) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            if len(members) > MAX_MEMBERS:
                raise InputError(f"the archive is over the limit of {MAX_MEMBERS:,} members")
            if {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                _require_small(archive, members)
                texts = _sheets(source)
            else:
                texts = _members(archive, members)
            for name, lines in texts:
                yield f"{source}[{name}]", lines
    except InputError as error:
        raise InputError(error.cause, source) from None
    except _DAMAGE as error:
        raise InputError(f"the archive or workbook cannot be read: {error}", source) from None


def _members(
    archive: zipfile.ZipFile, members: list[zipfile.ZipInfo]
) -> Iterator[tuple[str, Iterable[str]]]:
    if "word/document.xml" in archive.namelist():
        raise InputError("this is a Word document: save it as text")
    for member in members:
        if not re.search(r"(?:^|/)(?:\.|__MACOSX)", member.filename):
            yield member.filename, _member_lines(archive, member)


def _member_lines(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[str]:
    try:
        with archive.open(member) as stream:
            yield from lines_of(stream)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"the member cannot be read: {error}") from None


def _require_small(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo]) -> None:
    """A workbook is loaded whole, and a sheet with every cell up to its last row and column."""
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise InputError(f"the workbook unpacks to more than the limit of {MAX_UNPACKED:,} bytes")
    for member in members:
        # Reading it through proves its stated size.
        text = archive.read(member)
        if _extent(text) > MAX_SHEET_CELLS:
            raise InputError(f"a sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells")


def _extent(sheet: bytes) -> int:
    rows = columns = 0
    # A cell with no content closes its own tag.
    for cell in re.finditer(
        rb"""[<:]c\s[^<>]*?\br=["']([A-Za-z]{1,9})([0-9]{1,12})[^<>]*+(?<!/)>""", sheet
    ):
        column = sum(26**at * (letter & 31) for at, letter in enumerate(cell[1][::-1]))
        rows, columns = max(rows, int(cell[2])), max(columns, column)
    return max(rows * columns, *map(_repeated_extent, sheet.split(b"<table:table ")))


def _repeated_extent(table: bytes) -> int:
    """That of an OpenDocument sheet, where a row or a cell may stand for many like it."""
    rows = columns = height = 0
    for row in table.split(b"<table:table-row")[1:]:
        head, *cells = row.split(b"<table:table-cell")
        height, width = height + _repeats(head), 0
        for cell in cells:
            width += _repeats(cell)
            if b"value-type" in cell:
                rows, columns = height, max(columns, width)
    return rows * columns


def _repeats(element: bytes) -> int:
    found = re.search(rb"""-repeated=["']([0-9]{1,18})""", element)
    return int(found[1]) if found else 1


def _sheets(path: str) -> Iterator[tuple[str, Iterable[str]]]:
    try:
        import python_calamine as calamine
    except ImportError:
        raise missing_extra("a workbook", "sheets") from None
    try:
        with open(path, "rb") as file:
            workbook = calamine.CalamineWorkbook.from_filelike(file)
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            yield name, _sheet_lines(rows)
    except calamine.CalamineError as error:
        raise InputError(f"the workbook cannot be read: {error}") from None


def _sheet_lines(rows: list[list[Any]]) -> Iterator[str]:
    """A line a row, as it would be pasted. What stands alone in its row is a title or a puzzle."""
    for row in rows:
        fields = list(map(_field, row))
        written = [field for field in fields if field]
        if len(written) == 1 and len(written[0]) > 2 and "\n" in written[0]:
            yield from split_lines(written[0])
        elif len(written) == 1 and len(written[0]) > 2:
            yield written[0]
        else:
            yield "\t".join(quoted(" ".join(field.split()), "\t") for field in fields)


def _field(value: Any) -> str:
    if isinstance(value, float) and abs(value) >= 1e15:
        return f"{value:.14E}"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
