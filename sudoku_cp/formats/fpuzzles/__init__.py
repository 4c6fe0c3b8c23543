"""f-puzzles: its links, the SudokuPad links that hold the same, and its JSON.

This file only knows them when it sees them. The rest is loaded then, with the kinds of constraint.
"""

import re
from typing import Any

from sudoku_cp.formats.cursor import Lines
from sudoku_cp.model.position import Position

SITES = r"(?i)f-puzzles\.com|sudokupad\.\w+(?:\.\w+)*|app\.crackingthecryptic\.com"
# How `{"` packs, after any of SudokuPad's prefixes.
BARE = r"(?<![\w+/%-])(?:fpuzzles|fpuz|scl|ctc)?N4Ig[\w+/% -]{16}"
CELL_KEYS = frozenset(
    {"value", "given", "givenPencilMarks", "region"}
    | {"c", "cArray", "highlight", "centerPencilMarks", "cornerPencilMarks", "candidates"}
)


def is_fpuzzles(text: str) -> bool:
    return bool(re.search(SITES, text) or re.search(BARE, text))


def read_fpuzzles(text: str, source: Lines) -> list[Position] | None:
    from sudoku_cp.formats.fpuzzles.links import linked_puzzle

    position = linked_puzzle(text, source)
    return [position] if position else None


def is_fpuzzles_json(record: dict[str, Any]) -> bool:
    grid = record.get("grid")
    row = grid[0] if isinstance(grid, list) and grid and "size" in record else None
    cell = row[0] if isinstance(row, list) and row else None
    return isinstance(cell, dict) and (cell.keys() <= CELL_KEYS or "ruleset" in record)


def fpuzzles_in(record: dict[str, Any]) -> Position | None:
    """The puzzle of a JSON object, if that is laid out as f-puzzles does it."""
    if not is_fpuzzles_json(record):
        return None
    from sudoku_cp.formats.fpuzzles.reading import position_of

    return position_of(record)


def write_fpuzzles(position: Position) -> str:
    """A link that f-puzzles and SudokuPad open. A rule that it cannot hold is an `InputError`."""
    from sudoku_cp.formats.fpuzzles.writing import link_to

    return link_to(position)
