"""The values of an editor's JSON, each checked for its type as it is taken."""

import re
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.geometry.shape import Shape

_LONGEST_LIST = 2_000
_LARGEST_MEASURE = 1_000


def listed(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise InputError(f"{name!r} must be a list, not {shown(value)}")
    if len(value) > _LONGEST_LIST:
        raise InputError(f"{name!r} is over the limit of {_LONGEST_LIST:,} items")
    return value


def objects_in(record: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = listed(record.get(key) or [], key)
    if not all(isinstance(item, dict) for item in items):
        raise InputError(f"each item of {key!r} must be an object")
    return items


def text_in(value: object) -> str:
    """As it is shown, which may be nothing."""
    if isinstance(value, list | dict | bool):
        raise InputError(f"a value is a number or a text, not {shown(value)}")
    return "" if value is None else str(value).strip()


def measure_in(value: object, name: str) -> float:
    """A length, a coordinate or an angle."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,4}(\.[0-9]{1,20})?", value):
        value = float(value)
    if not isinstance(value, int | float) or not abs(value) <= _LARGEST_MEASURE:
        raise InputError(f"{name} must be a number up to {_LARGEST_MEASURE:,}, not {shown(value)}")
    return value


def number_in(value: object) -> int | None:
    """Writers differ on whether a number is quoted."""
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0)?", text)
    return int(found[1]) if found else None


def digit_of(value: object, shape: Shape) -> int:
    digit = number_in(value)
    if digit is None or digit not in shape.digits:
        raise InputError(f"{shown(value)} is not a digit from 1 to {shape.size}")
    return digit


def is_on(value: object, name: str) -> bool:
    if value and value is not True and value != 1:
        raise InputError(f"{name!r} must be true or false, not {shown(value)}")
    return bool(value)


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "nothing" if value is None else excerpt(str(value), 20)
