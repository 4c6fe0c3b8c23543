"""Drawings, which are no constraints. Many only show one that the plain editor cannot draw."""

from typing import Any

from sudoku_cp.formats.fpuzzles.entries import Entry, entries_of
from sudoku_cp.geometry.shape import Shape

DRAWINGS = ("line", "circle", "rectangle", "text", "cage")
_UNDRAWN_LINES = ("renban", "whispers", "germanwhispers", "dutchwhispers", "regionsumline")
_Trace = frozenset[str]


def loose_drawings(puzzle: dict[str, Any], shape: Shape) -> list[Entry]:
    """Those that show no constraint, and so may stand for a rule of their own."""
    lines = {
        trace
        for key in _UNDRAWN_LINES
        for entry in entries_of(puzzle, key, shape)
        for trace in _traces(entry)
    }
    return [
        drawing
        for key in DRAWINGS
        for drawing in entries_of(puzzle, key, shape)
        if key != "line" or not _traces(drawing) <= lines
    ]


def _traces(entry: Entry) -> set[_Trace]:
    """The names of the cells on each line. A drawing may well run outside the grid."""
    lines = entry.fields.get("lines")
    return {
        frozenset(str(name).upper() for name in line) if isinstance(line, list) else frozenset()
        for line in (lines if isinstance(lines, list) else [lines])
    }
