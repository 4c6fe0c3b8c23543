"""Records with named fields, as in a table or JSON: which field is what, and how one is read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.codes import read_code
from sudoku_cp.formats.cursor import Lines, Record, excerpt, tidy
from sudoku_cp.formats.fpuzzles import read_fpuzzles
from sudoku_cp.formats.hodoku import read_hodoku
from sudoku_cp.formats.iss import read_iss
from sudoku_cp.formats.lines import read_line, refuse_broken
from sudoku_cp.formats.links import read_link
from sudoku_cp.formats.options import Reading
from sudoku_cp.formats.pairs import as_key_of, extends, is_full, is_key_for, solves
from sudoku_cp.formats.rule_fields import plain_name
from sudoku_cp.formats.rules import with_warnings
from sudoku_cp.formats.solo import read_solo
from sudoku_cp.formats.spelling import cell_count, filled, plain_grid
from sudoku_cp.formats.symbols import FEW_CLASHES, KEY, clash_count, grid_from, puzzle_from
from sudoku_cp.formats.text import MAX_LINE, split_lines
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.model.position import Position

# Each list is in order of preference. The loose names may as well hold a game in progress.
_LOOSE_NAMES = "sudoku grid board input value cell"
_PUZZLE_NAMES = (
    f"puzzle givens quiz quizze question problem mission clue unsolved initial start {_LOOSE_NAMES}"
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
    return _named(tuple(names), _PUZZLE_NAMES)


def named_as_key(names: Sequence[str]) -> list[int]:
    return _named(tuple(names), _KEY_NAMES)


def label_among(names: Sequence[str], taken: Iterable[int]) -> int | None:
    labels = _named(tuple(names), _LABEL_NAMES)
    return next(iter(sorted(set(labels).difference(taken), key=labels.index)), None)


def find_roles(names: Sequence[str], grids: dict[int, str]) -> Roles | None:
    """Tell the fields apart by the `grids` that some of them hold, and then by name."""
    named, keys = named_as_puzzle(names), named_as_key(names)
    if named:
        grids = {index: grid for index, grid in grids.items() if not _is_canonical(names[index])}
    by_clues = sorted(grids, key=lambda index: filled(grids[index]) or len(grids[index]))
    others = [index for index in by_clues if index not in keys]
    if sound := [index for index in named if index in grids]:
        is_loose = sound[0] in _named(tuple(names), _LOOSE_NAMES)
        starts = (i for i in by_clues if _is_start_of(grids[sound[0]], grids[i], is_loose=is_loose))
        puzzle = next(starts, sound[0])
    elif named and (not others or is_key_for(grids[others[0]], grids[others[0]])):
        puzzle = named[0]
    elif others and _are_one_game([grids[index] for index in others]):
        puzzle = others[0]
    else:
        return None
    keys = [index for index in keys if index != puzzle]
    if not keys:
        keys = [i for i in sorted(grids) if is_full(grids[i]) and grids[i] != grids.get(puzzle)]
        keys.sort(key=lambda index: not solves(grids[index], grids.get(puzzle, "")))
    return Roles(puzzle, keys[0] if keys else None, label_among(names, {puzzle, *grids}))


def _is_canonical(name: str) -> bool:
    """Whether the field is the puzzle in another guise, as `batch` writes it or keeps it."""
    return plain_name(name).replace("input", "") == "canonical"


def _is_start_of(named: str, grid: str, *, is_loose: bool) -> bool:
    """Whether a grid is the puzzle, though another has the name of one."""
    size = int(len(grid) ** 0.5)
    if len(grid) != len(named) or not size <= filled(grid) < filled(named):
        return False
    if is_full(named):
        return clash_count(grid, usual_shape(size)) <= FEW_CLASHES
    return is_loose and extends(named, grid)


def _are_one_game(grids: list[str]) -> bool:
    first, *later = grids
    if later and (is_full(first) or set(later) == {first}):
        return False
    return all(is_full(grid) or extends(grid, first) or not filled(grid) for grid in later)


def with_other_grid(position: Position, name: str, other: Record) -> Position:
    """A further grid of the record is its key or a player's work, or else is not passed over in
    silence."""
    if _is_canonical(name):
        return position
    if isinstance(other, Position) and other.size == position.size:
        grid = as_key_of(other.digits, position.givens)
        if is_full(grid) and grid != position.givens:
            return position if position.answer_key else replace(position, answer_key=grid)
        if other.excluded or not filled(grid) or extends(position.digits, grid):
            return position
        is_entries = plain_name(name) == "entries" and not position.has_work
        if is_entries or extends(grid, position.digits):
            return position.with_work(position.with_givens(grid))
        if clash_count(grid, position.shape) > position.size:
            return position  # A mask, or numbers of another kind.
    why = other.cause if isinstance(other, InputError) else "it is another puzzle"
    return with_warnings(position, f"the field {excerpt(name)} was passed over: {why}")


def read_field(text: str, size: int | None = None) -> Position:
    """The one puzzle in a field, in any form."""
    if grid := plain_grid(text):
        return Position(grid)
    if len(text) > MAX_LINE:
        raise InputError(f"the puzzle is over the limit of {MAX_LINE:,} characters")
    line = " ".join(tidy(text).split())
    if not line:
        raise InputError("the puzzle is empty")
    try:
        if line[0] != "{":
            if variant := read_fpuzzles(line, Lines((), None)) or read_iss(line, Lines((), None)):
                return variant[0]
            for read in (read_link, read_solo, read_hodoku, read_code, read_line):
                if position := read(line, size):
                    return position
        if (len(line) >= 16 and cell_count(line) == len(line)) or "E+" in line[-5:].upper():
            return puzzle_from(line, size)
        refuse_broken(line)
        raise InputError(f"the puzzle is not a grid: {excerpt(line)}")
    except InputError:
        found = records_in(text, size) if len(line) > 18 else []
        if len(found) == 1 and isinstance(found[0], Position):
            return found[0]
        raise


def records_in(text: str, size: int | None) -> list[Record]:
    """Those of a text that stands in a field, and may have prose around its grids."""
    from sudoku_cp.formats.scanning import records_found

    found = list(records_found(Lines(split_lines(text), None, reading=Reading(size=size))))
    # The words above a grid in a message are no name.
    if len(found) == 1 and isinstance(found[0], Position) and "\n" in text:
        return [replace(found[0], name=None)]
    return found


def read_key(text: str, puzzle: Position) -> str | None:
    text = text.strip()
    if len(text) == puzzle.shape.area and not text.strip(puzzle.shape.symbols):
        return text
    if text.lower() in NO_KEY:
        return None
    if len(text) < puzzle.shape.area or (len(text) < puzzle.shape.area + 9 and " " not in text):
        grid = grid_from(tidy(text).strip("'=\""), KEY, puzzle.size)
    else:
        try:
            grid = grid_from(read_field(text, puzzle.size).digits, "key", puzzle.size)
        except InputError as error:
            raise InputError(error.cause.replace("the puzzle", f"the {KEY}")) from None
    return as_key_of(grid, puzzle.givens)


@lru_cache(maxsize=64)
def _named(names: tuple[str, ...], choices: str) -> list[int]:
    plain = [re.sub("s$", "", plain_name(name)) for name in names]
    wanted = [choice.removesuffix("s") for choice in choices.split()]
    return [index for choice in wanted for index, name in enumerate(plain) if name == choice]
