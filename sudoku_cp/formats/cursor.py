"""What every reader works with: numbered lines with look-ahead, and the clean-up of pasted text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from sudoku_cp.errors import InputError
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.model.position import Position

Record: TypeAlias = Position | InputError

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
_NO_COMMENT = (
    r"\s*+(?:#\d++[.:)]?\s++\S{60}|(?=(?:#*+[1-9]){17})[#1-9]{81}\s*$|#(?=.*#.*#)[#1-9]{8}$)"
)
# Counts, sizes, and source code.
_NO_NAME = (
    r"(?i:\d++ (?:clues?|givens?|hints?|solutions?|puzzles?)$)|\d\d? \d\d?$|[\])}>]|<[!?/a-z]|"
    r"\\[a-z]{2}|.{0,99}?(?:[\[({]$|\[\d*\] ?[=\[]|\w\([\"'\[]|\s=\s*+[\[({\"']|\s=$|\([^)]*$)|\./|"
    r"(?:const|let|var|val|int|char|static|import|def|define|return|include|String) [*\w<\[]"
)


class Grid(NamedTuple):
    """A grid that may turn out to belong to the puzzle above it.

    If its cells are pencil marks, then `marks` has them, and the `position` is empty.
    """

    position: Position
    line: int
    title: str | None
    marks: Sequence[str] = ()


def tidy(line: str) -> str:
    """The line in plain characters, without the markup that it was pasted in."""
    line = re.sub(_MARKUP, "", line if line.isascii() else line.translate(_ASCII_FORMS))
    return re.sub(_IN_PROSE, r"\1\2", line) if len(line) > 81 else line


def is_comment(text: str) -> bool:
    """Whether the line is a comment. `#12` before a puzzle is its number, and a line of 81 cells
    with `#` for its blanks is a puzzle."""
    return text.lstrip().startswith(("#", "//")) and not re.match(_NO_COMMENT, text)


def name_from(text: str) -> str | None:
    """A title or a label without the decoration around it."""
    name = text.strip(" \t,;:|=*-_/\"'")
    if name.startswith("#") and not name[1:2].isdigit():
        name = name.strip("# ")
    is_name = any(map(str.isalnum, name)) and not re.match(_NO_NAME, name)
    return printable(name) if is_name else None


def printable(name: str) -> str:
    """Half a surrogate pair, which JSON and arguments can hold, cannot be written out."""
    return name.encode(errors="replace").decode()


def amended(record: Record, **changes: Any) -> Record:
    """With another `source`, `line`, `name` or `fields`."""
    if isinstance(record, Position):
        return replace(record, **changes)
    parts = {name: getattr(record, name) for name in ("source", "line", "name", "fields")}
    return InputError(record.cause, **parts | changes)


def excerpt(text: str, most: int = 40) -> str:
    text = text.strip()
    return repr(text if len(text) <= most else text[: most - 3] + "...")


class Lines:
    """The lines of one input. `raw` and `number` are those of the line last taken."""

    def __init__(
        self,
        lines: Iterable[str],
        source: str | None,
        first: int = 1,
        reading: Reading = AS_WRITTEN,
    ) -> None:
        self.source = source
        self.reading = reading
        self.size = reading.size  # Or the one that the input has stated.
        self.number = first - 1
        self.raw = self.above = ""
        self.title: str | None = None  # The last line of prose since the last puzzle.
        self.prose: tuple[int, str] | None = None  # The first line that is not blank or a comment.
        self.comments: list[tuple[int, str]] = []  # The first few, with their numbers.
        self.failure: InputError | None = None  # What cut the input short.
        self._rest = self._until_failure(lines)
        # Lines that were looked at but not taken, by their place from the start of the input.
        self._ahead: dict[int, str] = {}
        self._next = 0
        self._tried: dict[object, int] = {}

    def __iter__(self) -> Iterator[str]:
        while (line := self.take()) is not None:
            yield line

    def take(self) -> str | None:
        line = self._ahead.pop(self._next) if self._ahead else next(self._rest, None)
        if line is not None:
            self.number += 1
            self._next += 1
            self.above, self.raw = self.raw, line
        return line

    def skip(self, count: int) -> None:
        for _ in range(count):
            self.take()

    def peek(self, skip: int = 0) -> str | None:
        while len(self._ahead) <= skip:
            line = next(self._rest, None)
            if line is None:
                return None
            self._ahead[self._next + len(self._ahead)] = line
        return self._ahead[self._next + skip]

    def give_up(self, reader: object, count: int) -> None:
        """A reader that looked so far ahead in vain does not look again, which keeps it linear."""
        self._tried[reader] = self._next + count

    def has_given_up(self, reader: object) -> bool:
        return self._next <= self._tried.get(reader, -1)

    def upcoming(self, count: int) -> Iterator[str]:
        """Up to `count` of the next lines, without taking them."""
        for skip in range(count):
            if (line := self.peek(skip)) is None:
                return
            yield line

    def error(self, cause: str, line: int | None = None, name: str | None = None) -> InputError:
        return InputError(cause, self.source, line or self.number, name)

    def placed(self, record: Record, line: int | None = None) -> Record:
        return amended(record, source=self.source, line=line or self.number)

    def stop(self, cause: str, line: int | None = None) -> InputError:
        """An error after which the next record cannot be found, so the input ends here."""
        self._ahead.clear()
        self._rest = iter(())
        return self.error(f"{cause}: reading stops", line)

    def _until_failure(self, lines: Iterable[str]) -> Iterator[str]:
        try:
            yield from lines
        except InputError as error:
            self.failure = error
