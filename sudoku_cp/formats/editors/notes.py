"""What an editor stores about a puzzle: its title, its solution, and SudokuPad's other notes."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt, printable
from sudoku_cp.formats.editors.values import number_in
from sudoku_cp.geometry.cells import symbol_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position

# SudokuPad takes a cage with such a text for a note on the puzzle.
NOTE = r"(?s)\s*([A-Za-z]\w*):\s*(.*)"
SWITCHES = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "nonconsecutive": "non-consecutive",
}
_PLAIN_NOTES = r"title|author|rules|solution|source|msg\w*"


@contextmanager
def naming(editor: str, title: object) -> Iterator[None]:
    """Its errors say which puzzle they are about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"in the {editor} puzzle, {error.cause}", name=label_of(title)) from None
    except RecursionError:
        raise InputError(f"the {editor} puzzle is nested too deeply") from None


def label_of(value: object) -> str | None:
    """A title or an author, on one line."""
    return printable(" ".join(str(value).split())) or None if isinstance(value, str | int) else None


def joined(value: object) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)


def is_fog(clue: str) -> bool:
    return clue.lower() in ("fow", "foglight")


def other_notes(notes: Mapping[str, str]) -> Iterator[str]:
    for name, text in notes.items():
        if not re.fullmatch(_PLAIN_NOTES, name):
            yield f"the text {excerpt(printable(f'{name}: {text}'))}"


def with_solution(position: Position, solution: object) -> Position:
    key = _answer_key(solution, position.shape)
    # An editor may store the empty grid.
    if key or not solution or (isinstance(solution, list) and not any(map(number_in, solution))):
        return replace(position, answer_key=key)
    lack = f"its stored solution is not a full grid of digits 1 to {position.size}"
    return replace(position, warnings=(*position.warnings, f"{lack}, and is not compared"))


def _answer_key(solution: object, shape: Shape) -> str | None:
    if not isinstance(solution, list | str) or len(solution) != shape.area:
        return None
    if isinstance(solution, str):
        key = solution.upper()
        return key if not key.strip(shape.symbols) and shape.spells(key) else None
    digits = [number_in(value) or 0 for value in solution]
    return "".join(map(symbol_of, digits)) if set(digits) <= set(shape.digits) else None
