"""Killers as people store them: in two compact formats, as a list of cages, or as a map of them.

`lists` and `maps` try each way to read some numbers, and `layouts` lets the cages settle which is
meant. `text` and `fields` find those numbers in free text and in a record. This file only knows
where a killer may start. The rest is loaded then.
"""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from sudoku_cp.formats.cells.spelling import CELL, digit_count
from sudoku_cp.formats.cursor import Lines

if TYPE_CHECKING:
    from sudoku_cp.formats.text.parts import Found

HOW_TO_TYPE = (
    "to type a killer, write 'Killer' and under it a line for each cage, like '15: r1c1 r1c2 r2c1'"
)
KEYWORD = "(?i)cage|killer"
SUMOCUE = r"(?<![0-9])([2-4])x([2-8]):([a-z]*):k:(?=[0-9])"
ARROWS = r"[0-9A-Za-jv<>^`',.]"

# A number of two digits, a cell, a label with its sum, or a label beside itself.
_SIGN = (
    r"\b(?:\d\d|[A-Pa-p]\d|[rR]\d[cC]\d+|[A-Za-z] ?[=:] ?\d|([1-9a-wA-W])[ ,]++\1)\b|"
    r"[(\[]\d, ?\d[)\]]"
)
_FEWEST_SIGNS = 3
_FIELD = f"{KEYWORD}|(?<!check)sums?$|totals$|targets$"
_NUMBERED_TITLE = r"(?m)^[^\w\n]*+[A-Za-z]{4,}+[^\w\n]*+\d++[^\w\n]*+$"
_LINES_AHEAD, _SIGNS_WITHIN = 200, 40  # Most texts have no signs, and are passed over in strides.
_LONGEST_LINE = 20_000
_MOST_MISSES = 50


def is_sumocue(text: str) -> bool:
    return ":k:" in text and not _is_json(text) and bool(re.search(SUMOCUE, text))


def is_arrows(text: str) -> bool:
    """Or the first of nine rows of them, which a step like `AB12<>789` is not."""
    if "<" not in text or _is_json(text):
        return False
    if re.fullmatch(r"(?!.*<>[0-9]+$)[0-9A-Za-j][0-9A-Za-jv<>,.]{8}", text.strip()):
        return True
    return "^" in text and bool(re.search(rf"(?<!\S){ARROWS}{{16}}", text))


def _is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def read_sumocue(text: str, lines: Lines) -> "list[Found] | None":
    from sudoku_cp.formats.killers import compact

    return compact.read_sumocue(text, lines)


def read_arrows(text: str, lines: Lines) -> "list[Found] | None":
    from sudoku_cp.formats.killers import compact

    return compact.read_arrows(lines)


class Finder:
    """Looks for a list or a map of cages in one text, until it has looked in vain too often."""

    def __init__(self, lines: Lines) -> None:
        self._lines, self._misses = lines, 0

    def read(self, text: str) -> "list[Found] | None":
        if self._misses == _MOST_MISSES or not self._may_start(text):
            return None
        from sudoku_cp.formats.killers.text import read_killer

        self._misses += 1
        found = read_killer(text, self._lines)
        self._misses = 0 if found else self._misses
        return found

    def _may_start(self, text: str) -> bool:
        lines = self._lines
        if lines.has_given_up(Finder) or len(text) > _LONGEST_LINE:
            return False
        if re.search(f"{CELL}{{36}}|://", text) and len(re.findall(_SIGN, text)) < 10:
            return False
        if re.match(_NUMBERED_TITLE, text) and not re.search(f"{KEYWORD}|total", text):
            return False
        if lines.number == 1 and digit_count(text) < 20 and lines.peek() is None:
            return False  # A field of a record, mostly.
        if _has_signs([lines.title or "", text, *lines.upcoming(_SIGNS_WITHIN)]):
            return True
        is_all_plain = not _has_signs(lines.upcoming(_LINES_AHEAD))
        lines.give_up(Finder, _LINES_AHEAD - _SIGNS_WITHIN if is_all_plain else _SIGNS_WITHIN // 4)
        return False


def _has_signs(lines: Iterable[str]) -> bool:
    passage = "\n".join(line[:_LONGEST_LINE] for line in lines)
    if "cage" in (lower := passage.lower()) or "killer" in lower:
        return True
    signs = {sign[0] for sign in re.finditer(_SIGN, re.sub(_NUMBERED_TITLE, "", passage))}
    return len(signs) >= _FEWEST_SIGNS


def may_hold_cages(name: str, value: Any) -> bool:
    """By its name, or as a list of lists that is no grid, or of items with a number and a list."""
    if re.search(_FIELD, name):
        return isinstance(value, list | dict | str)
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or len(items) < 4 or not isinstance(items[0], list | dict):
        return False
    parts = items[0].values() if isinstance(items[0], dict) else items[0]
    if any(isinstance(part, list) and len(part) < 20 for part in parts):
        return any(isinstance(part, int | float) for part in parts)
    if isinstance(items[0], dict):
        return any(re.search(_FIELD, name) for name in items[0])
    widths = {len(item) for item in items if isinstance(item, list)}
    return not widths <= {2, 3, len(items)} and len(items) > 4
