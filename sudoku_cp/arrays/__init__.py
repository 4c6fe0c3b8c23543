"""Grids and text in bulk, as NumPy arrays.

A *grid array* has a row of 81 characters, as bytes, for each classic puzzle. A *text array* has a
row of UTF-8 for each text, padded with zeros.
"""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.native import has_native

GridArray: TypeAlias = NDArray[np.uint8]
TextArray: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]
# A part of every row: the same bytes in all, a text for each, or a number, unwritten if zero.
Piece: TypeAlias = bytes | TextArray | Numbers

# With both kinds of blank, the zeros may be digits. The readers look into that.
_GRID = re.compile("[0-9]{81}|[.1-9]{81}")


def grid_array(grids: Sequence[str]) -> GridArray:
    return np.frombuffer("".join(grids).encode(), np.uint8).reshape(-1, 81)


def text_array(texts: Sequence[bytes]) -> TextArray:
    return np.array(texts, np.bytes_).reshape(-1, 1).view(np.uint8)


def text_of(row: TextArray) -> str:
    return row.tobytes().rstrip(b"\0").decode()


def strings_of(texts: TextArray) -> NDArray[np.str_]:
    """For texts in ASCII."""
    return texts.astype(np.uint32).view(f"U{texts.shape[1]}").reshape(-1)


def any_of(flags: Flags) -> Flags:
    """For each row. Mostly there is none at all, which is far quicker to tell."""
    return np.asarray(flags.any(axis=1)) if flags.any() else np.zeros(len(flags), bool)


def digits_in(texts: TextArray) -> Flags:
    return texts - np.uint8(ord("0")) < 10


def line_count(text: bytes) -> int:
    if not has_native(__name__):
        return text.count(b"\n")
    from sudoku_cp.arrays import _native

    return _native.line_count(text)


def packed_grids(items: list[Any]) -> GridArray | None:
    """The items with dots for blanks, if each is 81 of 1 to 9 and one blank, a dot or 0."""
    if has_native(__name__):
        from sudoku_cp.arrays import _native

        text = _native.pack_grids(items)
        return np.frombuffer(text, np.uint8).reshape(-1, 81) if text else None
    if not items or not all(isinstance(item, str) and _GRID.fullmatch(item) for item in items):
        return None
    return grid_array([item.replace("0", ".") for item in items])


def joined_rows(pieces: Sequence[Piece], size: int) -> bytearray:
    """So many rows, which each have every piece in turn."""
    merged: list[Piece] = []
    for piece in pieces:
        if not isinstance(piece, bytes):
            merged += [piece] if piece.size else []
        elif merged and isinstance(merged[-1], bytes):
            merged[-1] += piece
        else:
            merged.append(piece)
    if has_native(__name__):
        from sudoku_cp.arrays import _native

        if len(merged) <= _native.MOST_PIECES:
            return _native.join_rows(tuple(merged), size)
    rows = zip(*(_spelled(piece, size) for piece in merged), strict=True)
    return bytearray().join(chain.from_iterable(rows))


def _spelled(piece: Piece, size: int) -> list[bytes]:
    if isinstance(piece, bytes):
        return [piece] * size
    if piece.ndim == 1:
        return [b"%d" % number if number else b"" for number in piece.tolist()]
    return [row.tobytes().rstrip(b"\0") for row in piece]
