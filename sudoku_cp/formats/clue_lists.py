"""Puzzles as lists of their clues: row, column and digit."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Grid, Lines, tidy
from sudoku_cp.formats.spelling import NINE, ZERO, usual_rules
from sudoku_cp.formats.symbols import FEW_CLASHES, clash_count, wrong_size
from sudoku_cp.geometry.cells import BLANK, symbol_of
from sudoku_cp.geometry.shape import SIZES
from sudoku_cp.model.position import Position

Triple = tuple[int, int, int]

_FEWEST, _WHOLE, _MOST = 10, 17, 256
_NUMBER = "([0-9]{1,2})"
_SPELLINGS = (
    r"(?<![\w.])([0-9])([0-9])([0-9])(?![\w.])",
    rf"(?i)r{_NUMBER}c{_NUMBER} ?[=:] ?{_NUMBER}",
    rf"[(\[{{] ?{_NUMBER}, ?{_NUMBER}(?:,|[)\]] ?[:=,]) ?{_NUMBER}(?![0-9]| ?, ?[0-9])",
    rf"""(?i)\br(?:ow)?=["']{_NUMBER}["'] c\w*=["']{_NUMBER}["'](?:>| \w+=["']){_NUMBER}""",
    rf"^\s*+{_NUMBER}[ ,;\t]++{_NUMBER}[ ,;\t]++{_NUMBER}[,;\s]*+$",
)


def clues_position(clues: Sequence[Triple], size: int | None, first: int | None = None) -> Position:
    """`first` is the number of the first row and column, where the format settles it."""
    places = [number for row, column, _ in clues for number in (row, column)]
    digits, side = {digit for _, _, digit in clues}, size or 9
    is_in_doubt = first is None and min(places) > 0 and max(places) < side
    first = min(*places, 1) if first is None else first
    needed = max(max(places) + 1 - first, *digits)
    if needed > side or (not size and needed < 7):
        raise InputError(f"the clues go up to {needed}: {wrong_size(max(needed, SIZES[0]))}")
    # Where all else counts from 0, the digits may too. In a list of every cell, 0 is a blank.
    shift = 0 in digits and side not in digits and len(clues) < side * side
    ruleset = usual_rules(side)
    cells = [BLANK] * ruleset.shape.area
    for row, column, digit in clues:
        cell = ruleset.shape.cell_at(row - first, column - first)
        if cells[cell] != BLANK:
            raise InputError(f"the list has two clues for {ruleset.shape.cell_names[cell]}")
        cells[cell] = symbol_of(digit + shift) if digit + shift else BLANK
    position = Position("".join(cells), ruleset=ruleset)
    warnings = ["rows and columns are taken to count from 1, though 0 would fit too"] * is_in_doubt
    warnings += ["the digits are taken to count from 0, and are shown one higher"] * shift
    return replace(position, warnings=tuple(warnings))


def read_clue_list(text: str, lines: Lines) -> list[Grid] | None:
    """Triples on this line and the next. Numbers that do not make a sound puzzle are not ours."""
    if len(text) > 5000 or lines.has_given_up(read_clue_list):
        return None
    spelling = next((each for each in _SPELLINGS if _triples(each, text, is_first=True)), None)
    if not spelling:
        return None
    clues, count = _triples(spelling, text, is_first=True), 0
    for line in lines.upcoming(_MOST):
        more = _triples(spelling, tidy(line[:5000]))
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
                is_name = not re.fullmatch(r"[0-9]+|(?:\w+[,;\t ]+){2}\w+", lines.title or "")
                return [Grid(position, line_number, lines.title if is_name else None)]
    lines.give_up(read_clue_list, count)
    return None


def _repeats_a_cell(clues: list[Triple]) -> bool:
    return len({clue[:2] for clue in clues}) < len(clues)


def _triples(spelling: str, text: str, *, is_first: bool = False) -> list[Triple]:
    """Code may stand before the first, but no other number among them."""
    found = re.findall(spelling, text)
    if is_first and found and (start := re.search(spelling, text)):
        text = text[start.start() :] if re.search("[a-zA-Z]", text[: start.start()]) else text
    if not found or re.search("[0-9]", re.sub(spelling, "", text)):
        return []
    return [(int(row), int(column), int(digit)) for row, column, digit in found]


def _is_the_better_reading(position: Position, clues: list[Triple]) -> bool:
    """27 triples are also 81 cells."""
    clashes = clash_count(position.givens, position.shape)
    cells = "".join(map(str, chain(*clues))).replace(ZERO, BLANK)
    return clashes <= FEW_CLASHES and (len(cells) != 81 or clashes < clash_count(cells, NINE))
