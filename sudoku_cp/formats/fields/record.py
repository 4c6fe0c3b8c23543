"""One record's fields to a position, for a table, JSON, XML and all the rest.

`position_of` accounts for every field. It is the puzzle, its key, work on it or its name; or else
`rules.stated_in` finds that it states a rule, is plainly no rule, or is unread.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.lists import is_mask, with_fixed_cells
from sudoku_cp.formats.cells.pairs import extends, is_full, solves
from sudoku_cp.formats.cells.spelling import filled
from sudoku_cp.formats.cells.symbols import clash_count
from sudoku_cp.formats.cursor import Outcome, excerpt, printable
from sudoku_cp.formats.escaping import unguarded
from sudoku_cp.formats.fields import own
from sudoku_cp.formats.fields.names import (
    KEY,
    LABEL,
    LOOSE,
    PUZZLE,
    SURE,
    SURE_KEY,
    is_canonical,
    may_hold_grids,
    named,
    role_of,
)
from sudoku_cp.formats.fields.rules import region_map, stated_in
from sudoku_cp.formats.fields.values import as_text, grid_in, is_empty, key_in, puzzle_in
from sudoku_cp.formats.rules import NOTHING, Stated, mentioned_rules, with_warnings
from sudoku_cp.model.position import Position

Fields = Sequence[tuple[str, Any]]
# A shorter text beside a puzzle is no grid of its size, by cell.
SHORTEST_GRID = 0.8


class Record(NamedTuple):
    """`outer` is what the file says of all its puzzles. A table knows its `puzzle` field."""

    fields: Fields
    outer: Stated = NOTHING
    puzzle: int | None = None


def position_of(record: Record, size: int | None) -> Position:
    fields, by_name = record.fields, dict(record.fields)
    if own.is_own(by_name):
        return record.outer.on(own.own_position(by_name, size))
    puzzle, position, grids = puzzle_of(record, size)
    if isinstance(position, InputError):
        raise position
    key = _key_among(fields, position, grids, puzzle)
    if key is not None and (answer_key := key_in(fields[key][1], position)):
        position = replace(position, answer_key=answer_key)
    others = []
    for at, (name, value) in enumerate(fields):
        if at in (puzzle, key):
            continue
        position = with_fixed_cells(position, name, value)
        if at in grids and (with_grid := _with_grid(position, name, value, grids[at])):
            position = with_grid
        elif name not in own.WORK_FIELDS:
            # A map of regions is known by its look, under any name.
            is_map = not role_of(name) and len(region_map(value) or "") == position.shape.area
            others.append(("regions" if is_map else name, value))
    title = name_among(fields, {puzzle, key, *grids}) or position.name
    stated = record.outer | stated_in(others)
    if own.is_batch_row(list(by_name)):
        position = own.with_notes(position, by_name)
    elif position.extras is None:
        stated |= mentioned_rules(title)
    return own.with_work(stated.on(replace(position, name=title)), by_name)


def puzzle_of(record: Record, size: int | None) -> tuple[int | None, Outcome, dict[int, Outcome]]:
    """Which field is the puzzle, what it holds, and the grids of the other fields."""
    fields, names = record.fields, [name for name, _ in record.fields]
    sizing = (each for each in fields if role_of(each[0]) not in (None, "remark", "suspect"))
    size = (stated_in(sizing) | record.outer).size_or(size)
    candidates = named(names, PUZZLE) if record.puzzle is None else [record.puzzle]
    for at in candidates:
        name, value = fields[at]
        try:
            position = puzzle_in(value, size)
        except InputError as error:
            # Under such a name there may as well be a title or a count.
            is_meant = at == record.puzzle or (is_empty(value) and named([name], SURE))
            if is_meant or grid_in(value, size):
                return at, error, {}
            continue
        grids = _grids(fields, position.size, int(SHORTEST_GRID * position.shape.area), at)
        for other, grid in _by_clues(grids) if record.puzzle is None else ():
            if _is_start_of(position, grid, is_loose=bool(named([name], LOOSE))):
                return other, grids.pop(other), grids | {at: position}
        return at, position, grids
    grids, keys = _grids(fields, size, 16, None), named(names, KEY)
    damaged = [at for at, grid in grids.items() if isinstance(grid, InputError) and at not in keys]
    for at, grid in _by_clues(grids):
        # A full grid beside a missing or damaged one is its key, and no puzzle.
        if at not in keys and not ((candidates or damaged) and is_full(grid.givens)):
            return at, grids.pop(at), grids
    if damaged:
        return damaged[0], grids[damaged[0]], {}
    return next(iter(candidates), None), InputError("the record holds no puzzle"), {}


def name_among(fields: Fields, taken: set[int | None]) -> str | None:
    labels = (fields[at][1] for at in named([name for name, _ in fields], LABEL) if at not in taken)
    label = next((each for each in labels if not isinstance(each, list | dict)), None)
    return printable(unguarded(as_text(label))) or None


def _grids(fields: Fields, size: int | None, shortest: int, but: int | None) -> dict[int, Outcome]:
    grids: dict[int, Outcome] = {}
    for at, (name, value) in enumerate(fields):
        if at != but and may_hold_grids(name) and (but is None or not is_canonical(name)):
            grid = None if region_map(value) else grid_in(value, size, shortest)
            if grid is not None and not (isinstance(grid, Position) and is_mask(grid.givens)):
                grids[at] = grid
    return grids


def _by_clues(grids: dict[int, Outcome]) -> list[tuple[int, Position]]:
    """The sound ones, from the fewest clues up. An empty grid comes last."""
    sound = [(at, grid) for at, grid in grids.items() if isinstance(grid, Position)]
    return sorted(sound, key=lambda each: filled(each[1].givens) or len(each[1].givens))


def _is_start_of(named_grid: Position, other: Position, *, is_loose: bool) -> bool:
    """Whether the other grid is the puzzle, and this one only its solution or its state."""
    grid, start = named_grid.givens, other.givens
    is_earlier = len(start) == len(grid) and other.size <= filled(start) < filled(grid)
    return is_earlier and (solves(grid, start) or (is_loose and extends(grid, start)))


def _key_among(
    fields: Fields, position: Position, grids: dict[int, Outcome], puzzle: int | None
) -> int | None:
    """The field that is named as the key, or else a full grid, best one that solves the puzzle."""
    names = [name for name, _ in fields]
    keys = [at for at in named(names, KEY) if at in grids] + named(names, SURE_KEY)
    full = {
        at: grid.givens
        for at, grid in _by_clues(grids)
        if is_full(grid.givens) and grid.size == position.size and grid != position
    }
    keys += sorted(full, key=lambda at: (not solves(full[at], position.givens), at))
    return next((at for at in keys if at != puzzle), None)


def _with_grid(position: Position, name: str, value: Any, other: Outcome) -> Position | None:
    """A further grid of the record is a player's work, or else it is passed over."""
    if isinstance(other, Position) and other.size == position.size:
        grid = other.digits
        if is_full(grid) or other.excluded or not filled(grid) or extends(position.digits, grid):
            return position
        if (name == "entries" and not position.has_work) or extends(grid, position.digits):
            return position.with_work(position.with_givens(grid))
        if clash_count(grid, position.shape) > position.size:
            return None  # Numbers of another kind.
    elif position.size < 9 or role_of(name) or not isinstance(value, str):
        return None
    why = other.cause if isinstance(other, InputError) else "it is another puzzle"
    return with_warnings(position, f"the field {excerpt(name)} was passed over: {why}")
