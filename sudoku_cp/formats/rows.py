"""One line of a drawn grid: a row of digits, spreadsheet fields or pencil marks, or a rule."""

import re
from typing import Literal, NamedTuple

from sudoku_cp.formats.lines import ASSIGNMENT, SEPARATORS
from sudoku_cp.formats.spelling import DIGITS, NO_MARKS, digit_count, value_of
from sudoku_cp.geometry.cells import BLANK

LABEL = "@"
STRAY = "!"

_WIDEST = 400
_RULE_BLANKS = frozenset("-*_\u2013\u2014")  # Blanks that rules are drawn with too.
_COLUMN_HEADINGS = ("ABCDEFGH", "ABCDEFGHI", "ABCDEFGHJ")
_ROW_LABEL = r"(?:[A-J]|[rR](?:ow)? ?[1-9])"
_LABELS = (
    rf"^[\s|]*{_ROW_LABEL}[:.)]?(?: +|(?=[|\t,;]))|^ *[1-9]\. +(?=\S{{9}}\s*$)|(?<=\|) *[A-J] *$"
)
_REMARK = r" +(?:# |//|<[-=<]).*|(?<=\|) +[^|]*[a-z]{3}[^|]*$"
_WORDS = r"\W*[^\W\d]{4}|.*[^\W\d] [^\W\d]"
_MARKS = r"[^\d\s]{0,2}[1-9][-+*#'()\[\]1-9]*[^\d\s]{0,2}"
# Titles that are all digits and blanks: dates, `12/200`, ratings, `*** 12 ***`.
_NUMERIC_TITLE = (
    r"(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d){1,2})(?: \d\d:\d\d\S*)?|"
    r"20[0-3]\d[01]\d[0-3]\d|\d{1,4}(?:\.\d)?(?:/\d{1,4}(?:\.\d)?){1,2}|([-*_]{2,}) \d+ \3"
)
# Where the three cells of a block stand between two bars, by the width of the block.
_PLACES = {3: (0, 1, 2), 5: (0, 2, 4), 6: (1, 3, 5), 7: (1, 3, 5), 9: (1, 4, 7)}


class Row(NamedTuple):
    """A cell is a blank, a digit, pencil marks, a `LABEL`, or text behind `STRAY`."""

    line: int
    cells: list[str]
    kind: Literal["digits", "sheet", "marks", "rule", "heading"] = "digits"
    # The blank that it is drawn with, if that leaves open whether a row of nothing else is a row.
    faint: str = ""
    gap: int = 0  # Blank lines above it.

    @property
    def is_doubtful(self) -> bool:
        """Whether it may as well be a rule or padding as an empty row."""
        return bool(self.faint) and all(cell == BLANK for cell in self.cells)


def parse_row(text: str, line: int) -> Row | None:
    """The row or rule on a line, sound or damaged; None for prose."""
    if len(text) > _WIDEST:
        return None
    if not re.search(r"[^\t]\t", text.rstrip()) and not re.fullmatch(r"[\s\"]*\S?[\s\"]*", text):
        text = text.replace("\t", " ")  # These tabs only indent.
    if _is_heading(text):
        return Row(line, [], "heading")
    text = re.sub(_LABELS, _label_number, re.sub(_REMARK, "", re.sub(ASSIGNMENT, "", text)))
    row = _sheet_row(text, line) or _framed_row(text, line) or _marks_row(text, line)
    return row or _digit_row(text, line)


def _is_heading(text: str) -> bool:
    letters = re.sub(r"(?i)[\W_]|c(?:ol(?:umn)?)? ?(?=[1-9])", "", text).upper()
    return letters in _COLUMN_HEADINGS or (letters == DIGITS and "c" in text.lower())


def _label_number(label: re.Match[str]) -> str:
    """A label in front becomes `LABEL`, which `grids` drops like a row number."""
    return "" if label.start() else LABEL + " " * label[0].endswith(" ")


def _cell(text: str) -> str:
    return value_of(text) or (LABEL if text == LABEL else STRAY + text.strip())


