"""Finding the grids in a tree of values, however deep they lie and whatever they are called."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.arrays import (
    array_position,
    is_array,
    is_mask,
    may_be_a_grid,
    with_fixed_cells,
)
from sudoku_cp.formats.cursor import Record, amended, printable
from sudoku_cp.formats.documents import as_text
from sudoku_cp.formats.fields import (
    Roles,
    find_roles,
    label_among,
    named_as_puzzle,
    read_field,
    read_key,
    records_in,
    with_other_grid,
)
from sudoku_cp.formats.fpuzzles import fpuzzles_in
from sudoku_cp.formats.own_json import RULE_FIELDS, has_own_rules, with_own_fields
from sudoku_cp.formats.pairs import as_key_of, is_full, solves
from sudoku_cp.formats.rule_fields import rule_role, stated_in_fields
from sudoku_cp.formats.rules import Stated, is_region_map, under
from sudoku_cp.formats.shelves import gathered, holds_several, is_collection
from sudoku_cp.formats.spelling import SIDES
from sudoku_cp.formats.symbols import KEY, grid_from
from sudoku_cp.formats.text import MAX_LINE
from sudoku_cp.model.position import Position

_NO_PUZZLE = "the JSON value holds no puzzle"
# What our own results and positions hold besides their puzzle.
_NO_GRIDS = ("candidates", "erased", "excluded", "warnings")
_Object = dict[str, Any]


class Tree(NamedTuple):
    """`size` is the one that was stated, here or further up."""

    size: int | None
    keep_fields: bool = False

    def whole(self, value: Any) -> list[Record]:
        """The records of a value that is meant to hold some, or else why it has none."""
        if isinstance(value, list) and not (is_array(value) or is_conversation(value)):
            return [record for at, item in enumerate(value) for record in self.item(item, at)]
        if isinstance(value, dict):
            return self._object(value, is_expected=True) or [InputError(_NO_PUZZLE)]
        if is_conversation(value):
            return self._found(value) or [InputError(_NO_PUZZLE)]
        return [self._one(value)]

    def item(self, item: Any, index: int) -> list[Record]:
        return _numbered(self.whole(item), index)

    def _one(self, value: Any) -> Record:
        try:
            if isinstance(value, list):
                return array_position(value, self.size)
            return read_field(str(value or ""), self.size)
        except InputError as error:
            return error

    def _found(self, value: Any) -> list[Record]:
        """The records of a value that may as well be a setting or a remark."""
        if isinstance(value, dict):
            return self._object(value)
        if is_conversation(value):
            return self._object({f"message {at}": each for at, each in enumerate(value, 1)})
        if isinstance(value, list) and is_array(value):
            return [self._one(value)] if may_be_a_grid(value) else []
        if isinstance(value, list):
            return self._list(value)
        return self._text(value) if isinstance(value, str) else []

    def _text(self, text: str) -> list[Record]:
        cells = len(re.findall("[0-9.]", text[:MAX_LINE]))
        if cells < 4 or not 16 <= len(text) <= MAX_LINE:
            return []
        if isinstance(record := self._one(text), Position):
            return [record]
        found = records_in(text, self.size) if "\n" in text and cells > 16 else []
        if sound := [each for each in found if isinstance(each, Position)]:
            return list(dict.fromkeys(sound))
        return [record] if cells >= 0.4 * len(text) > 14 else found[:1] * (cells > 60)

    def _list(self, items: list[Any]) -> list[Record]:
        """Under an unknown name, a list is a list of puzzles if any item is one."""
        found = list(map(self._found, items))
        if not any(found):
            return []
        records = [
            record
            for at, item in enumerate(items)
            for record in _numbered(found[at] or self._why_none(item), at)
        ]
        puzzle, key = records[0], records[-1]
        if isinstance(puzzle, Position) and isinstance(key, Position) and len(records) == 2:
            is_pair = not puzzle.answer_key and solves(key.givens, puzzle.givens)
            return [replace(puzzle, answer_key=key.givens)] if is_pair else records
        return records

    def _why_none(self, item: Any) -> list[Record]:
        if isinstance(item, dict):
            names = list(item)
            named = [item[names[at]] for at in named_as_puzzle(names)]
            if not named or is_collection(named[0]):
                return [self._described(InputError(_NO_PUZZLE), item)]
            return [self._described(self._one(named[0]), item)]
        return [InputError(_NO_PUZZLE) if is_collection(item) else self._one(item)]

    def _object(self, record: _Object, *, is_expected: bool = False) -> list[Record]:
        try:
            if variant := fpuzzles_in(record):
                return [variant]
            skipped = RULE_FIELDS if has_own_rules(record) else ()
            stated = stated_in_fields(pair for pair in record.items() if pair[0] not in skipped)
            size = (stated | stated_in_fields([("size", record.get("size"))])).size_or(self.size)
            found = self._replace(size=size)._records(record, stated)
        except InputError as error:
            found = [self._described(error, record)]
        return found or (self._why_none(record) if is_expected else [])

    def _records(self, record: _Object, stated: Stated) -> list[Record]:
        names, values = list(record), list(record.values())
        named = named_as_puzzle(names)
        found: dict[int, list[Record]] = {}
        for at, (name, value) in enumerate(record.items()):
            if name in _NO_GRIDS or rule_role(name) not in (None, "remark"):
                continue
            if records := self._found(value):
                found[at] = records
            elif isinstance(value, dict) and name != "settings":
                stated |= stated_in_fields(value.items())
            elif at in named and isinstance(each := self._quietly(value), Position):
                found[at] = [each]
        sole = {at: each[0] for at, each in found.items() if len(each) == 1}
        grids = {at: each.givens for at, each in sole.items() if isinstance(each, Position)}
        if maps := [at for at in grids if _is_map(values[at])]:
            stated |= stated_in_fields([("regions", values[maps[0]])])
            del found[maps[0]], grids[maps[0]], sole[maps[0]]
        for at in [at for at, grid in grids.items() if is_mask(grid)]:
            del found[at], grids[at]
        roles = find_roles(names, grids) if found else None
        if roles and roles.answer_key is not None:
            puzzles, keys = values[roles.puzzle], values[roles.answer_key]
            if _is_column(puzzles, found.get(roles.puzzle)) and is_collection(keys):
                return [under(stated, each) for each in self._paired(puzzles, keys)]
        if roles is None or holds_several(roles, names, values, found):
            return [under(stated, each) for each in gathered(names, values, found)]
        return [self._described(self._record(record, roles, found, stated), record)]

    def _quietly(self, value: Any) -> Record | None:
        """A short form, such as a code or a list of clues, counts only under a puzzle's name."""
        return self._one(value) if value and not is_collection(value) else None

    def _record(
        self, record: _Object, roles: Roles, found: dict[int, list[Record]], stated: Stated
    ) -> Position:
        names, values = list(record), list(record.values())
        others = {at: each for at, each in found.items() if at != roles.puzzle}
        position = (found.get(roles.puzzle) or [self._one(values[roles.puzzle])])[0]
        errors = [e for each in others.values() for e in each if isinstance(e, InputError)]
        # A full grid beside a damaged one is its key, and no puzzle.
        if isinstance(position, InputError) or (is_full(position.givens) and errors):
            raise position if isinstance(position, InputError) else errors[0]
        position = with_own_fields(stated.on(with_fixed_cells(position, record)), record)
        if roles.answer_key is not None:
            key = _key(values[roles.answer_key], others.pop(roles.answer_key, []), position)
            position = replace(position, answer_key=key or position.answer_key)
        for at, records in others.items():
            if isinstance(records[0], Position) or isinstance(values[at], str):
                position = with_other_grid(position, names[at], records[0])
        label = None if roles.name is None else values[roles.name]
        is_named = label and isinstance(label, str) and not is_collection(values[roles.puzzle])
        return replace(position, name=printable(str(label))) if is_named else position

    def _paired(self, puzzles: Any, keys: Any) -> list[Record]:
        """Two columns: lists side by side, or objects with the same names."""
        if len(puzzles) != len(keys):
            raise InputError(f"there are {len(puzzles)} puzzles, but {len(keys)} answer keys")
        by_name = isinstance(puzzles, dict)
        if by_name != isinstance(keys, dict) or (by_name and puzzles.keys() != keys.keys()):
            raise InputError("the puzzles and the answer keys do not have the same names")
        records = []
        for index, place in enumerate(puzzles if by_name else range(len(puzzles))):
            puzzle, key = puzzles[place], keys[place]
            item = puzzle if isinstance(puzzle, dict) else {"puzzle": puzzle}
            key = key if isinstance(key, dict) else {"solution": key}
            records += self.item(({"name": place} if by_name else {}) | key | item, index)
        return records

    def _described(self, found: Record, record: _Object) -> Record:
        """With the object's fields, and for an error with its name."""
        if isinstance(found, InputError) and not found.name:
            names = list(record)
            label = label_among(names, named_as_puzzle(names))
            name = None if label is None else record[names[label]]
            found = amended(found, name=printable(name) if isinstance(name, str) else None)
        if self.keep_fields and not found.fields:
            found = amended(found, fields=tuple((k, as_text(v)) for k, v in record.items()))
        return found


