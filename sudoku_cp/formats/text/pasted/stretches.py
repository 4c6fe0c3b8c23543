"""A stretch of rows: how far it goes, the size of its grids, and where each one ends."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sudoku_cp.formats.cells.spelling import EMPTY, NO_MARKS, SEPARATORS, ZERO
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.text.pasted.line import ASSIGNMENT
from sudoku_cp.formats.text.pasted.rows import LABEL, MOST_CELLS, STRAY, WIDEST, Row, parse_row
from sudoku_cp.geometry.cells import BLANK, SYMBOLS
from sudoku_cp.geometry.shape import SIZES

_MOST_ROWS = 90_000  # Held at once, where grids follow each other with no break.
# A line with more cells together than a row has, with a word, or with nothing but a rule.
_NO_FIRST_ROW = (
    r"[\w.]{17}|[q-wz]{2}|[A-Z][a-z]{2}(?!e)|[a-z]{2} [a-z]{2}|^[^0-9A-Z+=]*+[+=][^0-9A-Z]*+$|"
    r"^[^\t,;]{0,3}$"
)


def rows_ahead(text: str, lines: Lines, size: int, most: int = _MOST_ROWS) -> tuple[list[Row], int]:
    """The rows from this line to the next prose, or to the first break after a grid's worth
    together, and how many more lines they take. A rule or a heading may come first."""
    first = _row_at(text, lines, 0, None, size)
    if first is None or first.kind == "rule":
        return [first] if first else [], 0
    rows, together, gap, ruled, taken = [first], int(first.kind != "heading"), 0, False, 0
    while len(rows) < most and taken < 4 * most and (raw := lines.peek(taken)) is not None:
        text = tidy(raw)
        row = _row_at(text, lines, taken + 1, rows[-1], size)
        blank = not text.strip() and (row is None or rows[-1].kind in ("digits", "marks"))
        if blank or (row and row.kind == "rule" and ruled):
            if together >= size:
                break
            together, gap = 0, min(gap + 1, 9)
        elif row is None or row.kind == "heading" or not _is_of_the_stretch(row, first, size):
            break
        elif row.kind != "rule":
            rows.append(row._replace(gap=gap))
            together, gap = together + 1, 0
        ruled = row is not None and row.kind == "rule"
        taken += 1
    return rows, taken


def _is_of_the_stretch(row: Row, first: Row, size: int) -> bool:
    most = 30 if size == 9 else size + 2
    return len(row.cells) <= most or len(row.cells) == len(first.cells) <= MOST_CELLS


def _row_at(text: str, lines: Lines, skip: int, above: Row | None, size: int) -> Row | None:
    """The row on a line `skip` lines ahead. Its neighbours tell whether a number is a title."""
    line = lines.number + skip
    if not re.fullmatch(r" *+[0-9] *|\s*+[0-9]{2,6}\.?\s*| *+[0-9]\.\s*", text):
        return parse_row(text, line, size)
    below = tidy(lines.peek(skip) or "")
    if len(text.strip()) == 1 and (above.kind == "sheet" if above else below.count("\t") > 0):
        return Row(line, [text.strip().replace(ZERO, BLANK)], "sheet", " ")
    alike = len(below.strip()) == len(text.strip()) or (above and len(above.cells) < 9)
    is_row = alike or len(text.strip()) == size or re.match(r"\s*+0\d{4}", text)
    return parse_row(text, line, size) if is_row else None


def other_size_ahead(text: str, lines: Lines) -> int | None:
    """The size of the grid that starts on this line, if it is surely not 9."""
    if len(text) > WIDEST or re.search(_NO_FIRST_ROW, text):
        return None
    small = parse_row(text, 0)
    if small and len(small.cells) == 9 and not re.search("1[0-6]\\b", text):
        return None
    damaged = None
    for size in sorted(_likely_sizes(text, small), key=lambda size: size != lines.size):
        row = parse_row(text, 0, size) if size != 9 else None
        if row and row.kind != "rule" and size in _sizes_of(row, lines):
            rows = rows_ahead(text, lines, size, 3 * size + 1)[0]
            rows = without_filler(rows[has_header(rows, size) :], size) if rows else []
            if _have_size(rows, size, lines.size):
                if len(rows) == size:
                    return size
                damaged = damaged or size
    return damaged


def _likely_sizes(text: str, small: Row | None) -> Iterable[int]:
    """Where nothing but the row's place or its neighbours shows the size, any may fit."""
    if "|" in text or (small and small.kind in ("sheet", "heading")):
        return SIZES
    words = re.findall(f"[^{SEPARATORS}]+", re.sub(ASSIGNMENT, "", text))
    widths = {len(words), sum(map(len, words)), *(text.count(each) + 1 for each in ",;\t&")}
    return [size for size in SIZES if size in widths or size + 1 in widths]


