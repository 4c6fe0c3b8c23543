"""JSON, and the lists, arrays and dictionaries of Python."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice, repeat
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, Record, excerpt, printable, tidy
from sudoku_cp.formats.fields import find_roles, read_field, read_key
from sudoku_cp.formats.rows import parse_row
from sudoku_cp.formats.spelling import NINE, value_of, wrong_length, wrong_size
from sudoku_cp.formats.text import MAX_DOCUMENT, MAX_DOCUMENT_LINES, MAX_NESTING
from sudoku_cp.geometry.cells import BLANK, Cell, bits_of, each_candidate
from sudoku_cp.model.position import Position

JSON_VERSION = 1

_LITERAL = "null|None|NaN|true|false"
_OPENING = (
    r"""\s*(?:\[\s*)*(?:\{\s*(?:["'}]|$)|\[\s*(?:$|["']|\[\[|"""
    rf"(?:-?[0-9.]+|{_LITERAL})\s*,))"
)
_BRACKETS = frozenset("[]{}")
_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?'
_VARIANT_FIELDS = ("cages", "killercage", "thermometer", "thermos", "arrows", "diagonal")
_NO_PUZZLE = "the JSON value holds no puzzle"
_TOO_DEEP = f"lists or objects are nested deeper than the limit of {MAX_NESTING}"


def read_json(text: str, lines: Lines) -> Iterator[Record] | None:
    """One JSON value, on one line or on many."""
    if not re.match(_OPENING, text[:200]):
        return None
    if not re.match(r"\s*\[\s*[\[{]", text) and len(text) < 100 and parse_row(text, 0):
        return None  # One row of a grid that was printed row by row.
    return _json_records(text, lines)


def _json_records(text: str, lines: Lines) -> Iterator[Record]:
    first = lines.number
    try:
        document = _gather(lines.raw, lines)
        value, document = _parse(document, first)
    except InputError as error:
        yield lines.error(error.cause, error.line or first)
        return
    if isinstance(value, list) and not _is_grid(value):
        for index, line in zip(range(len(value)), _item_lines(document, first), strict=False):
            yield from (lines.placed(record, line) for record in _item(value[index], index, 0))
    else:
        for record in list(_records(value)) or [InputError(_NO_PUZZLE)]:
            yield lines.placed(record, first)


def _gather(first: str, lines: Lines) -> str:
    """The lines from this one to where its brackets close."""
    document, line, depth = io.StringIO(), first, 0
    for count in range(MAX_DOCUMENT_LINES):
        document.write(line)
        if document.tell() > MAX_DOCUMENT:
            break
        if not _BRACKETS.isdisjoint(line):
            for bracket in re.sub(r"[^\[\]{}]+", "", re.sub(_STRING, "", line)):
                depth += 1 if bracket in "[{" else -1
                if depth > MAX_NESTING:
                    raise lines.stop(_TOO_DEEP) if count else InputError(_TOO_DEEP)
        following = lines.peek() if depth > 0 else None
        # A value that was cut short must not take the next one with it.
        if following is None or (following[:1] != " " and _starts_again(first, line, following)):
            return document.getvalue()
        document.write("\n")
        line = lines.take() or ""
    limit = f"{MAX_DOCUMENT:,} characters or {MAX_DOCUMENT_LINES:,} lines"
    raise lines.stop(f"the JSON value is over the limit of {limit} (JSON Lines has none)")


def _starts_again(first: str, last: str, following: str) -> bool:
    if re.match(rf"(?!{_LITERAL})[^\W\d]|[0-9.]{{9}}", following):
        return True  # Prose or a grid.
    if first[:1] not in "[{" or len(first.strip()) < 3 or following[:2] != first[:2]:
        return False
    return first[0] == "{" or len(following) > 160 or not last.rstrip().endswith((",", "["))


def _parse(document: str, first: int) -> tuple[Any, str]:
    """The value, with every number as its text, and the JSON that it was parsed from."""
    import json

    decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str).decode
    with suppress(ValueError, RecursionError):
        return decode(document), document
    # What Python prints or a person types: None, single quotes, comments, a last comma.
    document = "\n".join(map(tidy, document.split("\n")))
    document = document if '"' in document else document.replace("'", '"')
    repairs = rf"({_STRING})|(None)|(?://|#)[^\n]*|,(?=\s*[\]}}])|[,;]\s*\Z"
    document = re.sub(repairs, lambda found: "null" if found[2] else found[1] or "", document)
    try:
        return decode(document), document
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged at column {error.colno}: {error.msg.lower()}"
        raise InputError(cause, line=first + error.lineno - 1) from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None


def _item_lines(document: str, line: int) -> Iterator[int]:
    """The line on which each item of a list starts."""
    import json

    decoder, gap = json.JSONDecoder(parse_int=str), re.compile(r"[^\s,]")
    counted, end = 0, document.index("[") + 1
    while start := gap.search(document, end):
        line += document.count("\n", counted, start.start())
        counted = start.start()
        yield line
        end = decoder.raw_decode(document, counted)[1]


def read_value(value: object) -> Iterator[Record]:
    """The puzzles in nested or flat lists, an array or a dictionary."""
    try:
        plain = _as_json(value, 0, iter(range(100_000)))
    except InputError as error:
        return iter([error])
    if not isinstance(plain, list | dict):
        return iter([InputError(f"a puzzle is text or lists of cells, not {type(value).__name__}")])
    return _records(plain)


def _as_json(value: Any, depth: int, budget: Iterator[int]) -> Any:
    """The value as `_parse` would have given it."""
    if depth > MAX_NESTING:
        raise InputError(_TOO_DEEP)
    if next(budget, None) is None:
        raise InputError("the value is far too large to be one puzzle")
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()  # Iterating a data frame would give its column names.
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {str(key): _as_json(item, depth + 1, budget) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, set | frozenset):
        return [_as_json(item, depth + 1, budget) for item in value]
    return "a huge number" if isinstance(value, int) and abs(value) > 10**99 else str(value)


def _records(value: Any, name: str | None = None, depth: int = 0) -> Iterator[Record]:
    try:
        if isinstance(value, dict):
            yield from _object_records(value, depth)
        elif isinstance(value, list) and not _is_grid(value):
            # Under an unknown name, a list is a list of puzzles if any item is one.
            if depth == 0 or any(map(_holds_puzzles, value)):
                for index, item in enumerate(value):
                    yield from _item(item, index, depth + 1)
        else:
            position = _position(value)
            yield replace(position, name=printable(name)) if name else position
    except InputError as error:
        yield error


def _item(item: Any, index: int, depth: int) -> Iterator[Record]:
    for record in list(_records(item, None, depth)) or [InputError(_NO_PUZZLE)]:
        is_error = isinstance(record, InputError)
        yield InputError(f"item {index + 1} of the list: {record}") if is_error else record


def _holds_puzzles(value: Any) -> bool:
    if _is_collection(value):
        return any(map(_holds_puzzles, value.values() if isinstance(value, dict) else value))
    return _may_hold_puzzles(value)


def _object_records(record: dict[str, Any], depth: int) -> Iterator[Record]:
    names, values = list(record), list(record.values())
    found = {}
    for index, value in enumerate(values):
        if _may_hold_puzzles(value) and not _is_collection(value):
            with suppress(InputError):
                found[index] = _position(value)
    roles = find_roles(names, {index: position.givens for index, position in found.items()})
    if roles and roles.answer_key is not None:
        puzzles, keys = values[roles.puzzle], values[roles.answer_key]
        if _is_collection(puzzles) and _is_collection(keys):
            yield from _paired(puzzles, keys, depth)
            return
    if roles is None or _is_collection(values[roles.puzzle]):
        for name, value in record.items():
            if _may_hold_puzzles(value) and not re.match("(?i)solution|answer", name):
                yield from _records(value, name, depth + 1)
        return
    if variant := next((name for name in _VARIANT_FIELDS if record.get(name)), None):
        raise InputError(f"the field {variant!r} makes this a variant puzzle, not classic sudoku")
    puzzle, key, label = (None if index is None else values[index] for index in roles)
    position = found.get(roles.puzzle) or _position(puzzle)
    if isinstance(key, list) and key:
        position = replace(position, answer_key=_grid(key, "answer key"))
    elif isinstance(key, str):
        position = replace(position, answer_key=read_key(key))
    if isinstance(label, str) and label:
        position = replace(position, name=printable(label))
    yield _with_work(position, record)


def _paired(puzzles: Any, keys: Any, depth: int) -> Iterator[Record]:
    """Puzzles and their keys as two columns: lists side by side, or objects with the same names."""
    if len(puzzles) != len(keys):
        raise InputError(f"there are {len(puzzles)} puzzles, but {len(keys)} answer keys")
    by_name = isinstance(puzzles, dict)
    if by_name != isinstance(keys, dict) or (by_name and puzzles.keys() != keys.keys()):
        raise InputError("the puzzles and the answer keys do not have the same names")
    for index, place in enumerate(puzzles if by_name else range(len(puzzles))):
        puzzle, key = puzzles[place], keys[place]
        item = puzzle if isinstance(puzzle, dict) else {"puzzle": puzzle}
        key = key if isinstance(key, dict) else {"solution": key}
        yield from _item({"name": place if by_name else None} | key | item, index, depth + 1)


def _with_work(position: Position, record: dict[str, Any]) -> Position:
    """Add the fields that `convert` writes."""
    if (version := record.get("sudoku-cp")) not in (None, str(JSON_VERSION)):
        raise InputError(f"version {excerpt(str(version))} of this JSON needs a newer sudoku-cp")
    entries, erased, excluded = position.entries, position.erased, position.excluded
    if fills := dict(_steps(record, "entries", "=")):
        entries = "".join(str(fills.get(cell, BLANK)) for cell in NINE.cells)
    erased |= bits_of(NINE.candidate(*step) for step in _steps(record, "erased", "<>"))
    excluded |= bits_of(NINE.candidate(*step) for step in _steps(record, "excluded", "<>"))
    if isinstance(marks := record.get("candidates"), str) and len(marks) == 729:
        read_field(marks)
        gone = (divmod(place, 9) for place, mark in enumerate(marks) if value_of(mark) == BLANK)
        erased |= bits_of(NINE.candidate(Cell(cell), place + 1) for cell, place in gone)
    return replace(position, entries=entries, erased=erased, excluded=excluded)


def _steps(record: dict[str, Any], field: str, sign: str) -> Iterator[tuple[Cell, int]]:
    steps = record.get(field) or []
    for step in steps if isinstance(steps, list) else [steps]:
        found = re.fullmatch(f"([A-I][1-9]){sign}([1-9])", str(step))
        if not found:
            raise InputError(f"{field} must be a list of steps like A2{sign}6")
        yield NINE.cell_named[found[1]], int(found[2])


def _position(value: Any) -> Position:
    return Position(_grid(value)) if isinstance(value, list) else read_field(str(value or ""))


def _is_short(value: Any) -> bool:
    return not isinstance(value, list | dict) and len(str(value)) < 20


def _is_grid(value: list[Any]) -> bool:
    """Whether a list is one grid, sound or not, rather than a list of puzzles."""
    head = value[0] if value else None
    if isinstance(head, list):
        return len(head) < 30 and (not head or (_is_short(head[0]) and len(str(head[0])) < 9))
    return all(map(_is_short, islice(value, 9)))


def _is_collection(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and not _is_grid(value))


def _may_hold_puzzles(value: Any) -> bool:
    """Whether a value under an unknown name is more than a setting or a remark."""
    if isinstance(value, list) and _is_grid(value):
        return len(value) >= (6 if value and isinstance(value[0], list) else 36) or (
            len(value) == 9 and len(str(value[0])) == 9
        )
    if isinstance(value, str):
        return len(value) >= 20 and len(re.findall("[0-9.]", value)) >= 0.4 * len(value) > 14
    return isinstance(value, list | dict)


def _grid(value: list[Any], what: str = "puzzle") -> str:
    cells = value
    if value and all(isinstance(row, list) or len(str(row)) in range(6, 20) for row in value):
        rows = [row if isinstance(row, list) else str(row).replace(" ", "") for row in value]
        if len(rows) != 9:
            square = all(len(row) == len(rows) for row in rows)
            cause = f"the {what} has {len(rows)} rows, not 9"
            raise InputError(wrong_size(len(rows)) if square else cause)
        for number, row in enumerate(rows, 1):
            if len(row) != 9:
                raise InputError(f"row {number} of the {what} has {len(row)} cells, not 9")
        cells = [cell for row in rows for cell in row]
    if len(cells) != 81:
        raise InputError(wrong_length(cells, what))
    return "".join(map(_cell, cells, NINE.cell_names, repeat(what)))


def _cell(value: Any, name: str, what: str) -> str:
    text = str(value)
    if cell := value_of(text) or value_of(tidy(text)):
        return cell
    raise InputError(f"cell {name} of the {what} is {excerpt(text)}, not 1-9 or a blank")


def entry_names(position: Position) -> tuple[str, ...]:
    """The player's entries as steps like `A2=6`, in the order of SP Notation."""
    cells = zip(NINE.cell_names, position.entries, strict=True)
    return tuple(sorted(f"{name}={digit}" for name, digit in cells if digit != BLANK))


def write_json(position: Position) -> str:
    import json

    record = {
        "sudoku-cp": JSON_VERSION,
        "name": position.name,
        "puzzle": position.givens,
        "excluded": sorted(map(NINE.erasure_name, each_candidate(position.excluded))),
        "entries": entry_names(position),
        "erased": sorted(map(NINE.erasure_name, each_candidate(position.erased))),
        "answer_key": position.answer_key,
    }
    return json.dumps(record)
