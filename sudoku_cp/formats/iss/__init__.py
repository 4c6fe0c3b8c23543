"""The constraint strings of Interactive Sudoku Solver (ISS), bare or in its links.

This file finds where one starts and ends. The rest is loaded then, with the kinds of constraint.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.rules import with_warnings
from sudoku_cp.model.position import Position

_START = (
    r"\s*+\.[\s.]*+(?:(?:[A-Z][A-Za-z]*+)?~[\w-]|(?:Or|And|[A-Z][a-z][A-Za-z]{5,}+)\s*+(?:\.|$))"
)
_CONTINUED = r"\s*+(?:~|\.\s*+[A-Z](?:[a-z]|[A-Z]*+\s*+~)|\.\s*+~|(?i:R\wC\w)(?:[~_.]|\s*$))"
_LINK = r"(?i)(?:Interactive-Sudoku-Solver\S*?[?&]q=|[?&]q=(?=\.[\w.]*+(?:~|%7E)))([^\s&#<>\")]*)"
_MOST_LINES = 5_000


def is_iss(text: str) -> bool:
    return bool(re.match(_START, text))


def read_iss(text: str, source: Lines) -> list[Position] | None:
    line, warnings = source.number or None, []
    if link := "q=" in text and re.search(_LINK, text):
        from urllib.parse import unquote_plus

        text = unquote_plus(link[1])
    elif not is_iss(text):
        return None
    else:
        parts = _parts(text, source)
        source.skip(sum(map(len, parts)) - 1)
        text = "".join(each for part in parts for each in part)
        if sum("".join(part).count(".") > 1 for part in parts) > 1:
            warnings.append(f"lines {line} to {source.number} are read as one puzzle, as ISS does")
    from sudoku_cp.formats.iss.reading import position_of

    return [replace(with_warnings(position_of(text), *warnings), source=source.source, line=line)]


def _parts(first: str, source: Lines) -> list[list[str]]:
    """The lines of this puzzle, in paragraphs, or one by one where there are none.

    To ISS a whole text is one puzzle, but a file may as well list many. They are many if two of
    the parts set the same thing, such as a given or the shape.
    """
    if source.has_given_up("iss lines"):
        return [[first]]
    is_list, lines, last = source.has_given_up("iss paragraphs"), [first], first
    for raw in source.upcoming(_MOST_LINES):
        line = "" if raw.lstrip().startswith("#") else tidy(raw).rstrip()
        if not (re.match(_CONTINUED, line) or last.endswith("~") if line else not is_list):
            break
        lines.append(line)
        last = line or last
    while not lines[-1]:
        lines.pop()
    by_line = not is_list and all(line.startswith(".") for line in lines)
    parts = [[first]]
    for above, line in pairwise(lines):
        if by_line or (line and not above):
            parts.append([])
        parts[-1].append(line)
    settings = Counter(each for part in parts for each in _settings("".join(part)))
    if max(settings.values(), default=1) == 1:
        return parts
    source.give_up("iss lines" if by_line else "iss paragraphs", len(lines) - 1)
    return parts[:1]


def _settings(text: str) -> set[str]:
    """What one puzzle would not state twice."""
    text = re.sub(r"\s", "", text).upper()
    once = (
        r"\.(?:SHAPE|JIGSAW|NOBOXES|ANTI[A-Z]+|WINDOKU|STRICT[A-Z]+)|(?<=~)R\wC\w_(?=\d+(?![_\d]))"
    )
    cages = re.findall(r"\.CAGE~[1-9][^.]*", text)
    outside = re.findall(r"\.(SANDWICH|LITTLEKILLER)~\d+~(\w+)", text)
    return {*re.findall(once, text), *re.findall(r"R\wC\w", "".join(cages)), *map("".join, outside)}
