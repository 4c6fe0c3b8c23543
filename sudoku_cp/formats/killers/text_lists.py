"""A list of cages in free text, whatever words and signs stand around its numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

from sudoku_cp.formats.cursor import Lines, excerpt
from sudoku_cp.formats.killers import KEYWORD
from sudoku_cp.formats.killers.layouts import refusal
from sudoku_cp.formats.killers.lists import (
    FRAMES,
    NO_SUM,
    SURE,
    TOKEN,
    Row,
    layouts_in,
    tokens_of,
    with_sums,
)
from sudoku_cp.formats.killers.passages import Passage, Reading, drawn_at

# Only these words may stand among cages that leave cells out.
_WORDS = r"(?i)(?:cage|sum|total|target|value|cell|row|col|column|size|count|and|killercage)s?"
_FIRST_TOKENS = 60  # By these a list has shown all the ways in which it parts its numbers.
_WIDTHS = range(4, 20)


class _Stream:
    """The tokens of some lines. A cut parts them into rows, and is a list of where those end."""

    def __init__(self, passage: Passage) -> None:
        text = "\n".join(passage)
        self.tokens, gaps = tokens_of(text), re.split(TOKEN, text)[:-1]
        self._gaps = ["".join(gap.split()) for gap in gaps]
        self._breaks = [gap.count("\n") for gap in gaps]

    def lines_to(self, end: int) -> int:
        return 1 + sum(self._breaks[:end])

    def starts(self) -> list[int]:
        """A count or a size may stand before the first cage, and so may all the sums."""
        later = range(1, min(_FIRST_TOKENS, len(self.tokens)))
        near = [at for at in later[:5] if self._breaks[at] or "[" in self._gaps[at]]
        return [0, *near[:2], *[at for at in later[5:] if re.search(r"=\W*\[", self._gaps[at])][:1]]

    def cuts(self, start: int) -> Iterator[list[int]]:
        """At each line's end, at every other, at one sort of gap, or evenly if all are alike."""
        last, gaps = len(self.tokens), self._gaps
        inner = range(start + 1, last)
        yield (line_ends := [*(at for at in inner if self._breaks[at]), last])
        yield line_ends[1::2]
        usual = Counter(gaps[start + 1 : start + _FIRST_TOKENS])
        for gap in filter(None, dict(usual.most_common(6))):
            yield [*(at for at in inner if gaps[at] == gap or usual[gaps[at]] < 2), last]
        if len(usual) == 1 and "[" in gaps[start]:
            yield from ([*range(start + width, last + 1, width)] for width in _WIDTHS)

    def rows(self, start: int, ends: list[int]) -> list[Row]:
        return [self.tokens[one:other] for one, other in pairwise([start, *ends])]


def may_start_a_list(line: str) -> bool:
    """Pencil marks have many numbers too, but longer ones."""
    if len(re.findall(r"\b[0-9]{4,9}\b", line)) > 1:
        return False
    return bool(re.search(TOKEN, line) or re.search(r"(?i)cage.{0,99}[\[({]\s*$", line))


def full_list_in(passage: Passage, size: int | None) -> Reading | None:
    """One whose cages cover the grid, which also shows where it ends."""
    stream = _Stream(passage)
    for start in stream.starts():
        for ends in stream.cuts(start):
            rows = stream.rows(start, ends)
            if (layouts := layouts_in(rows, FRAMES, size)) and layouts[0].is_full:
                return Reading(layouts, stream.lines_to(ends[len(layouts[0].cages) - 1]))
            if reading := _with_sums_apart(stream, start, ends, size):
                return reading
    return None


def _with_sums_apart(
    stream: _Stream, start: int, ends: list[int], size: int | None
) -> Reading | None:
    """Lists of cells, with a list of their sums before or after them."""
    for layout in layouts_in(stream.rows(start, ends), [NO_SUM], size):
        count = len(layout.cages)
        end = ends[count - 1]
        for first, last in (max(start - count, 0), end), (end, end + count):
            if layout.is_full and (summed := with_sums(layout, stream.tokens[first:][:count])):
                return Reading([summed], stream.lines_to(last))
    return None


def partial_list_in(passage: Passage, lines: Lines) -> Reading | None:
    """Without a full cover to show for it, every row must be a cage, and the text must say so."""
    passage = _above_any_grid(passage, lines.size or 9)
    body = list(takewhile(_has_only_its_words, passage))
    stream = _Stream(body)
    cuts = (stream.rows(0, ends) for ends in stream.cuts(0))
    found = [(layouts, rows) for rows in cuts if (layouts := layouts_in(rows, FRAMES, lines.size))]
    if not found:
        return None
    layouts, rows = max(found, key=lambda it: sum(map(len, it[1][: len(it[0][0].cages)])))
    count, length = len(layouts[0].cages), stream.lines_to(len(stream.tokens))
    is_announced = bool(re.search(KEYWORD, " ".join([lines.title or "", lines.above, *body])))
    has_names = any(token.islower() for token in rows[0])
    # A damaged line may have cut the list in two.
    beside = [lines.above.rstrip(), *passage[len(body) :][:3]]
    is_cut = any(len(tokens_of(line)) > 1 and not line.endswith("[") for line in beside)
    if is_announced and count == len(rows) and (count > 1 or has_names) and not is_cut:
        return Reading(layouts, length)
    is_meant = (is_announced and (has_names or count > 2)) or (has_names and 2 < count == len(rows))
    if count < SURE and not is_meant:
        return None
    cause, line = f"these {count} cages do not cover the grid", lines.number
    if count < len(rows):
        row = excerpt(" ".join(rows[count]))
        cause = f"after {count} cages, {row} is none, or overlaps another"
    lines.skip(length - 1)
    raise refusal(cause, line)


def _above_any_grid(passage: Passage, size: int) -> Passage:
    for at, line in enumerate(passage):
        if re.search("[0-9.]{36}", line) or (at and drawn_at(passage, at, size)[0]):
            return passage[:at]
    return passage


def _has_only_its_words(line: str) -> bool:
    return all(re.fullmatch(_WORDS, word) for word in re.findall("[A-Za-z]{3,}", line))
