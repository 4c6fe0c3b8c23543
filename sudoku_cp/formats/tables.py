"""Tables with a header and a puzzle a row."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, Record, amended, excerpt, is_comment, printable, tidy
from sudoku_cp.formats.escaping import unguarded
from sudoku_cp.formats.fields import (
    NO_KEY,
    Roles,
    find_roles,
    named_as_puzzle,
    read_field,
    read_key,
    with_other_grid,
)
from sudoku_cp.formats.lines import is_grid_like
from sudoku_cp.formats.rule_fields import rule_role, stated_in_fields
from sudoku_cp.formats.rules import is_region_map, with_warnings
from sudoku_cp.formats.spelling import cell_count, digit_count
from sudoku_cp.formats.text import MAX_LINE
from sudoku_cp.model.position import Position

_DELIMITERS = "\t;,|"
_LOOK_AHEAD = 50  # Lines in which to find a sound row, or the end of a quoted field.


class Table(NamedTuple):
    delimiter: str
    names: tuple[str, ...]
    roles: Roles


def read_table(text: str, lines: Lines) -> Iterator[Record] | None:
    table = find_table(text, lines)
    return table_rows(table, lines) if table else None


def find_table(header: str, lines: Lines) -> Table | None:
    """The table that this line heads, judged by its names and by the rows that follow."""
    delimiter = max(_DELIMITERS, key=header.count)
    if delimiter not in header or not any(map(str.isalpha, header)) or _is_prose(header):
        return None
    names = _split(header, delimiter, lines, 0)[0]
    if sum(map(bool, names)) < (1 if named_as_puzzle(names) else 2) or _grids_in(
        names, names, None
    ):
        return None
    known = named_as_puzzle(names)
    sound = damaged = None
    for skip, line in enumerate(lines.upcoming(_LOOK_AHEAD)):
        if _is_filler(line, delimiter):
            continue
        fields = _split(line, delimiter, lines, skip + 1)[0]
        if not known and (len(fields) < len(names) or any(fields[len(names) :])):
            break
        grids = _grids_in(names, fields, lines.size)
        roles = find_roles(names, grids)
        if roles and roles.puzzle in grids and delimiter in line:
            sound = Table(delimiter, tuple(names), roles)
            # A column that is empty or damaged in this row may hold keys further down.
            others = (field for index, field in enumerate(fields) if index not in grids)
            unsure = len(fields) < len(names) or any(
                field.lower() in NO_KEY or digit_count(field) > 40 for field in others
            )
            if roles.answer_key is not None or not unsure:
                break
        elif roles and any(_is_meant_as_grid(field) for field in fields[roles.puzzle :][:1]):
            damaged = damaged or (delimiter in line and Table(delimiter, tuple(names), roles))
        elif not known or named_as_puzzle(fields) or len(fields) < 2:
            break
    return sound or damaged or None


def table_rows(table: Table, lines: Lines) -> Iterator[Record]:
    """A record for each row, to the end of the input."""
    about_rules = [index for index, name in enumerate(table.names) if rule_role(name)]
    for line in lines:
        number = lines.number
        if len(line) > MAX_LINE:
            yield lines.error(f"the row is over the limit of {MAX_LINE:,} characters")
            continue
        fields, extra_lines = _split(line, table.delimiter, lines, 0, len(table.names))
        lines.skip(extra_lines)
        if _is_no_row(line, fields, table):
            continue
        fields += [""] * (len(table.names) - len(fields))
        record: Record
        try:
            record = _read_row(fields, table, about_rules, lines.size)
        except InputError as error:
            record = error
        name = "" if table.roles.name is None else printable(unguarded(fields[table.roles.name]))
        kept = tuple(zip(table.names, fields, strict=False)) if lines.reading.keep_fields else ()
        yield amended(
            record, source=lines.source, line=number, name=name or record.name, fields=kept
        )


def _read_row(
    fields: list[str], table: Table, about_rules: list[int], size: int | None
) -> Position:
    names, roles = table.names, table.roles
    stated = stated_in_fields((names[index], fields[index]) for index in about_rules)
    position = stated.on(read_field(fields[roles.puzzle], stated.size_or(size)))
    surplus = fields[len(names) :]
    if roles.answer_key is not None:
        # A doubled separator must not hide the key.
        key = fields[roles.answer_key] or (surplus.pop() if surplus else "")
        position = replace(position, answer_key=read_key(key, position) or position.answer_key)
    for index, (name, field) in enumerate(zip(names, fields, strict=False)):
        is_long = len(field) > 0.8 * position.shape.area
        if is_long and index not in roles and index not in about_rules:
            position = _with_other_field(position, name, field)
    if rest := table.delimiter.join(filter(None, surplus)):
        cause = f"the row has more fields than the header: {excerpt(rest)} was passed over"
        return with_warnings(position, cause)
    return position


def _with_other_field(position: Position, name: str, field: str) -> Position:
    if len(field) == position.shape.area and is_region_map(field):
        return stated_in_fields([("regions", field)]).on(position)
    if digit_count(field) < position.size or len(field) == position.size**3:
        return position
    try:
        return with_other_grid(position, name, read_field(field, position.size))
    except InputError as error:
        is_grid = (
            position.size >= 9 and len(field) < 2 * position.shape.area and is_grid_like(field)
        )
        return with_other_grid(position, name, error) if is_grid else position


def _is_meant_as_grid(field: str) -> bool:
    return is_grid_like(field) or (len(field) == cell_count(field) == 16) or field[:2] == '{"'


def _is_no_row(line: str, fields: list[str], table: Table) -> bool:
    """Whether the line is blank, a comment, the header again, or prose below the table."""
    field = "".join(fields[table.roles.puzzle :][:1])
    if len(field) == 81 and field[0] not in "#/-":
        return False
    if is_comment(line):
        return not is_grid_like(field) or is_comment(field)
    if _is_filler(line, table.delimiter) or tuple(map(tidy, fields)) == table.names:
        return True
    if digit_count(line) >= 12 or _is_meant_as_grid(field):
        return False
    return _is_prose(line) or (len(fields) == 1 and bool(re.search(r"[^\W\d]{3}", line)))


def _is_prose(line: str) -> bool:
    """Whether its commas are those of a sentence."""
    words = len(line.split())
    return not re.search(r"[,;]\S|[\t|]", line.strip()) and words >= 2 * (line.count(",") + 1)


def _is_filler(line: str, delimiter: str) -> bool:
    """Whether the line is blank, bare separators, or the rule under a Markdown header."""
    return not tidy(line).strip(f' \t"{delimiter}' + "-:" * (delimiter == "|"))


def _split(
    line: str, delimiter: str, lines: Lines, skip: int, width: int | None = None
) -> tuple[list[str], int]:
    """A row's fields, and how many more lines it takes because a quoted field runs on."""
    if '"' in line:
        import csv

        more = (lines.peek(skip + extra) or "" for extra in range(_LOOK_AHEAD))
        ended = (text.rstrip(" ") + "\n" for text in chain([line], more))
        reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            fields = next(reader)
            fits = width is None or (len(fields) >= width and not any(fields[width:]))
            if fits or reader.line_num == 1:
                return [field.strip() for field in fields], reader.line_num - 1
    # A quote that is never closed must not take the next rows with it.
    return [field.strip().strip('"') for field in line.split(delimiter)], 0


def _grids_in(names: list[str], fields: list[str], size: int | None) -> dict[int, str]:
    grids: dict[int, str] = {}
    if max(map(len, fields)) < 16:
        return grids
    size = stated_in_fields(zip(names, fields, strict=False)).size_or(size)
    for index, (name, field) in enumerate(zip(names, fields, strict=False)):
        if len(field) >= 16 and rule_role(name) != "regions" and not is_region_map(field):
            with suppress(InputError):
                grids[index] = read_field(field, size).givens
    return grids
