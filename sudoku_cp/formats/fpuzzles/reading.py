"""An f-puzzles file as a position. What is not applied is named, and kept for writing it back."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.formats.drawn.reading import with_drawings
from sudoku_cp.formats.editors.notes import (
    NOTE,
    SWITCHES,
    is_fog,
    joined,
    label_of,
    naming,
    other_notes,
    with_solution,
)
from sudoku_cp.formats.editors.regions import layout_of
from sudoku_cp.formats.editors.values import digit_of, is_on, listed, number_in, shown
from sudoku_cp.formats.fpuzzles import CELL_KEYS
from sudoku_cp.formats.fpuzzles.drawings import DRAWINGS, figures_of, shadings
from sudoku_cp.formats.fpuzzles.entries import Entry, entries_of, name_of
from sudoku_cp.formats.fpuzzles.rules import Rules
from sudoku_cp.formats.fpuzzles.sentences import prose_of
from sudoku_cp.formats.prose.account import parsed
from sudoku_cp.formats.rules import with_unknown
from sudoku_cp.geometry.cells import BLANK, bits_of, symbol_of
from sudoku_cp.geometry.shape import Shape, usual_blocks, usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_UNKEPT = CELL_KEYS - {"c", "cArray"}
_NO_RULES = {"ruleset", "highlightConflicts", "disabledlogic", "truecandidatesoptions"}
_FOG = ("fogofwar", "foglight", "triggereffect")
_Object = dict[str, Any]


def position_of(puzzle: _Object) -> Position:
    with naming("f-puzzles", puzzle.get("title")):
        return _position(dict(puzzle))


def default_regions(size: int) -> list[int]:
    """A prime size has its rows."""
    height, width = usual_blocks(size) or (1, size)
    lines = range(size)
    return [row // height * height + column // width for row in lines for column in lines]


def _position(puzzle: _Object) -> Position:
    cells = _cells(puzzle.pop("grid"), puzzle.pop("size", None))
    size = round(len(cells) ** 0.5)
    _list_parities(puzzle, cells, size)
    regions = list(map(_region, cells, default_regions(size)))
    shape, constraints = layout_of(regions, size)
    metadata = _take_metadata(puzzle, shape)
    title = _text(puzzle.pop("title", None), "title") or metadata.get("title")
    author = _text(puzzle.pop("author", None), "author") or metadata.get("author", "")
    solution = puzzle.pop("solution", None) or metadata.get("solution")
    text = f"{_text(puzzle.get('ruleset'), 'ruleset')}\n{metadata.get('rules', '')}"
    rules = Rules(puzzle, shape, regions)
    ruleset = Ruleset(shape, (*constraints, *rules.constraints))
    givens, entries, excluded = _digits(cells, shape)
    prose = parsed(text, ruleset, prose_of(Position(givens, excluded=excluded, ruleset=ruleset)))
    # Our own sentences are written afresh, for the rules as they are by then.
    if prose.has_our_own and not prose.sentences:
        rules.left["ruleset"] = ""
    looks = [{k: v for k, v in cell.items() if v and k not in _UNKEPT} for cell in cells]
    extras = {key: value for key, value in rules.left.items() if value and key not in DRAWINGS}
    position = Position(
        givens,
        entries,
        excluded=excluded,
        ruleset=ruleset,
        name=label_of(title),
        author=label_of(author),
        has_fog=any(map(puzzle.get, _FOG))
        or any(is_fog(cage.clue) for cage in entries_of(puzzle, "cage", shape)),
    )
    position = position.with_unread(*_blank_clues(rules.blank), *other_notes(metadata))
    drawings = [
        it for key in DRAWINGS for it in entries_of(puzzle, key, shape) if not rules.shows(it)
    ]
    notes = [each for each in drawings if _is_metadata(each)]
    loose = [each for each in drawings if not _is_metadata(each)]
    figures = [*figures_of(loose), *shadings(cells, shape)]
    position, taken = with_drawings(with_solution(position, solution), prose, figures)
    unapplied = [each for origin, each in enumerate(loose) if origin not in taken]
    # A drawing of a constraint would outlive it, were the constraint dropped.
    for drawing in [*notes, *unapplied]:
        extras.setdefault(drawing.key, []).append(drawing.fields)
    position = replace(
        position, extras=json.dumps(extras | ({"grid": looks} if any(looks) else {}))
    )
    unknown = [
        key for key in extras if key not in {*_NO_RULES, *_FOG, *DRAWINGS, *rules.known_keys}
    ]
    unknown += [key for cell in cells for key in cell if key not in CELL_KEYS and cell[key]]
    # A key like `_region` is an editor's own note.
    unknown = [key for key in unknown if not key.startswith("_")]
    return with_unknown(position, *unknown, *rules.unknown)


def _cells(grid: object, stated: object) -> list[_Object]:
    rows = [listed(row, "grid") for row in listed(grid, "grid")]
    size = len(rows) if stated is None else number_in(stated)
    if size is None:
        raise InputError(f"the size must be a whole number, not {shown(stated)}")
    usual_shape(size)
    if len(rows) != size or any(len(row) != size for row in rows):
        raise InputError(f"the grid is not {size} rows of {size} cells")
    if not all(isinstance(cell, dict) for row in rows for cell in row):
        raise InputError("each cell of the grid must be an object")
    return [cell for row in rows for cell in row]


def _list_parities(puzzle: _Object, cells: list[_Object], size: int) -> None:
    """Some files mark a cell's parity in the cell, and not in the lists `odd` and `even`."""
    for place, cell in enumerate(cells):
        if (parity := str(cell.get("parity")).lower()) in ("odd", "even"):
            entry = {"cell": name_of(*divmod(place, size))}
            puzzle[parity] = [*listed(puzzle.get(parity) or [], parity), entry]
            cells[place] = {key: value for key, value in cell.items() if key != "parity"}