def _sizes_of(row: Row, lines: Lines) -> range:
    width = len(row.cells)
    if row.kind == "sheet":  # Its last fields may be cut.
        width = max([width, *(1 + max(map(line.count, "\t,;")) for line in lines.upcoming(5))])
    return SIZES if row.kind == "heading" else range(width - 1, width + 1)


def _have_size(rows: list[Row], size: int, stated: int | None) -> bool:
    if len(rows) == 9 and size < 9:
        return False
    table = without_labels(rows[:size], size, headed=False) if rows else []
    symbols = {mark for cells in table for cell in cells if cell[0] != STRAY for mark in cell}
    symbols -= {*EMPTY, *NO_MARKS, LABEL}
    whole = sum(len(cells) == size and min(cells)[0] != STRAY for cells in table)
    cut = sum(row.kind == "sheet" and len(row.cells) < size for row in rows[:size])
    if not whole or 2 * (whole + cut) <= size:
        return False
    if size > 9:
        # The letters along the edges of a 9x9 grid are labels.
        inner = (cell for cells in table[1:9] for cell in cells[1:9])
        return (
            size == stated
            or max(inner, default="") > "9"
            or (size > 11 and max(symbols, default="") > "9")
        )
    # A misprint is named, but a 9x9 grid that has lost its edge is not made smaller.
    return len(symbols - set(SYMBOLS[:size])) <= (size < 8 and not cut)


def has_header(rows: list[Row], size: int) -> bool:
    """Whether the first row is column numbers, or the empty header of a Markdown table."""
    if rows[0].kind == "heading" or len(rows) < size:
        return rows[0].kind == "heading"
    row, below, third = rows[:3]
    if row.is_doubtful and (row.kind, row.faint) == ("digits", " ") and not below.gap:
        return (below.line, third.line) == (row.line + 2, row.line + 3)
    if len(rows) % size != 1 and len(below.cells) <= size:
        return False
    numbers = "".join(row.cells).strip(BLANK + ZERO + LABEL)
    set_apart = below.line > row.line + 1 or len(below.cells) > size or row.kind == "sheet"
    counted = (SYMBOLS[:size], "ABCDEFGHIJKLMNOP"[:size])
    return numbers == SYMBOLS[: size - 1] or (numbers in counted and set_apart)


def without_labels(rows: list[Row], size: int, *, headed: bool) -> list[list[str]]:
    """The rows' cells, without row numbers on either side or a sheet's empty margins."""
    table = [row.cells for row in rows]
    sheet = any(row.kind == "sheet" for row in rows)
    wide = sum(len(cells) > size for cells in table)
    first = "".join(cells[0] for cells in table if cells)
    counts = first in (SYMBOLS[:size], ZERO + SYMBOLS[: size - 1], BLANK + SYMBOLS[: size - 1])
    if (counts and (2 * wide > size or (sheet and (wide or headed)))) or first == LABEL * size:
        table = [cells[1:] for cells in table]
    width = max(map(len, table))
    if width > size and sheet:
        left = all(cell in EMPTY for cells in table for cell in cells[: width - size])
        right = all(cell in EMPTY for cells in table for cell in cells[size:])
        if left != right:
            return [cells[width - size :] if left else cells[:size] for cells in table]
    elif "".join(cell for cells in table for cell in cells[size:]) == SYMBOLS[:size]:
        return [cells[:size] for cells in table]
    return table


