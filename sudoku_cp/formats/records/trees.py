"""The records in a tree of values, as JSON and Python have them, however deep they lie."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.lists import is_array
from sudoku_cp.formats.cells.pairs import is_full, solves
from sudoku_cp.formats.cursor import Outcome, amended
from sudoku_cp.formats.fields import own
from sudoku_cp.formats.fields.names import KEY, LABEL, PUZZLE, named, role_of
from sudoku_cp.formats.fields.record import Record, label_among, name_in, position_of
from sudoku_cp.formats.fields.rules import stated_in
from sudoku_cp.formats.fields.values import as_text, grid_in, parsed
from sudoku_cp.formats.fpuzzles import fpuzzles_in
from sudoku_cp.formats.options import MAX_NESTING, Reading
from sudoku_cp.formats.rules import NOTHING, Stated
from sudoku_cp.formats.runs import column_names
from sudoku_cp.model.position import Position

TOO_DEEP = f"lists or objects are nested deeper than the limit of {MAX_NESTING}"

_Object = dict[str, Any]
# One game has a puzzle, a key, and perhaps a state and a copy of one of them.
_MOST_GRIDS = 4
_MOST_VALUES = 100_000


class Tree:
    def __init__(self, size: int | None, reading: Reading) -> None:
        self._size, self._keeps_fields = size, reading.keep_fields

    def outcomes(self, value: Any, outer: Stated = NOTHING) -> Iterator[Outcome]:
        """At least one, for a value that is meant to hold some puzzles."""
        if _is_conversation(value):
            value = {f"message {at}": each for at, each in enumerate(value, 1)}
        if self.is_shelf(value):
            for index, item in enumerate(value):
                yield from self.item(item, index, outer)
        elif not isinstance(value, dict) or _is_fpuzzles(value):
            pair = isinstance(value, list) and not is_array(value)
            names = ("puzzle", "solution")
            yield self.row(list(zip(names, value if pair else [value], strict=False)), 0, outer)
        else:
            try:
                yield from self._object(value, outer)
            except InputError as error:
                yield error

    def is_shelf(self, value: Any) -> bool:
        """Whether it is a list of records, and not one grid, a conversation, or a pair."""
        if not isinstance(value, list) or is_array(value) or _is_conversation(value):
            return False
        grids = [grid_in(each, self._size) for each in value] if len(value) == 2 else []
        return not _are_puzzle_and_key(grids)

    def item(self, item: Any, index: int, outer: Stated = NOTHING) -> Iterator[Outcome]:
        for each in self.outcomes(item, outer):
            if isinstance(each, InputError):
                cause = f"item {index + 1} of the list: {each.cause}"
                each = InputError(cause, name=each.name, fields=each.fields)
            yield each

    def row(
        self, fields: list[tuple[str, Any]], puzzle: int | None, outer: Stated = NOTHING
    ) -> Outcome:
        """The outcome of fields that are one record, whatever they hold."""
        values = [(name, parsed(value)) for name, value in fields]
        inner = None if puzzle is None else values[puzzle][1]
        outcome: Outcome
        try:
            require_shallow([value for _, value in values])
            if isinstance(inner, dict) and own.is_own(inner):
                stated = {name: value for name, value in inner.items() if value is not None}
                record = Record([*(_beside(fields) | stated).items()], outer)
            elif own.is_own(dict(values)) or not any(_is_branch(value) for _, value in values):
                record = Record(values, outer, puzzle)
            else:
                leaves = list(self._leaves(values))
                record = Record(
                    leaves, outer, None if _is_branch(inner) else _place_of(leaves, values, puzzle)
                )
            outcome = position_of(record, self._size)
        except InputError as error:
            taken = {puzzle, *named([name for name, _ in values], PUZZLE)}
            label = label_among(values, taken)
            outcome = InputError(
                error.cause, name=None if label is None else name_in(values[label][1])
            )
        if self._keeps_fields:
            return amended(
                outcome,
                fields=tuple(
                    zip(
                        column_names([name for name, _ in fields]),
                        [as_text(value) for _, value in fields],
                        strict=True,
                    )
                ),
            )
        return outcome

    def _object(self, value: _Object, outer: Stated) -> Iterator[Outcome]:
        """An object is one record, two columns side by side, or a shelf of others."""
        value = _with_saved_games(value)
        names, values = list(value), list(value.values())
        puzzles, keys = ([values[at] for at in named(names, each)] for each in (PUZZLE, KEY))
        if own.is_own(value) or any(self._is_one_puzzle(each) for each in puzzles):
            yield self.row(list(value.items()), None, outer)
            return
        holders = {name: each for name, each in value.items() if self._holds_grids(name, each)}
        rest = [(name, each) for name, each in value.items() if name not in holders]
        if puzzles and keys and _is_column(puzzles[0]) and _is_column(keys[0]) and holders:
            for index, item in enumerate(_side_by_side(value, puzzles[0], keys[0])):
                yield from self.item(
                    item, index, outer | stated_in(each for each in rest if not _is_column(each[1]))
                )
        elif not holders or self._is_one_game(holders):
            yield self.row(list(value.items()), None, outer)
        else:
            outer |= stated_in(each for each in rest if not named([each[0]], LABEL))
            for name, each in holders.items():
                if not named([name], KEY):
                    is_leaf = not _is_branch(each)
                    yield from self.outcomes(
                        {"name": name, "puzzle": each} if is_leaf else each, outer
                    )

    def _is_one_puzzle(self, value: Any) -> bool:
        return not _is_branch(value) and grid_in(value, self._size) is not None

    def _holds_grids(self, name: str, value: Any) -> bool:
        return role_of(name) in (None, "remark", "suspect") and any(self._grids(value))

    def _grids(self, value: Any) -> Iterator[Outcome]:
        if not _is_branch(value):
            yield from filter(None, [grid_in(value, self._size)])
            return
        for name, each in _children(value):
            if role_of(name) in (None, "remark", "suspect"):
                yield from self._grids(each)

    def _is_one_game(self, holders: _Object) -> bool:
        """Whether all its grids are one puzzle and its key. Other grids are never merged."""
        if any(
            self.is_shelf(each) and (len(each) > 1 or len(holders) == 1)
            for each in holders.values()
        ):
            return False
        if len(holders) == 1 and all(isinstance(each, dict) for each in holders.values()):
            return False
        grids = list(islice(self._grids(holders), _MOST_GRIDS + 1))
        sound = {each.givens for each in grids if isinstance(each, Position)}
        full = set(filter(is_full, sound))
        damaged = sum(isinstance(each, InputError) for each in grids)
        return len(grids) <= _MOST_GRIDS and len(sound - full) + damaged <= 1 and len(full) <= 1

    def _leaves(
        self, fields: Iterable[tuple[str, Any]], above: str = ""
    ) -> Iterator[tuple[str, Any]]:
        """The fields, with each that holds grids further down replaced by its own.

        A grid takes the name of a puzzle or a key above it, and only the top has the label.
        """
        for name, value in fields:
            is_told = named([above], KEY) or (named([above], PUZZLE) and not named([name], KEY))
            if _is_branch(value) and self._holds_grids(name, value):
                yield from self._leaves(_children(value), above if is_told else name)
            elif is_told and grid_in(value, self._size):
                yield above, value
            elif (
                not (above and named([name], LABEL))
                or named([above], PUZZLE)
                or grid_in(value, self._size)
            ):
                yield name, value


def read_value(value: object, reading: Reading) -> list[Outcome]:
    """The puzzles in Python's nested or flat lists, an array or a dictionary."""
    try:
        plain = as_json(value)
    except InputError as error:
        return [error]
    if not isinstance(plain, list | dict):
        return [InputError(f"a puzzle is text or lists of cells, not {type(value).__name__}")]
    return list(Tree(reading.size, reading).outcomes(plain))


