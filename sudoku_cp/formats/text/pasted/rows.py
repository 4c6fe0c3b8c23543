"""One line of a drawn grid as cells: digits, the fields of a sheet, or pencil marks."""

import re
from typing import NamedTuple

from sudoku_cp.formats.cells.spelling import EMPTY, NO_MARKS, digit_count, value_of, words_of
from sudoku_cp.geometry.cells import BLANK

_WIDEST = 400  # Characters.
_RULE_BLANKS = "-*_\u2013\u2014"  # Blanks that rules are drawn with too.
# A comment, an arrow to the next grid, LaTeX's commands, and the dot that ends a row there.
_REMARK = (
    r"(?<! ) ++(?:# |//|<[-=<]).*|(?<=\|) ++(?=[^|]*+$).*[a-z]{3}.*|(?<= )[-=]{1,3}>(?= )|"
    r"\\[a-z]*+(?:\{[-\w]*[a-z-][-\w]*\})?|(?<=\|[ 1-9]\|)\.\s*$"
)
# What makes a number a label: `r1`, `Row 1:`, `c1` or `1.`.
_LABEL = r"(?i)\b(?:[rc]|row ?|col(?:umn)? ?)(?=[0-9]\b(?!\.))|(?<=^\w)[.)](?= +\S{9}\s*$)"
_MARKS = r"[^\d\s.]{0,2}[1-9][-+*#'()\[\]1-9]*[^\d\s.]{0,2}|\(\)"
# Titles that are all digits and blanks: numbers, dates, `12/200`, ratings, `*** 12 ***`.
_NUMERIC_TITLE = (
    r"(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d){1,2})(?: \d\d:\d\d\S*)?|\d{1,6}\.?|"
    r"20[0-3]\d[01]\d[0-3]\d|\d{1,4}(?:\.\d)?(?:/\d{1,4}(?:\.\d)?){1,2}|([-*_]{2,}) \d+ \3"
)


class Row(NamedTuple):
    """A rule has no cells. A cell is a blank, a symbol, pencil marks, or whatever was written."""

    cells: list[str]
    is_sheet: bool = False  # Then empty fields may be cut from its end.
    # The blank that it is drawn with, if a row of nothing else could be a rule or padding.
    faint: str = ""
    parts: int = 1  # Into how many its bars divide it.
    line: int = 0

    @property
    def is_doubtful(self) -> bool:
        return bool(self.faint) and EMPTY.issuperset(self.cells)


def row_of(text: str, size: int) -> Row | None:
    """The row or rule on a line of a grid of this size, sound or damaged; None for prose."""
    if len(text) == size and not text.strip("0123456789."):
        return Row(list(text))
    if len(text) > _WIDEST:
        return None
    if "\t" not in text.strip() and len(text.strip(' \t"')) > 1:
        text = text.replace("\t", " ")  # These tabs only indent.
    text = re.sub(_REMARK if size > 9 else f"{_LABEL}|{_REMARK}", "", text)
    if text.count("&") >= 3:
        text = text.replace("&", ",").replace("{", "").replace("}", "")
    row = _sheet_row(text, size) or _framed_row(text, size) or _spaced_row(text, size)
    parts = [
        part
        for part in text.replace("!", "|").split("|")
        if len(part.strip(" \t")) > 1 or "   " in part
    ]
    return row._replace(parts=len(parts)) if row and size != 9 else row


def _cell(text: str, size: int) -> str:
    return value_of(text, size) or text


def _sheet_row(text: str, size: int) -> Row | None:
    fields = [field.strip(' "') for field in text.split(max("\t;,", key=text.count))]
    odd = [
        field
        for field in fields
        if len(field) > 1 and not (value_of(field, size) or field.isdigit())
    ]
    if len(fields) == 1 or any(
        len(field) > 9 or field.strip("|[](){}") != field for field in fields
    ):
        return None
    if odd and (len(odd) > 1 or odd == fields[:1] or digit_count(text) < 2 or len(fields) < size):
        return None
    # Where blanks are written out, an empty field is not the usual blank and none is cut.
    is_spelled = any(field and _cell(field, size) in EMPTY for field in fields[1:])
    is_spelled = is_spelled and all(fields[1:-1])
    if is_spelled and not fields[-1]:
        fields.pop()
    return Row([_cell(field, size) for field in fields], not is_spelled, "" if is_spelled else " ")


