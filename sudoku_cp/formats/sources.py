"""Where puzzles come from: arguments, files and Python values."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from sudoku_cp.errors import InputError
from sudoku_cp.files import STDIN
from sudoku_cp.formats.cursor import Lines, Record, excerpt
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.formats.spelling import LINK, cell_count, digit_count, plain_grid
from sudoku_cp.formats.text import (
    NotTextError,
    is_archive,
    read_text_lines,
    source_name,
    split_lines,
)
from sudoku_cp.model.position import Position

PuzzleLike: TypeAlias = Position | str | os.PathLike[str] | Iterable[Any]

TYPED = "argument"  # The source of a puzzle typed in place.


def as_position(puzzle: PuzzleLike, reading: Reading = AS_WRITTEN) -> Position:
    """The one puzzle in text of any form, lists, an array or the file at a `Path`."""
    records: Iterable[Record]
    if isinstance(puzzle, Position):
        return puzzle.with_rules(reading.rules) if reading.rules else puzzle
    if isinstance(puzzle, bytes):
        puzzle = puzzle.decode(errors="replace")
    if isinstance(puzzle, str):
        if not reading.rules and (grid := plain_grid(puzzle)):
            return Position(grid)
        records = _read_text(puzzle, None, reading, "not a puzzle (a file is given as a Path)")
    elif isinstance(puzzle, os.PathLike):
        records = read_file(puzzle, reading)
    else:
        from sudoku_cp.formats.values import read_value

        records = (as_asked(record, reading) for record in read_value(puzzle, reading.size))
    found = list(islice(records, 2))
    positions = [record for record in found if isinstance(record, Position)]
    for record in found:
        if isinstance(record, InputError):
            raise record
    if len(positions) != 1:
        source = positions[0].source if positions else None
        raise InputError(f"expected one puzzle, found {'several' if found else 'none'}", source)
    return positions[0] if positions[0].source else replace(positions[0], line=None)


def read_input(argument: str, reading: Reading = AS_WRITTEN) -> Iterator[Record]:
    """The records of one INPUT: a puzzle typed in place, a file, or `-`.

    What cannot be read is yielded as an `InputError`, and the rest goes on.
    """
    if is_file(argument):
        return read_file(argument, reading)
    if reading.form is None and (grid := plain_grid(argument)):
        return iter([as_asked(Position(grid, source=TYPED, line=1), reading)])
    return _read_text(argument, TYPED, reading, "no such file, and not a puzzle")


def as_asked(record: Record, reading: Reading) -> Record:
    """The record with the rules that the user adds, and without the work that they drop.

    A rule that a reader could not apply makes it an error, unless the user goes on without.
    """
    if isinstance(record, InputError):
        return record
    try:
        if record.ignored and not reading.ignore_unknown_rules:
            from sudoku_cp.formats.rules import unknown_rules

            raise InputError(unknown_rules(record.ignored))
        if record.size != 9:
            from sudoku_cp.formats.doubts import other_reading

            doubt = other_reading(record)
            record = replace(record, warnings=(*record.warnings, doubt)) if doubt else record
        record = record.without_work() if reading.givens_only else record
        return record.with_rules(reading.rules) if reading.rules else record
    except InputError as error:
        return InputError(error.cause, record.source, record.line, record.name, record.fields)


def is_file(argument: str) -> bool:
    """Whether an INPUT names a file or standard input, though the file may be missing."""
    # Windows would take a line of dots for the current folder.
    if plain_grid(argument):
        return False
    if argument == STDIN or os.path.lexists(argument):
        return True
    name = re.fullmatch(r"(?:.*[/\\])?([^/\\\n]*)\.[A-Za-z][A-Za-z0-9]{1,9}", argument[:5000])
    if not name or cell_count(name[1]) >= 40 or re.search(LINK, argument):
        return False
    from sudoku_cp.formats.iss import is_iss

    return not is_iss(argument)


def read_file(path: str | os.PathLike[str], reading: Reading = AS_WRITTEN) -> Iterator[Record]:
    """The records of a file, or of standard input for `-`."""
    if path != STDIN and is_archive(path):
        return _read_archive(path, reading)
    return records_of(Lines(read_text_lines(path), source_name(path), reading=reading))


def _read_archive(path: str | os.PathLike[str], reading: Reading) -> Iterator[Record]:
    """A sheet or a member that has no puzzle, such as a cover or a licence, is passed over."""
    from sudoku_cp.formats.archives import texts_in
    from sudoku_cp.formats.scanning import records_found

    record: Record | None = None
    try:
        for source, text in texts_in(path):
            lines = Lines(text, source, reading=reading)
            for record in records_found(lines):
                yield as_asked(record, reading)
            if lines.failure and not isinstance(lines.failure, NotTextError):
                yield (record := InputError(lines.failure.cause, source, lines.number + 1))
        if record is None:
            raise InputError("no puzzle was found in its sheets or members", os.fspath(path))
    except InputError as error:
        yield error


def _read_text(text: str, source: str | None, reading: Reading, refusal: str) -> Iterator[Record]:
    lines = split_lines(text)
    one_word = len(lines) == 1 and bool(text.strip()) and not re.search(LINK, text)
    return records_of(Lines(lines, source, reading=reading), refusal if one_word else None)


def records_of(lines: Lines, refusal: str | None = None) -> Iterator[Record]:
    """At least one record, read as `lines.reading` asks."""
    # The readers are loaded late, as one typed line needs none of them.
    from sudoku_cp.formats.scanning import records_found

    records = _or_the_reason(records_found(lines), lines, lines.reading.form, refusal)
    return (as_asked(record, lines.reading) for record in records)


def _or_the_reason(
    records: Iterable[Record], lines: Lines, form: str | None, refusal: str | None = None
) -> Iterator[Record]:
    """The records, and then why the input was cut short or had none."""
    source, record = lines.source, None
    for record in records:
        yield record
    if record is None and not lines.failure:
        for record in _in_comments(lines):
            yield record
    if lines.failure:
        yield lines.failure
    elif record is None and refusal:
        yield InputError(f"{refusal}: {excerpt(lines.raw, 200)}{_hint(lines.raw)}", source)
    elif record is None and lines.prose:
        number, line = lines.prose
        wanted = f" in the form {form!r}" if form else ""
        yield lines.error(
            f"no puzzle{wanted} was found: {excerpt(line)} is none{_hint(line)}", number
        )
    elif record is None:
        yield InputError("there is no puzzle: the input is empty, or all comments", source)


def _in_comments(lines: Lines) -> Iterator[Record]:
    from sudoku_cp.formats.scanning import records_found

    texts: list[str] = []
    for number, comment in lines.comments:
        texts += [""] * (number - 1 - len(texts))
        texts.append(re.sub(r"^\s*+(?:#+|//+!?) ?", "", comment))
    records = records_found(Lines(texts, lines.source, reading=lines.reading))
    return (record for record in records if isinstance(record, Position))


def _hint(line: str) -> str:
    if re.search(LINK, line):
        return " (links are decoded, never fetched)"
    if re.fullmatch("[1-9a-z]+", line) and 0 < digit_count(line) < len(line):
        return " (if it is a puzzle code, say so with --from code)"
    if cell_count(line) == len(line) > 1:
        return f" (it has {len(line)} cells, not 81)"
    return ""
