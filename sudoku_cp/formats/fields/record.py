"""One record's fields to a position, for a table, JSON, XML and all the rest.

`position_of` accounts for every field. It is the puzzle, its key, work on it or its name; or else
`rules.stated_in` finds that it states a rule, is plainly no rule, or is unread.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.lists import is_mask, with_fixed_cells
from sudoku_cp.formats.cells.pairs import as_key_of, extends, is_full, is_key_for, solves
from sudoku_cp.formats.cells.spelling import filled
from sudoku_cp.formats.cells.symbols import FEW_CLASHES, clash_count
from sudoku_cp.formats.cursor import Outcome, excerpt, printable
from sudoku_cp.formats.escaping import unguarded
from sudoku_cp.formats.fields import own
from sudoku_cp.formats.fields.names import (
    KEY,
    LABEL,
    LOOSE,
    PUZZLE,
    SURE,
    is_canonical,
    named,
    role_of,
)
from sudoku_cp.formats.fields.rules import region_map, stated_in
from sudoku_cp.formats.fields.values import as_text, grid_in, is_empty, key_in, puzzle_in
from sudoku_cp.formats.rules import NOTHING, Stated, mentioned_rules, with_warnings
from sudoku_cp.model.position import Position

Fields = Sequence[tuple[str, Any]]
NO_PUZZLE = "the record holds no puzzle"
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
    names = [name for name, _ in fields]
    size = (stated_in(each for each in fields if _says_size(each[0])) | record.outer).size_or(size)
    puzzle, grids = _puzzle_among(record, size)
    position = grids.pop(puzzle, None) or puzzle_in(fields[puzzle][1], size)
    if isinstance(position, InputError):
        raise position
    key = _key_among(names, puzzle, position, grids)
    label = label_among(fields, {puzzle, key, *grids})
    for name, value in fields:
        position = with_fixed_cells(position, name, value)
    if key is not None:
        grids.pop(key, None)
        position = replace(
            position, answer_key=key_in(fields[key][1], position) or position.answer_key
        )

    others = []
    for at, (name, value) in enumerate(fields):
        if at in grids and (with_grid := _with_grid(position, name, value, grids[at])):
            position = with_grid
        elif at not in (puzzle, key, label) and name not in own.WORK_FIELDS:
            # A map of regions is known by its look, under any name.
            is_map = not role_of(name) and len(region_map(value) or "") == position.shape.area
            others.append(("regions" if is_map else name, value))
    stated = record.outer | stated_in(others)
    title = position.name if label is None else name_in(fields[label][1]) or position.name
    if own.is_batch_row(names):
        position = own.with_notes(position, by_name)
    elif position.extras is None:
        stated |= mentioned_rules(title)
    return own.with_work(stated.on(replace(position, name=title)), by_name)


def puzzle_field(fields: Fields, size: int | None) -> tuple[int, Outcome | None] | None:
    """Which field is the puzzle, and the grid that it holds, if any."""
    try:
        size = stated_in(each for each in fields if _says_size(each[0])).size_or(size)
        puzzle, grids = _puzzle_among(Record(fields), size)
    except InputError:
        return None
    return puzzle, grids.get(puzzle)


def label_among(fields: Fields, taken: set[int | None]) -> int | None:
    labels = named([name for name, _ in fields], LABEL)
    return next(
        (at for at in labels if at not in taken and not isinstance(fields[at][1], list | dict)),
        None,
    )


def name_in(value: Any) -> str | None:
    return printable(unguarded(as_text(value))) or None


def _says_size(name: str) -> bool:
    return role_of(name) in ("size", "blocks", "side", "regions", "tag", "rules")


def _puzzle_among(record: Record, size: int | None) -> tuple[int, dict[int, Outcome]]:
    """The puzzle's field, by its name and by what the fields hold, and each field's grid."""
    fields, names = record.fields, [name for name, _ in record.fields]
    candidates = named(names, PUZZLE) if record.puzzle is None else [record.puzzle]
    for at in candidates:
        name, value = fields[at]
        is_sure = record.puzzle is not None or bool(is_empty(value) and named([name], SURE))
        if (position := _named_grid(value, size, is_sure=is_sure)) is None:
            continue
        if isinstance(position, InputError):
            return at, {at: position}
        grids = _grids(fields, position.size, int(SHORTEST_GRID * position.shape.area), at)
        grids[at] = position
        starts = (
            other
            for other, grid in _by_clues(grids)
            if _is_start_of(position, grid, is_loose=bool(named([name], LOOSE)))
        )
        return (at if record.puzzle is not None else next(starts, at)), grids
    grids, keys = _grids(fields, size, 16, None), named(names, KEY)
    unnamed = [(at, grid) for at, grid in _by_clues(grids) if at not in keys]
    damaged = [at for at, grid in grids.items() if isinstance(grid, InputError) and at not in keys]
    # A full grid beside a missing or damaged one is its key, and no puzzle.
    if unnamed and not (
        (candidates or damaged) and is_key_for(unnamed[0][1].givens, unnamed[0][1].givens)
    ):
        return unnamed[0][0], grids
    if damaged or candidates:
        return (damaged or candidates)[0], grids
    raise InputError(NO_PUZZLE)


def _named_grid(value: Any, size: int | None, *, is_sure: bool) -> Outcome | None:
    """Under a puzzle's name, a short form such as a code counts too. A title does not."""
    try:
        return puzzle_in(value, size)
    except InputError as error:
        return error if is_sure else grid_in(value, size)


