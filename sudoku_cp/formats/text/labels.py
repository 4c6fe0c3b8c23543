"""The text around a puzzle: a name, a rating, a comment, or a tag with rules."""

import re
from dataclasses import replace

from sudoku_cp.formats.cells.spelling import WORD
from sudoku_cp.formats.rules import NOTHING, Stated, is_all_tag, tagged_rules
from sudoku_cp.model.position import Position

# What follows the map of regions in Andoku's `givens|regions|extra`.
_ANDOKU = {"X": Stated(kinds=(("diagonal", {}),)), "H": Stated(kinds=(("windoku", {}),))}
_ANDOKU_EXTRA = r"\|\|([A-Z])(?![^|\s])"
_NO_COMMENT = (
    r"\s*+(?:#\d++[.:)]?\s++\S{60}|(?=(?:#*+[1-9]){17})[#1-9]{81}\s*$|#(?=.*#.*#)[#1-9]{8}$)"
)
_COUNT = r"(?i:\d++ (?:clues?|givens?|hints?|solutions?|puzzles?)$)"
# Sizes, and source code.
_NO_TITLE = (
    rf"{_COUNT}|\d\d? \d\d?$|[\])}}>]|<[!?/a-z]|"
    r"\\[a-z]{2}|.{0,99}?(?:[\[({]$|\[\d*\] ?[=\[]|\w\([\"'\[]|\s=\s*+[\[({\"']|\s=$|\([^)]*$)|\./|"
    r"(?:const|let|var|val|int|char|static|import|def|define|return|include|String) [*\w<\[]"
)
_KEY_IN_CODE = r"(?i)(?:solution|answer|solved)\w*+(?:\[\d*\])?(?: ?=|>)\W*+$"


def is_comment(text: str) -> bool:
    """`#12` before a puzzle is its number, and 81 cells with `#` for their blanks are a puzzle."""
    return text.lstrip().startswith(("#", "//")) and not re.match(_NO_COMMENT, text)


def labelled(position: Position, before: str, after: str) -> Position:
    if not (before or after):
        return position
    return replace(rules_beside(before, after).on(position), name=name_of(before, after))


def rules_beside(before: str, after: str) -> Stated:
    stated = NOTHING
    if extra := re.match(_ANDOKU_EXTRA, after):
        stated = _ANDOKU.get(extra[1]) or Stated(unknown=(f"Andoku's {extra[1]}",))
        after = after[extra.end() :]
    # Before a grid, a lone x is more likely a variable's name or a numeral.
    return (
        stated
        | tagged_rules(re.sub(r"(?i)\bx\b(?![- ]sudoku) ?=?", "", before))
        | tagged_rules(after)
    )


def name_of(before: str, after: str) -> str | None:
    """The label before a puzzle, or else the words after it. Ratings and counts are no names."""
    if is_key_in_code(before):
        return "Solution"  # All that counts of the code is that this is an answer key.
    names = (name_from(before.rstrip(" \t,;:.([{\"'=")), _name_after(after))
    return next((name for name in names if name and not is_all_tag(name)), None)


def is_key_in_code(before: str) -> bool:
    """Whether the code before a grid calls it the answer key, like `solution = [`."""
    return bool(re.search(_KEY_IN_CODE, before[-80:]))


def name_around(text: str) -> str | None:
    """That of a line whose puzzle cannot be read."""
    words = [word for word in re.finditer(WORD, text[:1000]) if len(word[0]) >= 20]
    return name_of(text[: words[0].start()], text[words[-1].end() : 1000]) if words else None


def name_from(text: str) -> str | None:
    """A title or a label without the decoration around it."""
    name = text.strip(" \t,;:|=*-_/\"'")
    if name.startswith("#") and not name[1:2].isdigit():
        name = name.strip("# ")
    return name if any(map(str.isalnum, name)) and not re.match(_NO_TITLE, name) else None


def _name_after(after: str) -> str | None:
    """A name is kept whole. Only the separator that parts it from the grid parts it from more."""
    after = re.sub(f"^{_ANDOKU_EXTRA}", "", after)
    if after[:1] in "\"')]}<":  # The grid stands in code.
        return name_from(after.partition("#")[2])
    fields, _, comment = after.replace("\t#", " #").partition(" #")
    if comment or after.lstrip(",;:|").startswith("#"):
        comment = comment or after.partition("#")[2]
        return (f"#{comment}" if comment[:1].isdigit() else comment).strip() or None
    separator = fields.lstrip(" ")[:1]
    names = (
        _name_in(field) for field in fields.split(separator if separator in (*",;:|",) else "\t")
    )
    number = fields.strip() if fields[0] == " " else ""
    return next(filter(None, names), number if number.isdigit() and len(number) > 2 else None)


def _name_in(field: str) -> str | None:
    """Without settings like `ED=1.5`, or the quotes of a table."""
    name = re.sub(r"(?<!\S)\w++=\S++", "", field).strip().removeprefix("// ").removeprefix("- ")
    if len(name) > 1 and name[0] == name[-1] == '"':
        name = name[1:-1].replace('""', '"')
    is_name = any(map(str.isalpha, name)) and not re.match(_COUNT, name) and not is_all_tag(name)
    return name if is_name else None