def _sheet_row(text: str, line: int) -> Row | None:
    delimiter = max("\t;,", key=text.count)
    fields = [field.strip(' "') for field in text.split(delimiter)]
    if len(fields) == 1:
        return None
    cells = [_cell(field) for field in fields]
    odd = [field for field in fields if _cell(field)[0] == STRAY]
    if len(fields) >= 9 and odd and all(re.fullmatch("[1-9]{2,9}|\\(\\)", field) for field in odd):
        return Row(line, [cell.lstrip(STRAY) for cell in cells], "marks", " ")
    if odd and (len(fields) < 4 or len(odd) > 2 or not any(cell in DIGITS for cell in cells)):
        return None
    if any(re.search(r"[\[\](){}|]", field) for field in odd) or (odd and re.match(_WORDS, text)):
        return None
    # Where blanks are written out, an empty field is not the usual blank and none is cut.
    spelled_out = any(field and cell == BLANK for field, cell in zip(fields, cells, strict=True))
    if spelled_out and not fields[-1] and all(fields[:-1]):
        cells.pop()  # A separator after the last cell.
    return Row(
        line,
        cells,
        "digits" if spelled_out and all(fields[:-1]) else "sheet",
        "" if spelled_out else " ",
    )


def _framed_row(text: str, line: int) -> Row | None:
    """A row between bars whose blanks are spaces, so that the place of each digit counts."""
    if not re.fullmatch(f"[1-9{LABEL}| ]+", text) or text.count("|") < 2:
        return None
    # Two bars together are a thick line, unless there are just enough for nine cells.
    left, *inner, right = re.split(r"\|" if text.count("|") == 10 else r"\|+", text + " ")
    if len(inner) == 1 and (width := len(inner[0])) in _PLACES:  # No frame around the grid.
        inner = [left[-width:].rjust(width), inner[0], right.rstrip().ljust(width)]
        left, right = left[:-width], ""
    if len(inner) in range(8, 12) and all(len(part.strip()) <= 1 for part in inner):
        cells = inner
    elif len(inner) in (2, 3) and all(len(part) == len(inner[1]) in _PLACES for part in inner):
        places = _PLACES[len(inner[1])]
        if len(inner[1]) == 6 and not any(part[1::2].strip() for part in inner):
            places = _PLACES[5]  # The space comes after each digit, not before.
        cells = [part[place] for part in inner for place in places]
    else:
        return None
    if len(left.strip()) > 1 or digit_count("".join(cells)) != digit_count("".join(inner)):
        return None
    cells = [*left.split(), *(cell.strip() or BLANK for cell in cells), *right.split()]
    return Row(line, cells, faint=" ")


def _marks_row(text: str, line: int) -> Row | None:
    words = text.replace("|", " ").split()
    marks = [word for word in words if word == NO_MARKS or re.fullmatch(_MARKS, word)]
    if len(words) < 7 or len(marks) < len(words) - 2 or re.search(r"[,;]|^\W*\[\d\.? ", text):
        return None
    cells = [
        "u" * word.startswith("u") + re.sub("[^1-9]", "", word) if word in marks else _cell(word)
        for word in words
    ]
    cells = [cell or NO_MARKS for cell in cells]
    # With one digit a cell, only decoration makes a row pencil marks.
    if all(len(cell) == 1 or cell[0] == STRAY for cell in cells) and (
        len(marks) < len(words) or all(len(word) == 1 or word[-1] in ".]" for word in words)
    ):
        return None
    return Row(line, cells, "marks")


def _digit_row(text: str, line: int) -> Row | None:
    words = re.findall(f"[^{SEPARATORS}+]+", text)
    if not digit_count(text) and len(text.strip()) >= 3:
        drawn = "".join(words).lstrip(LABEL)
        if len(drawn) != 9 or len(set(drawn)) > 1 or re.search("[+=]", text):
            is_rule = all(not character.isalnum() for character in drawn)
            return Row(line, [], "rule") if is_rule else None
    if len(words) >= 8 and all(re.fullmatch(r"[0-9]\.", word) for word in words):
        words = [word[0] for word in words]  # As NumPy prints floats.
    if len(words) < 8 or not all(value_of(word) or word == LABEL for word in words):
        words = list("".join(words))
    cells = [_cell(word) for word in words]
    strays = [cell for cell in cells if cell[0] == STRAY and cell[1:] not in ("o", "O")]
    is_title = len(cells) != 9 and re.fullmatch(_NUMERIC_TITLE, text.strip())
    if is_title or not 4 <= len(cells) <= 40:
        return None
    if len(cells) == 16 and BLANK in cells and all(cell[1] in "ABCDEFG" for cell in strays):
        return Row(line, cells)  # Of a 16x16 grid.
    # A row may have a slip or two, but no words.
    if any(cell[0] == STRAY for cell in cells) and (
        len(strays) > 2 or not 9 <= len(cells) <= 11 or re.search("(?i)(?![xo]{2})[a-z]{2}", text)
    ):
        return None
    return Row(line, cells, faint=next((word for word in words if word in _RULE_BLANKS), ""))
