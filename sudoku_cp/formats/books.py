"""Answer keys that stand apart from their puzzles, as at the back of a book."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Record
from sudoku_cp.formats.pairs import is_key_title
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

# So many records wait for a key, which keeps a file of any size a stream.
MOST_WAITING = 2_000
# Among so many puzzles, only a grid that fits this well is a key without a title to say so.
_FEWEST_SHARED, _MOST_MISPRINTS = 15, 2


@dataclass
class _Waiting:
    record: Record
    # The givens of a puzzle that has no key yet, and the number in its name.
    board: int = 0
    number: str | None = None
    size: int = 9


def with_distant_keys(records: Iterable[tuple[Record, bool]]) -> Iterator[Record]:
    """Each record comes with whether it may wait for a key, or be one. A puzzle that may not
    ends the wait for all before it, so lines and table rows are never held back."""
    waiting: deque[_Waiting] = deque()
    has_puzzles = has_keys = False
    for record, may_wait in records:
        entry = _Waiting(record)
        if isinstance(record, Position):
            if BLANK in record.givens or not may_wait:
                has_puzzles, has_keys = True, False
                if may_wait and record.answer_key is None:
                    board = record.shape.board_of(record.givens)
                    entry = _Waiting(record, board, _number_in(record.name), record.size)
            elif _give_key(record, waiting):
                has_keys = True
                continue
            elif has_puzzles and (has_keys or is_key_title(record.name)):
                entry = _Waiting(_stray_key(record))
        waiting.append(entry)
        must_flush = not may_wait and isinstance(record, Position)
        while waiting and (must_flush or not waiting[0].board or len(waiting) > MOST_WAITING):
            yield waiting.popleft().record
    yield from (each.record for each in waiting)


def _give_key(key: Position, waiting: deque[_Waiting]) -> bool:
    """Give the full grid to the puzzle that its title names, or else to the one that it solves."""
    board, number = key.shape.board_of(key.givens), _number_in(key.name)

    def misprints(each: _Waiting) -> int:
        return (each.board & ~board).bit_count()

    keyless = [each for each in waiting if each.board and each.size == key.size]
    named = [each for each in keyless if number and each.number == number]
    if not is_key_title(key.name):
        named = [each for each in named if getattr(each.record, "name", None) == key.name]
    owners = named or [
        each
        for each in keyless
        if (wrong := misprints(each)) <= _MOST_MISPRINTS
        and ((each.board & board).bit_count() >= _FEWEST_SHARED or (key.size < 9 and not wrong))
    ]
    if not owners:
        return False
    owner = min(owners, key=misprints)
    assert isinstance(owner.record, Position)
    owner.record, owner.board = replace(owner.record, answer_key=key.givens), 0
    return True


def _number_in(title: str | None) -> str | None:
    found = re.search("[1-9][0-9]*|0(?![0-9])", title or "")
    return found[0] if found else None


def _stray_key(key: Position) -> InputError:
    cause = (
        "this looks like an answer key, but no puzzle above takes it: "
        "title the two like 'Puzzle 7' and 'Solution 7', or put them on one line"
    )
    return InputError(cause, key.source, key.line)
