"""A stretch of rows: the size of its grids, how far it goes, and what in it is no cell."""

from collections.abc import Iterator
from itertools import islice, pairwise

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import EMPTY, ZERO, cell_count, words_of
from sudoku_cp.formats.cells.symbols import SAMURAI, wrong_size
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.text.pasted.rows import Row, row_of
from sudoku_cp.geometry.cells import BLANK, SYMBOLS
from sudoku_cp.geometry.shape import COLUMN_LETTERS, SIZES

_MOST_GRIDS = 10_000  # Held at once, where they follow each other with no break.
# The cells in each row of a samurai, if the gaps between its grids are left empty.
_SAMURAI_ROWS = [18] * 6 + [21] * 3 + [9] * 3 + [21] * 3 + [18] * 6
_PAST_SIXTEEN = frozenset([*map(str, range(17, 50)), *"QRSTUVWY"])


def stretch_at(text: str, lines: Lines, size: int) -> Iterator[Row]:
    """The rows from this line on, without taking them, up to prose or the break after a grid.

    Gaps between rows or bands are no break, so that ends only at a wider one.
    """
    row = row_of(text, size)
    if not (row and row.cells):
        return
    yield (last := row._replace(line=lines.number))
    count = together = 1
    gap = usual_gap = 0
    for skip, raw in enumerate(lines.upcoming(4 * size * _MOST_GRIDS), 1):
        text = tidy(raw)
        is_lone_cell = last.is_sheet and len(text.strip()) == 1 and text.strip().isdigit()
        row = Row([text.strip()], True) if is_lone_cell and "\t" not in text else row_of(text, size)
        if not text.strip() and not (row and last.is_sheet):
            gap += 1
            is_stub = count == 1 and not last.is_sheet and len(last.cells) % size > 2
            is_whole = 2 * together > size + 2 and (count >= size or not last.is_sheet)
            if is_stub or is_whole or gap > (usual_gap if count >= size - 1 + last.is_sheet else 9):
                return
        elif (
            row is None or count == size * _MOST_GRIDS or len(row.cells) > max(30, len(last.cells))
        ):
            return
        elif row.cells:
            if together >= size and count % size <= 1 and lines.number + skip > last.line + 2:
                return  # Two rules: the frames of two grids.
            yield (last := row._replace(line=lines.number + skip))
            count, together = count + 1, 1 if gap else together + 1
            gap, usual_gap = 0, usual_gap or gap


def other_size_ahead(text: str, lines: Lines) -> int | None:
    """The size of the grid that starts on this line, if it is surely not 9."""
    words = words_of(text)
    if max(map(len, words), default=0) > 16:
        return None
    row, widths = row_of(text, 9), {len(words), sum(map(len, words)), text.count("&") + 1}
    is_open = text.count("|") > 1 or (row and row.is_sheet)  # Blanks may be left out of it.
    sizes = [size for size in SIZES if size != 9 and (is_open or widths & {size, size + 1})]
    if row and len(row.cells) == 9 and "10" not in words:
        sizes = [size for size in sizes if size > 9 and row.faint == " "]
    fitting: list[tuple[bool, int, int]] = []
    for size in sorted(sizes, key=lambda size: size != lines.size):
        rows = list(islice(stretch_at(text, lines, size), 3 * size + 1))
        if rows and _have_size(rows := grid_rows(rows, size), size, lines.size):
            fitting.append((len(rows) != size, len(fitting), size))
    return min(fitting)[2] if fitting else None


def _have_size(rows: list[Row], size: int, stated: int | None) -> bool:
    table = without_labels(rows[:size], size)
    whole = sum(len(cells) == size for cells in table)
    cut = sum(row.is_sheet and len(row.cells) < size for row in rows[:size])
    if not whole or 2 * (whole + cut) <= size or len(rows) == 9:
        return False
    if size > 9:
        # The letters along the edges of a 9x9 grid are labels.
        inner = (cell for cells in table[1 : 9 if size < 12 else size] for cell in cells[1:9])
        return size == stated or max(inner, default="") > "9"
    # A misprint is named, but a 9x9 grid that has lost its edge is not made smaller.
    table += [row.cells[1:] for row in rows[size : size + 2]]
    digits = {mark for cells in table for cell in cells for mark in cell if mark.isdigit()}
    return len(digits - {ZERO, *SYMBOLS[:size]}) <= (size < 8 and not cut)


