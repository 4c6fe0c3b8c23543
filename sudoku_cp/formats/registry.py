"""The table of forms, and the loop that offers each line to their readers."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from sudoku_cp.equivalence import canonical_of
from sudoku_cp.errors import InputError
from sudoku_cp.formats import (
    clue_lists,
    codes,
    embedded,
    fpuzzles,
    games,
    grids,
    hodoku,
    iss,
    lines,
    links,
    opensudoku,
    own_json,
    saves,
    solo,
    statements,
    tables,
    transcripts,
    values,
)
from sudoku_cp.formats.books import with_distant_keys
from sudoku_cp.formats.cursor import Lines, Record, excerpt, is_comment, name_from, tidy
from sudoku_cp.formats.escaping import csv_field
from sudoku_cp.formats.labels import name_around
from sudoku_cp.formats.rules import mentioned_rules
from sudoku_cp.formats.spelling import LINK, plain_grid
from sudoku_cp.formats.text import MAX_LINE
from sudoku_cp.limits import require_choice
from sudoku_cp.model.position import Position

CSV_HEADER = "name,puzzle,solution"

# A reader is offered a tidied line. It declines with None, or takes as many lines as it needs.
Reader: TypeAlias = Callable[[str, Lines], Iterable[games.Part] | None]


class Form(NamedTuple):
    readers: tuple[Reader, ...]
    write: Callable[[Position], str] | None = None


def _one_line(read: Callable[[str, int | None], Position | None]) -> Reader:
    def reader(text: str, source: Lines) -> list[games.Part] | None:
        position = read(text, source.size)
        return [_as_part(position, source)] if position else None

    return reader


def _as_part(position: Position, source: Lines) -> games.Part:
    if position.line != source.number or position.source != source.source:
        position = replace(position, source=source.source, line=source.number)
    if source.title:
        position = mentioned_rules(source.title).on(position)
    return games.as_part(position, source.title, has_more=statements.has_more_below(source))


def one_line(position: Position) -> str:
    """Any position on one line that reads back whole: its cells and a tag, or else JSON."""
    line = None if position.has_work or position.excluded else _checked(position, "line")
    return line or own_json.write_json(position)


def line_or_json(position: Position) -> str:
    """The simplest form on one line that holds the puzzle's rules."""
    return "line" if _checked(position, "line") else "json"


def _write_csv(position: Position) -> str:
    name = csv_field(" ".join((position.name or "").split()))
    puzzle = position.with_givens(position.givens)
    return f"{CSV_HEADER}\n{name},{csv_field(one_line(puzzle))},{position.answer_key or ''}"


_LINE, _HODOKU = _one_line(lines.read_line), _one_line(hodoku.read_hodoku)
_LINK, _SOLO = _one_line(links.read_link), _one_line(solo.read_solo)
_DRAWN = (grids.read_other_sizes, saves.read_game_line, grids.read_grids)
_VARIANTS = (fpuzzles.read_fpuzzles, iss.read_iss)
_DOCUMENTS = (opensudoku.read_opensudoku, values.read_json)

FORMS = {
    "line": Form((_LINE,), lines.write_line),
    "rows": Form(_DRAWN, grids.write_rows),
    "code": Form((_one_line(codes.read_any_code),), codes.write_code),
    "solo": Form((_SOLO,), solo.write_solo),
    "grid": Form(_DRAWN, grids.write_grid),
    "marks": Form(_DRAWN, grids.write_marks),
    "sukaku": Form((_LINE,), lines.write_sukaku),
    "sdk": Form(_DRAWN, saves.write_sdk),
    "hodoku": Form((_HODOKU,), hodoku.write_hodoku),
    "csv": Form((grids.read_other_sizes, tables.read_table, _LINE, *_DRAWN[1:]), _write_csv),
    "json": Form((values.read_json,), own_json.write_json),
    "sudokuwiki": Form((_LINK,), links.write_sudokuwiki),
    "exchange": Form((_LINK,), links.write_exchange),
    "fpuzzles": Form((fpuzzles.read_fpuzzles, values.read_json), fpuzzles.write_fpuzzles),
    "canonical": Form((_LINE,), canonical_of),
    "link": Form((*_VARIANTS, _LINK)),
    "iss": Form((iss.read_iss,)),
    "opensudoku": Form((opensudoku.read_opensudoku,)),
}
WRITERS = {name: form.write for name, form in FORMS.items() if form.write}
_CLASSIC_ONLY = ("code", "sdk", "hodoku", "sudokuwiki", "exchange")
# The surest signs come first. A table's header and a grid's first row are known by little.
_DETECTION = (
    *_DOCUMENTS,
    *_VARIANTS,
    grids.read_other_sizes,
    _LINK,
    _SOLO,
    _HODOKU,
    clue_lists.read_clue_list,
    embedded.read_embedded,
    _one_line(codes.read_code),
    _LINE,
    tables.read_table,
    *_DRAWN[1:],
)

