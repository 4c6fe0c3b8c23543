"""One line of a drawn grid: a row of digits, spreadsheet fields or pencil marks, or a rule."""

import re
from typing import Literal, NamedTuple

from sudoku_cp.formats.cells.spelling import (
    DIGITS,
    EMPTY,
    NO_MARKS,
    SEPARATORS,
    ZERO,
    digit_count,
    value_of,
)
from sudoku_cp.formats.text.pasted.line import ASSIGNMENT
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import COLUMN_LETTERS

LABEL = "@"
STRAY = "!"
WIDEST = 400  # Characters.
MOST_CELLS = 40

_RULE_BLANKS = frozenset("-*_\u2013\u2014")  # Blanks that rules are drawn with too.
_ROW_LABEL = r"(?:[A-J]|[rR](?:ow)? ?[1-9])"
_LABELS = (
    rf"^[\s|]*{_ROW_LABEL}[:.)]?(?: +|(?=[|\t,;]))|^ *[1-9]\. +(?=\S{{9}}\s*$)|(?<=\|) *[A-J] *$"
)
# A comment, an arrow from one grid to the next, and the dot that ends a row in LaTeX.
_REMARK = (
    r"(?<! ) ++(?:# |//|<[-=<]).*|(?<=\|) ++(?=[^|]*+$).*[a-z]{3}.*|"
    r"(?<= )(?:[-=]{1,3}>|\u2192)(?= )|(?<=\|[ 1-9]\|)\.\s*$"
)
_WORDS = r"\W*+[^\W\d]{4}|.*[^\W\d] [^\W\d]"
_MARKS = r"[^\d\s]{0,2}[1-9][-+*#'()\[\]1-9]*[^\d\s]{0,2}"
# Titles that are all digits and blanks: dates, `12/200`, ratings, `*** 12 ***`.
_NUMERIC_TITLE = (
    r"(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d){1,2})(?: \d\d:\d\d\S*)?|"
    r"20[0-3]\d[01]\d[0-3]\d|\d{1,4}(?:\.\d)?(?:/\d{1,4}(?:\.\d)?){1,2}|([-*_]{2,}) \d+ \3"
)


class Row(NamedTuple):
    """A cell is a blank, a zero, a symbol, pencil marks, a `LABEL`, or text behind `STRAY`."""

    line: int
    cells: list[str]
    kind: Literal["digits", "sheet", "marks", "rule", "heading"] = "digits"
    # The blank that it is drawn with, if that leaves open whether a row of nothing else is a row.
    faint: str = ""
    gap: int = 0  # Blank lines above it.
    parts: int = 1  # Into how many its bars or spaces divide it.

    @property
    def is_doubtful(self) -> bool:
        """Whether it may as well be a rule or padding as an empty row."""
        return bool(self.faint) and EMPTY.issuperset(self.cells)


def parse_row(text: str, line: int, size: int = 9) -> Row | None:
    """The row or rule on a line of a grid of this size, sound or damaged; None for prose."""
    if len(text) == size and not text.strip(DIGITS + BLANK + ZERO):
        return Row(line, list(text))
    if len(text) > WIDEST:
        return None
    if not re.search(r"[^\t]\t", text.rstrip()) and len(text.strip().strip('" \t')) > 1:
        text = text.replace("\t", " ")  # These tabs only indent.
    if "&" in text or "\\" in text:
        text = _without_latex(text)
    if size <= 9 and _is_heading(text, size):
        return Row(line, [], "heading")
    text = re.sub(_REMARK, "", re.sub(ASSIGNMENT, "", text))
    if size <= 9:
        text = re.sub(_LABELS, _label_number, text)
    row = (
        _sheet_row(text, line, size)
        or _framed_row(text, line, size)
        or _marks_row(text, line, size)
        or _digit_row(text, line, size)
    )
    return row._replace(parts=_parts(text, size)) if row and size != 9 else row


def _without_latex(text: str) -> str:
    """A row of a `tabular`, or one with each cell in braces, as one of a sheet."""
    text = re.sub(r"\\(?:[a-z]*line|[a-z]*rule)\b(?:\{[-\w.]*\})?|\\\\(?:\[\w*\])?", "", text)
    if re.search(r"(?:\{[ .1-9]?\} ?){4}", text):
        return ",".join(re.findall(r"\{([ .1-9]?)\}", text))
    if text.count("&") < 3:
        return text if text.strip() else "---"
    return re.sub(r"\\[a-zA-Z]+(?:\{[a-z]+\})?|\\ |[{}$~]", "", text).replace("&", ",")