def _grids(
    fields: Fields, size: int | None, shortest: int, puzzle: int | None
) -> dict[int, Outcome]:
    grids: dict[int, Outcome] = {}
    for at, (name, value) in enumerate(fields):
        may_be_one = (
            role_of(name) in (None, "remark", "suspect") and name not in own.WORK_FIELDS[1:]
        )
        if at == puzzle or not may_be_one or (puzzle is not None and is_canonical(name)):
            continue
        grid = None if region_map(value) else grid_in(value, size, shortest)
        if grid is not None and not (isinstance(grid, Position) and is_mask(grid.givens)):
            grids[at] = grid
    return grids


def _by_clues(grids: dict[int, Outcome]) -> list[tuple[int, Position]]:
    """The sound ones, from the fewest clues up. An empty grid comes last."""
    sound = [(at, grid) for at, grid in grids.items() if isinstance(grid, Position)]
    return sorted(sound, key=lambda each: filled(each[1].givens) or len(each[1].givens))


def _is_start_of(named_grid: Position, other: Position, *, is_loose: bool) -> bool:
    """Whether the other grid is the puzzle, though this one has the name of one."""
    grid, start = named_grid.givens, other.givens
    if len(start) != len(grid) or not other.size <= filled(start) < filled(grid):
        return False
    if is_full(grid):
        return clash_count(start, other.shape) <= FEW_CLASHES
    return is_loose and extends(grid, start)


def _key_among(
    names: list[str], puzzle: int, position: Position, grids: dict[int, Outcome]
) -> int | None:
    if keys := [
        at
        for at in named(names, KEY)
        if at != puzzle and (at in grids or _is_surely_key(names[at]))
    ]:
        return next((at for at in keys if at in grids), keys[0])
    full = {at: grid.givens for at, grid in _by_clues(grids) if grid.size == position.size}
    full = {at: grid for at, grid in full.items() if is_full(grid) and grid != position.givens}
    return min(full, key=lambda at: (not solves(full[at], position.givens), at), default=None)


def _is_surely_key(name: str) -> bool:
    """A `key` may be an identifier, and `solved` a yes or a no."""
    return bool(named([name], KEY[:3]))


def _with_grid(position: Position, name: str, value: Any, other: Outcome) -> Position | None:
    """A further grid of the record is its key or a player's work, or else it is passed over."""
    if isinstance(other, Position) and other.size == position.size:
        grid = as_key_of(other.digits, position.givens)
        if is_full(grid) and grid != position.givens:
            return position if position.answer_key else replace(position, answer_key=grid)
        if other.excluded or not filled(grid) or extends(position.digits, grid):
            return position
        if (name == "entries" and not position.has_work) or extends(grid, position.digits):
            return position.with_work(position.with_givens(grid))
        if clash_count(grid, position.shape) > position.size:
            return None  # Numbers of another kind.
    elif position.size < 9 or role_of(name) or not isinstance(value, str):
        return None
    why = other.cause if isinstance(other, InputError) else "it is another puzzle"
    return with_warnings(position, f"the field {excerpt(name)} was passed over: {why}")
