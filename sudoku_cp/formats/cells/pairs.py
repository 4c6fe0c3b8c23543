"""How two grids that stand together relate: puzzle and answer key, or puzzle and work."""

import re

from sudoku_cp.formats.cells.spelling import filled
from sudoku_cp.geometry.cells import BLANK, SYMBOLS

_KEY_TITLE = r"(?i)\W*+(?:the )?(?:solution|answer key|answer|key|solved)s?"
_ANY_KEY_TITLE = rf"{_KEY_TITLE}(?:\W++(?:to|for|of)\b.*|\W*+(?:no\W*+)?[0-9].*|\W*+)"
_PUZZLE_TITLE = r"(?i)\W*+(?:puzzle|sudoku|problem|grid)\W*+(?:no\W*+)?"
_WORK_TITLE = (
    r"(?i)progress|current|so far|how far|where i (?:am|got)|\bi got\b|\bstuck\b|\bstate\b|"
    r"\bmy (?:work|grid|attempt)|^\W*+now\W*+$"
)


def is_key_title(title: str | None) -> bool:
    return bool(title and re.fullmatch(_ANY_KEY_TITLE, title))


def is_lone_key_title(title: str | None) -> bool:
    """Whether it is that of the key of the puzzle right above, unlike "Solutions" or "Key 7"."""
    return bool(title and re.fullmatch(rf"{_KEY_TITLE}(?<!s)\W*", title))


def is_puzzle_title(title: str | None, *, numbered: bool = False) -> bool:
    number = "[0-9].*" if numbered else "(?:[0-9].*)?"
    return bool(title and re.fullmatch(_PUZZLE_TITLE + number, title))


def is_work_title(title: str | None) -> bool:
    return bool(title and re.search(_WORK_TITLE, title))


def is_full(grid: str) -> bool:
    return BLANK not in grid


def is_key_for(key: str, puzzle: str) -> bool:
    """Whether a grid in the place of an answer is full enough to be one."""
    return len(key) == len(puzzle) and filled(key) >= max(8 * len(key) // 9, filled(puzzle))


def extends(grid: str, puzzle: str) -> bool:
    """Whether the grid has all the puzzle's givens."""
    return len(grid) == len(puzzle) and _shared(grid, puzzle) == filled(puzzle)


def solves(key: str, puzzle: str) -> bool:
    """A key with a misprint still shares most givens, and an unrelated grid few."""
    if len(key) != len(puzzle) or not is_full(key) or is_full(puzzle):
        return False
    shared, givens = _shared(key, puzzle), filled(puzzle)
    return shared == givens or 2 * shared > max(givens, 12)


def as_key_of(key: str, puzzle: str) -> str:
    """A full grid with digits from 0 looks like one with blanks, until its puzzle shows it."""
    size = key.count(BLANK)
    if size * size != len(key) or SYMBOLS[size - 1] in key:
        return key
    shifted = key.translate(str.maketrans(BLANK + SYMBOLS[:-1], SYMBOLS))
    return shifted if solves(shifted, puzzle) else key


def _shared(grid: str, other: str) -> int:
    return sum(BLANK != one == two for one, two in zip(grid, other, strict=True))
