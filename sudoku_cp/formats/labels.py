"""The text before and after a puzzle on its line: a name, a rating, or a tag with rules."""

import re
from dataclasses import replace

from sudoku_cp.formats.cursor import name_from
from sudoku_cp.formats.rules import NOTHING, Stated, is_all_tag, tagged_rules
from sudoku_cp.formats.spelling import SEPARATORS
from sudoku_cp.model.position import Position

# What follows the map of regions in Andoku's `givens|regions|extra`.
_ANDOKU = {
    "X": Stated(kinds=(("diagonal", {}),)),
    "H": Stated(kinds=(("windoku", {}),)),
}


def labelled(position: Position, before: str, after: str) -> Position:
    if not (before or after):
        return position
    return replace(rules_beside(before, after).on(position), name=name_of(before, after))


def rules_beside(before: str, after: str) -> Stated:
    stated = NOTHING
    if extra := re.match(r"\|\|([A-Z])(?![^|\s])", after):
        stated = _ANDOKU.get(extra[1]) or Stated(unknown=(f"Andoku's {extra[1]}",))
        after = after[extra.end() :]
    # Before a grid, a lone x is more likely a variable's name.
    return stated | tagged_rules(re.sub(r"\bx\b ?=?", "", before)) | tagged_rules(after)


def name_around(text: str) -> str | None:
    """That of a line whose puzzle cannot be read."""
    words = list(re.finditer(f"[^{SEPARATORS}]{{20,}}", text[:1000]))
    return name_of(text[: words[0].start()], text[words[-1].end() : 1000]) if words else None


def name_of(before: str, after: str) -> str | None:
    """The label before a puzzle, or else the words after it. Ratings and counts are no names."""
    after = re.sub(r"^\|\|[A-Z](?![^|\s])", "", after)
    if "#" in after:
        after = after[after.index("#") :]
    else:
        fields = (field for field in re.split("[\t;,]", after) if "=" not in field)
        named = (each for each in fields if any(map(str.isalpha, each)) and not is_all_tag(each))
        after = next(named, "")
    if re.search(r"(?i)(?:solution|answer|solved)\w*+(?:\[\d*\])?(?: ?=|>)\W*+$", before[-80:]):
        return "Solution"  # All that counts of the code is that this is an answer key.
    names = (name_from(before.rstrip(" \t,;:.([{\"'=")), name_from(after))
    return next((name for name in names if name and not is_all_tag(name)), None)
