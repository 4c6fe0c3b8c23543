"""The ways in which ISS writes arguments, by the words that a kind declares them with.

Each takes its arguments off the front of the list. It gives the values of some fields, once for
each constraint that the item stands for.
"""

import base64
import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import combinations, groupby, product
from typing import Any
from urllib.parse import unquote

from sudoku_cp.constraints.fields import line_named
from sudoku_cp.constraints.rays import ray
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt, printable
from sudoku_cp.formats.iss.items import cell_named, cells_named, digit_in, number_in
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

Values = dict[str, Any]
BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_MISFIT = "its arguments are not those of its kind"
# A clue that is written in one of these ways replaces an earlier one in its place.
_ONE_TO_A_PLACE = frozenset({"ends", "line", "diagonal", "square"})


def values_in(words: str, arguments: list[str], shape: Shape) -> list[Values]:
    """It empties the list."""
    found: list[Values] = [{}]
    for word in words.split():
        more = _WAYS[word](arguments, shape) if word in _WAYS else _number(word, arguments)
        found = [known | added for known in found for added in more]
    if arguments:
        raise InputError(_MISFIT)
    return found


def is_one_to_a_place(words: str) -> bool:
    return not _ONE_TO_A_PLACE.isdisjoint(words.split())


def bytes_in(text: str) -> bytes:
    """Of Base64 as it stands in an address, without its padding."""
    text = text.rstrip("=").translate(str.maketrans("+/", "-_"))
    _require_base64(text)
    if len(text) % 4 == 1:
        raise InputError(f"{excerpt(text)} is cut short")
    return base64.urlsafe_b64decode(text + "==")


