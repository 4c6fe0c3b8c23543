"""One grid as a list: of cells, of rows, of clues, or of objects that describe cells."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from sudoku_cp.constraints.houses import Blocks
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.clues import clues_position
from sudoku_cp.formats.cells.spelling import SIDES, value_of
from sudoku_cp.formats.cells.symbols import FEW_CLASHES, clash_count, puzzle_from, wrong_size
from sudoku_cp.formats.cursor import tidy
from sudoku_cp.formats.rules import Stated
from sudoku_cp.formats.vocabulary import plain_name
from sudoku_cp.geometry.cells import BLANK, SYMBOLS
from sudoku_cp.geometry.shape import SIZES
from sudoku_cp.model.position import Position

_VALUE = ("value", "digit", "number", "val", "num", "v")
_FIXED = ("fixed", "given", "readonly", "locked", "clue", "initial", "original", "prefilled")
_PLACES = (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"))


def is_array(value: list[Any]) -> bool:
    """Whether a list is one grid, sound or not, rather than a list of puzzles."""
    head = value[0] if value else None
    if isinstance(head, list):
        return len(head) < 30 and (not head or _is_cell(head[0], 9))
    if isinstance(head, str) and len(head) == 16 and len(value) != 16:
        return False  # Lines of 4x4 puzzles.
    return all(_is_cell(item, 20) for item in islice(value, 9)) or _are_rows(value)


def may_be_a_grid(value: list[Any]) -> bool:
    """Whether an array under an unknown name is more than a setting."""
    head = value[0] if value else ""
    if isinstance(head, list):
        return len(value) >= 6 or len(value) == len(head) >= 4
    if isinstance(head, dict):
        return len(value) in SIDES or (len(value) >= 4 and _place(_plain(head)) is not None)
    return len(value) >= 36 or len(value) == 16 or _are_rows(value)


def array_position(value: list[Any], size: int | None, what: str = "puzzle") -> Position:
    if len(value) > 3 and all(isinstance(row, list) and len(row) == 3 for row in value):
        if len(value) != 27 or not _is_a_grid_in_threes(value):
            return clues_position([_numbers(row) for row in value], size)
        value = [cell for row in value for cell in row]
    cells = value
    in_rows = bool(value) and (all(isinstance(row, list) for row in value) or _are_rows(value, 6))
    if in_rows:
        rows = [row if isinstance(row, list) else _row_cells(str(row), len(value)) for row in value]
        cells = _joined(rows, what)
    if cells and all(isinstance(cell, dict) for cell in cells):
        return _described(list(map(_plain, cells)), size, in_rows=in_rows)
    texts = [text if text.isascii() else tidy(text) for text in map(str, cells)]
    position = puzzle_from(texts, size, what, in_rows=in_rows)
    if in_rows and what == "puzzle":
        _refuse_blocks_as_rows(position)
    return position


def _refuse_blocks_as_rows(position: Position) -> None:
    """Some programs keep a list for each block, which looks just like one for each row."""
    grid, shape = position.givens, position.shape
    if shape.blocks and (clashes := clash_count(grid, shape)) > FEW_CLASHES:
        cells = [cell for block in Blocks().units(shape) for cell in block]
        by_block = "".join(symbol for _, symbol in sorted(zip(cells, grid, strict=True)))
        if not clash_count(by_block, shape):
            raise InputError(
                f"{clashes} clues clash if the lists are rows, and none if they are blocks: "
                f"give the grid on one line, which for blocks is {by_block}"
            )


def is_mask(grid: str) -> bool:
    return set(grid) == {"1", BLANK} and grid.count("1") ** 2 > len(grid)


def with_fixed_cells(position: Position, name: str, mask: Any) -> Position:
    """Where the field is a grid of switches that tells the givens from the player's entries."""
    if plain_name(name).removeprefix("is") not in _FIXED:
        return position
    rows = (
        (row if isinstance(row, list) else [row] for row in mask) if isinstance(mask, list) else ()
    )
    switches = [switch for row in rows for switch in row]
    if len(switches) != position.shape.area or any(
        s not in (True, False, "0", "1") for s in switches
    ):
        return position
    cells = zip(position.givens, switches, strict=True)
    givens = "".join(digit if _is_on(switch) else BLANK for digit, switch in cells)
    return replace(position, givens=givens).with_work(position)


