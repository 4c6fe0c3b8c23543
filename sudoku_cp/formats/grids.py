"""Grids on nine lines: where one starts and ends, what is wrong with it, and how one is drawn."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, excerpt, tidy
from sudoku_cp.formats.rows import LABEL, STRAY, Row, parse_row
from sudoku_cp.formats.spelling import DIGITS, NINE, NO_MARKS, wrong_length, wrong_size
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

_MOST_ROWS = 90_000  # Held at once, where grids follow each other with no break.


class Grid(NamedTuple):
    """81 cells as `Row` has them. It may turn out to belong to the puzzle above it."""

    cells: list[str]
    line: int
    title: str | None


def read_grids(text: str, lines: Lines) -> list[Grid | InputError] | None:
    """The grids in the stretch of rows that starts on this line."""
    first = _row_at(text, lines, 0, None)
    if first is None:
        return None
    if first.kind == "rule":
        return []
    found: list[Grid | InputError] = []
    title = lines.title
    stretch = _gather(first, lines)
    headed = first.kind == "heading" or _has_header(stretch)
    for rows in _split(_without_filler(stretch[headed:])):
        try:
            found.append(Grid(_cells(rows, headed), rows[0].line, title))
            title = None
        except InputError as error:
            found.append(lines.error(error.cause, error.line or rows[0].line))
    return found


def _row_at(text: str, lines: Lines, skip: int, above: Row | None) -> Row | None:
    """The row on a line `skip` lines ahead. Its neighbours tell whether a number is a title."""
    line = lines.number + skip
    if not re.fullmatch(r" *[0-9] *|\s*[0-9]{2,6}\.?\s*| *[0-9]\.\s*", text):
        return parse_row(text, line)
    below = tidy(lines.peek(skip) or "")
    if len(text.strip()) == 1 and (above.kind == "sheet" if above else below.count("\t") > 0):
        return Row(line, [text.strip().replace("0", BLANK)], "sheet", " ")
    alike = len(below.strip()) == len(text.strip()) or (above and len(above.cells) < 9)
    return parse_row(text, line) if alike or re.match(r"\s*0\d{4}", text) else None


def _gather(first: Row, lines: Lines) -> list[Row]:
    """The rows from here to the next prose, or to the first break after nine rows together."""
    rows, together, gap, ruled = [first], int(first.kind != "heading"), 0, False
    while len(rows) < _MOST_ROWS and (raw := lines.peek()) is not None:
        text = tidy(raw)
        row = _row_at(text, lines, 1, rows[-1])
        blank = not text.strip() and (row is None or rows[-1].kind in ("digits", "marks"))
        if blank or (row and row.kind == "rule" and ruled):
            if together >= 9:
                break
            together, gap = 0, min(gap + 1, 9)
        elif row is None or row.kind == "heading" or len(row.cells) > 30:
            break
        elif row.kind != "rule":
            rows.append(row._replace(gap=gap))
            together, gap = together + 1, 0
        ruled = row is not None and row.kind == "rule"
        lines.take()
    return rows


def _without_filler(rows: list[Row]) -> list[Row]:
    """Drop the rules and padding that look like empty rows."""
    blanks = {row.faint for row in rows if not row.is_doubtful}
    if blanks:
        # A row of dashes is a rule, unless the other rows have dashes for blanks too.
        rows = [row for row in rows if not row.is_doubtful or row.faint in blanks]
    sure = [index for index, row in enumerate(rows) if not row.is_doubtful]
    if not sure:
        return rows if len(rows) == 9 and rows[0].faint == " " else []
    if len(rows) < 9 and all(row.kind == "sheet" for row in rows):
        return _with_empty_lines(rows)
    if len(rows) == 9 or len(sure) == len(rows):
        return rows
    between_bands = all(
        count % 3 == 0 or b == a + 1 for count, (a, b) in enumerate(pairwise(sure), 1)
    )
    if len(sure) == 9 or (len(sure) % 9 == 0 and between_bands):
        return [rows[index] for index in sure]
    # Grids that have empty rows of their own: parted by one such row, padded, or ruled in bands.
    if len(rows) % 10 == 9 and all(row.is_doubtful for row in rows[9::10]):
        return [row for index, row in enumerate(rows) if index % 10 != 9]
    first, last = sure[0], sure[-1]
    if last - first < 9 and (first == 0 or last - first == 8):
        return rows[first : first + 9]
    if last - first < 9 and last == len(rows) - 1:
        return rows[-9:]
    if len(rows) == 11 and rows[3].is_doubtful and rows[7].is_doubtful:
        return rows[:3] + rows[4:7] + rows[8:]
    return rows


def _has_header(rows: list[Row]) -> bool:
    """Whether the first row is column numbers, or the empty header of a Markdown table."""
    if len(rows) < 9:
        return False
    row, below, third = rows[:3]
    if row.is_doubtful and (row.kind, row.faint) == ("digits", " ") and not below.gap:
        return (below.line, third.line) == (row.line + 2, row.line + 3)
    if len(rows) % 9 != 1 and len(below.cells) <= 9:
        return False
    numbers = "".join(row.cells).strip(BLANK + LABEL)
    set_apart = below.line > row.line + 1 or len(below.cells) > 9 or row.kind == "sheet"
    return numbers == DIGITS[:8] or (numbers == DIGITS and set_apart)


def _with_empty_lines(rows: list[Row]) -> list[Row]:
    """Where empty fields are cut from the ends of rows, an empty row is an empty line."""
    if len(rows) + sum(row.gap for row in rows) != 9 or any(row.cells[-1] == BLANK for row in rows):
        return rows
    empty = rows[0]._replace(cells=[BLANK])
    return [each._replace(gap=0) for row in rows for each in (*[empty] * row.gap, row)]


def _split(rows: list[Row]) -> Iterator[list[Row]]:
    """Part rows into grids at their widest gaps, so that damage stays inside its own grid."""
    widest = max((row.gap for row in rows[1:]), default=0)
    cuts = [index for index, row in enumerate(rows) if index and row.gap == widest]
    pieces = [rows[start:end] for start, end in pairwise([0, *cuts, len(rows)])]
    sizes = set(map(len, pieces))
    if len(rows) <= 9:
        yield from filter(None, [rows])
    # Gaps after every row or band say nothing of where a grid ends.
    elif widest and sizes != {3} and (max(sizes) > 3 or 2 * len(cuts) < len(rows)):
        held: list[Row] = []
        for piece in pieces:
            if len(held) + len(piece) > 9 or (len(held) == 1 and _is_misfit(held[0], piece[0])):
                yield from _split(held)
                held = []
            held += piece
        yield from _split(held)
    elif len(rows) % 9 == 0:
        yield from (rows[start : start + 9] for start in range(0, len(rows), 9))
    elif len(rows) % 9 == 1 and (
        ends := [end for end in (0, -1) if _is_misfit(rows[end], rows[4])]
    ):
        rest = _split(rows[1:] if ends[0] == 0 else rows[:-1])
        yield from ([rows[0]], *rest) if ends[0] == 0 else (*rest, [rows[-1]])
    else:
        yield rows


def _is_misfit(row: Row, other: Row) -> bool:
    return row.kind == "digits" and len(row.cells) not in (9, len(other.cells))


def _cells(rows: list[Row], headed: bool) -> list[str]:
    widths = {len(row.cells) for row in rows}
    if len(rows) != 9:
        if len(rows) == 1 and (rows[0].kind != "digits" or widths != {9}):
            raise InputError(f"{wrong_length(rows[0].cells)}, and one row is not a grid")
        if widths == {len(rows)}:
            raise InputError(wrong_size(len(rows)))
        lines = f"lines {rows[0].line} to {rows[-1].line}"
        count = "only one row" if len(rows) == 1 else f"{len(rows)} rows ({lines})"
        raise InputError(f"the grid has {count}, not 9")
    table = _padded(rows, _without_labels(rows, headed))
    for number, (row, cells) in enumerate(zip(rows, table, strict=True)):
        if len(cells) != 9:
            raise InputError(f"row {number + 1} has {len(cells)} cells, not 9", line=row.line)
        for name, cell in zip(NINE.cell_names[9 * number :], cells, strict=False):
            if cell[0] in (STRAY, LABEL):
                stray = excerpt(cell.removeprefix(STRAY))
                raise InputError(f"stray character {stray} in cell {name}", line=row.line)
            if len(set(cell)) < len(cell):
                raise InputError(f"cell {name} repeats a digit: {excerpt(cell)}", line=row.line)
    return [cell for cells in table for cell in cells]


def _without_labels(rows: list[Row], headed: bool) -> list[list[str]]:
    """The rows' cells, without row numbers on either side or a sheet's empty margins."""
    table = [row.cells for row in rows]
    sheet = any(row.kind == "sheet" for row in rows)
    wide = sum(len(cells) > 9 for cells in table)
    first = "".join(cells[0] for cells in table if cells)
    numbered = first in (DIGITS, BLANK + DIGITS[:8]) and (wide > 4 or (sheet and (wide or headed)))
    if numbered or first == LABEL * 9:
        table = [cells[1:] for cells in table]
    width = max(map(len, table))
    if width > 9 and sheet:
        left = all(cell == BLANK for cells in table for cell in cells[: width - 9])
        right = all(cell == BLANK for cells in table for cell in cells[9:])
        if left != right:
            return [cells[width - 9 :] if left else cells[:9] for cells in table]
    elif "".join(cell for cells in table for cell in cells[9:]) == DIGITS:
        return [cells[:9] for cells in table]
    return table


def _padded(rows: list[Row], table: list[list[str]]) -> list[list[str]]:
    """Give a sheet back the empty fields that were cut from the ends of its rows."""
    if any(row.kind == "digits" for row in rows) or not any(BLANK in cells for cells in table):
        return table
    if all(row.kind == "marks" for row in rows):
        return table
    short = [cells for cells in table[:-1] if len(cells) < 9]
    uncut = [cells for cells in table if len(cells) == 9 and cells[-1] == BLANK]
    # Among rows that keep their empty ends, a short one has lost a field somewhere else.
    if uncut and len(short) == 1 and (len(short[0]) == 8 or short[0][-1:] == [BLANK]):
        return table
    return [cells + [BLANK] * (9 - len(cells)) for cells in table]


def write_rows(position: Position) -> str:
    return "\n".join(NINE.rows_of(position.givens.replace(BLANK, "0")))


def write_grid(position: Position) -> str:
    return _draw(position.givens)


def write_marks(position: Position) -> str:
    board = position.board
    return _draw([NINE.symbols_at(board, cell) or NO_MARKS for cell in NINE.cells])


def _draw(cells: Sequence[str]) -> str:
    widths = [max(map(len, cells[column::9])) for column in range(9)]
    padded = [text.ljust(widths[cell % 9]) for cell, text in enumerate(cells)]
    blocks = [" ".join(padded[start : start + 3]) for start in range(0, 81, 3)]
    rule = "+" + "+".join("-" * (len(block) + 2) for block in blocks[:3]) + "+"
    rows = [f"| {' | '.join(blocks[start : start + 3])} |" for start in range(0, 27, 3)]
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule])