def is_conversation(value: Any) -> bool:
    """Whether a list is the messages of one exchange, as in a model's training data."""
    head = value[0] if isinstance(value, list) and value else None
    return isinstance(head, dict) and ("role" in head or {"from", "value"} <= head.keys())


def _numbered(records: list[Record], index: int) -> list[Record]:
    return [
        InputError(f"item {index + 1} of the list: {each}", name=each.name, fields=each.fields)
        if isinstance(each, InputError)
        else each
        for each in records
    ]


def _is_column(value: Any, records: list[Record] | None) -> bool:
    return is_collection(value) and len(value) == len(records or ()) and len(value) > 1


def _is_map(value: Any) -> bool:
    return isinstance(value, str) and len(value) in SIDES and is_region_map(value)


def _key(value: Any, found: list[Record], puzzle: Position) -> str | None:
    if found and isinstance(last := found[-1], Position) and not _is_plain(value, puzzle):
        key = grid_from(last.answer_key or last.digits, "key", puzzle.size)
    elif isinstance(value, list) and value and is_array(value):
        key = grid_from(array_position(value, puzzle.size, KEY).givens, "key", puzzle.size)
    else:
        return read_key(value, puzzle) if isinstance(value, str) else None
    return as_key_of(key, puzzle.givens)


def _is_plain(value: Any, puzzle: Position) -> bool:
    return isinstance(value, str) and len(value) <= puzzle.shape.area