_NO_TITLE = r"(?i:code:?\s*(?:select all)?$|sep=.$)|#(?:[ABCHLNST](?![a-z])|U\s*http)"
_MOST_COMMENTS = 10_000


def writer_named(form: str) -> Callable[[Position], str]:
    """It raises `InputError` for a puzzle whose size or rules the form cannot hold."""
    require_choice("form", form, WRITERS)

    def write(position: Position) -> str:
        if text := _checked(position, form):
            return text
        size, rules = position.size, ", ".join(position.rules)
        puzzle = f"{size}x{size} puzzle" + f" with these rules: {rules}" * bool(rules)
        cause = f"the form {form!r} cannot hold this {puzzle}; --to json holds everything"
        raise InputError(cause, position.source, position.line, position.name)

    return write


def _checked(position: Position, form: str) -> str | None:
    """The text, if it reads back under the same rules. So no writer can drop one."""
    # The f-puzzles writer checks itself, as it may say a rule in other kinds.
    if position.ruleset.is_classic or form in ("canonical", "fpuzzles"):
        return WRITERS[form](position)
    if form in _CLASSIC_ONLY:
        return None
    text = WRITERS[form](position)
    # A grid with few clues must name its size.
    for spelled in (text, f"{text} {position.size}x{position.size}")[: 1 + (form == "line")]:
        found = list(records_found(Lines(spelled.split("\n"), None)))
        if [isinstance(each, Position) and each.ruleset for each in found] == [position.ruleset]:
            return spelled
    return None


def scan(source: Lines, form: str | None = None) -> Iterator[Record]:
    source.reading = source.reading._replace(form=form or source.reading.form)
    return records_found(source)


def records_found(source: Lines) -> Iterator[Record]:
    """Every record of the input. Prose gives none, but whatever looks like a puzzle gives one."""
    if (form := source.reading.form) is not None:
        require_choice("form", form, FORMS)
    readers = _DETECTION if form is None else FORMS[form].readers
    return with_distant_keys(games.assemble(_parts(source, readers), source))


def _parts(source: Lines, readers: tuple[Reader, ...]) -> Iterator[games.Part]:
    takes_lines = _LINE in readers
    for raw in source:
        if takes_lines and (grid := plain_grid(raw)):
            part = _as_part(Position(grid, source=source.source, line=source.number), source)
            source.title = None
            yield part
            continue
        try:
            for part in _offer(raw, source, readers):
                yield part
                if not isinstance(part, statements.Statement):
                    source.title = None
        except InputError as error:
            source.title = None
            yield source.error(error.cause, name=None if re.search(LINK, raw) else name_around(raw))


def _offer(raw: str, source: Lines, readers: tuple[Reader, ...]) -> Iterable[games.Part]:
    is_long, form = len(raw) > MAX_LINE, source.reading.form
    text = raw if is_long else tidy(raw)
    if not text.strip(" "):
        return ()
    if not is_long and (transcript := transcripts.read_transcript(text, source)):
        return transcript
    if not is_long and (statement := statements.read_statement(text, source)):
        return [statement]
    if is_comment(text) and not is_long:
        if len(source.comments) < _MOST_COMMENTS:
            source.comments.append((source.number, text))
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