def without_filler(rows: list[Row], size: int) -> list[Row]:
    """Drop the rules and padding that look like empty rows."""
    blanks = {row.faint for row in rows if not row.is_doubtful}
    if blanks:
        # A row of dashes is a rule, unless the other rows have dashes for blanks too.
        rows = [row for row in rows if not row.is_doubtful or row.faint in blanks]
    sure = [index for index, row in enumerate(rows) if not row.is_doubtful]
    if not sure:
        return rows if len(rows) == size and rows[0].faint == " " else []
    if len(rows) < size and all(row.kind == "sheet" for row in rows):
        return _with_empty_lines(rows, size)
    if len(rows) == size or len(sure) == len(rows):
        return rows
    between_bands = all(
        b == a + 1 or any(count % band == 0 for band in _bands(size))
        for count, (a, b) in enumerate(pairwise(sure), 1)
    )
    if len(sure) == size or (len(sure) % size == 0 and between_bands):
        return [rows[index] for index in sure]
    # Grids that have empty rows of their own: parted by one such row, padded, or ruled in bands.
    if len(rows) % (size + 1) == size and all(row.is_doubtful for row in rows[size :: size + 1]):
        return [row for index, row in enumerate(rows) if index % (size + 1) != size]
    first, last = sure[0], sure[-1]
    if last - first < size and (first == 0 or last - first == size - 1):
        return rows[first : first + size]
    if last - first < size and last == len(rows) - 1:
        return rows[-size:]
    if (size, len(rows)) == (9, 11) and rows[3].is_doubtful and rows[7].is_doubtful:
        return rows[:3] + rows[4:7] + rows[8:]
    return rows


def _with_empty_lines(rows: list[Row], size: int) -> list[Row]:
    """Where empty fields are cut from the ends of rows, an empty row is an empty line."""
    if len(rows) + sum(row.gap for row in rows) != size or any(
        row.cells[-1] == BLANK for row in rows
    ):
        return rows
    empty = rows[0]._replace(cells=[BLANK])
    return [each._replace(gap=0) for row in rows for each in (*[empty] * row.gap, row)]


def grids_of(rows: list[Row], size: int) -> Iterator[list[Row]]:
    """Part rows into grids at their widest gaps, so that damage stays inside its own grid."""
    widest = max((row.gap for row in rows[1:]), default=0)
    cuts = [index for index, row in enumerate(rows) if index and row.gap == widest]
    pieces = [rows[start:end] for start, end in pairwise([0, *cuts, len(rows)])]
    sizes, bands = set(map(len, pieces)), _bands(size)
    in_bands = len(sizes) == 1 and sizes <= bands
    if len(rows) <= size:
        yield from filter(None, [rows])
    # Gaps after every row or band say nothing of where a grid ends.
    elif widest and not in_bands and (max(sizes) > max(bands) or 2 * len(cuts) < len(rows)):
        held: list[Row] = []
        for piece in pieces:
            if len(held) + len(piece) > size or (
                len(held) == 1 and _is_misfit(held[0], piece[0], size)
            ):
                yield from grids_of(held, size)
                held = []
            held += piece
        yield from grids_of(held, size)
    elif len(rows) % size == 0:
        yield from (rows[start : start + size] for start in range(0, len(rows), size))
    elif len(rows) % size == 1 and (
        ends := [end for end in (0, -1) if _is_misfit(rows[end], rows[size // 2], size)]
    ):
        rest = grids_of(rows[1:] if ends[0] == 0 else rows[:-1], size)
        yield from ([rows[0]], *rest) if ends[0] == 0 else (*rest, [rows[-1]])
    else:
        yield rows


def _is_misfit(row: Row, other: Row, size: int) -> bool:
    return row.kind == "digits" and len(row.cells) not in (size, len(other.cells))


def _bands(size: int) -> set[int]:
    """The heights that a block can have."""
    return {height for height in range(2, size) if size % height == 0} or {size - 1}
