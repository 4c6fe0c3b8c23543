"""From cells as they were written to a puzzle: its size, its symbols, and what is wrong."""

import re
from collections.abc import Sequence
from itertools import repeat

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import (
    EMPTY,
    SIDES,
    ZERO,
    filled,
    plain_grid,
    usual_rules,
    value_of,
)
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.formats.doubts import BlocksInDoubt, only_solution
from sudoku_cp.geometry.cells import BLANK, SYMBOLS
from sudoku_cp.geometry.shape import (
    COLUMN_LETTERS,
    SIZES,
    Shape,
    shape_of,
    usual_blocks,
    usual_shape,
)
from sudoku_cp.model.position import Position

KEY = "answer key"
# Misprints make a clash or two. More say that the cells were meant in another way.
FEW_CLASHES = 3

_NUMBER = r"[0-9][.,]?[0-9]{0,85}[eE]\+?[0-9]{1,3}|[0-9]{70,81}\.0"
SAMURAI = 21
_TOO_LARGE = {side * side: side for side in (SAMURAI, 25, 36)}
# A spreadsheet keeps 15 digits of a number, and a program 17.
_KEPT_DIGITS = 17
ROUNDED_ZEROS = 40


def puzzle_from(
    cells: Sequence[str], size: int | None = None, what: str = "puzzle", *, in_rows: bool = False
) -> Position:
    """The puzzle of a text with a character a cell, or of a list with an item a cell.

    Its size follows from their number. That of a 9x9 grid that lost some may be a square too, so
    another size needs evidence: the `size` that was stated, cells that stood `in_rows`, or clues.
    """
    if isinstance(cells, str):
        if (what != KEY or ZERO not in cells) and (grid := plain_grid(cells)):
            return Position(grid)
        _refuse_number(cells, what)
    side = SIDES.get(len(cells))
    written = [value_of(cell, side or 9) or cell for cell in cells]
    if isinstance(cells, str):  # A space or a quote is an empty field, but a stray character.
        written = [
            cell if cell in " \t\"'" else mark for cell, mark in zip(cells, written, strict=True)
        ]
    if side and (position := _spelled(written, side)):
        if side in (9, size) or _is_surely_its_size(position, in_rows):
            return position if side == 9 else _with_blocks_in_doubt(position)
        raise InputError(_doubt(side, what))
    expected = side if side and (side == size or in_rows or side > 9) else 9
    if isinstance(cells, str) or len(cells) == expected**2:
        _refuse_stray(cells, written, expected, what)
    raise InputError(wrong_length(cells, what, size or 9))


def grid_from(cells: Sequence[str], what: str = "puzzle", size: int = 9) -> str:
    """The grid that the cells spell, where only one size will do."""
    if len(cells) in SIDES and len(cells) != size * size:
        raise InputError(wrong_length(cells, what, size))
    return puzzle_from(cells, size, what).givens


def wrong_length(cells: Sequence[str], what: str = "puzzle", size: int = 9) -> str:
    count, area = len(cells), size * size
    digits = isinstance(cells, str) and cells.isdigit()
    if digits and area // 2 < count < area and cells[0] != ZERO and ZERO in cells:
        return (
            f"the {what} has {count} digits, not {area}: leading zeros were probably lost in a "
            "spreadsheet, so export it again with the column as text"
        )
    cause = f"the {what} has {count} cells, not {area}"
    if count in _TOO_LARGE:
        return f"{cause}: {wrong_size(_TOO_LARGE[count])}"
    if count > area and count % area == 0:
        return f"{cause}: if these are {count // area} grids joined, put each on its own line"
    return cause


def wrong_size(size: int) -> str:
    if size in SIZES:
        return f"if this is a whole {size}x{size} grid, say so with --size {size}"
    if size == SAMURAI:
        return "this looks like a samurai, five grids that overlap, and only single grids are read"
    return f"this looks like a {size}x{size} grid, and sizes run from {SIZES[0]} to {SIZES[-1]}"


