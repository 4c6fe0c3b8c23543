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
from sudoku_cp.formats.text import read_text_lines, source_name, split_lines
from sudoku_cp.model.position import Position

PuzzleLike: TypeAlias = Position | str | os.PathLike[str] | Iterable[Any]

TYPED = "argument"  # The source of a puzzle typed in place.


def as_position(puzzle: PuzzleLike) -> Position:
    """The one puzzle in text of any form, lists, an array or the file at a `Path`."""
    if isinstance(puzzle, Position):
        return puzzle
    if isinstance(puzzle, bytes):
        puzzle = puzzle.decode(errors="replace")
    if isinstance(puzzle, str):
        if grid := plain_grid(puzzle):
            return Position(grid)
        records = _read_text(puzzle, None, None, "not a puzzle (a file is given as a Path)")
    elif isinstance(puzzle, os.PathLike):
        records = read_file(puzzle)
    else:
        from sudoku_cp.formats.values import read_value

        records = read_value(puzzle)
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
    records: Iterator[Record]
    if reading.form is None and (grid := plain_grid(argument)):
        records = iter([Position(grid, source=TYPED, line=1)])
    else:
        records = _read_text(argument, TYPED, reading.form, "no such file, and not a puzzle")
    return (as_asked(record, reading) for record in records)


def as_asked(record: Record, reading: Reading) -> Record:
    """The record with the rules that the user adds, and without the work that they drop."""
    if isinstance(record, InputError):
        return record
    record = record.without_work() if reading.givens_only else record
    try:
        return record.with_rules(reading.rules) if reading.rules else record
    except InputError as error:
        return error


def is_file(argument: str) -> bool:
    """Whether an INPUT names a file or standard input, though the file may be missing."""
    # Windows would take a line of dots for the current folder.
    if plain_grid(argument):
        return False
    if argument == STDIN or os.path.lexists(argument):
        return True
    name = re.fullmatch(r"(?:.*[/\\])?([^/\\\n]*)\.[A-Za-z][A-Za-z0-9]{1,9}", argument[:5000])
    return bool(name and cell_count(name[1]) < 40 and not re.search(LINK, argument))


def read_file(path: str | os.PathLike[str], reading: Reading = AS_WRITTEN) -> Iterator[Record]:
    """The records of a file, or of standard input for `-`."""
    records = _at_least_one(read_text_lines(path), source_name(path), reading.form)
    return (as_asked(record, reading) for record in records)


def _read_text(text: str, source: str | None, form: str | None, refusal: str) -> Iterator[Record]:
    lines = split_lines(text)
    one_word = len(lines) == 1 and bool(text.strip()) and not re.search(LINK, text)
    return _at_least_one(lines, source, form, refusal if one_word else None)


def _at_least_one(
    text: Iterable[str], source: str | None, form: str | None, refusal: str | None = None
) -> Iterator[Record]:
    # The readers are loaded late, as one typed line needs none of them.
    from sudoku_cp.formats.registry import scan

    lines = Lines(text, source)
    return or_the_reason(scan(lines, form), lines, form, refusal)


def or_the_reason(
    records: Iterable[Record], lines: Lines, form: str | None, refusal: str | None = None
) -> Iterator[Record]:
    """The records, and then why the input was cut short or had none."""
    source, record = lines.source, None
    for record in records:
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


def _hint(line: str) -> str:
    if re.search(LINK, line):
        return " (links are decoded, never fetched)"
    if re.fullmatch("[1-9a-z]+", line) and 0 < digit_count(line) < len(line):
        return " (if it is a puzzle code, say so with --from code)"
    if cell_count(line) == len(line) > 1:
        return f" (it has {len(line)} cells, not 81)"
    return ""
