"""What setters' editors share: f-puzzles, SudokuPad and Sudoku Maker.

This file only knows their links and their JSON when it sees them. The rest is loaded then.
"""

import re
from importlib import import_module
from typing import Any

from sudoku_cp.formats.cursor import Lines
from sudoku_cp.formats.fpuzzles import CELL_KEYS
from sudoku_cp.model.position import Position

SITES = r"(?i)f-puzzles\.com|sudokupad\.\w+(?:\.\w+)*|app\.crackingthecryptic\.com|sudokumaker\.app"
# `{"` packs as N4Ig, and SudokuPad's abbreviations mostly as N4Sw.
BARE = (
    r"(?<![\w+/%-])(?:(?:(?:fpuzzles|fpuz)?N4Ig|N4Sw|(?:scl|ctc)N4)[\w+/% -]{16}"
    r"|scf(?=[0-9A-Za-z]*[0-9A-Z])[0-9A-Za-z]{16})"
)


def has_editors_link(text: str) -> bool:
    return bool(re.search(SITES, text) or re.search(BARE, text))


def read_editors_link(text: str, source: Lines) -> list[Position] | None:
    from sudoku_cp.formats.editors.links import linked_puzzle

    position = linked_puzzle(text, source)
    return [position] if position else None


def editor_of(record: dict[str, Any]) -> str | None:
    """The package that reads a JSON object, if that is laid out as an editor does it."""
    cell = _first_cell(record.get("grid")) if "size" in record else None
    if cell is not None and (cell.keys() <= CELL_KEYS or "ruleset" in record):
        return "fpuzzles"
    is_drawn = not record.keys().isdisjoint({"regions", "cellSize", "cages", "lines", "overlays"})
    if is_drawn and _first_cell(record.get("cells")) is not None:
        return "sudokupad"
    inner = record.get("puzzle") or record.get("sudoku")
    return "sudoku_maker" if "formatVersion" in record and isinstance(inner, dict) else None


def editors_puzzle_in(record: dict[str, Any]) -> Position | None:
    editor = editor_of(record)
    return read_as(editor, record) if editor else None


def read_as(editor: str, record: dict[str, Any]) -> Position:
    position: Position = import_module(f"sudoku_cp.formats.{editor}.reading").position_of(record)
    return position


def _first_cell(rows: object) -> dict[str, Any] | None:
    row = rows[0] if isinstance(rows, list) and rows else None
    cell = row[0] if isinstance(row, list) and row else None
    return cell if isinstance(cell, dict) else None