def clash_count(grid: Sequence[str], shape: Shape) -> int:
    """How many clues repeat one before them in a row, a column or a block."""
    height, width = shape.blocks or (1, shape.size)
    seen: set[tuple[object, ...]] = set()
    count = 0
    for cell, symbol in enumerate(grid):
        if symbol != BLANK:
            row, column = divmod(cell, shape.size)
            block = (row // height, column // width)
            houses = {(symbol, "row", row), (symbol, "column", column), (symbol, block)}
            count += not seen.isdisjoint(houses)
            seen |= houses
    return count


def _spelled(written: list[str], size: int) -> Position | None:
    """By the first set of symbols that holds all that are written."""
    ruleset = usual_rules(size)
    shape, marks = ruleset.shape, set(written)
    others = marks - set(shape.symbols)
    letters = COLUMN_LETTERS[:size]

    def read_as(symbols: str) -> Position:
        table = dict(zip(symbols, shape.symbols, strict=True))
        grid = "".join(map(table.get, written, repeat(BLANK)))
        return Position(
            grid, ruleset=ruleset, symbols=None if symbols == shape.symbols else symbols
        )

    if others == EMPTY and shape.symbols[-1] not in marks:
        symbols = ZERO + shape.symbols[:-1]
        zeros = [mark if mark == ZERO else BLANK for mark in written]
        if clash_count(zeros, shape) < 2:
            return read_as(symbols)
    if others <= EMPTY and (size <= 9 or not marks - EMPTY or marks & set(SYMBOLS[:9])):
        return read_as(shape.symbols)
    if marks - EMPTY <= set(letters) and (marks & EMPTY or len(marks) == size):
        return read_as(letters)
    # One mark that is no digit, in the place of every blank.
    if len(others) == 1 and len(marks) > 3 and not (blank := others.pop()).isdigit():
        position = read_as(shape.symbols)
        if written.count(blank) > size and clash_count(position.givens, shape) <= FEW_CLASHES:
            return position
    return None


def _with_blocks_in_doubt(position: Position) -> Position:
    grid, shape = position.givens, position.shape
    if not shape.blocks or (clashes := clash_count(grid, shape)) < 2:
        return position
    height, width = shape.blocks
    if clash_count(grid, shape_of(shape.size, (width, height))):
        return position
    return position.with_unread(
        BlocksInDoubt(
            f"{clashes} clues clash in blocks of {height} rows, and none in blocks of {width}: "
            f"say which with a tag or field, blocks={width}x{height} or blocks={height}x{width}"
        )
    )


def _is_surely_its_size(position: Position, in_rows: bool) -> bool:
    grid, shape = position.givens, position.shape
    if not shape.blocks:
        return False
    if in_rows or shape.size > 9:
        return in_rows or max(grid) > "9"
    # By chance a piece of a 9x9 line is seldom free of clashes. Only at 4x4 may it be unique too.
    if clash_count(grid, shape) or len(set(grid) - {BLANK}) < shape.size - 1:
        return False
    return 3 * filled(grid) >= shape.area or (shape.size > 4 and bool(only_solution(position)))


def _doubt(size: int, what: str) -> str:
    cause = f"the {what} has {size * size} cells, not 81: {wrong_size(size)}"
    return cause if usual_blocks(size) else f"{cause} (that size has no blocks, unless a jigsaw's)"


def is_rounded(text: str) -> bool:
    """Whether 81 digits are a few and then zeros, as a spreadsheet writes a long number."""
    is_short = 4 <= len(text.strip(ZERO)) <= _KEPT_DIGITS and text.endswith(ZERO * ROUNDED_ZEROS)
    return len(text) == 81 and text.isdigit() and is_short


def _refuse_number(text: str, what: str) -> None:
    if re.fullmatch(_NUMBER, text) or (what == KEY and is_rounded(text)):
        raise InputError(
            f"a spreadsheet turned the {what} into a number, {excerpt(text)}, which can lose "
            "digits: export it again with the column as text"
        )


def _refuse_stray(cells: Sequence[str], written: list[str], size: int, what: str) -> None:
    shape = usual_shape(size)
    known = EMPTY | set(shape.symbols)
    place = next((place for place, mark in enumerate(written) if mark not in known), None)
    if place is None or len(cells) in _TOO_LARGE:
        return
    name = shape.cell_names[place] if len(cells) == shape.area else None
    if not isinstance(cells, str):
        stray = excerpt(cells[place])
        raise InputError(f"cell {name} of the {what} is {stray}, not 1-{size} or a blank")
    raise InputError(
        f"stray character {cells[place]!r} at character {place + 1} of the {what}"
        + (f" (cell {name})" if name else "")
    )
