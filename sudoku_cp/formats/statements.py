"""Rules on a line of their own, and what else under a one-line puzzle belongs to it."""

import re
from itertools import takewhile
from typing import NamedTuple

from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.labels import name_around
from sudoku_cp.formats.pairs import is_key_title, is_work_title
from sudoku_cp.formats.rules import (
    NOTHING,
    Stated,
    is_all_tag,
    mentioned_rules,
    stated_rules,
    tagged_rules,
)
from sudoku_cp.formats.spelling import CELL, plain_grid
from sudoku_cp.formats.vocabulary import variant_in

_START = r"(?i)[\s#/%*_-]{0,9}(?:(?:rules?|ruleset|variants?|constraints?)[*_]{0,2} ?:|variant ?=)"
_GRID = rf"(?<![=\w])(?:{CELL}[ ,|]?){{16}}"
# How a full grid starts that is drawn.
_KEY_ROW = r"[-+|=\s1-9]{9,60}"
_GRID_START = r"[^a-zA-Z]{4}"
_ON = r"(?i)[\s-]{0,20}([a-z][a-z_ -]{0,30}?) ?[:=] ?(?:true|yes|on)[\s,;]*+"
_OFF = r"(?i)[:=] ?(?:false|no|off|0)\b"
_LINE = "[0-9A-G.]{36}"
_MOST_LINES = 20


class Statement(NamedTuple):
    """Rules on a line of their own. It `is_close` if no blank line is above it."""

    stated: Stated
    is_close: bool
    # It parts a list of lines, whose next puzzle has no rules of its own below it.
    starts_section: bool = False


class Remark(NamedTuple):
    """Prose that speaks of a variant. It warns of the grid above it, or else of the next."""

    stated: Stated


def read_remark(text: str, lines: Lines) -> list[Remark]:
    """The line right above a grid is its title instead."""
    stated = NOTHING if re.search(_OFF, text) else mentioned_rules(text)
    if stated is NOTHING or re.match(_GRID_START, lines.peek() or ""):
        return []
    return [Remark(stated)]


def read_statement(text: str, lines: Lines) -> Statement | None:
    """`Rules: ...`, or a bare tag that ends the paragraph of a grid."""
    is_close = bool(lines.above.strip())
    if is_close and _is_last_tag(text, lines, 0):
        return Statement(tagged_rules(text), is_close)
    if (switch := re.fullmatch(_ON, text)) and variant_in(switch[1]):
        return Statement(stated_rules(switch[1]), is_close)
    if not (start := re.match(_START, text)) or re.search(_GRID, text):
        return None
    text = text[start.end() :]
    if not any(map(str.isalnum, text)):
        items = list(takewhile(_is_prose, map(tidy, lines.upcoming(_MOST_LINES))))
        lines.skip(len(items))
        text = "; ".join(line.strip(" -*") for line in items)
    below, further = lines.peek() or "", lines.peek(1) or ""
    is_in_list = all(re.search(_LINE, line[:400]) for line in (lines.above, below))
    return Statement(stated_rules(text), is_close, is_in_list and not re.match(_START, further))


def has_more_below(lines: Lines) -> bool:
    """Whether rules, an answer or a player's work stand under the line that was just read."""
    for skip, raw in enumerate(lines.upcoming(3)):
        if plain_grid(raw):
            break
        if text := tidy(raw[:400]).strip():
            title = name_around(text) or text
            is_titled = text[0] not in "{[" and (is_key_title(title) or is_work_title(title))
            is_said = re.match(_START, text) or _is_last_tag(text, lines, skip + 1)
            is_remark = not re.search(_GRID, text) and variant_in(text)
            return bool(is_titled or is_said or is_remark or re.fullmatch(_KEY_ROW, text))
    return False


def _is_last_tag(text: str, lines: Lines, skip: int) -> bool:
    if len(text) >= 80 or not re.search("X|[a-zA-Z]{2}", text) or (lines.peek(skip) or "").strip():
        return False
    if re.search(_GRID, text) or not is_all_tag(text):
        return False
    stated = tagged_rules(text)
    return bool(stated.kinds or stated.unknown)


def _is_prose(line: str) -> bool:
    return bool(re.search(r"[^\W\d_]{3}", line)) and not re.search(_GRID, line)