def _is_heading(text: str, size: int) -> bool:
    letters = re.sub(r"(?i)[\W_]|c(?:ol(?:umn)?)? ?(?=[1-9])", "", text).upper()
    if size == 9 and letters in ("ABCDEFGH", "ABCDEFGHJ"):
        return True
    return letters == COLUMN_LETTERS[:size] or (letters == DIGITS[:size] and "c" in text.lower())


def _label_number(label: re.Match[str]) -> str:
    """A label in front becomes `LABEL`, which `grids` drops like a row number."""
    return "" if label.start() else LABEL + " " * label[0].endswith(" ")


def _cell(text: str, size: int) -> str:
    return value_of(text, size) or (LABEL if text == LABEL else STRAY + text.strip())


def _parts(text: str, size: int) -> int:
    text = text.strip()
    if text.endswith("|"):
        thick = "||" if text.strip("|").count("||") and text.count("|") > size else "|"
        return len([part for part in text.partition("|")[2].split(thick) if part])
    for separator in (r"[|!]+", " {2,}", " "):
        if len(parts := re.split(separator, text)) > 1:
            is_even = len({len(part.split()) for part in parts}) == 1
            return len(parts) if is_even else 1
    return 1


def _sheet_row(text: str, line: int, size: int) -> Row | None:
    delimiter = max("\t;,", key=text.count)
    fields = [field.strip(' "') for field in text.split(delimiter)]
    if len(fields) == 1:
        return None
    cells = [_cell(field, size) for field in fields]
    odd = [field for field, cell in zip(fields, cells, strict=True) if cell[0] == STRAY]
    are_marks = odd and all(re.fullmatch("[1-9]{2,9}|\\(\\)", field) for field in odd)
    if are_marks and size <= min(len(fields), 9):
        return Row(line, [cell.lstrip(STRAY) for cell in cells], "marks", " ")
    if odd and (len(fields) < 4 or len(odd) > 2 or not any(cell in DIGITS for cell in cells)):
        return None
    if any(re.search(r"[\[\](){}|]", field) for field in odd) or (odd and re.match(_WORDS, text)):
        return None
    # Where blanks are written out, an empty field is not the usual blank and none is cut.
    spelled_out = any(field and cell in EMPTY for field, cell in zip(fields, cells, strict=True))
    if spelled_out and not fields[-1] and all(fields[:-1]):
        cells.pop()  # A separator after the last cell.
    return Row(
        line,
        cells,
        "digits" if spelled_out and all(fields[:-1]) else "sheet",
        "" if spelled_out else " ",
    )