def grid_rows(rows: list[Row], size: int) -> list[Row]:
    """Without the columns' labels, and without rules and padding that look like empty rows."""
    first = "".join(rows[0].cells).strip(BLANK + ZERO)
    is_spare = len(rows) % size == 1 or (len(rows) > 1 and len(rows[1].cells) > size)
    is_lettered = _are_labels(first, size) and first[0] == "A" and size <= 9
    if is_lettered or (is_spare and (_are_labels(first, size) or first == SYMBOLS[: size - 1])):
        # The header shows how wide a sheet is, though its last column may be empty.
        width = len(rows[0].cells)
        rows = [
            row._replace(cells=row.cells + [BLANK] * (width - len(row.cells)) * row.is_sheet)
            for row in rows[1:]
        ]
    if (
        rows
        and rows[-1].line - rows[0].line == size - 1
        and all(row.is_sheet and row.cells[-1] != BLANK for row in rows)
    ):
        # Where empty fields are cut from the ends of rows, an empty row is an empty line.
        by_line, first_line = {row.line: row for row in rows}, rows[0].line
        return [by_line.get(first_line + at, Row([BLANK], is_sheet=True)) for at in range(size)]
    # A row of dashes is a rule, unless the other rows have dashes for blanks too.
    blanks = {row.faint for row in rows if not row.is_doubtful} or {" "}
    rows = [row for row in rows if not row.is_doubtful or row.faint in blanks]
    sure = [at for at, row in enumerate(rows) if not row.is_doubtful]
    if len(rows) == size or not sure:
        return rows if len(rows) == size else []
    breaks = [count for count, (above, below) in enumerate(pairwise(sure), 1) if below > above + 1]
    if len(sure) % size == 0 and all(
        count % size == 0 or size % (count % size) == 0 or count % 3 == 0 for count in breaks
    ):
        return [rows[at] for at in sure]
    # Grids with empty rows of their own, parted or surrounded by more.
    if len(rows) % (size + 1) == size and all(row.is_doubtful for row in rows[size :: size + 1]):
        return [row for at, row in enumerate(rows) if at % (size + 1) != size]
    return rows[sure[0] : sure[-1] + 1] if sure[-1] - sure[0] == size - 1 else rows


def without_labels(rows: list[Row], size: int) -> list[list[str]]:
    """The rows' cells, without labels on either side or a sheet's empty margins."""
    table = [row.cells for row in rows]
    if max(map(len, table), default=0) > size:
        if _are_labels("".join(cells[0] for cells in table), size) or _is_commented(table, size):
            table = [cells[1:] for cells in table]
        if _are_labels("".join(cell for cells in table for cell in cells[size:]), size):
            table = [cells[:size] for cells in table]
    margin = max(map(len, table), default=0) - size
    if margin > 0 and any(row.is_sheet for row in rows):
        left = all(EMPTY.issuperset(cells[:margin]) for cells in table)
        right = all(EMPTY.issuperset(cells[size:]) for cells in table)
        if left != right:
            return [cells[margin:] if left else cells[:size] for cells in table]
    return table


def _is_commented(table: list[list[str]], size: int) -> bool:
    """Whether one mark stands before each whole row, as `*` or `%` does in source code."""
    (mark, width), *others = {(cells[0], len(cells)) for cells in table}
    has_last_column = any(cells[-1] not in EMPTY for cells in table)
    return not others and width == size + 1 and not mark.isalnum() and has_last_column


def _are_labels(text: str, size: int) -> bool:
    letters = COLUMN_LETTERS[:size]
    return text in (SYMBOLS[:size], ZERO + SYMBOLS[: size - 1], letters, letters.replace("I", "J"))


def refuse_oversize(text: str, lines: Lines) -> None:
    """A samurai, or a grid past the largest size, gets one error and not one for each row."""
    rows, line = [_any_cells(text)], lines.number
    size = SAMURAI if len(rows[0]) == 18 else len(rows[0])
    if size not in (20, SAMURAI, 24, 25, 30, 36) or lines.has_given_up(refuse_oversize):
        return
    below = (
        (skip, _any_cells(tidy(each))) for skip, each in enumerate(lines.upcoming(3 * size), 1)
    )
    found = dict(islice((each for each in below if each[1]), size - 1))
    rows += found.values()
    widths = list(map(len, rows))
    has_symbols = size == SAMURAI or any(not _PAST_SIXTEEN.isdisjoint(row) for row in rows)
    if widths == _SAMURAI_ROWS or (widths == [size] * size and has_symbols):
        lines.skip(max(found))
        raise InputError(wrong_size(size), line=line)
    lines.give_up(refuse_oversize, size // 3)


def _any_cells(text: str) -> list[str]:
    words = [] if "+" in text or "===" in text else words_of(text[:400])
    if all(len(word) <= 2 for word in words):
        return words
    cells = "".join(words)
    return list(cells) if cells.isupper() or cell_count(cells) == len(cells) else []
