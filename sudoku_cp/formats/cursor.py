"""What every reader works with: numbered lines with look-ahead, and the clean-up of pasted text."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from sudoku_cp.errors import InputError
from sudoku_cp.formats.options import AS_WRITTEN, MAX_DOCUMENT, Reading
from sudoku_cp.model.position import Position

# What becomes of one record.
Outcome: TypeAlias = Position | InputError

_ASCII_FORMS: dict[int, str | None] = {
    **{0xFEE0 + code: chr(code) for code in range(0x21, 0x7F)},  # Full-width forms.
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF]),  # Invisible.
    **dict.fromkeys(range(0x2500, 0x2580), "="),  # Box drawing.
    **dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏¦‖"), "|"),
    0x2026: "...",  # What a word processor makes of three blanks.
}
# Quoting, code fences, forum tags and the end-of-file mark of DOS.
_MARKUP = (
    r"(?i)^(?: *+>)++|^\s*+(?:`{3,}+|~{3,}+)[a-z]*+\s*$|"
    r"`|\[/?(?:code|quote|b)\]|</?(?:pre|code)>|\x1a"
)
# Bold type, and the full stop of a sentence, which would count as blanks.
_IN_PROSE = r"\*\*([0-9.]{81})\*\*|((?:[a-z:] |=)[0-9]{81})\.(?!\S)"
_BLANKS_AT_ONCE = 4096
_MOST_RECENT = 100


@lru_cache(maxsize=32)  # Several readers look ahead at the same lines.
def tidy(line: str) -> str:
    """The line in plain characters, without the markup that it was pasted in."""
    line = re.sub(_MARKUP, "", line if line.isascii() else line.translate(_ASCII_FORMS))
    return re.sub(_IN_PROSE, r"\1\2", line) if len(line) > 81 else line


def printable(name: str) -> str:
    """Half a surrogate pair, which JSON and arguments can hold, cannot be written out."""
    return name.encode(errors="replace").decode()


def amended(outcome: Outcome, **changes: Any) -> Outcome:
    """With another `source`, `line`, `name` or `fields`."""
    if isinstance(outcome, Position):
        return replace(outcome, **changes)
    parts = {name: getattr(outcome, name) for name in ("source", "line", "name", "fields")}
    return InputError(outcome.cause, **parts | changes)


def excerpt(text: str, most: int = 40) -> str:
    text = text.strip()
    return repr(text if len(text) <= most else text[: most - 3] + "...")


def split_lines(text: str) -> list[str]:
    """The lines of a string, as if it had been read from a file."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


class Lines:
    """The lines of one text, which comes as blocks of UTF-8 in which LF ends each line.

    `raw` and `number` are those of the line last taken, and `above` is the one before it.
    """

    def __init__(
        self, blocks: Iterable[bytes], source: str | None, reading: Reading = AS_WRITTEN
    ) -> None:
        self.source, self.reading = source, reading
        self.size = reading.size  # Or the one that the text has stated.
        self.number = 0
        self.raw = self.above = ""
        self.recent: deque[str] = deque(maxlen=_MOST_RECENT)  # The lines last taken.
        self.title: str | None = None  # The last line of prose since the last puzzle.
        self.failure: InputError | None = None  # What cut the text short.
        self.block, self.start = b"", 0  # The bytes in hand, and where the next line starts.
        self._blocks, self._next_block = iter(blocks), b""
        # Lines that were looked at but not taken, by number, each with its length in bytes.
        self._ahead: dict[int, tuple[str, int]] = {}
        self._bytes_ahead = 0
        self._tried: dict[object, int] = {}

    @classmethod
    def of(cls, text: str, source: str | None = None, reading: Reading = AS_WRITTEN) -> "Lines":
        text = "\n".join(split_lines(text)).removesuffix("\n") + "\n"
        return cls([text.encode(errors="replace")], source, reading)

    def __iter__(self) -> Iterator[str]:
        while (line := self.take()) is not None:
            yield line

    def take(self) -> str | None:
        if (line := self.peek()) is not None:
            self.number += 1
            length = self._ahead.pop(self.number)[1]
            self.start, self._bytes_ahead = self.start + length, self._bytes_ahead - length
            self.above, self.raw = self.raw, line
            self.recent.append(line)
        return line

    def peek(self, skip: int = 0) -> str | None:
        while len(self._ahead) <= skip:
            start = self.start + self._bytes_ahead
            if (end := self.block.find(b"\n", start)) >= 0 and end - start <= MAX_DOCUMENT:
                line, length = self.block[start:end].decode(), end + 1 - start
                self._ahead[self.number + 1 + len(self._ahead)] = line, length
                self._bytes_ahead += length
            elif len(self.block) - start > MAX_DOCUMENT:
                cause = f"the line is over the limit of {MAX_DOCUMENT:,} characters: reading stops"
                self.failure = self.error(cause, self.number + 1 + len(self._ahead))
                self.block, self._blocks, self._next_block = self.block[:start], iter(()), b""
            elif not self.refill():
                return None
        return self._ahead[self.number + 1 + skip][0]

    def upcoming(self, count: int) -> Iterator[str]:
        """Up to `count` of the next lines, without taking them."""
        for skip in range(count):
            if (line := self.peek(skip)) is None:
                return
            yield line

    def skip(self, count: int) -> None:
        for _ in range(count):
            self.take()

    def skip_blanks(self) -> str | None:
        """Pass over empty lines, at next to no cost for each, and look at the one after them."""
        while (line := self.peek()) is not None and not line.strip(" "):
            piece = self.block[self.start : self.start + _BLANKS_AT_ONCE]
            length = piece.rfind(b"\n", 0, len(piece) - len(piece.lstrip(b" \n"))) + 1
            if length:
                self.jump(piece.count(b"\n", 0, length), self.start + length)
            else:
                self.take()
        return line

    def jump(self, count: int, start: int) -> None:
        """Pass over so many lines, after which the next starts at this place in the block."""
        self.raw = self.block[self.block.rfind(b"\n", 0, start - 1) + 1 : start - 1].decode()
        self.number, self.start = self.number + count, start
        self._ahead, self._bytes_ahead = {}, 0

    def next_block(self) -> bytes:
        """Look at it, without taking it in. At the end it is empty."""
        try:
            self._next_block = self._next_block or next(filter(None, self._blocks), b"")
        except InputError as error:
            self.failure = error
        return self._next_block

    def refill(self) -> bool:
        """Add the next block to what is left of this one, if there is any."""
        if more := self.next_block():
            self.block, self.start, self._next_block = self.block[self.start :] + more, 0, b""
        return bool(more)

    def give_up(self, reader: object, count: int) -> None:
        """A reader that looked so far ahead in vain does not look again, which keeps it linear."""
        self._tried[reader] = self.number + count

    def has_given_up(self, reader: object) -> bool:
        return self.number <= self._tried.get(reader, -1)

    def error(self, cause: str, line: int | None = None, name: str | None = None) -> InputError:
        return InputError(cause, self.source, line or self.number, name)

    def stop(self, cause: str, line: int | None = None) -> InputError:
        """An error after which the next record cannot be found, so the text ends here."""
        self.block, self.start, self._blocks, self._next_block = b"", 0, iter(()), b""
        self._ahead, self._bytes_ahead = {}, 0
        return self.error(f"{cause}: reading stops", line)
