"""The runs of cells in a text, whatever code or markup stands between them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sudoku_cp.formats.cells.spelling import BLANKS, CELL_CHARACTERS, value_of
from sudoku_cp.geometry.cells import BLANK

_LARGEST = 16
_TAG = r"</?[a-zA-Z][^<>]{0,500}+>"
# Each pattern, and what stands for it.
_REWRITES = (
    (r"/\*.{0,200}?\*/|(?<!:)//.*|(?<=[\s,;])[#%] .*|\"\"(?=\")|''(?=')", " "),
    (r"(?i)<(td|cell)\b[^<>]{0,500}+>(?:\s|&nbsp;)*+</\1>|<(?:td|cell) ?/>", f"\n{BLANK}\n"),
    (rf"{_TAG}|\\[nr]", "\n"),
    (r"(?<![^\s,\[({])([\"'])[ ]?\1(?= ?[,\])}])", BLANK),
    (r"(?<![^\s,\[({])([\"'])([^\"',]|1[0-6])\1(?![^\s,\])}])", r"\2"),
    (r"\b(?:Some|Just|Value)[ (](\d+)\)?", r"\1"),
    (r"(?i)\b(?:empty|blank|nothing|undefined|na)\b(?= ?[,\])}])", BLANK),
)
_TOKEN = r"[^\s,;:|/\\!\"'=+&()\[\]{}<>]+|[;:\"'=+&()\[\]{}\n]"
_RULE = r"(?=.*(?:[-=]{3}[-=+|]|\+))[-=+|\s]*+$"


class Piece(NamedTuple):
    """Cells with only spaces, commas or bars between them. In brackets they may take several lines.

    Lines count from 0. `before` is the code to its left, and `after` the word or sign to its right.
    """

    cells: list[str]
    first: int
    last: int
    before: str
    after: str
    is_enclosed: bool


def pieces_in(lines: Iterable[str], *, is_open: bool) -> Iterator[Piece]:
    """Up to the first line of prose. `is_open` says that a bracket was opened just above."""
    words: list[str] = []
    first, before, code, blank_lines = 0, "", "", 0
    for number, line in enumerate(lines):
        if blank_lines and line[:1].isalpha():
            break  # The next statement.
        blank_lines = 0 if line.strip() else blank_lines + 1
        tokens = [] if re.match(_RULE, line) else re.findall(_TOKEN, _rewritten(line))
        are_cells = [_is_cell(token, is_listed="," in line) for token in tokens]
        if blank_lines > 1 or (not any(are_cells) and any(token[0].isalpha() for token in tokens)):
            break
        if (
            number
            and "=" in tokens[: [*are_cells, True].index(True)]
            and not line.lstrip().startswith("<")
        ):
            break
        for token, is_cell in zip(tokens, are_cells, strict=True):
            if is_cell:
                first, before = (first, before) if words else (number, code)
                words.append(token)
                continue
            if words:
                yield Piece(_cells(words), first, number, before, token, is_open and token in ")]}")
            words, code, is_open = [], (code + token)[-80:], token in "([{"
        if words and not (is_open and len(words) < 2000):
            yield Piece(_cells(words), first, number, before, "", False)
            words = []
        code = ""


def _rewritten(line: str) -> str:
    for pattern, replacement in _REWRITES:
        line = re.sub(pattern, replacement, line)
    return line


def _is_cell(token: str, *, is_listed: bool) -> bool:
    if CELL_CHARACTERS.issuperset(token) or value_of(token):
        return token[0] not in "\"'\n"
    if len(token) == 1:
        return is_listed and (token.isalpha() or token in "#@")
    # A row of a large grid.
    return len(token) > 9 and bool(re.fullmatch(f"[1-9A-P{re.escape(BLANKS)}]+", token))


def _cells(words: list[str]) -> list[str]:
    """Each word is a cell, or else each character. Uneven groups of them are neither."""
    size = _LARGEST if len(words) > 9 else 9
    if all(len(word) == 1 or value_of(word, size) for word in words):
        return words
    lengths = {len(word) for word in words}
    return list("".join(words)) if len(lengths) == 1 else []
