"""The shape that a file's records share, and cutting a block by it, all at once."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from dataclasses import field as default
from functools import cached_property
from itertools import pairwise

import numpy as np

from sudoku_cp.arrays import Flags, GridArray, Numbers, TextArray, any_of
from sudoku_cp.batch.harmless import SHORT
from sudoku_cp.batch.pieces import Cells, Piece, Slot
from sudoku_cp.batch.plain import PlainRows
from sudoku_cp.native import has_native

_DOT = ord(".")


@dataclass(frozen=True)
class Template:
    """The `pieces` make up whole lines, a *unit*. Its record counts as `offset` lines down."""

    pieces: tuple[Piece, ...]
    offset: int = 0
    is_full: bool = False  # Whether its grids have no blank. Such a grid may be another's key.
    key_must_fit: bool = False
    warning: str | None = None
    # The input's own columns that are wanted: each one's text, or None if a piece holds it.
    fields: dict[str, str | None] = default(default_factory=dict)

    @cached_property
    def step(self) -> int:
        """The lines of a unit."""
        return self.unit({}).count(b"\n")

    @cached_property
    def has_label(self) -> bool:
        return any(isinstance(piece, Slot) and piece.kind == "label" for piece in self.pieces)

    def unit(self, texts: dict[int, bytes]) -> bytes:
        """The sample, with other texts for the pieces at these indexes."""
        return b"".join(
            piece if isinstance(piece, bytes) else texts.get(index, piece.sample)
            for index, piece in enumerate(self.pieces)
        )

    def cut(self, text: bytes, first_line: int) -> list[PlainRows]:
        """The runs of plain records in whole lines."""
        cut = self._cut_by_layout(text) if self._layout else None
        # The pattern is slower, but takes more kinds of text.
        if not cut or (len(self.pieces) > 2 and np.count_nonzero(cut[1]) < 0.99 * len(cut[1])):
            cut = self._cut_by_pattern(text)
        starts, is_plain, rows = cut
        if self.key_must_fit:
            is_plain &= ~any_of((rows.grids != rows.keys) & (rows.grids != _DOT))
        if self.step > 1:
            is_plain &= ~_extend_their_neighbours(rows.grids)
        return [
            rows.part(start, stop)._replace(line=first_line + int(starts[start]) + self.offset)
            for start, stop in _runs(starts, is_plain, self.step)
        ]

    def _is_captured(self, piece: Cells | Slot) -> bool:
        is_wanted = isinstance(piece, Cells) or piece.is_name or piece.field in self.fields
        return is_wanted or (isinstance(piece, Slot) and piece.are_harmless is not None)

    @cached_property
    def _pattern(self) -> re.Pattern[bytes]:
        parts = [
            re.escape(piece)
            if isinstance(piece, bytes)
            else piece.pattern
            if isinstance(piece, Cells)
            else piece.pattern(self._is_captured(piece))
            for piece in self.pieces
        ]
        # A slot at the start of a line must not make it a comment.
        start = b"(?m)^" if isinstance(self.pieces[0], bytes) else b"(?m)^(?![#/ ])"
        return re.compile(start + b"".join(parts))

    def _cut_by_pattern(self, text: bytes) -> tuple[Numbers, Flags, PlainRows]:
        """For each unit that matches: its line from 0, whether it is plain, and its row."""
        found, width = self._pattern.split(text), self._pattern.groups + 1
        gaps = found[:-1:width]
        size = len(gaps)
        starts = np.arange(size) * self.step
        if any(gaps):
            starts += np.cumsum([gap.count(b"\n") for gap in gaps])
        is_plain = np.ones(size, bool)
        grids = keys = names = np.empty((size, 0), np.uint8)
        fields = {name: _repeated(same or "", size) for name, same in self.fields.items()}
        varying = (piece for piece in self.pieces if size and not isinstance(piece, bytes))
        for group, piece in enumerate(filter(self._is_captured, varying), 1):
            raw = found[group::width]
            if isinstance(piece, Cells):
                texts = np.frombuffer(b"".join(raw), np.uint8).reshape(size, -1)
                cells, is_sound = piece.read(texts)
                if piece.is_key:
                    keys = cells
                else:
                    grids = cells
                    # Nine zeros may be the digits of a full grid that counts from 0.
                    blanks = (grids == _DOT).sum(axis=1, dtype=np.uint8)
                    is_sound &= ((blanks == 0) == self.is_full) & (blanks != 9)
            else:
                texts, is_sound = piece.read(raw)
                names = texts if piece.is_name else names
            is_plain &= is_sound
            if piece.field in fields:
                fields[piece.field] = texts
        return starts, is_plain, PlainRows(0, self.step, grids, keys, names, fields, self.warning)

    @cached_property
    def _layout(self) -> bytes | None:
        """For bare lines and tables of short texts: the pieces as `cut_lines` takes them."""
        if self.fields or self.step > 1 or not has_native("sudoku_cp.arrays"):
            return None
        steps, before = [], b""
        for piece in self.pieces:
            if isinstance(piece, bytes):
                before += piece
            elif isinstance(piece, Cells) and len(piece.blanks) == 2:
                steps.append((b"k" if piece.is_key else b"p", b" ", before))
                before = b""
            elif isinstance(piece, Slot) and piece.kind == "field" and piece.longest == SHORT:
                if piece.are_harmless and not piece.is_name:
                    return None
                quote = b'"' * piece.sample.startswith(b'"')
                steps.append(
                    (b"n" if piece.is_name else b"t", quote or piece.delimiter, before + quote)
                )
                before = quote
            else:
                return None
        steps.append((b"e", b" ", before.removesuffix(b"\n")))
        fits = all(len(fixed) <= 5 for *_, fixed in steps) and not steps[0][2].strip(b'"')
        return b"".join(struct.pack("cc6p", *step) for step in steps) if fits else None

    def _cut_by_layout(self, text: bytes) -> tuple[Numbers, Flags, PlainRows]:
        from sudoku_cp.arrays import _native

        kinds, *arrays = _native.cut_lines(text, self._layout or b"")
        size = len(kinds)
        grids, keys, names = (np.frombuffer(each, np.uint8).reshape(size, -1) for each in arrays)
        is_plain = np.frombuffer(kinds, np.uint8) == (
            _native.FULL if self.is_full else _native.OPEN
        )
        for piece in self.pieces:
            if isinstance(piece, Slot) and piece.is_name:
                words = names.view(np.uint64)
                width = max(
                    1, np.count_nonzero(np.bitwise_or.reduce(words[is_plain]).view(np.uint8))
                )
                names = names[:, :width] * is_plain[:, None]
                is_plain &= piece.are_harmless(names) if piece.are_harmless else True
        return np.arange(size), is_plain, PlainRows(0, 1, grids, keys, names, {}, self.warning)


def _repeated(text: str, size: int) -> TextArray:
    return np.tile(np.frombuffer(text.encode(errors="replace"), np.uint8), (size, 1))


def _extend_their_neighbours(grids: GridArray) -> Flags:
    """A drawn grid with all the givens of the one above, and more, is a player's work on it."""
    above, below = grids[:-1], grids[1:]
    differs = above != below
    lower = np.flatnonzero(~(differs & (above != _DOT)).any(axis=1) & differs.any(axis=1)) + 1
    are_paired = np.zeros(len(grids), bool)
    are_paired[lower] = are_paired[lower - 1] = True
    return are_paired


def _runs(starts: Numbers, is_plain: Flags, step: int) -> Iterator[tuple[int, int]]:
    goes_on = is_plain[1:] == is_plain[:-1]
    if len(starts) and starts[-1] - starts[0] > step * (len(starts) - 1):
        goes_on &= np.diff(starts) == step
    bounds = [0, *(np.flatnonzero(~goes_on) + 1).tolist(), len(starts)]
    return ((start, stop) for start, stop in pairwise(bounds) if start < stop and is_plain[start])