def _region(cell: _Object, default: int) -> int | None:
    region = cell.get("region", default)
    if region is not None and (region := number_in(region)) is None:
        raise InputError(f"a region is a number, not {shown(cell['region'])}")
    return None if region is None or region < 0 else region


def _digits(cells: list[_Object], shape: Shape) -> tuple[str, str, int]:
    """The givens, the player's entries, and the candidates that given pencil marks leave out."""
    givens, entries, excluded = [BLANK] * shape.area, [BLANK] * shape.area, []
    for cell, fields in zip(shape.cells, cells, strict=True):
        try:
            value, is_given = fields.get("value"), is_on(fields.get("given"), "given")
            # A given 0 belongs to another set of digits, and any other 0 is a blank.
            if value not in (None, "") and (is_given or number_in(value) != 0):
                (givens if is_given else entries)[cell] = symbol_of(digit_of(value, shape))
            marks = listed(fields.get("givenPencilMarks") or [], "givenPencilMarks")
            allowed = {digit_of(mark, shape) for mark in marks}
        except InputError as error:
            raise InputError(f"{name_of(*shape.place_of(cell))}: {error.cause}") from None
        if allowed and givens[cell] == BLANK:
            excluded += [shape.candidate(cell, d) for d in shape.digits if d not in allowed]
    return "".join(givens), "".join(entries), bits_of(excluded)


def _take_metadata(puzzle: _Object, shape: Shape) -> dict[str, str]:
    """A killer cage that is no clue is moved to the drawings, and a rule to its own key."""
    cages, killers = entries_of(puzzle, "cage", shape), list[Entry]()
    for cage in entries_of(puzzle, "killercage", shape):
        is_clue = not (re.match(NOTE, cage.clue) or is_fog(cage.clue))
        (killers if is_clue else cages).append(cage)
    puzzle["killercage"] = [cage.fields for cage in killers]
    puzzle["cage"], metadata = [], dict[str, str]()
    for cage in [*_as_cages(puzzle.pop("metadata", None), shape), *cages]:
        field = re.match(NOTE, cage.clue)
        name, text = (field[1].lower(), field[2]) if field else ("", "")
        if name in SWITCHES and text.lower() in ("true", "false"):
            puzzle[name] = puzzle.get(name) or text.lower() == "true"
            continue
        if field:
            metadata[name] = f"{metadata.get(name, '')}\n{text}".strip()
        # These are written back from the position, which may have changed by then.
        if name not in ("title", "author", "solution"):
            puzzle["cage"].append(cage.fields)
    return metadata


def _as_cages(metadata: object, shape: Shape) -> list[Entry]:
    """SudokuPad reads these fields from an object too, but f-puzzles keeps only the cages."""
    if metadata and not isinstance(metadata, dict):
        raise InputError(f"'metadata' must be an object, not {shown(metadata)}")
    fields = metadata.items() if isinstance(metadata, dict) else ()
    texts = (f"{name}: {joined(value)}" for name, value in fields if value)
    return [Entry("cage", {"cells": [], "value": text}, shape) for text in texts]


def _text(value: object, name: str) -> str:
    if isinstance(value, list | dict) and value:
        raise InputError(f"{name!r} must be a text, not {shown(value)}")
    return str(value or "")


def _is_metadata(drawing: Entry) -> bool:
    """Fog is one too."""
    return drawing.key == "cage" and bool(re.match(NOTE, drawing.clue) or is_fog(drawing.clue))


def _blank_clues(keys: list[str]) -> Iterator[str]:
    """Each is drawn, and may stand for a rule of the setter's own."""
    return (counted(number, f"blank {key} clue") for key, number in Counter(keys).items())
