"""A killer in free text: a map or a list of cages, perhaps with a grid that runs into it."""

import re
from dataclasses import replace

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import CELL
from sudoku_cp.formats.cells.symbols import puzzle_from
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.killers.layouts import Cages, is_about_storing
from sudoku_cp.formats.killers.maps import is_map
from sudoku_cp.formats.killers.passages import (
    Marks,
    Passage,
    Reading,
    drawn_at,
    passage_from,
    sizes_of_row,
)
from sudoku_cp.formats.killers.text_lists import full_list_in, may_start_a_list, partial_list_in
from sudoku_cp.formats.killers.text_maps import map_in, size_of_map
from sudoku_cp.formats.text.parts import Found, Grid
from sudoku_cp.geometry.cells import BLANK

_FIRST_CHARACTERS = 2_500  # They show whether it is worth reading on.
_MOST_CHARACTERS = 20_000
_GRID_ON_A_LINE = rf"(?<![^\s,;|\"':=]){CELL}{{81}}(?![^\s,;|\"':])"


def read_killer(text: str, lines: Lines) -> list[Found] | None:
    """The one that starts on this line, if any does."""
    if not (reading := _reading_from(text, lines)):
        return None
    line, title, cages = lines.number, lines.title, Cages(tuple(reading.layouts))
    if title and (re.match(r"%|.*=|(?i:sums?|totals?|cells)\b", title) or is_about_storing(title)):
        title = None  # A comment, a setting like `count = 29`, or the names of columns.
    try:
        position = cages.draft(lines.size)
        for marks in reading.grids:
            grid = puzzle_from(list(marks), position.size, in_rows=True)
            if reading.length > 1 and not cages.go_with(grid, may_clash=True):
                return None
            if BLANK in grid.givens:
                position = replace(position, givens=grid.givens)
            else:
                position = replace(position, answer_key=grid.givens)
    except InputError as error:
        lines.skip(reading.length - 1)
        raise InputError(error.cause, line=line) from None
    lines.skip(reading.length - 1)
    return [Grid(position, line, title, cages=cages)]


def cages_in_text(text: str, size: int | None) -> Cages | None:
    """Those of a field that is named as holding cages."""
    lines = Lines.of(text)
    lines.title, lines.size = "cages", size
    reading = _reading_from(tidy(lines.take() or ""), lines)
    return Cages(tuple(reading.layouts)) if reading else None


def _reading_from(text: str, lines: Lines) -> Reading | None:
    start = passage_from(text, lines, _FIRST_CHARACTERS)
    grid, end = _puzzle_at_the_top(start)
    if grid and not "".join(start[end : end + 1]).strip(" +-=|"):
        return None
    size = size_of_map(start)
    if not (size or may_start_a_list(start[0])):
        return None
    first, *rest = passage = passage_from(text, lines, _MOST_CHARACTERS)
    if size and (reading := map_in(passage, size, lines)):
        return reading
    if grid:  # It would take a list right under it for more of its rows.
        found = full_list_in(passage[end:], lines.size)
        return found and Reading(found.layouts, end + found.length, [grid])
    if not may_start_a_list(first):
        return None
    passage = [re.sub(_GRID_ON_A_LINE, "", first), *rest]
    found = full_list_in(passage, lines.size) or partial_list_in(passage, lines)
    return found and found._replace(grids=re.findall(_GRID_ON_A_LINE, first))


def _puzzle_at_the_top(passage: Passage) -> tuple[Marks, int]:
    """A drawn grid with nothing but digits and blanks that is no map, and the line after it."""
    for size in sizes_of_row(passage[0])[:1]:
        grids, end = drawn_at(passage, 0, size)
        if len(grids) == 1 and size >= 6 and not is_map(grid := grids[0]):
            has_sums = any(it.isdecimal() and int(it) > size for it in grid)
            return ((), 0) if has_sums else (grid, end)
    return (), 0
