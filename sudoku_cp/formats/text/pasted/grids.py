"""Drawn grids: their cells and blocks, or what is wrong with them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import EMPTY, usual_rules
from sudoku_cp.formats.cells.symbols import puzzle_from, wrong_length, wrong_size
from sudoku_cp.formats.cursor import Lines, excerpt
from sudoku_cp.formats.rules import STATEMENT, Stated, stated_rules, tagged_rules
from sudoku_cp.formats.text.parts import Grid
from sudoku_cp.formats.text.pasted.rows import LABEL, STRAY, Row
from sudoku_cp.formats.text.pasted.stretches import (
    grids_of,
    has_header,
    other_size_ahead,
    rows_ahead,
    without_filler,
    without_labels,
)
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import Shape, shape_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset


def read_grids(text: str, lines: Lines, size: int = 9) -> list[Grid | InputError] | None:
    """The grids in the stretch of rows that starts on this line."""
    stretch, taken = rows_ahead(text, lines, size)
    if not stretch or stretch[0].kind == "rule":
        return [] if stretch else None
    if len(stretch) == 1 and re.match(r"\s*+[a-zA-Z][^=]*=", text):
        return None  # A list of digits in a program.
    lines.skip(taken)
    found: list[Grid | InputError] = []
    title, headed = lines.title, has_header(stretch, size)
    if title == str(size) and stretch[0].line == 2:
        title = None  # The file starts with its size.
    for rows in grids_of(without_filler(stretch[headed:], size), size):
        try:
            found += _grids(rows, size, title, lines, headed=headed)
            title = None
        except InputError as error:
            found.append(lines.error(error.cause, error.line or rows[0].line, title))
    return found


def read_other_sizes(text: str, lines: Lines) -> list[Grid | InputError] | None:
    size = other_size_ahead(text, lines)
    return read_grids(text, lines, size) if size else None


def _grids(
    rows: list[Row], size: int, title: str | None, lines: Lines, *, headed: bool
) -> list[Grid]:
    """One, or several that stand side by side."""
    if len(rows) != size:
        raise InputError(_wrong_height(rows, size))
    tables = list(_side_by_side(rows, size))
    titles = re.split(r"\s{2,}|\t|(?<=\S),(?=\S)", title or "") if tables else []
    titles = [each.strip(" ,:") for each in titles if each.strip(" ,:")]
    if len(titles) != len(tables) or not tables:
        titles = [title or "", *[""] * (len(tables) - 1)]
    tables = tables or [_padded(rows, without_labels(rows, size, headed=headed), size)]
    blocks, grids = _drawn_blocks(rows, size), []
    ruleset = Ruleset(shape_of(size, blocks)) if blocks else usual_rules(size)
    for table, name in zip(tables, titles, strict=True):
        cells = _cells(rows, table, ruleset.shape)
        if any(len(cell) > 1 for cell in cells):
            empty = Position(ruleset.shape.empty_grid, ruleset=ruleset)
            grids.append(Grid(empty, rows[0].line, name or None, cells))
            continue
        stated = size if ruleset.shape.blocks else _stated_size(name, lines)
        position = puzzle_from(cells, stated, in_rows=True)
        position = Stated(blocks=blocks).on(position) if blocks else position
        grids.append(Grid(position, rows[0].line, name or None))
    return grids


def _stated_size(title: str, lines: Lines) -> int | None:
    below = lines.peek() or ""
    stated = stated_rules(below) if re.match(STATEMENT, below) else tagged_rules(title)
    return stated.size_or(lines.size)


def _wrong_height(rows: list[Row], size: int) -> str:
    widths = {len(row.cells) for row in rows}
    if len(rows) == 1 and (rows[0].kind != "digits" or widths != {size}):
        return f"{wrong_length(rows[0].cells)}, and one row is not a grid"
    if widths == {len(rows)}:
        return f"the grid has {len(rows)} rows, not {size}: {wrong_size(len(rows))}"
    lines = f"lines {rows[0].line} to {rows[-1].line}"
    count = "only one row" if len(rows) == 1 else f"{len(rows)} rows ({lines})"
    return f"the grid has {count}, not {size}"


def _side_by_side(rows: list[Row], size: int) -> Iterator[list[list[str]]]:
    """In a sheet, empty columns may part them, and stand to their left."""
    width = max(len(row.cells) for row in rows)
    sheet = all(row.kind == "sheet" for row in rows)
    table = [row.cells + [BLANK] * (width - len(row.cells)) * sheet for row in rows]
    if width < 2 * size or any(len(cells) != width for cells in table):
        return
    used = {at for cells in table for at, cell in enumerate(cells) if cell != BLANK}
    layouts = [
        starts
        for left in range(size if sheet else 1)
        for step in range(size, width - size - left + 1)
        if (starts := range(left, width, step))[-1] == width - size
        and used <= {start + at for start in starts for at in range(size)}
    ]
    tables = [[cells[at : at + size] for cells in table] for starts in layouts for at in starts]
    # One row that is too long makes no second grid.
    rows_used = (sum(not EMPTY.issuperset(cells) for cells in each) for each in tables)
    if len(layouts) == 1 and all(2 * count > size for count in rows_used):
        yield from tables


def _drawn_blocks(rows: list[Row], size: int) -> tuple[int, int] | None:
    """The blocks that bars or spaces within the rows show, or else the lines between them."""
    parts = {row.parts for row in rows if set(row.cells) - EMPTY}
    steps = [below.line - above.line for above, below in pairwise(rows)]
    breaks = [place for place, step in enumerate(steps, 1) if step > min(steps)]
    # Blocks are as high as there are blocks in a row.
    heights = [*parts] if len(parts) == 1 else []
    if breaks and breaks == list(range(breaks[0], size, breaks[0])):
        heights.append(breaks[0])
    for height in heights:
        if size != 9 and 1 < height < size and size % height == 0:
            return height, size // height
    return None


def _cells(rows: list[Row], table: list[list[str]], shape: Shape) -> list[str]:
    size = shape.size
    for number, (row, cells) in enumerate(zip(rows, table, strict=True)):
        if len(cells) != size:
            raise InputError(f"row {number + 1} has {len(cells)} cells, not {size}", line=row.line)
    cells = [cell for cells in table for cell in cells]
    marks = {cell for cell in cells if not cell.isdigit()}
    if len(marks) == 1 and cells.count(mark := marks.pop()) > size and mark[0] == STRAY:
        return [BLANK if cell == mark else cell for cell in cells]
    for place, cell in enumerate(cells):
        if len(cell) > 1 or cell == LABEL:
            name, line = shape.cell_names[place], rows[place // size].line
            if cell[0] in (STRAY, LABEL):
                stray = excerpt(cell.removeprefix(STRAY))
                raise InputError(f"stray character {stray} in cell {name}", line=line)
            if len(set(cell)) < len(cell):
                raise InputError(f"cell {name} repeats a digit: {excerpt(cell)}", line=line)
    return cells


def _padded(rows: list[Row], table: list[list[str]], size: int) -> list[list[str]]:
    """Give a sheet back the empty fields that were cut from the ends of its rows."""
    if any(row.kind == "digits" for row in rows) or not any(BLANK in cells for cells in table):
        return table
    if all(row.kind == "marks" for row in rows):
        return table
    short = [cells for cells in table[:-1] if len(cells) < size]
    uncut = [cells for cells in table if len(cells) == size and cells[-1] == BLANK]
    # Among rows that keep their empty ends, a short one has lost a field somewhere else.
    if uncut and len(short) == 1 and (len(short[0]) == size - 1 or short[0][-1:] == [BLANK]):
        return table
    return [cells + [BLANK] * (size - len(cells)) for cells in table]