def as_json(value: Any, depth: int = 0, budget: Iterator[int] | None = None) -> Any:
    """The value as it would have come from JSON text."""
    budget = budget or iter(range(_MOST_VALUES))
    if depth > MAX_NESTING:
        raise InputError(TOO_DEEP)
    if next(budget, None) is None:
        raise InputError("the value is far too large to be one puzzle")
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()  # Iterating a data frame would give its column names.
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, int) and abs(value) > 10**99:
        return "a huge number"
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        if value and all(isinstance(key, tuple) for key in value):
            return as_json([[*key, item] for key, item in value.items()], depth, budget)
        return {str(key): as_json(item, depth + 1, budget) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes | set | frozenset):
        return [as_json(item, depth + 1, budget) for item in value]
    return as_text(value)


def require_shallow(value: Any) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        branches = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for branch in branches for each in branch if isinstance(each, list | dict)]
        if not level:
            return
    raise InputError(TOO_DEEP)


def _is_branch(value: Any) -> bool:
    """Whether it has values within it that are no cells of one grid."""
    if isinstance(value, dict):
        return bool(value) and not _is_fpuzzles(value)
    return isinstance(value, list) and not is_array(value)


def _is_column(value: Any) -> bool:
    """A list, or an object like those of pandas, whose names only tell its values apart."""
    if not _is_branch(value):
        return False
    return isinstance(value, list) or (
        len(value) > 1
        and not named(list(value), PUZZLE + KEY)
        and len(set(map(type, value.values())) - {type(None)}) == 1
    )


