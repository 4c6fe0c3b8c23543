"""The table of forms, and the loop that offers each line to their readers."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from sudoku_cp.errors import InputError
from sudoku_cp.formats import codes, games, grids, lines, links, opensudoku, tables, values
from sudoku_cp.formats.books import with_distant_keys
from sudoku_cp.formats.cursor import Lines, Record, excerpt, is_comment, name_from, tidy
from sudoku_cp.formats.spelling import LINK, plain_grid
from sudoku_cp.formats.text import MAX_LINE
from sudoku_cp.limits import require_choice
from sudoku_cp.model.position import Position

# A reader is offered a tidied line. It declines with None, or takes as many lines as it needs.
Reader: TypeAlias = Callable[[str, Lines], Iterable[games.Part] | None]


class Form(NamedTuple):
    readers: tuple[Reader, ...]
    write: Callable[[Position], str] | None = None


def _one_line(read: Callable[[str], Position | None]) -> Reader:
    def reader(text: str, source: Lines) -> list[Record] | None:
        position = read(text)
        return [source.placed(position)] if position else None

    return reader


def _read_line(text: str, source: Lines) -> list[games.Part] | None:
    position = lines.read_line(text)
    if position is None:
        return None
    placed = replace(position, source=source.source, line=source.number)
    return [games.as_part(placed, source.title)]


_HODOKU = _one_line(lines.read_hodoku)
_LINK, _SOLO = _one_line(links.read_link), _one_line(codes.read_solo)
_DRAWN = (games.read_game_line, grids.read_grids)
_DOCUMENTS = (opensudoku.read_opensudoku, values.read_json)

FORMS = {
    "line": Form((_read_line,), lines.write_line),
    "rows": Form(_DRAWN, grids.write_rows),
    "code": Form((_one_line(codes.read_any_code),), codes.write_code),
    "solo": Form((_SOLO,), codes.write_solo),
    "grid": Form(_DRAWN, grids.write_grid),
    "marks": Form(_DRAWN, grids.write_marks),
    "sukaku": Form((_read_line,), lines.write_sukaku),
    "sdk": Form(_DRAWN, games.write_sdk),
    "hodoku": Form((_HODOKU,), lines.write_hodoku),
    "csv": Form((tables.read_table, _read_line, *_DRAWN), tables.write_csv),
    "json": Form((values.read_json,), values.write_json),
    "sudokuwiki": Form((_LINK,), links.write_sudokuwiki),
    "exchange": Form((_LINK,), links.write_exchange),
    "link": Form((_LINK,)),
    "opensudoku": Form((opensudoku.read_opensudoku,)),
}
WRITERS = {name: form.write for name, form in FORMS.items() if form.write}
# The surest signs come first. A table's header and a grid's first row are known by little.
_DETECTION = (
    *_DOCUMENTS,
    _LINK,
    _SOLO,
    _HODOKU,
    _one_line(codes.read_code),
    _read_line,
    tables.read_table,
    *_DRAWN,
)

_NO_TITLE = r"(?i:code:?\s*(?:select all)?$|sep=.$)|#(?:[ABCHLNST](?![a-z])|U\s*http)"


def writer_named(form: str) -> Callable[[Position], str]:
    require_choice("form", form, WRITERS)
    return WRITERS[form]


def scan(source: Lines, form: str | None = None) -> Iterator[Record]:
    """Every record of the input. Prose gives none, but whatever looks like a puzzle gives one."""
    if form is not None:
        require_choice("form", form, FORMS)
    readers = _DETECTION if form is None else FORMS[form].readers
    return with_distant_keys(games.assemble(_parts(source, readers, form), source))


def _parts(source: Lines, readers: tuple[Reader, ...], form: str | None) -> Iterator[games.Part]:
    takes_lines = _read_line in readers
    for raw in source:
        if takes_lines and (grid := plain_grid(raw)):
            position = Position(grid, source=source.source, line=source.number)
            title, source.title = source.title, None
            yield games.as_part(position, title) if title else position
            continue
        try:
            for part in _offer(raw, source, readers, form):
                yield part
                source.title = None
        except InputError as error:
            source.title = None
            yield source.placed(error)


def _offer(
    raw: str, source: Lines, readers: tuple[Reader, ...], form: str | None
) -> Iterable[games.Part]:
    is_long = len(raw) > MAX_LINE
    text = raw if is_long else tidy(raw)
    if not text.strip(" "):
        return ()
    if is_comment(text) and not is_long:
        # A table may number its rows in a column called `#`.
        heads_table = text[:2] in ("#,", "#;", "#\t") and tables.read_table in readers
        return (heads_table and tables.read_table(text, source)) or _take_title(text, source)
    source.prose = source.prose or (source.number, text.strip())
    for read in readers:
        if (not is_long or read in _DOCUMENTS) and (parts := read(text, source)) is not None:
            return parts
    if is_long:
        raise InputError(f"the line is over the limit of {MAX_LINE:,} characters")
    if form and len(re.findall("[0-9.]", text)) >= 17:
        raise InputError(f"{excerpt(text)} is not in the form {form!r}")
    lines.refuse_broken(re.sub(LINK, "", text))
    return _take_title(text, source)


def _take_title(text: str, source: Lines) -> tuple[()]:
    text = text.strip()
    if not re.match(_NO_TITLE, text):
        source.title = name_from(re.sub("^#D(?![a-z])", "", text)) or source.title
    return ()
