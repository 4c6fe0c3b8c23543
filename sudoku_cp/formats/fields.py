"""Records with named fields, as in a table or JSON: which field is what, and how one is read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.codes import read_code, read_solo
from sudoku_cp.formats.cursor import excerpt, tidy
from sudoku_cp.formats.lines import read_hodoku, read_line, refuse_broken
from sudoku_cp.formats.links import read_link
from sudoku_cp.formats.spelling import cell_count, filled, grid_from, is_key_for, plain_grid
from sudoku_cp.formats.text import MAX_LINE
from sudoku_cp.model.position import Position

# Each list is in order of preference.
_PUZZLE_NAMES = (
    "puzzle givens quiz quizze question problem mission clue unsolved initial start sudoku grid "
    "board input value cell"
)
_KEY_NAMES = "answerkey solution answer solved key"
_LABEL_NAMES = "name title label id puzzleid no number puzzle sudoku"
NO_KEY = frozenset({"", "-", "?", "na", "n/a", "nan", "none", "null"})


class Roles(NamedTuple):
    """The indexes of the fields that matter."""

    puzzle: int
    answer_key: int | None
    name: int | None


def named_as_puzzle(names: Sequence[str]) -> list[int]:
    return _named(names, _PUZZLE_NAMES)


def find_roles(names: Sequence[str], grids: dict[int, str]) -> Roles | None:
    """Tell the fields apart by name, or else by the `grids` that some of them hold."""
    named, keys = named_as_puzzle(names), _named(names, _KEY_NAMES)
    others = sorted(grids.keys() - keys, key=lambda index: filled(grids[index]))
    if sound := [index for index in named if index in grids]:
        puzzle = sound[0]
    elif named and (not others or is_key_for(grids[others[0]], grids[others[0]])):
        puzzle = named[0]
    elif len(others) == 1 or (len(others) == 2 and filled(grids[others[1]]) == 81):
        puzzle = others[0]
    else:
        return None
    keys = keys or [index for index in others if index != puzzle and filled(grids[index]) == 81]
    labels = [index for index in _named(names, _LABEL_NAMES) if index not in {puzzle, *grids}]
    return Roles(puzzle, keys[0] if keys else None, labels[0] if labels else None)


def read_field(text: str, what: str = "puzzle") -> Position:
    """The puzzle in a field, in any form that fits on one line."""
    if (what == "puzzle" or "0" not in text) and (grid := plain_grid(text)):
        return Position(grid)
    if len(text) > MAX_LINE:
        raise InputError(f"the {what} is over the limit of {MAX_LINE:,} characters")
    text = " ".join(tidy(text).split())
    if not text:
        raise InputError(f"the {what} is empty")
    if what != "puzzle" and (len(text) < 81 or (len(text) < 90 and " " not in text)):
        return Position(grid_from(text.strip("'=\""), what))
    for read in (read_link, read_solo, read_hodoku, read_code, read_line):
        if position := read(text):
            return position
    if len(text) >= 16 and cell_count(text) == len(text):
        return Position(grid_from(text, what))
    refuse_broken(text)
    raise InputError(f"the {what} is not a grid: {excerpt(text)}")


def read_key(text: str) -> str | None:
    return None if text.strip().lower() in NO_KEY else read_field(text, "answer key").digits


def _named(names: Sequence[str], choices: str) -> list[int]:
    plain = [re.sub(r"[\W_]|s$", "", name.strip().lower()) for name in names]
    wanted = [choice.removesuffix("s") for choice in choices.split()]
    return [index for choice in wanted for index, name in enumerate(plain) if name == choice]