def base64_of(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def bits_in(text: str) -> list[bool]:
    """Of a set that has six bits to a character, the lowest first."""
    _require_base64(text)
    return [bool(BASE64.index(letter) >> bit & 1) for letter in text for bit in range(6)]


def _require_base64(text: str) -> None:
    if text.strip(BASE64):
        raise InputError(f"{excerpt(text)} is not Base64")


def _first(arguments: list[str]) -> str:
    if not arguments:
        raise InputError(_MISFIT)
    return arguments.pop(0)


def _rest(arguments: list[str]) -> list[str]:
    rest, arguments[:] = arguments[:], []
    return rest


def _number(field: str, arguments: list[str]) -> list[Values]:
    """One that ends with `?` may be empty, or left out before the cells."""
    if field.endswith("?") and arguments and arguments[0][:1].isalpha():
        return [{}]
    text = _first(arguments)
    return [{}] if field.endswith("?") and not text else [{field.rstrip("?"): number_in(text)}]


def _cells(arguments: list[str], shape: Shape) -> list[Values]:
    return [{"cells": cells_named(_rest(arguments), shape)}]


def _bulb(length: int, arguments: list[str], shape: Shape) -> list[Values]:
    return [{"bulb": cells_named([_first(arguments) for _ in range(length)], shape)}]


def _digits(arguments: list[str], shape: Shape) -> list[Values]:
    return [{"digits": tuple(digit_in(text, shape) for text in _rest(arguments))}]


def _text(arguments: list[str], shape: Shape) -> list[Values]:
    return [{"text": _first(arguments)}]


def _loop(arguments: list[str], shape: Shape) -> list[Values]:
    return [{"loop": bool(arguments.pop())}] if arguments[-1:] == ["LOOP"] else [{}]


def _neighbours(arguments: list[str], shape: Shape) -> list[Values]:
    """Each two of the cells that share a side, in the order of the list."""
    cells = dict.fromkeys(cells_named(_rest(arguments), shape))
    if not (pairs := [it for it in combinations(cells, 2) if shape.distance(*it) == (0, 1)]):
        raise InputError("no two of its cells are side by side")
    return [{"cells": pair} for pair in sorted(pairs, key=sorted)]


def _segments(arguments: list[str], shape: Shape) -> list[Values]:
    """Lists of cells, with `-` between them."""
    segments: list[list[str]] = [[]]
    for text in _rest(arguments):
        segments += [[]] if text == "-" else []
        segments[-1] += [] if text == "-" else [text]
    return [{"segments": [cells_named(names, shape) for names in segments]}]


def _lines(
    way: Callable[[list[str], Shape], list[Values]], arguments: list[str], shape: Shape
) -> list[Values]:
    """Several, with an empty argument between them, or one like `_name` that names those after."""
    found, title = [], ""
    for is_break, texts in groupby(_rest(arguments), lambda text: text[:1] in ("", "_")):
        if not is_break:
            found += [values | {"title": title} for values in way(list(texts), shape)]
        elif names := list(filter(None, texts)):
            title = " ".join(printable(unquote(names[-1][1:])).split())[:60].strip()
    return found


def _line(arguments: list[str], shape: Shape) -> list[Values]:
    """Like `R3` or `C12`."""
    name = _first(arguments)
    if not (found := re.fullmatch("([RC])([0-9]{1,2}|[A-G])", name.upper())):
        raise InputError(f"{excerpt(name)} is no row or column of the grid")
    number = int(found[2], 10 if found[2].isdigit() else 17)
    return [{"cells": line_named({"row" if found[1] == "R" else "column": number}, shape)}]


def _ends(arguments: list[str], shape: Shape) -> list[Values]:
    """A row or column, and the clues at its start and its end, of which either may be empty."""
    line = _line(arguments, shape)[0]["cells"]
    clues = [(cells, arguments.pop(0)) for cells in (line, line[::-1]) if arguments]
    return [{"cells": cells, "value": number_in(clue)} for cells, clue in clues if clue]


def _diagonal(arguments: list[str], shape: Shape) -> list[Values]:
    """The edge of its first cell says which way it runs."""
    first = cell_named(name := _first(arguments), shape)
    (row, column), last = shape.place_of(first), shape.size - 1
    edges = {(1, 1): column == 0, (1, -1): row == 0, (-1, -1): column == last, (-1, 1): row == last}
    if not any(edges.values()):
        raise InputError(f"{name} is not on the edge of the grid")
    return [{"cells": ray(shape, first, next(step for step, is_on in edges.items() if is_on))}]


def _square(arguments: list[str], shape: Shape) -> list[Values]:
    """By its top-left cell."""
    corner = cell_named(name := _first(arguments), shape)
    if shape.size - 1 in shape.place_of(corner):
        raise InputError(f"the square from {name} is off the grid")
    return [{"cells": tuple(Cell(corner + step) for step in (0, 1, shape.size, shape.size + 1))}]


def _table(swaps: Mapping[int, int], arguments: list[str], shape: Shape) -> list[Values]:
    """A bit for each pair of digits."""
    bits = bits_in(_first(arguments).translate(swaps))
    pairs = zip(product(shape.digits, repeat=2), bits, strict=False)
    return [{"allowed": tuple(pair for pair, is_allowed in pairs if is_allowed)}]


def _pattern(arguments: list[str], shape: Shape) -> list[Values]:
    text = _first(arguments)
    pattern = unquote(text) if "%" in text else bytes_in(text).decode("latin-1")
    return [{"pattern": "".join(pattern.split())}]


_WAYS: dict[str, Callable[[list[str], Shape], list[Values]]] = {
    "cells": _cells,
    "bulb": partial(_bulb, 1),
    "pill-of-2": partial(_bulb, 2),
    "pill-of-3": partial(_bulb, 3),
    "digits": _digits,
    "text": _text,
    "loop": _loop,
    "neighbours": _neighbours,
    "segments": _segments,
    "lines": partial(_lines, _cells),
    "lines-of-segments": partial(_lines, _segments),
    "line": _line,
    "ends": _ends,
    "diagonal": _diagonal,
    "square": _square,
    "table": partial(_table, {}),
    "old-table": partial(_table, str.maketrans("-_", "_-")),
    "pattern": _pattern,
}
