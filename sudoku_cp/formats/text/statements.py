"""Rules on a line of their own."""

import re
from itertools import takewhile

from sudoku_cp.formats.cells.spelling import CELL
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.rules import (
    NOTHING,
    Stated,
    is_all_tag,
    remarked_rules,
    stated_rules,
    tagged_rules,
)
from sudoku_cp.formats.text.parts import Remark, Statement
from sudoku_cp.formats.vocabulary import plain_name, variant_in

_START = r"(?i)[\s#/%*_-]{0,9}(?:(?:rules?|ruleset|variants?|constraints?)[*_]{0,2} ?:|variant ?=)"
_GRID = rf"(?<![=\w])(?:{CELL}[ ,|]?){{16}}"
_ON, _OFF = ("true", "yes", "on"), ("false", "no", "off", "0")
_MOST_LINES = 20


def read_statement(text: str, lines: Lines) -> Statement | None:
    """`Rules: ...`, a switch like `diagonal: true`, or a bare tag that ends a grid's paragraph."""
    is_close = bool(lines.above.strip())
    if is_close and _is_last_tag(text, lines):
        return Statement(tagged_rules(text), is_close)
    name, setting = _switch(text)
    if (
        setting in _ON
        and variant_in(name)
        and all(each.isalpha() or each in " _-" for each in name)
    ):
        return Statement(stated_rules(name), is_close)
    if not (start := re.match(_START, text)) or _has_cells(text):
        return None
    text = text[start.end() :]
    if not any(map(str.isalnum, text)):
        items = list(takewhile(_is_prose, map(tidy, lines.upcoming(_MOST_LINES))))
        lines.skip(len(items))
        text = ";\n".join(line.strip(" -*") for line in items)
    below, further = lines.peek() or "", lines.peek(1) or ""
    is_in_list = all(re.search("[0-9A-G.]{36}", line[:400]) for line in (lines.above, below))
    return Statement(stated_rules(text), is_close, is_in_list and not re.match(_START, further))


def stated_above(text: str) -> Stated:
    """What the lines above a table say of its rules."""
    lines, stated = Lines.of(text), NOTHING
    for line in map(tidy, lines):
        line = line.strip(' \t,;"')
        if said := read_statement(line, lines) or read_remark(line):
            stated |= said.stated
    return stated


def read_remark(text: str) -> Remark | None:
    stated = NOTHING if _switch(text)[1] in _OFF else remarked_rules(text)
    return None if stated is NOTHING else Remark(stated)


def _switch(text: str) -> tuple[str, str]:
    name, _, setting = text.replace("=", ":").rpartition(":")
    return name.strip(" \t-"), plain_name(setting) if name else ""


def _is_last_tag(text: str, lines: Lines) -> bool:
    if len(text) >= 80 or not any(map(str.isalpha, text)) or text.strip() == "x":
        return False
    if not is_all_tag(text) or _has_cells(text) or (lines.peek() or "").strip():
        return False
    stated = tagged_rules(text)
    return bool(stated.kinds or stated.unknown)


def _is_prose(line: str) -> bool:
    return len(set(filter(str.isalpha, line))) >= 3 and not _has_cells(line)


def _has_cells(text: str) -> bool:
    return bool(re.search(_GRID, text))
