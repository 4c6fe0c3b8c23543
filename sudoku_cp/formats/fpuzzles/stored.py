"""The constraints that a SudokuPad link of ours only draws, as data under a key of our own.

SudokuPad passes over that key, and a player goes by the drawings and the prose.
"""

from collections.abc import Sequence
from typing import Any

from sudoku_cp.constraints import constraints_in, entry_of
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.errors import InputError
from sudoku_cp.formats.editors.values import listed
from sudoku_cp.geometry.shape import Shape

KEY = "sudoku-cp-drawn"
_VERSION = 1


def stored(constraints: Sequence[Constraint], shape: Shape) -> dict[str, Any]:
    entries = [entry_of(each, shape) for each in constraints]
    return {KEY: {"version": _VERSION, "constraints": entries}} if entries else {}


def stored_in(puzzle: dict[str, Any], shape: Shape) -> list[Constraint]:
    if KEY not in puzzle:
        return []
    if not isinstance(puzzle[KEY], dict) or puzzle[KEY].get("version") != _VERSION:
        raise InputError(f"{KEY!r} is damaged, or needs a newer sudoku-cp")
    entries = listed(puzzle[KEY].get("constraints"), "constraints")
    found = [each for entry in entries for each in constraints_in(entry, shape)]
    if cause := next(filter(None, (each.misfit(shape) for each in found)), None):
        raise InputError(cause)
    return found
