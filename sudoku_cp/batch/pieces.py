"""What the text of a record is made of: fixed bytes, grids, and slots whose text varies."""

import json
import re
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from sudoku_cp.arrays import Flags, GridArray, TextArray, any_of, text_array

# Longer texts go to the general reader, as every row of an array is padded to the longest.
LONGEST_TEXT = 300

_PRINTABLE = bytes(range(32, 127))


class Cells(NamedTuple):
    """A grid, whose cells stand at fixed places in a text that is otherwise like the sample."""

    sample: bytes
    places: tuple[int, ...]
    blanks: bytes  # A grid uses one of these.
    is_key: bool = False
    field: str | None = None

    @property
    def pattern(self) -> bytes:
        # Checking the characters afterwards, all at once, is several times as fast.
        return b"(%s)" % b"\n".join(b".{%d}" % len(line) for line in self.sample.split(b"\n"))

    def spelled(self, grid: str) -> bytes:
        text = bytearray(self.sample)
        for place, cell in zip(
            self.places, grid.encode().replace(b".", self.blanks[:1]), strict=True
        ):
            text[place] = cell
        return bytes(text)

    def read(self, texts: TextArray) -> tuple[GridArray, Flags]:
        """The grids, with dots for blanks, and which are sound."""
        cells, is_sound = texts, np.ones(len(texts), bool)
        if len(self.sample) > 81:
            is_fixed = np.ones(len(self.sample), bool)
            is_fixed[list(self.places)] = False
            cells = texts.take(self.places, axis=1)
            is_sound &= ~any_of((texts != np.frombuffer(self.sample, np.uint8)) & is_fixed)
        is_blank = cells - np.uint8(ord("1")) > 8
        if self.is_key:
            return cells, is_sound & ~any_of(is_blank)
        mixes = np.ones(len(texts), bool)
        for blank in self.blanks:
            if mixes.any():
                mixes &= any_of(is_blank & (cells != blank))
        return cells - is_blank * (cells - np.uint8(ord("."))), is_sound & ~mixes


class Slot(NamedTuple):
    """Text that varies. A `label` is a name beside a grid, and the other kinds are values."""

    sample: bytes
    kind: Literal["digits", "number", "string", "field", "label"]
    longest: int | None = None
    delimiter: bytes = b""  # Of a table.
    is_name: bool = False
    field: str | None = None
    # Where some texts would mean more to the readers: which of these do not.
    are_harmless: Callable[[TextArray], Flags] | None = None

    def spelled(self, text: bytes) -> bytes:
        if self.kind == "string":
            return json.dumps(text.decode(), ensure_ascii=False)[1:-1].encode()
        if self.kind == "field" and (b'"' in text or self.delimiter in text):
            return b'"%s"' % text.replace(b'"', b'""')
        return text

    def pattern(self, is_captured: bool) -> bytes:
        group = b"(%s)" if is_captured else b"(?:%s)"
        stretch = b"{0,%d}+" % (self.longest or 0)
        # Where nobody measures it afterwards, escapes must not let a text grow.
        escapes = b"{0,%d}+" % (20 * is_captured)
        match self.kind:
            case "digits":
                return group % b"[0-9]{1,%d}+" % (self.longest or 1)
            case "number":
                return group % rb"-?(?:0|[1-9][0-9]{0,17}+)(?:\.[0-9]{1,18}+)?"
            case "string":
                text = rb'[^"\\\x00-\x1f]' + stretch
                return group % (
                    rb'%s(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})%s)%s' % (text, text, escapes)
                )
            case "field":
                text = b'[^"\n]' + stretch
                quoted = b'(?<=")%s(?:""%s)%s(?=")' % (text, text, escapes)
                bare = b'(?<!")[^"\n%s]%s(?!")' % (re.escape(self.delimiter), stretch)
                return b'"?+%s"?+' % (group % (quoted + b"|" + bare))
        return group % rb"[0-9A-Za-z #()'./_\x80-\xff-]{1,%d}" % (self.longest or 1)

    def read(self, raw: list[bytes]) -> tuple[TextArray, Flags]:
        """The texts as the readers give them, and which are surely so."""
        joined, longest = b"\n".join([b"", *raw, b""]), self.longest or LONGEST_TEXT
        is_sound = np.ones(len(raw), bool)
        if max(map(len, raw)) > longest or not self._is_simple(joined):
            for row, text in enumerate(raw):
                clean = self._decoded(text) if len(text) <= longest else None
                raw[row], is_sound[row] = clean or b"", clean is not None
        texts = text_array(raw)
        return texts, is_sound & self.are_harmless(texts) if self.are_harmless else is_sound

    def _is_simple(self, joined: bytes) -> bool:
        """Whether all these texts, each between line ends, mean what they say."""
        special = {"string": [b"\\"], "field": [b'"', b"\n ", b" \n", b"\n'"]}.get(self.kind, [])
        if any(each in joined for each in special):
            return False
        rest = joined.translate(None, _PRINTABLE + b"\n")
        text = rest.decode(errors="surrogateescape")
        return text.isprintable() and (not rest or _is_utf8(joined))

    def _decoded(self, raw: bytes) -> bytes | None:
        text = raw.decode(errors="surrogateescape")
        if self.kind == "string" and "\\" in text:
            text = json.loads(f'"{text}"')
        elif self.kind == "field":
            text = text.replace('""', '"')
            if text != text.strip() or text[:1] == "'":
                return None
        return text.encode() if text.isprintable() else None


Piece: TypeAlias = bytes | Cells | Slot


def _is_utf8(text: bytes) -> bool:
    return text.decode(errors="ignore").encode() == text
