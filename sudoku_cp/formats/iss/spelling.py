"""A constraint's fields as the arguments of an ISS item: the inverse of `arguments`."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product
from typing import Any
from urllib.parse import quote

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.formats.iss.arguments import BASE64, base64_of
from sudoku_cp.formats.iss.items import name_of
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape


def arguments(words: str, constraint: Constraint, shape: Shape) -> list[str]:
    """Whether they say just what the constraint does, only reading them back can tell."""
    return [text for word in words.split() for text in _spelled(word, constraint, shape)]


def _spelled(word: str, constraint: Constraint, shape: Shape) -> list[str]:
    fields: dict[str, Any] = vars(constraint)
    own = fields.get("cells", ())
    match word:
        case "cells" | "neighbours":
            return [*cells(own, shape), *["LOOP"] * fields.get("loop", False)]
        case "bulb" | "pill-of-2" | "pill-of-3":
            return cells(fields["bulb"], shape)
        case "digits":
            return list(map(str, fields["digits"]))
        case "loop":  # It stands after the cells.
            return []
        case "segments":
            ends = pairwise([0, *accumulate(fields["lengths"])])
            return [name for start, end in ends for name in ["-", *cells(own[start:end], shape)]][
                1:
            ]
        case "lines":
            return [*title_of(constraint), *cells(own, shape)]
        case "line":
            return [_line(own, shape)]
        case "ends":
            clues = [str(fields["value"]), ""]
            return [_line(own, shape), *(clues if own[0] < own[1] else clues[::-1])]
        case "diagonal" | "square":
            return cells(own[:1], shape)
        case "table" | "old-table":
            return [table(fields["allowed"], shape)]
        case "pattern":
            return [base64_of(fields["pattern"].encode())]
    return [str(fields[word.rstrip("?")] or 0)]


def cells(own: Iterable[Cell], shape: Shape) -> list[str]:
    return [name_of(*shape.place_of(cell)) for cell in own]


def given(cell: Cell, digits: Iterable[int], shape: Shape) -> str:
    return "_".join([name_of(*shape.place_of(cell)), *map(str, digits)])


def table(allowed: Iterable[Sequence[int]], shape: Shape) -> str:
    pairs = set(map(tuple, allowed))
    bits = [pair in pairs for pair in product(shape.digits, repeat=2)]
    sixes = (bits[start : start + 6] for start in range(0, len(bits), 6))
    return "".join(BASE64[sum(bit << at for at, bit in enumerate(six))] for six in sixes)


def title_of(constraint: Constraint, default: str = "") -> list[str]:
    title = quote(vars(constraint).get("title") or default, safe="")
    return ["_" + re.sub("[.~]", lambda mark: f"%{ord(mark[0]):X}", title)] if title else []


def _line(own: Sequence[Cell], shape: Shape) -> str:
    (row, column), (next_row, _) = shape.place_of(own[0]), shape.place_of(own[1])
    return f"R{row + 1}" if row == next_row else f"C{column + 1}"
