"""A record that is a killer. It needs no grid, as its cages may say everything."""

from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.editors import editor_of
from sudoku_cp.formats.fields import own
from sudoku_cp.formats.fields.names import KEY, PUZZLE, named, role_of
from sudoku_cp.formats.fields.record import Fields, Record
from sudoku_cp.formats.fields.rules import stated_in
from sudoku_cp.formats.fields.values import grid_in, is_empty
from sudoku_cp.formats.killers import may_hold_cages
from sudoku_cp.formats.rules import NOTHING, Stated
from sudoku_cp.geometry.cells import BLANK


def killer_record(fields: Fields, outer: Stated, size: int | None) -> Record | None:
    """Its other fields, with the cages among what is stated of them."""
    fields = [inner for each in fields for inner in _opened(*each)]
    if not any(may_hold_cages(*each) for each in fields) or _has_own_rules(dict(fields)):
        return None
    from sudoku_cp.formats.killers.fields import cages_in

    size = stated_in(each for each in fields if role_of(each[0]) == "size").size or size
    if not (found := cages_in(fields, size)):
        return None
    cages, taken = found
    rest = [(name, value) for name, value in fields if name not in taken and not is_empty(value)]
    if not any(grid_in(value, size) for name, value in rest if not named([name], KEY)):
        size = cages.size_or(size)
        rest.insert(0, ("puzzle", f"{BLANK * size**2} {size}x{size}"))
    size = cages.size_or(size) if cages.layouts[0].is_full else size
    return Record(rest, outer | Stated(size=size, cages=cages))


def is_killer(value: Any, size: int | None) -> bool:
    """Whether a value is one killer, sound or not."""
    if not isinstance(value, list | dict):
        return False
    fields = list(value.items()) if isinstance(value, dict) else [("item", value)]
    try:
        return killer_record(fields, NOTHING, size) is not None
    except InputError:
        return any(may_hold_cages(*each) for each in fields)


def _opened(name: str, value: Any) -> Fields:
    """The `puzzle` may be an object, with the cages and the givens."""
    if isinstance(value, dict) and named([name], [*PUZZLE, "killer"]) and not _has_own_rules(value):
        is_of_fields = all(key.isidentifier() and key[1:] for key in value)
        if is_of_fields and any(may_hold_cages(*each) for each in value.items()):
            return list(value.items())
    return [(name, value)]


def _has_own_rules(record: dict[str, Any]) -> bool:
    return own.is_own(record) or editor_of(record) is not None
