"""Columns of results, and their rows as CSV or JSON Lines."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.arrays import Flags, Numbers, Piece, TextArray, joined_rows, text_array
from sudoku_cp.formats.escaping import csv_field

Value: TypeAlias = str | int | float | bool | None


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
    """Text that needs no escaping, padded with zeros, and any `other` text for its empty rows."""

    plain: TextArray
    other: Mapping[int, str]


class LineNumbers(NamedTuple):
    numbers: Numbers  # Zero where there is none.


Column: TypeAlias = Choices | Texts | LineNumbers


def csv_header(names: Sequence[str]) -> bytes:
    return ",".join(names).encode() + b"\n"


def csv_rows(columns: Mapping[str, Column], size: int) -> bytearray:
    pieces: list[Piece] = []
    for column in columns.values():
        pieces += [*_pieces_of(column, as_json=False), b","]
    return joined_rows([*pieces[:-1], b"\n"], size)


def json_rows(columns: Mapping[str, Column], is_readable: Flags) -> bytearray:
    """`error` appears only where there is one. An unreadable record has just that and its place."""
    pieces: list[Piece] = []
    for name, column in columns.items():
        key = f'{", " if pieces else "{"}"{name}": '.encode()
        if name == "error" and isinstance(column, Choices):
            texts = [key + _json_value(value) if value else b"" for value in column.values]
            pieces.append(_chosen(column.indexes, texts))
        elif name in ("source", "line") or is_readable.all():
            pieces += [key, *_pieces_of(column, as_json=True)]
        else:
            pieces += [
                _only(is_readable, each) for each in (key, *_pieces_of(column, as_json=True))
            ]
    return joined_rows([*pieces, b"}\n"], len(is_readable))


def _json_value(value: Value) -> bytes:
    return json.dumps(value).encode()


def _csv_value(value: Value) -> bytes:
    if not isinstance(value, str):
        return b"" if value is None else _json_value(value)
    return csv_field(value).encode(errors="backslashreplace")


def _pieces_of(column: Column, *, as_json: bool) -> list[Piece]:
    spell = _json_value if as_json else _csv_value
    if isinstance(column, Choices):
        return [_chosen(column.indexes, list(map(spell, column.values)))]
    if isinstance(column, LineNumbers):
        return [column.numbers, _only(column.numbers == 0, spell(None))]
    if not (as_json or column.other):
        return [column.plain]
    text, quote = column.plain, b'"' * as_json
    is_plain = text[:, 0] != 0 if text.size else np.zeros(len(text), bool)
    openings = is_plain.astype(np.intp)
    openings[list(column.other)] = 2 + np.arange(len(column.other))
    texts = [spell(None), quote, *map(spell, column.other.values())]
    return [_chosen(openings, texts), text, _only(is_plain, quote)]


def _only(rows: Flags, piece: Piece) -> Piece:
    if isinstance(piece, bytes):
        return _chosen(rows.view(np.uint8), [b"", piece]) if piece else piece
    return piece * rows[:, None]


def _counted(indexes: NDArray[Any]) -> dict[int, int]:
    if (indexes == indexes[0]).all():  # The usual case, and far quicker to tell.
        return {int(indexes[0]): len(indexes)}
    return {index: count for index, count in enumerate(np.bincount(indexes).tolist()) if count}


def _chosen(indexes: NDArray[Any], texts: list[bytes]) -> Piece:
    used = list(_counted(indexes))
    if len(used) == 1:
        return texts[used[0]]
    width = max(len(texts[index]) for index in used)
    return text_array([text[:width] for text in texts]).take(indexes, axis=0)
