"""The value of one field: text, a number, a list or an object, as JSON has them."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.lists import array_position, is_array, may_be_a_grid
from sudoku_cp.formats.cells.pairs import as_key_of
from sudoku_cp.formats.cells.spelling import cell_count, digit_count, is_grid_like, plain_grid
from sudoku_cp.formats.cells.symbols import KEY, grid_from, puzzle_from
from sudoku_cp.formats.cursor import Lines, Outcome, excerpt, printable, tidy
from sudoku_cp.formats.editors import editor_of, editors_puzzle_in
from sudoku_cp.formats.options import MAX_LINE, Reading
from sudoku_cp.formats.text.scanning import Scanner
from sudoku_cp.model.position import Position

_NOTHING = frozenset({"", "-", "?", "na", "n/a", "#n/a", "nan", "none", "null", "[]", "{}"})


class Written(float):
    """A number that remembers how it was written, since `1.50` is not `1.5` to its owner."""

    text: str

    def __new__(cls, text: str) -> "Written":
        number = super().__new__(cls, text)
        number.text = text
        return number


def as_text(value: Any) -> str:
    """A value as a table shows it."""
    if value is None or isinstance(value, str | bytes):
        return value.decode(errors="replace") if isinstance(value, bytes) else value or ""
    if isinstance(value, bool | list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=as_text)
    return value.text if isinstance(value, Written) else str(value)


def parsed(value: Any) -> Any:
    """A table has only text, so it holds a list or an object as JSON."""
    if isinstance(value, bytes):
        value = as_text(value)
    if isinstance(value, str) and value.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def is_empty(value: Any) -> bool:
    return (
        not value if isinstance(value, list | dict) else as_text(value).strip().lower() in _NOTHING
    )


def puzzle_in(value: Any, size: int | None) -> Position:
    """The one puzzle in a value that is meant to be one, in any form."""
    if isinstance(value, list) and value:
        return array_position(value, size)
    if isinstance(value, dict) and (variant := editors_puzzle_in(value)):
        return variant
    text = as_text(value)
    if grid := plain_grid(text):
        return Position(grid)
    if len(text) > MAX_LINE:
        raise InputError(f"the puzzle is over the limit of {MAX_LINE:,} characters")
    line = " ".join(tidy(text).split())
    if line in ("", "[]", "{}"):
        raise InputError("the puzzle is empty")
    found = _outcomes_in(text if "\n" in text else line, size)
    positions = list(dict.fromkeys(each for each in found if isinstance(each, Position)))
    if len(positions) == 1:
        # The words above a grid in a message are no name.
        name = None if "\n" in text else positions[0].name
        return replace(positions[0], name=name and printable(name), line=None)
    if positions:
        raise InputError(f"the field holds {len(positions)} puzzles")
    if (len(line) >= 16 and cell_count(line) == len(line)) or "E+" in line[-5:].upper():
        return puzzle_from(line, size)
    causes = (each.cause for each in found if isinstance(each, InputError))
    raise InputError(next(causes, f"the puzzle is not a grid: {excerpt(line)}"))


def grid_in(value: Any, size: int | None, shortest: int = 16) -> Outcome | None:
    """The grid, sound or damaged, in a value that may as well be a setting or a remark."""
    if isinstance(value, list):
        if not (is_array(value) and may_be_a_grid(value)):
            return None
    elif isinstance(value, dict):
        if not editor_of(value):
            return None
    elif not shortest <= len(text := as_text(value)) <= MAX_LINE or cell_count(text) < 4:
        return None
    try:
        return puzzle_in(value, size)
    except InputError as error:
        is_meant = isinstance(value, list | dict) or is_grid_like(text)
        return (
            error
            if is_meant or ("\n" in text and digit_count(text) + text.count(".") > 60)
            else None
        )


def key_in(value: Any, puzzle: Position) -> str | None:
    """The answer key in a field that is named as one, in the puzzle's symbols."""
    size, area = puzzle.size, puzzle.shape.area
    if isinstance(value, list) and value and not is_array(value):
        value = value[-1]  # A list of solutions.
    if is_empty(value) or isinstance(value, bool | dict):
        return None
    if isinstance(value, list):
        return as_key_of(
            grid_from(array_position(value, size, KEY).givens, "key", size), puzzle.givens
        )
    text = as_text(value).strip()
    if len(text) == area and not text.strip(puzzle.shape.symbols):
        return text
    if len(text) < area or (len(text) < area + 9 and len(text.split()) == 1):
        return as_key_of(grid_from(tidy(text).strip("'=\""), KEY, size), puzzle.givens)
    try:
        found = puzzle_in(text, size)
    except InputError as error:
        raise InputError(error.cause.replace("the puzzle", f"the {KEY}")) from None
    return as_key_of(grid_from(found.answer_key or found.digits, "key", size), puzzle.givens)


def _outcomes_in(text: str, size: int | None) -> list[Outcome]:
    parts = Scanner(Lines.of(text, reading=Reading(size=size))).parts()
    return [each for each in parts if isinstance(each, Position | InputError)]
