"""The fields of a constraint as JSON values. A field's type says how it is spelled."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from sudoku_cp.english import listed
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import COLUMN_LETTERS, Shape

# Spelled `["1 2 3", "4 5 6"]`, or as lists of lists.
NumberLists = tuple[tuple[int, ...], ...]
# Spelled `["A1 B1", "C2 C3"]`.
CellPairs = tuple[tuple[Cell, Cell], ...]

_CELLS, _CELL_PAIRS, _NUMBER_LISTS = (
    (form, form | None) for form in (tuple[Cell, ...], CellPairs, NumberLists)
)
_LONGEST_TEXT = 5_000


def decoded(value: object, form: Any, what: str, shape: Shape) -> Any:
    """The value of the type `form` that a JSON value spells. `what` names it in an error."""
    if NoneType in get_args(form):
        return None if value is None else decoded(value, get_args(form)[0], what, shape)
    if form == tuple[Cell, ...]:
        return cells_named(value, shape)
    if form == CellPairs:
        return _pairs_named(value, shape)
    if form is int:
        return whole_number(value, what)
    if form == tuple[int, ...]:
        return _whole_numbers(value, what)
    if form == NumberLists:
        if not isinstance(value, list | tuple):
            raise InputError(f'{what} must be a list like ["1 2", "3 4"]')
        return tuple(_whole_numbers(each, what) for each in value)
    if form is str:
        return _text(value, what)
    if form is bool:
        if not isinstance(value, bool):
            raise InputError(f"{what} must be true or false")
        return value
    assert get_origin(form) is Literal, f"no JSON spells a {form}"
    return one_of(value, get_args(form), what)


def encoded(value: Any, form: Any, shape: Shape) -> Any:
    """The inverse of `decoded`, for any value but None."""
    if not isinstance(value, tuple):
        return value
    if form in _CELLS:
        return names_in_order(value, shape)
    if form in _CELL_PAIRS:
        return [names_in_order(pair, shape) for pair in value]
    if form in _NUMBER_LISTS:
        return list(map(_spaced, value))
    return list(value)


def require_fields(
    kind: str, fields: Mapping[str, Any], *names: str, optional: Iterable[str] = ()
) -> None:
    """A field that is passed over could be a rule that is dropped."""
    known = list(dict.fromkeys([*names, *optional]))
    if unknown := [str(name) for name in fields if name not in known]:
        its_own = f": it has {listed(known)}" if known else ""
        raise InputError(f"the rule {kind} has no field {unknown[0][:40]!r}{its_own}")
    if missing := [name for name in names if name not in fields]:
        raise InputError(f"the rule {kind} needs the field {missing[0]!r}")


def cells_named(names: object, shape: Shape) -> tuple[Cell, ...]:
    """The cells of a list like `["A1", "B1"]`, or of a text like `"A1 B1"` or `"r1c1 r1c2"`."""
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    if not isinstance(names, list | tuple):
        raise InputError('cells are a list like ["A1", "B1"]')
    return tuple(_cell_named(str(name), shape) for name in names)


def names_in_order(cells: Iterable[Cell], shape: Shape) -> str:
    """The inverse of `cells_named`."""
    return " ".join([shape.cell_names[cell] for cell in cells])


def line_named(fields: Mapping[str, Any], shape: Shape) -> tuple[Cell, ...]:
    """The cells of the `column` from the top, or else of the `row` from the left."""
    which = "column" if "column" in fields else "row"
    numbers = {spelled: n for n in range(shape.size) for spelled in (f"{n + 1}", f"{n + 1}.0")}
    if which == "column":
        numbers |= dict(zip(COLUMN_LETTERS, range(shape.size), strict=False))
    if (number := numbers.get(name := str(fields[which]).upper())) is None:
        raise InputError(f"{name[:20]!r} is no {which} of a {shape.size}x{shape.size} grid")
    if which == "column":
        return shape.cells[number :: shape.size]
    return shape.cells[number * shape.size :][: shape.size]


def line_fields(cells: Sequence[Cell], shape: Shape) -> dict[str, Any]:
    """The inverse of `line_named`, from either end."""
    row, column = shape.place_of(cells[0])
    return {"row": row + 1} if abs(cells[1] - cells[0]) == 1 else {"column": COLUMN_LETTERS[column]}


def whole_number(value: object, what: str) -> int:
    """Of a number like `12` or `12.0`, or of such a text."""
    if not (found := re.fullmatch(r"([0-9]{1,15})(?:\.0+)?", str(value))):
        raise InputError(f"{what} must be a whole number, not {str(value)[:20]!r}")
    return int(found[1])


def one_of(value: Any, choices: Sequence[str], what: str) -> Any:
    if value not in choices:
        quoted = (f'"{choice}"' for choice in choices)
        raise InputError(f"{what} must be {listed(quoted, 'or')}")
    return value


@lru_cache(maxsize=4096)
def _spaced(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))


def _cell_named(name: str, shape: Shape) -> Cell:
    plain = name.upper()
    if (rc := re.fullmatch("R([0-9]{1,2})C([0-9]{1,2})", plain)) and 0 < int(rc[2]) <= shape.size:
        plain = f"{COLUMN_LETTERS[int(rc[2]) - 1]}{int(rc[1])}"
    if plain not in shape.cell_named:
        raise InputError(f"{name[:20]!r} is no cell of a {shape.size}x{shape.size} grid")
    return shape.cell_named[plain]


def _pairs_named(names: object, shape: Shape) -> CellPairs:
    is_list = isinstance(names, list | tuple)
    pairs = [cells_named(pair, shape) for pair in names] if isinstance(names, list | tuple) else []
    if not is_list or any(len(pair) != 2 for pair in pairs):
        raise InputError('exceptions are a list of pairs like ["A1 B1", "C2 C3"]')
    return tuple((pair[0], pair[1]) for pair in pairs)


def _whole_numbers(values: object, what: str) -> tuple[int, ...]:
    """Of a list like `[1, 2]`, or of a text like `"1 2"`."""
    if not isinstance(values, list | tuple):
        values = str(values).replace(",", " ").split()
    return tuple(whole_number(value, f"each number in {what}") for value in values)


def _text(value: object, what: str) -> str:
    """It will stand in sentences, and in the comments of exported models: so on one line."""
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise InputError(f"{what} must be a text of at most {_LONGEST_TEXT:,} characters")
    if not (line := " ".join(value.split())).isprintable():
        raise InputError(f"{what} has a character that cannot be printed")
    return line