def _is_cell(value: Any, longest: int) -> bool:
    if isinstance(value, dict):
        digit = _first(_plain(value), _VALUE, [])
        return len(value) < 20 and not isinstance(digit, list | dict) and len(str(digit)) < 5
    return not isinstance(value, list) and len(str(value)) < longest


def _are_rows(value: list[Any], shortest: int = 0) -> bool:
    """Whether the items are texts with a row each."""
    if not all(isinstance(row, str) for row in value):
        return False
    if shortest and all(shortest <= len(row) < 20 for row in value):
        return True
    return len(value) in SIZES and all(
        len(_row_cells(row, len(value))) == len(value) for row in value
    )


def _row_cells(row: str, size: int) -> Sequence[str]:
    words = row.replace(",", " ").replace("|", " ").split()
    if len(words) == size:
        return words
    has_blanks = len(row) == size and all(mark in SYMBOLS or mark == " " for mark in row)
    return row if has_blanks else "".join(words)


def _joined(rows: Sequence[Sequence[Any]], what: str) -> list[Any]:
    size = len(rows)
    is_square = 2 * sum(len(row) == size for row in rows) > size
    if size != 9 and not (is_square and size in SIZES):
        raise InputError(wrong_size(size) if is_square else f"the {what} has {size} rows, not 9")
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise InputError(f"row {number} of the {what} has {len(row)} cells, not {size}")
    return [cell for row in rows for cell in row]


def _is_a_grid_in_threes(value: list[list[Any]]) -> bool:
    return len({(str(row), str(column)) for row, column, _ in value}) < len(value) - 1


def _numbers(values: Sequence[Any]) -> tuple[int, int, int]:
    texts = [str(value or 0).removesuffix(".0") for value in values]
    if len(texts) != 3 or not all(len(t) < 3 and t.isascii() and t.isdigit() for t in texts):
        raise InputError("a clue is three small whole numbers: its row, its column and its digit")
    return int(texts[0]), int(texts[1]), int(texts[2])


def _plain(cell: dict[str, Any]) -> dict[str, Any]:
    return {plain_name(name).removeprefix("is"): value for name, value in cell.items()}


def _first(cell: dict[str, Any], names: Sequence[str], default: Any = None) -> Any:
    return next((cell[name] for name in names if name in cell), default)


def _place(cell: dict[str, Any]) -> list[Any] | None:
    if isinstance(place := _first(cell, ("position", "pos")), list):
        return place
    return next(([cell[a], cell[b]] for a, b in _PLACES if a in cell and b in cell), None)


def _described(cells: list[dict[str, Any]], size: int | None, *, in_rows: bool) -> Position:
    """Each cell has its digit, and may say where it is and whether it is a given."""
    is_marked = any(name in cell for cell in cells for name in _FIXED)
    if all(map(_place, cells)):
        clues = {_numbers([*(_place(cell) or ()), _digit(cell)]): cell for cell in cells}
        # GNOME Sudoku lists a cell with only pencil marks as 0, and counts from 0.
        first = 0 if "position" in cells[0] or any(0 in clue[:2] for clue in clues) else None
        written = [clue for clue in sorted(clues) if clue[2]]
        whole = clues_position(written or [*clues], size or SIDES.get(len(cells) * in_rows), first)
        with_digits = [clues[clue] for clue in written]
    else:
        whole = puzzle_from([str(_first(cell, _VALUE)) for cell in cells], size, in_rows=in_rows)
        with_digits = [cell for cell, d in zip(cells, whole.givens, strict=True) if d != BLANK]
    is_given = (
        _is_on(_first(cell, _FIXED)) if is_marked else not _is_on(cell.get("editable"))
        for cell in with_digits
    )
    givens = "".join(d if d != BLANK and next(is_given) else BLANK for d in whole.givens)
    position = replace(whole, givens=givens).with_work(whole)
    regions = [str(cell.get("region")) for cell in cells]
    return Stated(regions=regions).on(position) if set(regions) != {"None"} else position


def _digit(cell: dict[str, Any]) -> Any:
    digit = _first(cell, _VALUE)
    return 0 if value_of(str(digit)) == BLANK else digit


def _is_on(value: Any) -> bool:
    return bool(value) and value not in ("0", "false", "False")