def _framed_row(text: str, line: int, size: int) -> Row | None:
    """A row between bars whose blanks are spaces, so that the place of each digit counts."""
    symbols = "1-9" if size <= 9 else "0-9A-P"
    if not re.fullmatch(f"[{symbols}{LABEL}| ]+", text) or text.count("|") < 2:
        return None
    # Two bars together are a thick line, unless there are just enough for the cells.
    left, *inner, right = re.split(r"\|" if text.count("|") == size + 1 else r"\|+", text + " ")
    if size == 9 and len(inner) == 1 and (width := len(inner[0])) in (3, 5, 6, 7, 9):  # No frame.
        inner = [left[-width:].rjust(width), inner[0], right.rstrip().ljust(width)]
        left, right = left[:-width], ""
    if size - 1 <= len(inner) <= size + 2 and all(_is_one_cell(part, size) for part in inner):
        cells = inner
    elif len(inner := _without_gaps(inner, size)) > 1 and len(set(map(len, inner))) == 1:
        slices = _slices(3 if size == 9 else size // len(inner), len(inner[0]))
        slices = slices if size > 9 or all(s.stop == s.start + 1 for s in slices) else []
        if len(inner[0]) == 2 * len(slices) and not any(part[1::2].strip() for part in inner):
            # The space comes after each digit, not before.
            slices = _slices(len(slices), len(inner[0]) - 1)
        cells = [part[place] for part in inner for place in slices]
    else:
        return None
    is_whole = "".join(cells).replace(" ", "") == "".join(inner).replace(" ", "")
    if not (cells and is_whole and _is_one_cell(left, size)):
        return None
    cells = [*left.split(), *(cell.strip() for cell in cells), *right.split()]
    return Row(line, [value_of(cell, size) or cell for cell in cells], faint=" ")


def _without_gaps(parts: list[str], size: int) -> list[str]:
    """Between frames that stand side by side."""
    is_beside = size == 9 and len(parts) in (7, 11) and not "".join(parts[3::4]).strip()
    return [part for at, part in enumerate(parts) if at % 4 != 3] if is_beside else parts


def _is_one_cell(text: str, size: int) -> bool:
    return len(text.strip()) <= 1 + (size > 9)


def _slices(count: int, width: int) -> list[slice]:
    """Where the cells of a block stand between two bars that are so far apart."""
    layouts = {
        3 * count + 1: (1, 3, 2),
        3 * count: (1, 3, 1),
        2 * count + 1: (1, 2, 1),
        2 * count: (1, 2, 1),
        2 * count - 1: (0, 2, 1),
        count: (0, 1, 1),
    }
    if width not in layouts:
        return []
    first, step, length = layouts[width]
    return [slice(start, start + length) for start in range(first, first + step * count, step)]


def _marks_row(text: str, line: int, size: int) -> Row | None:
    words = [word for word in text.replace("|", " ").split() if word not in ("!", ":")]
    if size > 9 or len(words) < min(size, 7) or re.search(r"[,;]|^\W*\[\d\.? ", text):
        return None
    marks = [word for word in words if word == NO_MARKS or re.fullmatch(_MARKS, word)]
    if len(marks) < len(words) - 2:
        return None
    cells = [
        "u" * word.startswith("u") + re.sub("[^1-9]", "", word)
        if word in marks
        else _cell(word, size)
        for word in words
    ]
    cells = [cell or NO_MARKS for cell in cells]
    # With one digit a cell, only decoration makes a row pencil marks.
    if all(len(cell) == 1 or cell[0] == STRAY for cell in cells) and (
        len(marks) < len(words) or all(len(word) == 1 or word[-1] in ".]" for word in words)
    ):
        return None
    return Row(line, cells, "marks")


def _digit_row(text: str, line: int, size: int) -> Row | None:
    words = re.findall(f"[^{SEPARATORS}+]+", text)
    drawn = "".join(words).lstrip(LABEL)
    is_lettered = size > 9 and re.search("[A-Pa-p]", text) and not re.search("[A-Z][a-z]{2}", text)
    if not digit_count(text) and not is_lettered and len(text.strip()) >= 3:
        is_beside = set(drawn) == {BLANK} and len(drawn) % size == 0 and "  " in text.strip()
        is_even = len(drawn) == size or is_beside or (size > 9 and len(words) == size)
        if not is_even or len(set(drawn)) > 1 or re.search("[+=]", text):
            is_rule = all(not character.isalnum() for character in drawn)
            return Row(line, [], "rule") if is_rule else None
    if len(words) >= size - 1 and all(re.fullmatch(r"1?[0-9]\.", word) for word in words):
        words = [word[:-1] for word in words]  # As NumPy prints floats.
    if len(words) < size - 1 or not all(value_of(word, size) or word == LABEL for word in words):
        words = list("".join(words))
    cells = [_cell(word, size) for word in words]
    strays = [cell for cell in cells if cell[0] == STRAY and cell[1:] not in ("o", "O")]
    is_title = len(cells) != size and re.fullmatch(_NUMERIC_TITLE, text.strip())
    if is_title or not min(4, size - 1) <= len(cells) <= MOST_CELLS:
        return None
    # A row may have a slip or two, but no words.
    is_odd = any(cell[0] == STRAY for cell in cells)
    if is_odd and (len(strays) > 2 or not size <= len(cells) <= size + 2):
        return None
    if (is_odd or size > 9) and not is_lettered and re.search("(?i)(?![xo]{2})[a-z]{2}", text):
        return None
    return Row(line, cells, faint=next((word for word in words if word in _RULE_BLANKS), ""))
