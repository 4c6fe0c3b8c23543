"""Objects that are no record of one puzzle, but hold several."""

import re
from itertools import islice
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.arrays import (
    is_array,
)
from sudoku_cp.formats.books import MOST_WAITING
from sudoku_cp.formats.cursor import Record, amended, printable
from sudoku_cp.formats.fields import (
    Roles,
    named_as_key,
    named_as_puzzle,
    with_other_grid,
)
from sudoku_cp.formats.pairs import extends, is_full
from sudoku_cp.formats.spelling import filled
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

# Lists of games in progress, beside the list of their puzzles.
_GAMES = "(?i)saved|saves|current|progress"


def is_collection(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and not is_array(value))


def holds_several(
    roles: Roles, names: list[str], values: list[Any], found: dict[int, list[Record]]
) -> bool:
    """Whether the object is no record, but a shelf of them."""
    if roles.puzzle not in found:
        return is_collection(values[roles.puzzle]) or any(len(f) > 1 for f in found.values())
    puzzle = found[roles.puzzle][0]
    if len(found[roles.puzzle]) > 1:
        return True
    if roles.puzzle in named_as_puzzle(names) and not is_collection(values[roles.puzzle]):
        return False
    others = (records for at, records in found.items() if at not in roles[:2])
    return any(len(each) > 1 or _is_foreign(each[0], puzzle) for each in others)


def _is_foreign(other: Record, puzzle: Record) -> bool:
    if isinstance(other, InputError) or isinstance(puzzle, InputError):
        return (
            isinstance(puzzle, InputError) and isinstance(other, Position) and BLANK in other.givens
        )
    return not (
        is_full(other.givens) or extends(other.givens, puzzle.givens) or not filled(other.givens)
    )


def _is_full(record: Record) -> bool:
    return isinstance(record, Position) and is_full(record.givens)


def gathered(names: list[str], values: list[Any], found: dict[int, list[Record]]) -> list[Record]:
    """The records of all the fields. Keys and games in progress go to their puzzles."""
    keys = {at for at in found if re.match("(?i)solution|answer", names[at])}
    keys.update(named_as_key(names))
    for at, (first, *more) in found.items():
        if not (more or is_collection(values[at])):
            found[at] = [amended(first, name=printable(names[at]))]
    full = {at for at, each in found.items() if len(each) == 1 and _is_full(each[0])}
    later = [at for at in found if at in keys or at in full or re.search(_GAMES, names[at])]
    records = [record for at in found if at not in later for record in found[at]]
    boards = {
        at: each.shape.board_of(each.givens)
        for at, each in enumerate(islice(records, MOST_WAITING) if later else ())
        if isinstance(each, Position)
    }
    for at in later:
        for other in found[at]:
            board = other.shape.board_of(other.digits) if isinstance(other, Position) else 0
            owner = next((i for i, givens in boards.items() if givens & board == givens != 0), None)
            if owner is not None and isinstance(puzzle := records[owner], Position):
                records[owner] = with_other_grid(puzzle, names[at], other)
            elif at not in keys:
                records.append(other)
    return records