def _framed_row(text: str, size: int) -> Row | None:
    """A row between bars whose blanks are spaces, so that the place of each digit counts."""
    if text.count("|") < 2 or not text.replace("|", "1").replace(" ", "").isalnum():
        return None
    # Two bars together are a thick line, unless there are just enough for the cells.
    left, *parts, right = re.split(r"\|" if text.count("|") == size + 1 else r"\|+", text)
    if len(parts) == 1 and (width := len(parts[0])) < 10 and size == 9:  # There is no frame.
        parts = [left[-width:].rjust(width), parts[0], right.rstrip().ljust(width)]
        left, right = left[:-width], ""
    if size == 9 and len(parts) in (7, 11) and not "".join(parts[3::4]).strip():
        del parts[3::4]  # The gaps between frames that stand side by side.
    if size - 1 <= len(parts) <= size + 2 and all(
        len(part.strip()) <= 1 + (size > 9) for part in parts
    ):
        cells = parts
    elif len(parts) > 1 and len(set(map(len, parts))) == 1:
        count = 3 if size == 9 else size // len(parts)
        cells = [cell for part in parts for cell in _cut(part, count)]
    else:
        return None
    cells = [*left.split(), *map(str.strip, cells), *right.split()]
    is_whole = "".join(cells) == text.replace("|", "").replace(" ", "")
    if len(cells) < 4 or not is_whole or max(map(len, cells)) > 1 + (size > 9):
        return None
    return Row([_cell(cell, size) for cell in cells], faint=" ")


def _cut(part: str, count: int) -> list[str]:
    """The cells of a block, which are all equally wide, but for a space at one end."""
    step = (len(part) + 1) // count if count > 1 else 0
    if not step or abs(len(part) - step * count) > 1:
        return []
    return [part[start : start + step] for start in range(0, step * count, step)]


def _spaced_row(text: str, size: int) -> Row | None:
    groups = [each for each in text.replace("|", " ").split() if each not in ("!", ":")]
    marks = [each for each in groups if re.fullmatch(_MARKS, each)] if size <= 9 else []
    if (
        len(marks) >= max(len(groups) - 2, min(size, 7))
        and max(map(len, marks)) > 1
        and "," not in text
    ):
        return Row([_marks(each) if each in marks else _cell(each, size) for each in groups])
    words = words_of(text.replace(" + ", " "))
    if len(words) >= size - 1 and all(word[-1] == BLANK and word[:-1].isdigit() for word in words):
        words = [word[:-1] for word in words]  # As NumPy prints floats.
    if len(words) < size - 1 or not all(len(word) == 1 or value_of(word, size) for word in words):
        words = list("".join(words))
    cells = [_cell(word, size) for word in words]
    if not any(map(str.isalnum, cells)) and not any(map(str.isalnum, text)):
        is_row = len(cells) % size == 0 and set(cells) == {BLANK} and len(set(words)) == 1
        if not is_row or "+" in text or "=" in text or (len(cells) > size and words[0] != BLANK):
            return Row([]) if len(text.strip()) >= 3 else None
    # A row may have a slip or two, or one odd mark for its blanks, but no words.
    strays = {word for word in words if not value_of(word, size)}
    is_heading = len(cells) == size == len(strays) and cells == sorted(cells) and text.isupper()
    if not is_heading and strays and not (size <= len(cells) <= size + 2 and len(strays) <= 2):
        return None
    if not is_heading and re.search(
        r"(?i)[a-z][a-z]" if size <= 9 else "[A-Z][a-z]{2}", _without_blanks(text, strays)
    ):
        return None
    is_title = len(cells) != size and re.fullmatch(_NUMERIC_TITLE, text.strip())
    if is_title or not min(4, size - 1) <= len(cells) <= 40:
        return None
    return Row(cells, faint=next((word for word in words if word in _RULE_BLANKS), ""))


def _marks(word: str) -> str:
    """Without decoration, but for the `u` of SudoCue's entries."""
    return "u" * word.startswith("u") + "".join(filter(str.isdigit, word)) or NO_MARKS


def _without_blanks(text: str, strays: set[str]) -> str:
    return text.translate(
        str.maketrans(dict.fromkeys({"x", "X", *(strays if len(strays) == 1 else ())}, " "))
    )
