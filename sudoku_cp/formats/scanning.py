"""The loop that offers each line to the readers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sudoku_cp.errors import InputError
from sudoku_cp.formats import games, statements, transcripts
from sudoku_cp.formats.books import with_distant_keys
from sudoku_cp.formats.cursor import Lines, Record, excerpt, is_comment, name_from, tidy
from sudoku_cp.formats.labels import name_around
from sudoku_cp.formats.registry import DETECTION, DOCUMENTS, FORMS, LINE, TABLE, Reader, loaded
from sudoku_cp.formats.rules import mentioned_rules
from sudoku_cp.formats.spelling import LINK, cell_count, plain_grid
from sudoku_cp.formats.text import MAX_LINE
from sudoku_cp.limits import require_choice
from sudoku_cp.model.position import Position

_NO_TITLE = r"(?i:code:?\s*(?:select all)?$|sep=.$)|#(?:[ABCHLNST](?![a-z])|U\s*http)"
_MOST_COMMENTS = 10_000


def records_found(source: Lines) -> Iterator[Record]:
    """Every record of the input. Prose gives none, but whatever looks like a puzzle gives one."""
    if (form := source.reading.form) is not None:
        require_choice("form", form, FORMS)
    readers = DETECTION if form is None else FORMS[form].readers
    return with_distant_keys(games.assemble(_parts(source, readers), source))


def _parts(source: Lines, readers: tuple[Reader, ...]) -> Iterator[games.Part]:
    takes_lines = LINE in readers
    for raw in source:
        if takes_lines and (grid := plain_grid(raw)):
            part = _as_part(Position(grid, source=source.source, line=source.number), source)
            source.title = None
            yield part
            continue
        try:
            for part in _offer(raw, source, readers):
                yield part
                if not isinstance(part, statements.Statement | statements.Remark):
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
        heads_table = text[:2] in ("#,", "#;", "#\t") and TABLE in readers
        return (heads_table and _read(TABLE, text, source)) or _take_title(text, source)
    source.prose = source.prose or (source.number, text.strip())
    for reader in readers:
        if (not is_long or reader in DOCUMENTS) and (
            parts := _read(reader, text, source)
        ) is not None:
            return parts
    if is_long:
        raise InputError(f"the line is over the limit of {MAX_LINE:,} characters")
    if form and len(re.findall("[0-9.]", text)) >= 17:
        raise InputError(f"{excerpt(text)} is not in the form {form!r}")
    from sudoku_cp.formats.lines import refuse_broken

    refuse_broken(re.sub(LINK, "", text))
    return _take_title(text, source)


def _read(reader: Reader, text: str, source: Lines) -> Iterable[games.Part] | None:
    if reader.signs and not any(sign in text for sign in reader.signs):
        return None
    if not reader.takes_one_line:
        parts: Iterable[games.Part] | None = loaded(reader.function)(text, source)
        return parts
    position = loaded(reader.function)(text, source.size)
    return [_as_part(position, source)] if position else None


def _take_title(text: str, source: Lines) -> list[statements.Remark]:
    text = text.strip()
    if not re.match(_NO_TITLE, text):
        source.title = name_from(re.sub("^#D(?![a-z])", "", text)) or source.title
    return statements.read_remark(text, source)


def _as_part(position: Position, source: Lines) -> games.Part:
    # Few as its clues are, chance can make a proper 4x4 puzzle of what is left of a line.
    is_stub = position.size == 4 != source.size and cell_count(source.raw) == len(source.raw)
    if is_stub and plain_grid(source.above):
        raise InputError("the puzzle has 16 cells, not 81: if it is a 4x4, say so with --size 4")
    if position.line != source.number or position.source != source.source:
        position = replace(position, source=source.source, line=source.number)
    if source.title:
        position = mentioned_rules(source.title).on(position)
    return games.as_part(position, source.title, has_more=statements.has_more_below(source))
