"""The constraint strings of Interactive Sudoku Solver (ISS), bare or in its links.

This file finds where one starts and ends. The rest is loaded then, with the kinds of constraint.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, groupby
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.model.position import Position

_START = (
    r"\s*+\.[\s.]*+(?:(?:[A-Z][A-Za-z]*+)?~[\w-]|(?:Or|And|[A-Z][a-z][A-Za-z]{5,}+)\s*+(?:\.|$))"
)
_CONTINUED = r"\s*+(?:[\w.-]*+~|\.[\s.]*+[A-Z][a-z]|(?i:R\wC\w)(?:[_.]|$))"
_LINK = r"(?i)(?:Sudoku-Solver\S{0,99}?[?&]q=|[?&]q=(?=\.[\w.]*+(?:~|%7E)))([^\s&#<>\")]*)"
_MOST_LINES = 5_000


def is_iss(text: str) -> bool:
    return bool(re.match(_START, text))


def read_iss(text: str, source: Lines) -> list[Position] | None:
    line = source.number or None
    if link := "q=" in text and re.search(_LINK, text):
        from urllib.parse import unquote_plus

        text = unquote_plus(link[1])
    elif not is_iss(text):
        return None
    else:
        lines = _lines_of(text, source)
        source.skip(len(lines) - 1)
        text = "".join(lines)
        if lines[1:] and _are_alike(lines):
            raise InputError(
                f"lines {line} to {source.number} could be one ISS puzzle or a list of them: "
                "join them into one line, or put them in a JSON list"
            )
    from sudoku_cp.formats.iss.reading import position_of

    return [replace(position_of(text), source=source.source, line=line)]


def _lines_of(first: str, source: Lines) -> list[str]:
    """To ISS a whole text is one puzzle, but a file may as well list many.

    Its lines or its paragraphs are a list if most set what another sets, such as a given.
    """
    if source.has_given_up("iss lines"):
        return [first]
    lines = _run_from(first, source, has_gaps=not source.has_given_up("iss paragraphs"))
    if len(lines) == 1:
        return lines
    if len(lines) == 1:
        return lines
    paragraphs = [list(run) for has_text, run in groupby(lines, bool) if has_text]
    if all(line.startswith(".") for line in paragraphs[0]) and _clash(paragraphs[0]):
        source.give_up("iss lines", len(paragraphs[0]) - 1)
        return [first]
    if _clash("".join(lines).strip() for lines in paragraphs):
        source.give_up("iss paragraphs", len(lines) - 1)
        return paragraphs[0]
    return lines


def _run_from(first: str, source: Lines, *, has_gaps: bool) -> list[str]:
    """The lines that could go on with the string. A comment counts as an empty one."""
    lines, last = [first], first.rstrip()
    for raw in source.upcoming(_MOST_LINES):
        line = "" if raw.lstrip().startswith("#") else tidy(raw).rstrip()
        if not ((re.match(_CONTINUED, line) or last.endswith(("~", "_"))) if line else has_gaps):
            break
        lines.append(line)
        last = line or last
    while not lines[-1]:
        lines.pop()
    return lines


def _clash(parts: Iterable[str]) -> bool:
    """One puzzle may have two cages that overlap, but hardly in most of its parts."""
    return _most_share([_settings(part) if _could_be_whole(part) else set() for part in parts])


def _are_alike(lines: list[str]) -> bool:
    """Whether most lines look like puzzles of one sort: ISS itself writes one kind after another.

    Two do if they have two kinds in common, or their only kind on some of the same cells.
    """
    wholes = [line.upper() for line in lines if _could_be_whole(line)]
    signs: list[set[object]] = []
    for line in wholes:
        if ".END" in line:
            signs.append(set())  # A script's output has a line for each Or, all much the same.
            continue
        kinds = sorted(set(re.findall(r"\.([A-Z]+|(?=~))", line)))
        cells = set(re.findall(r"R\wC\w", line))
        signs.append({*combinations(kinds[:20], 2)} or {(*kinds, cell) for cell in cells})
    return _most_share(signs)


def _most_share(parts: Sequence[set[Any]]) -> bool:
    """Whether most of the parts have something that another has too."""
    times = Counter(each for part in parts for each in part)
    return 2 * sum(any(times[each] > 1 for each in part) for part in parts) > len(parts)


def _could_be_whole(text: str) -> bool:
    return text.startswith(".") and (text.count(".") > 1 or text.count("_") > 3)


def _settings(text: str) -> set[str]:
    """What one puzzle would not state twice."""
    text = re.sub(r"\s", "", text).upper()
    once = (
        r"\.(?:SHAPE|JIGSAW|NOBOXES|ANTI[A-Z]+|WINDOKU|STRICT[A-Z]+)|(?<=~)R\wC\w_(?=\d+(?![_\d]))"
    )
    cages = re.findall(r"\.CAGE~[1-9][^.]*", text)
    outside = re.findall(r"\.(SANDWICH|LITTLEKILLER)~\d+~(\w+)", text)
    return {*re.findall(once, text), *re.findall(r"R\wC\w", "".join(cages)), *map("".join, outside)}
