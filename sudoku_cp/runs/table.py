"""Columns of results, and their rows as CSV or JSON Lines.

Rows are laid out in one array of bytes, with each field padded by zeros, which are then squeezed
out. No field holds a zero byte of its own.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.analysis.counting import Flags, GridArray, Numbers

Value: TypeAlias = str | int | float | bool | None
# The bytes of one field: the same in every row, or an array with a row for each.
_Field: TypeAlias = bytes | GridArray

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r"\s*[=+\-@]|\t")
# The characters of each number from 0000 to 9999, as one item.
_FOUR_DIGITS = (np.indices([10] * 4, np.uint8).reshape(4, -1).T + 48).copy().view(np.uint32).ravel()


class Choices(NamedTuple):
    """A column with few different values: each row has an index into them."""

    indexes: NDArray[Any]
    values: Sequence[Value]

    @classmethod
    def of(cls, size: int, by_row: Mapping[int, Value]) -> "Choices":
        """None in the rows that have no value."""
        index_of = {value: i for i, value in enumerate(dict.fromkeys([None, *by_row.values()]))}
        indexes = np.zeros(size, np.min_scalar_type(len(index_of)))
        indexes[list(by_row)] = [index_of[value] for value in by_row.values()]
        return cls(indexes, list(index_of))

    def only(self, rows: Flags) -> "Choices":
        """With None in all other rows."""
        if rows.all():
            return self
        return Choices(np.where(rows, self.indexes, len(self.values)), [*self.values, None])

    def tally(self) -> dict[Value, int]:
        return {self.values[index]: count for index, count in _counted(self.indexes).items()}


class Texts(NamedTuple):
    """Text that needs no escaping, padded with zeros, and any `other` text by row."""

    plain: GridArray
    other: Mapping[int, str]


class LineNumbers(NamedTuple):
    numbers: Numbers  # Zero where there is none.


Column: TypeAlias = Choices | Texts | LineNumbers


def csv_header(names: Sequence[str]) -> bytes:
    return ",".join(names).encode() + b"\n"


def csv_rows(columns: Mapping[str, Column], size: int) -> bytearray:
    fields: list[_Field] = []
    for column in columns.values():
        fields += [_field(column, as_json=False), b","]
    return _squeezed(_joined([*fields[:-1], b"\n"], size))


def json_rows(columns: Mapping[str, Column], is_readable: Flags) -> bytearray:
    """`error` appears only where there is one. An unreadable record has just that and its place."""
    fields: list[_Field] = []
    for name, column in columns.items():
        key = f'{", " if fields else "{"}"{name}": '.encode()
        if name == "error" and isinstance(column, Choices):
            texts = [key + _json_value(value) if value else b"" for value in column.values]
            fields += [_chosen(column.indexes, texts), b"}\n"]
        else:
            fields += [key, _field(column, as_json=True)]
    text = _joined(fields, len(is_readable))
    after_line, error = (sum(map(_width, before)) for before in (fields[:4], fields[:-2]))
    _as_rows(text, len(is_readable))[~is_readable, after_line:error] = 0
    return _squeezed(text)


def _json_value(value: Value) -> bytes:
    return json.dumps(value).encode()


def _csv_value(value: Value) -> bytes:
    if not isinstance(value, str):
        return b"" if value is None else _json_value(value)
    # A terminal would obey control characters, and a spreadsheet would run a formula.
    text = _CONTROL.sub(lambda control: f"\\x{ord(control[0]):02x}", value)
    text = "'" + text if _FORMULA.match(text) else text
    if re.search('[",\n]', text):
        text = '"' + text.replace('"', '""') + '"'
    return text.encode(errors="backslashreplace")


def _field(column: Column, *, as_json: bool) -> _Field:
    spell = _json_value if as_json else _csv_value
    if isinstance(column, Choices):
        return _chosen(column.indexes, [spell(value) for value in column.values])
    if isinstance(column, LineNumbers):
        text, other = _decimal(column.numbers), {}
        is_missing = column.numbers == 0
    else:
        text, other = column.plain, {row: spell(value) for row, value in column.other.items()}
        is_missing = text[:, 0] == 0 if text.size else np.ones(len(text), bool)
        if is_missing.all() and not other:
            return spell(None)
        if as_json:
            text = _side_by_side([b'"', text, b'"'], len(text))
    if not other and not is_missing.any():
        return text
    width = max(map(len, [spell(None), *other.values()]))
    text = _side_by_side([text, bytes(max(0, width - _width(text)))], len(text))
    text[is_missing] = _padded([spell(None)], _width(text))
    text[list(other)] = _padded(list(other.values()), _width(text))
    return text


def _counted(indexes: NDArray[Any]) -> dict[int, int]:
    if (indexes == indexes[0]).all():  # The usual case, and far quicker to tell.
        return {int(indexes[0]): len(indexes)}
    return {index: count for index, count in enumerate(np.bincount(indexes).tolist()) if count}


def _chosen(indexes: NDArray[Any], texts: list[bytes]) -> _Field:
    used = list(_counted(indexes))
    if len(used) == 1:
        return texts[used[0]]
    return _padded(texts, max(len(texts[index]) for index in used)).take(indexes, axis=0)


def _padded(texts: list[bytes], width: int) -> GridArray:
    joined = b"".join(text[:width].ljust(width, b"\0") for text in texts)
    return np.frombuffer(joined, np.uint8).reshape(len(texts), width)


def _decimal(numbers: Numbers) -> GridArray:
    width = len(str(numbers.max()))
    groups = np.empty((len(numbers), -(-width // 4)), np.uint32)
    rest = numbers
    for place in reversed(range(groups.shape[1])):
        higher = rest // 10_000
        groups[:, place] = _FOUR_DIGITS.take(rest - 10_000 * higher)
        rest = higher
    digits = groups.view(np.uint8)[:, -width:]
    if len(str(numbers.min())) < width:
        digits *= numbers[:, None] >= 10 ** np.arange(width)[::-1]
    return digits


def _width(field: _Field) -> int:
    return len(field) if isinstance(field, bytes) else int(field.shape[1])


def _joined(fields: list[_Field], size: int) -> bytearray:
    """`size` rows, each with its fields side by side."""
    template = b"".join(each if isinstance(each, bytes) else bytes(_width(each)) for each in fields)
    text = bytearray(template) * size
    rows, start = _as_rows(text, size), 0
    for field in fields:
        if not isinstance(field, bytes):
            # Copying each row's field as one item is twice as fast as copying its bytes.
            item = f"V{_width(field)}"
            rows[:, start : start + _width(field)].view(item)[:] = field.view(item)
        start += _width(field)
    return text


def _as_rows(text: bytearray, size: int) -> GridArray:
    return np.frombuffer(text, np.uint8).reshape(size, -1)


def _side_by_side(fields: list[_Field], size: int) -> GridArray:
    return _as_rows(_joined(fields, size), size)


def _squeezed(text: bytearray) -> bytearray:
    if 0 not in text:
        return text
    flat = np.frombuffer(text, np.uint8)
    return bytearray(flat[flat != 0].data)
