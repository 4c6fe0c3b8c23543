"""Columns of results, and their rows as CSV or JSON Lines."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.analysis.bulk import Flags, GridArray, Numbers
from sudoku_cp.solvers import kernel_name

Value: TypeAlias = str | int | float | bool | None
# A part of every row: the same bytes in all, an array of texts that are padded with zeros, or an
# array of numbers, where zero is not written.
_Piece: TypeAlias = bytes | GridArray | Numbers

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r"\s*[=+\-@]|\t")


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

    plain: GridArray
    other: Mapping[int, str]


class LineNumbers(NamedTuple):
    numbers: Numbers  # Zero where there is none.


Column: TypeAlias = Choices | Texts | LineNumbers


def csv_header(names: Sequence[str]) -> bytes:
    return ",".join(names).encode() + b"\n"


def csv_rows(columns: Mapping[str, Column], size: int) -> bytearray:
    pieces: list[_Piece] = []
    for column in columns.values():
        pieces += [*_pieces_of(column, as_json=False), b","]
    return _joined([*pieces[:-1], b"\n"], size)


def json_rows(columns: Mapping[str, Column], is_readable: Flags) -> bytearray:
    """`error` appears only where there is one. An unreadable record has just that and its place."""
    pieces: list[_Piece] = []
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
    return _joined([*pieces, b"}\n"], len(is_readable))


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


def _pieces_of(column: Column, *, as_json: bool) -> list[_Piece]:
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


def _only(rows: Flags, piece: _Piece) -> _Piece:
    if isinstance(piece, bytes):
        return _chosen(rows.view(np.uint8), [b"", piece]) if piece else piece
    return piece * rows[:, None]


def _counted(indexes: NDArray[Any]) -> dict[int, int]:
    if (indexes == indexes[0]).all():  # The usual case, and far quicker to tell.
        return {int(indexes[0]): len(indexes)}
    return {index: count for index, count in enumerate(np.bincount(indexes).tolist()) if count}


def _chosen(indexes: NDArray[Any], texts: list[bytes]) -> _Piece:
    used = list(_counted(indexes))
    if len(used) == 1:
        return texts[used[0]]
    return _padded(texts, max(len(texts[index]) for index in used)).take(indexes, axis=0)


def _padded(texts: list[bytes], width: int) -> GridArray:
    joined = b"".join(text[:width].ljust(width, b"\0") for text in texts)
    return np.frombuffer(joined, np.uint8).reshape(len(texts), width)


def _joined(pieces: list[_Piece], size: int) -> bytearray:
    if not kernel_name():
        rows = zip(*(_spelled(piece, size) for piece in pieces), strict=True)
        return bytearray().join(chain.from_iterable(rows))
    from sudoku_cp.solvers.kernel import _native

    merged: list[_Piece] = []
    for piece in pieces:
        if not isinstance(piece, bytes):
            merged += [piece] if piece.size else []
        elif merged and isinstance(merged[-1], bytes):
            merged[-1] += piece
        else:
            merged.append(piece)
    return _native.join_rows(tuple(merged), size)


def _spelled(piece: _Piece, size: int) -> list[bytes]:
    if isinstance(piece, bytes):
        return [piece] * size
    if piece.ndim == 1:
        return [b"%d" % number if number else b"" for number in piece.tolist()]
    return [row.tobytes().rstrip(b"\0") for row in piece]
