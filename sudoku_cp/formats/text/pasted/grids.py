"""Drawn grids: their cells and blocks, or what is wrong with them."""

import re
from itertools import pairwise

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import EMPTY, NO_MARKS, usual_rules
from sudoku_cp.formats.cells.symbols import puzzle_from, wrong_length, wrong_size
from sudoku_cp.formats.cursor import Lines, excerpt, tidy
from sudoku_cp.formats.rules import Stated, tagged_rules
from sudoku_cp.formats.text.parts import Grid
from sudoku_cp.formats.text.pasted.rows import Row, row_of
from sudoku_cp.formats.text.pasted.stretches import grid_rows, stretch_at, without_labels
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import shape_of
from sudoku_cp.model.position import Position


def read_grids(text: str, lines: Lines, size: int = 9) -> list[Grid | InputError] | None:
    """The grids in the stretch of rows that starts on this line."""
    if not (rows := list(stretch_at(text, lines, size))):
        return [] if row_of(text, size) else None
    title = None if lines.title == str(size) else lines.title  # A file may start with its size.
    lines.skip(rows[-1].line - lines.number)
    if (frame := row_of(tidy(lines.peek() or ""), size)) and not frame.cells:
        lines.take()
    if len(rows := grid_rows(rows, size)) % size:
        return [lines.error(_wrong_height(rows, size), rows[0].line, title)]
    found: list[Grid | InputError] = []
    for start in range(0, len(rows), size):
        try:
            found += _grids(rows[start : start + size], title, lines)
        except InputError as error:
            found.append(lines.error(error.cause, error.line or rows[start].line, title))
        title = None
    return found


def _grids(rows: list[Row], title: str | None, lines: Lines) -> list[Grid]:
    """One, or several that stand side by side."""
    size, grids = len(rows), []
    tables = _side_by_side(rows) or [_padded(rows, without_labels(rows, size))]
    titles = [each.strip(" ,:") for each in re.split(r"\s{2,}|\t|,(?=\S)", title or "")]
    titles = list(filter(None, titles))
    if len(titles) != len(tables):
        titles = [title or "", *[""] * (len(tables) - 1)]
    blocks = Stated(blocks=_drawn_blocks(rows))
    for table, name in zip(tables, titles, strict=True):
        cells = _cells(rows, table)
        if any(len(cell) > 1 for cell in cells):
            empty = Position(BLANK * len(cells), ruleset=usual_rules(size))
            grids.append(Grid(blocks.on(empty), rows[0].line, name or None, cells))
        else:
            # A size that has no blocks must be stated, by a title or by rules below.
            said = tagged_rules(name) | tagged_rules(lines.peek() or "") if size != 9 else blocks
            position = puzzle_from(cells, said.size_or(lines.size), in_rows=True)
            grids.append(Grid(blocks.on(position), rows[0].line, name or None))
    return grids


def _wrong_height(rows: list[Row], size: int) -> str:
    widths = {len(row.cells) for row in rows}
    if len(rows) == 1 and widths != {size}:
        return f"{wrong_length(rows[0].cells)}, and one row is not a grid"
    if widths == {len(rows)}:
        return f"the grid has {len(rows)} rows, not {size}: {wrong_size(len(rows))}"
    count = f"{len(rows)} rows (lines {rows[0].line} to {rows[-1].line})"
    return f"the grid has {count if rows[1:] else 'only one row'}, not {size}"


def _side_by_side(rows: list[Row]) -> list[list[list[str]]]:
    """In a sheet, empty columns may part them, and stand to their left."""
    size, width = len(rows), max(len(row.cells) for row in rows)
    table = [row.cells + [BLANK] * (width - len(row.cells)) * row.is_sheet for row in rows]
    if width < 2 * size or any(len(cells) != width for cells in table):
        return []
    used = {at for cells in table for at, cell in enumerate(cells) if cell != BLANK}
    layouts = [
        starts
        for left in range(size if rows[0].is_sheet else 1)
        for step in range(size, width - size - left + 1)
        if (starts := range(left, width, step))[-1] == width - size
        and used <= {start + at for start in starts for at in range(size)}
    ]
    tables = [[cells[at : at + size] for cells in table] for starts in layouts for at in starts]
    # One row that is too long makes no second grid.
    rows_used = (sum(not EMPTY.issuperset(cells) for cells in each) for each in tables)
    return tables if len(layouts) == 1 and all(2 * count > size for count in rows_used) else []


def _drawn_blocks(rows: list[Row]) -> tuple[int, int] | None:
    """Those that the bars within the rows show, or else the lines between them."""
    size, steps = len(rows), [below.line - above.line for above, below in pairwise(rows)]
    breaks = [place for place, step in enumerate(steps, 1) if step > min(steps)]
    # Blocks are as high as there are blocks in a row.
    parts = {row.parts for row in rows}
    heights = [*parts] if len(parts) == 1 else []
    heights += breaks[:1] if breaks and breaks == list(range(breaks[0], size, breaks[0])) else []
    fitting = (height for height in heights if 1 < height < size != 9 and size % height == 0)
    return next(((height, size // height) for height in fitting), None)


def _cells(rows: list[Row], table: list[list[str]]) -> list[str]:
    size = len(rows)
    for number, (row, cells) in enumerate(zip(rows, table, strict=True), 1):
        if len(cells) != size:
            raise InputError(f"row {number} has {len(cells)} cells, not {size}", line=row.line)
    cells = [cell for cells in table for cell in cells]
    for place, cell in enumerate(cells):
        is_marks = cell == NO_MARKS or (cell.lstrip("u").isdigit() and len(set(cell)) == len(cell))
        is_symbol = len(cell) == 1 and (cell.isupper() or cells.count(cell) > size)
        if not (is_marks or is_symbol or cell == BLANK):
            name = shape_of(size, None).cell_names[place]
            raise InputError(f"stray {excerpt(cell)} in cell {name}", line=rows[place // size].line)
    return cells


def _padded(rows: list[Row], table: list[list[str]]) -> list[list[str]]:
    """Give a sheet back the empty fields that were cut from the ends of its rows."""
    size = len(rows)
    short = [cells for cells in table[:-1] if len(cells) < size]
    is_uncut = any(len(cells) == size and cells[-1] == BLANK for cells in table)
    # Among rows that keep their empty ends, a short one has lost a field somewhere else.
    has_lost = (
        is_uncut and len(short) == 1 and (len(short[0]) == size - 1 or short[0][-1:] == [BLANK])
    )
    if (
        has_lost
        or not all(row.is_sheet for row in rows)
        or not any(BLANK in each for each in table)
    ):
        return table
    return [cells + [BLANK] * (size - len(cells)) for cells in table]
