"""Puzzles as lists of their clues: row, column and digit."""

import re
from contextlib import suppress
from itertools import chain

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.clues import Triple, clues_position
from sudoku_cp.formats.cells.spelling import NINE, ZERO, digit_count
from sudoku_cp.formats.cells.symbols import FEW_CLASHES, clash_count
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.text.parts import Grid
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

_FEWEST, _WHOLE, _MOST = 10, 17, 256
_LONGEST = 5_000
_NUMBER = "([0-9]{1,2})"
_SPELLINGS = (
    r"(?<![\w.])([0-9])([0-9])([0-9])(?![\w.])",
    rf"(?i)r{_NUMBER}c{_NUMBER} ?[=:] ?{_NUMBER}",
    rf"[(\[{{<] ?{_NUMBER}, ?{_NUMBER}(?:,|[)\]] ?[:=,]) ?{_NUMBER}(?![0-9]| ?, ?[0-9])",
    rf"""(?i)\br(?:ow)?=["']{_NUMBER}["'] c\w*=["']{_NUMBER}["'](?:>| \w+=["']){_NUMBER}""",
    rf"^\s*+{_NUMBER}[ ,;\t]++{_NUMBER}[ ,;\t]++{_NUMBER}[,;\s]*+$",
)


def is_clue_list(text: str) -> bool:
    return len(text) <= _LONGEST and "://" not in text and _spelling_of(text) is not None


def _spelling_of(text: str) -> str | None:
    return next((each for each in _SPELLINGS if _triples(each, text, is_first=True)), None)


def read_clue_list(text: str, lines: Lines) -> list[Grid] | None:
    """Triples on this line and the next. Numbers that do not make a sound puzzle are not ours."""
    if lines.has_given_up(read_clue_list) or not (spelling := _spelling_of(text)):
        return None
    clues, count = _triples(spelling, text, is_first=True), 0
    for line in lines.upcoming(_MOST):
        more = _triples(spelling, tidy(line[:_LONGEST]))
        is_next_list = count == 0 and len(clues) >= _WHOLE and _repeats_a_cell(clues + more)
        if not more or is_next_list or _repeats_a_cell(clues):
            break
        clues, count = clues + more, count + 1
    if len(clues) >= (lines.size or _FEWEST):
        with suppress(InputError):
            position = clues_position(clues, lines.size)
            if _is_the_better_reading(position, clues):
                line_number = lines.number
                lines.skip(count)
                # A count or the columns' names may stand above.
                title = lines.title or ""
                is_name = not title.isdigit() and len(title.replace(",", " ").split()) != 3
                return [Grid(position, line_number, lines.title if is_name else None)]
    lines.give_up(read_clue_list, count)
    return None


def _repeats_a_cell(clues: list[Triple]) -> bool:
    return len({clue[:2] for clue in clues}) < len(clues)


def _triples(spelling: str, text: str, *, is_first: bool = False) -> list[Triple]:
    """Code may stand before the first, but no other number among them."""
    found = re.findall(spelling, text)
    if is_first and found and (start := re.search(spelling, text)):
        text = text[start.start() :] if any(map(str.isalpha, text[: start.start()])) else text
    if not found or digit_count(re.sub(spelling, "", text)):
        return []
    return [(int(row), int(column), int(digit)) for row, column, digit in found]


def _is_the_better_reading(position: Position, clues: list[Triple]) -> bool:
    """27 triples are also 81 cells."""
    clashes = clash_count(position.givens, position.shape)
    cells = "".join(map(str, chain(*clues))).replace(ZERO, BLANK)
    return clashes <= FEW_CLASHES and (len(cells) != 81 or clashes < clash_count(cells, NINE))
