"""Our own JSON, which holds all of a position. Version 2 adds its size and its rules."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sudoku_cp.constraints import KINDS
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.formats.documents import typed
from sudoku_cp.formats.lines import read_line
from sudoku_cp.formats.rules import with_unknown, with_warnings
from sudoku_cp.formats.spelling import EMPTY, value_of
from sudoku_cp.geometry.cells import BLANK, Candidate, bits_of, each_candidate
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.fields import ruleset_fields, ruleset_from
from sudoku_cp.model.position import Position

VERSION_FIELD = "sudoku-cp"
# The fields that `with_own_fields` reads. In version 2 they are all that states the rules.
RULE_FIELDS = ("size", "blocks", "constraints")


def has_own_rules(record: dict[str, Any]) -> bool:
    version = record.get(VERSION_FIELD)
    if version not in (None, "1", "2"):
        raise InputError(f"version {excerpt(str(version))} of this JSON needs a newer sudoku-cp")
    return bool(version == "2")


def with_own_fields(position: Position, record: dict[str, Any]) -> Position:
    """Add the fields that `convert` writes."""
    if has_own_rules(record):
        position = _with_ruleset(position, typed(record))
    shape, entries = position.shape, position.entries
    if fills := list(_steps(record, "entries", "=", shape)):
        entries = shape.grid_of(bits_of({shape.cell_of(each): each for each in fills}.values()))
    erased = position.erased | bits_of(_steps(record, "erased", "<>", shape))
    excluded = position.excluded | bits_of(_steps(record, "excluded", "<>", shape))
    if (entries, erased, excluded) != (position.entries, position.erased, position.excluded):
        position = replace(position, entries=entries, erased=erased, excluded=excluded)
    if isinstance(marks := record.get("candidates"), str) and len(marks) == shape.size**3:
        read_line(marks)
        gone = (divmod(at, shape.size) for at, mark in enumerate(marks) if value_of(mark) in EMPTY)
        missing = bits_of(shape.candidate(shape.cells[cell], at + 1) for cell, at in gone)
        position = replace(position, erased=erased | position.with_marks(missing).erased)
    return position


def _with_ruleset(position: Position, record: dict[str, Any]) -> Position:
    entries, unknown = record.get("constraints") or [], []
    if isinstance(entries, list):
        kinds = [entry.get("kind") if isinstance(entry, dict) else entry for entry in entries]
        unknown = [kind for kind in kinds if isinstance(kind, str) and kind not in KINDS]
        entries = [entry for entry, kind in zip(entries, kinds, strict=True) if kind not in unknown]
    ruleset = ruleset_from({"size": position.size, **record, "constraints": entries})
    ruleset = ruleset.adding(position.ruleset.constraints)
    position = with_unknown(replace(position, ruleset=ruleset), *unknown)
    warnings = record.get("warnings")
    return with_warnings(position, *map(str, warnings)) if isinstance(warnings, list) else position


def _steps(record: dict[str, Any], field: str, sign: str, shape: Shape) -> Iterator[Candidate]:
    steps = record.get(field) or []
    if field == "entries" and len(str(steps)) >= shape.area and "=" not in str(steps):
        return  # A grid, as other programs write it.
    for step in steps if isinstance(steps, list) else [steps]:
        found = re.fullmatch(f"([A-P][0-9]{{1,2}}){sign}([1-9][0-9]?)", str(step))
        if not found or found[1] not in shape.cell_named or int(found[2]) > shape.size:
            raise InputError(f"{field} must be a list of steps like A2{sign}4")
        yield shape.candidate(shape.cell_named[found[1]], int(found[2]))


def entry_names(position: Position) -> tuple[str, ...]:
    """The player's entries as steps like `A2=6`, in the order of SP Notation."""
    shape = position.shape
    if not position.entries.strip(BLANK):
        return ()
    return tuple(map(shape.fill_name, _in_order(shape.board_of(position.entries), shape)))


def _in_order(board: int, shape: Shape) -> list[Candidate]:
    return sorted(each_candidate(board), key=lambda each: shape.by_column(shape.cell_of(each)))


def write_json(position: Position) -> str:
    import json

    shape = position.shape
    # Rules in words, and those left out, are part of what the puzzle says.
    warnings = [*(f"the rule {name} was left out" for name in position.ignored), *position.warnings]
    is_plain = position.ruleset.is_classic and not warnings
    record = {
        VERSION_FIELD: 1 if is_plain else 2,
        "name": position.name,
        **({} if is_plain else ruleset_fields(position.ruleset)),
        "puzzle": position.givens,
        "excluded": list(map(shape.erasure_name, _in_order(position.excluded, shape))),
        "entries": entry_names(position),
        "erased": list(map(shape.erasure_name, _in_order(position.erased, shape))),
        "answer_key": position.answer_key,
        **({"warnings": warnings} if warnings else {}),
    }
    return json.dumps(record)
