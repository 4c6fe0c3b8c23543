"""The puzzles in a tree of values: JSON, or the lists, arrays and dictionaries of Python."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.arrays import is_array
from sudoku_cp.formats.cursor import Lines, Record
from sudoku_cp.formats.documents import TOO_DEEP, Document, Number, document_at, item_lines
from sudoku_cp.formats.rows import parse_row
from sudoku_cp.formats.text import MAX_NESTING
from sudoku_cp.formats.trees import Tree, is_conversation


def read_json(text: str, lines: Lines) -> Iterable[Record] | None:
    """One JSON value, on one line or on many."""
    if len(text) < 100 and re.match(r"\s*+\[(?!\s*+[\[{])", text) and _is_row(text, lines):
        return None
    first = lines.number
    try:
        document = document_at(text, lines)
    except InputError as error:
        return [lines.error(error.cause, error.line or first)]
    return _records(document, lines) if document else None


def _is_row(text: str, lines: Lines) -> bool:
    """Whether the list is one row of a grid that was printed row by row."""
    row = parse_row(text, 0, 16 if text.count(",") > 9 else 9)
    return bool(row) and (text.count(",") != 15 or (lines.peek() or "").count(",") >= 15)


def _records(document: Document, lines: Lines) -> Iterator[Record]:
    value, tree = document.value, Tree(lines.size, lines.reading.keep_fields)
    if isinstance(value, list) and not (is_array(value) or is_conversation(value)):
        for (index, item), line in zip(enumerate(value), item_lines(document), strict=False):
            yield from (lines.placed(record, line) for record in tree.item(item, index))
    else:
        yield from (lines.placed(record, document.line) for record in tree.whole(value))


def read_value(value: object, size: int | None = None) -> list[Record]:
    """The puzzles in nested or flat lists, an array or a dictionary."""
    try:
        plain = _as_json(value, 0, iter(range(100_000)))
    except InputError as error:
        return [error]
    if not isinstance(plain, list | dict):
        return [InputError(f"a puzzle is text or lists of cells, not {type(value).__name__}")]
    return Tree(size).whole(plain)


def _as_json(value: Any, depth: int, budget: Iterator[int]) -> Any:
    """The value as it would have come from JSON text."""
    if depth > MAX_NESTING:
        raise InputError(TOO_DEEP)
    if next(budget, None) is None:
        raise InputError("the value is far too large to be one puzzle")
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()  # Iterating a data frame would give its column names.
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Mapping):
        if value and all(isinstance(key, tuple) for key in value):
            return _as_json([[*key, item] for key, item in value.items()], depth, budget)
        return {str(key): _as_json(item, depth + 1, budget) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, set | frozenset):
        return [_as_json(item, depth + 1, budget) for item in value]
    if isinstance(value, int | float):
        return "a huge number" if abs(value) > 10**99 else Number(value)
    return str(value)
