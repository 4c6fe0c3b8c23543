"""Going through free text. A line starts a named format or a pasted grid, or else it is words."""

import re
from collections.abc import Iterable, Iterator, Sequence

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import LINK, digit_count, plain_grid
from sudoku_cp.formats.cursor import Lines, excerpt, tidy
from sudoku_cp.formats.killers import Finder
from sudoku_cp.formats.options import MAX_LINE
from sudoku_cp.formats.rules import NOTHING
from sudoku_cp.formats.runs import Part, Taker
from sudoku_cp.formats.text.books import with_distant_keys
from sudoku_cp.formats.text.games import games_of
from sudoku_cp.formats.text.labels import is_comment, name_around, name_from
from sudoku_cp.formats.text.named import NAMED, Format, Reader
from sudoku_cp.formats.text.parts import Found, Grid, Heading, Remark, Statement
from sudoku_cp.formats.text.pasted import read_drawn, read_one_line, read_pasted
from sudoku_cp.formats.text.pasted.line import refuse_broken
from sudoku_cp.formats.text.statements import read_remark, read_statement
from sudoku_cp.model.position import Position

# What `--from` leaves on: named formats, and a reader for pasted grids.
_ON_A_LINE, _DRAWN = ((), read_one_line), (("sdk",), read_drawn)
_FORMS: dict[str, tuple[tuple[str, ...], Reader | None]] = {
    **dict.fromkeys(("line", "sukaku", "canonical"), _ON_A_LINE),
    **dict.fromkeys(("rows", "grid", "marks", "sdk"), _DRAWN),
    **dict.fromkeys(
        ("link", "sudokuwiki", "exchange", "sudokupad", "iss"), (("link", "iss"), None)
    ),
    "csv": ((), read_pasted),
    "fpuzzles": (("link", "json"), None),
}
# What forums and spreadsheets put above a paste, and the headers of .sdk other than its name.
_NO_TITLE = r"(?i:code:?\s*(?:select all)?$|sep=.$)|#(?:[ABCHLNST](?![a-z])|U\s*http)"
_MOST_COMMENTS = 10_000


class Scanner:
    """After `parts`, it has the text's first line of `prose` and its first `comments`, by line."""

    def __init__(
        self, lines: Lines, formats: Sequence[Format] = NAMED, take_run: Taker | None = None
    ) -> None:
        self.prose: tuple[int, str] | None = None
        self.comments: dict[int, str] = {}
        self._lines, self._form, self._take_run = lines, lines.reading.form, take_run
        self._formats, self._killers = formats, Finder(lines)
        self._read_pasted: Reader | None = read_pasted
        if self._form:
            names, self._read_pasted = _FORMS.get(self._form, ((self._form,), None))
            self._formats = [each for each in formats if each.name in (*names, "transcript")]

    def parts(self) -> Iterator[Part]:
        """Prose gives none, but whatever looks like a puzzle gives one."""
        return with_distant_keys(games_of(self._found(), self._lines.source))

    def _found(self) -> Iterator[Found]:
        lines = self._lines
        takes_lines = self._read_pasted in (read_pasted, read_one_line)
        while lines.skip_blanks() is not None:
            raw, first = lines.take() or "", lines.number
            found: Found | None = None
            if takes_lines and (grid := plain_grid(raw)):
                yield (found := Grid(Position(grid), first, lines.title, is_drawn=False))
            else:
                for found in self._or_the_error(raw):
                    if isinstance(found, InputError) and not found.fields:
                        found.text = "\n".join([*lines.recent][first - lines.number - 1 :])
                    yield found
            if isinstance(found, Statement):
                lines.size = found.stated.size_or(lines.reading.size)
                self._take_run = self._take_run if found.stated is NOTHING else None
            elif found is not None and not isinstance(found, Remark | Heading):
                lines.title = None
                yield from self._runs_after(found)

    def _runs_after(self, found: Found) -> Iterator[Part]:
        """A line under a drawn grid may be its key, so there no run starts."""
        if self._take_run and not (isinstance(found, Grid) and found.is_drawn):
            while run := self._take_run():
                yield run

    def _or_the_error(self, raw: str) -> Iterator[Found]:
        try:
            yield from self._starting_at(raw)
        except InputError as error:
            name = None if re.search(LINK, raw) else name_around(raw)
            yield self._lines.error(error.cause, error.line, name)

    def _starting_at(self, raw: str) -> Iterable[Found]:
        lines = self._lines
        if len(raw) > MAX_LINE:
            return self._long_line(raw)
        text = tidy(raw)
        if not text.strip(" "):
            return ()
        named = self._format_of(text)
        if not (named and named.is_whole_line):
            if statement := read_statement(text, lines):
                return [statement]
            if is_comment(text):
                if len(self.comments) < _MOST_COMMENTS:
                    self.comments[lines.number] = text
                return self._words(text)
        self.prose = self.prose or (lines.number, text.strip())
        found: Iterable[Found] | None = None
        if not self._form and (not (named and named.is_whole_line) or _is_an_item(text)):
            found = self._killers.read(text)
        if found is None and named:
            found = named.read(text, lines)
        if found is None and self._read_pasted:
            found = self._read_pasted(text, lines)
        if found is not None:
            return found
        if self._form and digit_count(text) + text.count(".") >= 17:
            raise InputError(f"{excerpt(text)} is not in the form {self._form!r}")
        refuse_broken(re.sub(LINK, "", text))
        return self._words(text)

    def _format_of(self, text: str) -> Format | None:
        if self._form == "code":  # Then even a word is one.
            return next((each for each in self._formats if each.name == "code"), None)
        for is_whole_line in (True, False):
            formats = (each for each in self._formats if each.is_whole_line == is_whole_line)
            found = [each for each in formats if each.signature(text)]
            if len(found) > 1 and not is_comment(text):
                names = " or as ".join(sorted(repr(each.name) for each in found))
                raise InputError(f"the line can be read as {names}: say which with --from")
            if found:
                return found[0]
        return None

    def _long_line(self, raw: str) -> Iterable[Found]:
        """Only JSON may be so long."""
        for each in self._formats:
            if (
                each.name == "json"
                and each.signature(raw)
                and (found := each.read(raw, self._lines))
            ):
                return found
        raise InputError(f"the line is over the limit of {MAX_LINE:,} characters")

    def _words(self, text: str) -> list[Found]:
        """They are the title of the next grid, and a remark unless that stands right below."""
        lines, text = self._lines, text.strip()
        if not re.match(_NO_TITLE, text):
            lines.title = name_from(text) or lines.title
        below = (lines.peek() or "")[:4]
        is_title = len(below) == 4 and not any(map(str.isalpha, below))
        return [remark] if not is_title and (remark := read_remark(text)) else []


def _is_an_item(text: str) -> bool:
    """Whether the line is a short value in brackets, as one cage of a list may be."""
    if len(text) > 300:
        return False
    opened, closed = (sum(map(text.count, each)) for each in ("[{", "]}"))
    return opened == closed > 0 and text.lstrip()[0] in "[{" and digit_count(text) < 50
