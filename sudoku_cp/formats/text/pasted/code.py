"""Grids in source code or markup, which are found by their shape, whatever stands around them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby, takewhile
from typing import NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import CELL_CHARACTERS, SIDES, value_of
from sudoku_cp.formats.cells.symbols import puzzle_from
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.text.labels import is_key_in_code
from sudoku_cp.formats.text.parts import Grid
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import SIZES

_LONGEST_LINE, _MOST_LINES = 20_000, 3_000
# Each pattern, and what stands for it: comments, empty cells, tags, and cells in quotes.
_REWRITES = (
    (r"/\*.{0,200}?\*/|(?<!:)//.*|(?<=[\s,;])[#%] .*|\"\"(?=\")|^[- ]++(?=\[)", " "),
    (r"(?i)<(td|cell)\b[^<>]{0,500}+>(?:\s|&nbsp;)*+</\1>|<(?:td|cell) ?/>", f"\n{BLANK}\n"),
    (r"</?[a-zA-Z][^<>]{0,500}+>|\\[nr]", "\n"),
    (r"(?<![^\s,\[({])(?:([\"']) ?\1|NA|EMPTY)(?= ?[,\])}])|(?<=\{) ?(?=\})", BLANK),
    (r"(?<![^\s,\[({])([\"'])([^\"',]|1[0-6])\1(?![^\s,\])}])|\bSome\((\d+)\)", r"\2\3"),
)
_TOKEN = r"[^\s,;:|/\\!\"'=+&()\[\]{}<>]+|[;:\"'=+&()\[\]{}\n]"


class _Piece(NamedTuple):
    """Cells with only spaces, commas or bars between them. In brackets they may take several lines.

    Lines count from 0, and `before` is the code to its left.
    """

    cells: list[str]
    first: int
    last: int
    before: str
    is_enclosed: bool


def read_code(text: str, lines: Lines) -> list[Grid] | None:
    """As many runs of cells as each has cells, or a whole grid in one pair of brackets."""
    is_open = lines.above.rstrip().endswith(("[", "{", "("))
    if not (is_open or any(sign in text for sign in "[({<\"'")) or lines.has_given_up(read_code):
        return None
    window = takewhile(
        lambda line: len(line) <= _LONGEST_LINE, chain([text], lines.upcoming(_MOST_LINES))
    )
    pieces = _pieces(map(tidy, window), is_open=is_open)
    for width, group in groupby(pieces, lambda piece: len(piece.cells)):
        if (run := list(group))[0].first:
            break
        count = _pieces_a_grid(run[0], width)
        if count and len(run) % count == 0:
            with suppress(InputError):
                grids = [_grid(run[at : at + count], lines) for at in range(0, len(run), count)]
                lines.skip(run[-1].last)
                return [grids[0], *(each._replace(title=None) for each in grids[1:])]
        lines.give_up(read_code, run[-1].last)
    return None


def _pieces_a_grid(piece: _Piece, width: int) -> int:
    """A piece is a cell, a row of a block, a row, or the whole grid."""
    if width in SIDES and piece.is_enclosed and width > 16:
        return 1
    return width if width in SIZES else 81 // width if width in (1, 3) else 0


def _grid(pieces: list[_Piece], lines: Lines) -> Grid:
    cells = [cell for piece in pieces for cell in piece.cells]
    position = puzzle_from(cells, lines.size, in_rows=len(pieces) in SIZES)
    title = "Solution" if is_key_in_code(pieces[0].before) else lines.title
    return Grid(position, lines.number + pieces[0].first, title)


def _pieces(lines: Iterable[str], *, is_open: bool) -> Iterator[_Piece]:
    """Up to a line of prose or the next statement. `is_open` says that a bracket stands above."""
    words: list[str] = []
    first, before, code, idle, is_apart = 0, "", "", 0, False
    for number, line in enumerate(lines):
        for pattern, replacement in _REWRITES:
            line = re.sub(pattern, replacement, line)
        tokens = re.findall(_TOKEN, line)
        are_cells = list(map(_is_cell, tokens))
        head = tokens[: [*are_cells, True].index(True)]
        idle = 0 if any(are_cells) else idle + 1
        if idle > (6 if number >= idle else 0) or (number and "=" in head):
            break
        if (idle or is_apart) and any(token[0].isalpha() for token in head):
            break
        for token, is_cell in zip(tokens, are_cells, strict=True):
            if is_cell:
                first, before = (first, before) if words else (number, code)
                words.append(token)
                continue
            if words:
                yield _Piece(_cells(words), first, number, before, is_open and token in ")]}")
            words, code, is_open = [], (code + token)[-80:], token in "([{"
        if words and not (is_open and len(words) < 2000):
            yield _Piece(_cells(words), first, number, before, False)
            words = []
        code, is_apart = "", not tokens


def _is_cell(token: str) -> bool:
    if CELL_CHARACTERS.issuperset(token) or value_of(token):
        return token[0] not in "\"'\n"
    return len(token) > 9 and all(value_of(each, 16) for each in token) and not token.islower()


def _cells(words: list[str]) -> list[str]:
    """Each word is a cell, or else each character. Uneven groups of them are neither."""
    if all(value_of(word, 16 if len(words) > 9 else 9) for word in words):
        return words
    return list("".join(words)) if len(set(map(len, words))) == 1 else []
