"""A puzzle in SudokuPad's own format as a position."""

import re
from collections import Counter
from typing import Any

from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.formats.drawn.figures import Figure, Place, Stroke, Symbol, centre_of
from sudoku_cp.formats.drawn.making import patches_of
from sudoku_cp.formats.drawn.mark import cells_at
from sudoku_cp.formats.drawn.reading import with_drawings
from sudoku_cp.formats.drawn.strokes import walls_of
from sudoku_cp.formats.editors import notes as noted
from sudoku_cp.formats.editors.values import digit_of, listed, objects_in, text_in
from sudoku_cp.formats.prose.account import parsed
from sudoku_cp.formats.rules import with_regions
from sudoku_cp.formats.sudokupad.drawings import cage_of, figures_of, places_in
from sudoku_cp.geometry.cells import BLANK, symbol_of
from sudoku_cp.geometry.shape import Shape, shape_of, usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_Object = dict[str, Any]
_DRAWN = {"cells", "regions", "cages", "lines", "arrows", "underlays", "overlays"}
_FOG = {"foglight", "foglink", "fogofwar", "triggereffect"}
_NO_RULES = {"id", "cellSize", "videos", "settings", "metadata", "metaData", "global"}


def position_of(puzzle: _Object) -> Position:
    with noted.naming("SudokuPad", None):
        notes, cages = _notes_and_cages(puzzle)
    with noted.naming("SudokuPad", notes.get("title")):
        return _position(puzzle, notes, cages)


def _position(puzzle: _Object, notes: dict[str, str], cages: list[_Object]) -> Position:
    rows = [listed(row, "cells") for row in listed(puzzle.get("cells"), "cells")]
    regions = [
        it
        for each in listed(puzzle.get("regions") or [], "regions")
        if each and (it := places_in(each))
    ]
    corner, size = _grid_in(rows, regions)
    bare = shape_of(usual_shape(size).size, None)
    figures = [*figures_of(puzzle, corner), *(cage_of(each, corner) for each in cages)]
    givens, marked = [BLANK] * bare.area, 0
    for (row, column), fields in _cells(rows):
        place = row - corner[0], column - corner[1]
        marked += any(fields.get(key) for key in fields if key.lower().endswith("marks"))
        if (value := text_in(fields.get("value"))) and (cells := cells_at([place], bare)):
            givens[cells[0]] = symbol_of(digit_of(value, bare))
        elif value:
            figures.append(Symbol("text", centre_of(place), text=value))

    ruleset = _layout(regions, corner, figures, bare)
    switches = {name: notes.pop(name).lower() for name in noted.SWITCHES if name in notes}
    if stated := [noted.SWITCHES[name] for name, text in switches.items() if text != "false"]:
        ruleset = ruleset.with_rules(stated)
    position = Position(
        "".join(givens),
        ruleset=ruleset,
        name=noted.label_of(notes.get("title")),
        author=noted.label_of(notes.get("author")),
        has_fog=any(map(puzzle.get, _FOG)) or notes.pop("foglight", None) is not None,
        extras="{}",
    )
    prose = parsed(notes.get("rules", ""), ruleset)
    position = position.with_unread(
        *noted.other_notes(notes),
        *[f"pencil marks in {counted(marked, 'cell')}"] * bool(marked),
        *["a grid without regions"] * ("B" not in ruleset.labelled and not prose.lists_houses),
    )
    solution = _within(notes.get("solution", ""), rows, corner, size)
    return with_drawings(noted.with_solution(position, solution), prose, figures)[0]


def _notes_and_cages(puzzle: _Object) -> tuple[dict[str, str], list[_Object]]:
    """Older links keep the notes in cages. Any field that we do not know is a note too."""
    found = [(key, value) for key, value in puzzle.items() if key not in _DRAWN | _FOG | _NO_RULES]
    found += [(str(name), True) for name in listed(puzzle.get("global") or [], "global")]
    for metadata in filter(None, map(puzzle.get, ("metadata", "metaData"))):
        if not isinstance(metadata, dict):
            raise InputError("'metadata' must be an object")
        found += metadata.items()
    cages = []
    for cage in objects_in(puzzle, "cages"):
        text = text_in(cage.get("value"))
        if note := re.match(noted.NOTE, text):
            found.append((note[1], note[2]))
        elif noted.is_fog(text):
            found.append(("foglight", text))
        elif cage.get("cells"):
            cages.append(cage)
    notes: dict[str, str] = {}
    for name, value in ((name.lower(), noted.joined(value)) for name, value in found if value):
        is_more = name == "rules" and value not in notes.get(name, value)
        notes[name] = f"{notes[name]}\n{value}" if is_more else value
    return notes, cages


def _cells(rows: list[list[Any]]) -> list[tuple[Place, _Object]]:
    cells = [((r, c), cell) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell]
    if not all(isinstance(cell, dict) for _, cell in cells):
        raise InputError("each cell of the grid must be an object")
    return cells


def _grid_in(rows: list[list[Any]], regions: list[tuple[Place, ...]]) -> tuple[Place, int]:
    """The corner and the size of the grid that is played on, which its regions may tell."""
    for size, count in Counter(map(len, regions)).items():
        own = {place for each in regions if len(each) == size for place in each}
        top, left = min(own)
        if 1 < count == size and own == {
            (top + n // size, left + n % size) for n in range(size**2)
        }:
            return (top, left), size
    if (width := max(map(len, rows), default=0)) != len(rows):
        raise InputError(f"the grid has {len(rows)} rows of {width} cells, and is not one square")
    return (0, 0), width


def _layout(
    regions: list[tuple[Place, ...]], corner: Place, figures: list[Figure], bare: Shape
) -> Ruleset:
    """The regions are listed, or else only their borders are drawn."""
    areas = [cells_at(((r - corner[0], c - corner[1]) for r, c in each), bare) for each in regions]
    if not any(areas):
        drawn = (walls_of(each, bare) for each in figures if isinstance(each, Stroke))
        walls = frozenset(wall for each in drawn for wall in each or ())
        areas = patches_of(tuple(bare.cells), bare, walls)
    region_of = {cell: number for number, area in enumerate(areas) for cell in area}
    sizes = [len(area) for area in areas if area]
    if sizes == [bare.size] * bare.size and len(region_of) == bare.area:
        shape, constraints = with_regions([region_of[cell] for cell in bare.cells], bare.size)
        return Ruleset(shape, tuple(constraints))
    if regions and sizes != [bare.area]:
        raise InputError(
            f"the regions do not divide the {bare.size}x{bare.size} grid into equal parts"
        )
    return Ruleset(bare)


def _within(solution: str, rows: list[list[Any]], corner: Place, size: int) -> str:
    """A solution has a character for each cell of a margin too."""
    width = max(map(len, rows), default=0)
    if len(solution) != len(rows) * width:
        return solution
    starts = ((corner[0] + row) * width + corner[1] for row in range(size))
    return "".join(solution[start : start + size] for start in starts)
