"""A ruleset as JSON values: the one spelling that every file of ours uses for it."""

import re
from collections.abc import Mapping
from typing import Any

from sudoku_cp.constraints import constraints_in, entry_of
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape, shape_of, usual_shape
from sudoku_cp.model.ruleset import Ruleset

_NO_BLOCKS = "none"


def ruleset_fields(ruleset: Ruleset) -> dict[str, Any]:
    shape = ruleset.shape
    return {
        "size": shape.size,
        "blocks": f"{shape.blocks[0]}x{shape.blocks[1]}" if shape.blocks else _NO_BLOCKS,
        "constraints": [entry_of(each, shape) for each in ruleset.constraints],
    }


def ruleset_from(fields: Mapping[str, Any]) -> Ruleset:
    """The inverse of `ruleset_fields`, for what a person may have typed.

    A kind's name stands for a constraint with no fields. Without `blocks`, a jigsaw has none and
    any other grid the usual ones.
    """
    size, entries = str(fields.get("size")), fields.get("constraints") or []
    if not re.fullmatch("[0-9]{1,4}", size):
        raise InputError(f"the size must be a whole number, not {size[:20]!r}")
    if not isinstance(entries, list):
        raise InputError('the constraints are a list like ["diagonal", {"kind": "anti-king"}]')
    shape = _shape(int(size), fields.get("blocks"))
    constraints = [each for entry in entries for each in constraints_in(entry, shape)]
    if fields.get("blocks") is None and any(each.stands_for_blocks for each in constraints):
        shape = shape_of(shape.size, None)
    return Ruleset(shape, tuple(constraints))


def _shape(size: int, blocks: object) -> Shape:
    if blocks is None:
        return usual_shape(size)
    if sides := re.fullmatch("([0-9]{1,2})x([0-9]{1,2})", str(blocks).lower()):
        return shape_of(size, (int(sides[1]), int(sides[2])))
    if str(blocks).lower() != _NO_BLOCKS:
        raise InputError(f'blocks are a height and a width like "2x3", or "{_NO_BLOCKS}"')
    return shape_of(size, None)
