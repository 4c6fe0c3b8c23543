"""The lines in which a killer is sought, and the grids among them."""

import re
from collections.abc import Sequence
from itertools import product, takewhile
from typing import NamedTuple

from sudoku_cp.formats.cells.spelling import SIDES
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.killers.layouts import Layout
from sudoku_cp.geometry.shape import SIZES

Passage = Sequence[str]
Marks = Sequence[str]  # One for each cell of a grid.

_MOST_LINES = 1_000
# Comments, and the dimensions of an array in MiniZinc.
_NO_DATA = r"(?:^|\s)(?:#(?![0-9])|//|%).*|array\dd\([^\[]*+"
_NAME = r"^\W*[A-Za-z_]{3,20}\W?\s*[=:]"


class Reading(NamedTuple):
    """`length` is its number of lines, and `grids` are its givens and key, if they stand there."""

    layouts: Sequence[Layout]
    length: int
    grids: Sequence[Marks] = ()


def passage_from(text: str, lines: Lines, characters: int) -> Passage:
    passage = [text]
    for line in lines.upcoming(_MOST_LINES):
        if (characters := characters - len(line)) < 0:
            break
        passage.append(tidy(line))
    return [re.sub(_NO_DATA, "", line) for line in passage]


def sizes_of_row(line: str) -> list[int]:
    """Those of which it could be a row, or the rows of two or three grids side by side."""
    sizes = {len(marks) // count for marks in _spellings(line) for count in (1, 2, 3)}
    return sorted(sizes.intersection(SIZES), reverse=True)


def drawn_at(passage: Passage, start: int, size: int) -> tuple[list[Marks], int]:
    """The grids that are drawn side by side from this line on, and the line after them."""
    rows: list[Marks] = []
    for at in range(start, min(len(passage), start + 2 * size)):
        widths = [len(rows[0])] if rows else [size, 2 * size, 3 * size]
        if row := next((marks for marks in _spellings(passage[at]) if len(marks) in widths), None):
            rows.append(row)
        elif not rows or not _is_a_rule(passage[at]):
            break
        if len(rows) == size:
            lefts = range(0, len(rows[0]), size)
            return [[it for row in rows for it in row[left:][:size]] for left in lefts], at + 1
    return [], start


def tabled_in(passage: Passage) -> list[Marks]:
    """The other columns of a table that has a line for each cell, with its row and column first."""
    width = len(words_of(passage[0]))
    rows = list(takewhile(lambda row: len(row) == width > 2, map(words_of, passage)))
    if not (size := SIDES.get(len(rows))) or rows[0][0] not in ("0", "1"):
        return []
    lines = [str(int(rows[0][0]) + at) for at in range(size)]
    if [tuple(row[:2]) for row in rows] != list(product(lines, lines)):
        return []
    return [[row[column] for row in rows] for column in range(2, width)]


def grids_on(line: str) -> list[Marks]:
    """Those that stand on it whole: as all its words, or each as one word."""
    words = words_of(line)
    if len(words) in SIDES and len(words) > 64:
        return [words]
    return [list(word) for word in words if len(word) in SIDES]


def words_of(line: str) -> list[str]:
    return re.findall(r"[^\s,;|\"'\[\]{}()]+", re.sub(_NAME, "", line))


def _spellings(line: str) -> list[Marks]:
    """The marks that a row could have: its fields, its words, or their characters."""
    if _is_a_rule(line) and ("--" in line or "=" in line):
        return []
    words = words_of(line)
    spellings: list[Marks] = [words] if all(len(word) < 4 for word in words) else []
    if (delimiter := max(",;\t", key=line.count)) * 2 in line:
        spellings.insert(0, [field.strip() for field in line.split(delimiter)])
    if len({len(word) for word in words}) == 1 and len(words[0]) > 2 and "=" not in line:
        spellings.append(list("".join(words)))
    return spellings


def _is_a_rule(line: str) -> bool:
    return not line.strip(" \t+-=|")