def _is_fpuzzles(value: _Object) -> bool:
    try:
        return fpuzzles_in(value) is not None
    except InputError:
        return True


def _children(value: Any) -> Iterable[tuple[str, Any]]:
    return value.items() if isinstance(value, dict) else (("item", each) for each in value)


def _place_of(
    leaves: list[tuple[str, Any]], fields: list[tuple[str, Any]], at: int | None
) -> int | None:
    return None if at is None else leaves.index(fields[at])


def _beside(fields: list[tuple[str, Any]]) -> _Object:
    """What the columns of a table add to a position of our own that stands in one of them."""
    return {name: value for name, value in fields if name in ("solution", "verdict")} | {
        "source": None,
        "name": name_in(dict(fields).get("name")),
    }


def _is_conversation(value: Any) -> bool:
    """Whether a list is the messages of one exchange, as in a model's training data."""
    head = value[0] if isinstance(value, list) and value else None
    return isinstance(head, dict) and ("role" in head or {"from", "value"} <= head.keys())


def _are_puzzle_and_key(grids: list[Outcome | None]) -> bool:
    puzzle, key = grids or (None, None)
    if not (isinstance(puzzle, Position) and isinstance(key, Position)):
        return False
    return not puzzle.answer_key and solves(key.givens, puzzle.givens)


def _side_by_side(record: _Object, puzzles: Any, keys: Any) -> Iterator[_Object]:
    """The rows of columns that are lists, or objects with the same names."""
    if len(puzzles) != len(keys):
        raise InputError(f"there are {len(puzzles)} puzzles, but {len(keys)} answer keys")
    by_name = isinstance(puzzles, dict)
    if by_name != isinstance(keys, dict) or (by_name and puzzles.keys() != keys.keys()):
        raise InputError("the puzzles and the answer keys do not have the same names")
    columns = {
        name: column
        for name, column in record.items()
        if type(column) is type(puzzles) and len(column) == len(puzzles)
        if not by_name or column.keys() == puzzles.keys()
    }
    for place in puzzles if by_name else range(len(puzzles)):
        row = {name: column[place] for name, column in columns.items()}
        yield ({"name": place} if by_name and not named(list(row), LABEL[:-2]) else {}) | row


def _with_saved_games(backup: _Object) -> _Object:
    """LibreSudoku lists the games in progress apart from their boards."""
    boards, games = backup.get("boards"), backup.get("savedGames")
    if not (isinstance(boards, list) and isinstance(games, list)):
        return backup
    if not all(isinstance(each, dict) for each in (*boards, *games)):
        return backup
    states = {str(game.get("uid")): game.get("currentBoard") for game in games}
    return {
        "boards": [
            board | {"currentBoard": states.get(str(board.get("uid", number)))}
            for number, board in enumerate(boards, 1)
        ]
    }
