"""The canonical form of a classic puzzle, which it shares with its equivalents and no others.

Two puzzles are *equivalent* if transposing, reordering bands, stacks and the lines within them,
and renaming digits turns one into the other. Version 1 of the form is the least of all equivalent
grids, read row by row with a blank before 1. It is taken on the givens, sound or not.
"""

from sudoku_cp.equivalence.minlex import least_equivalent
from sudoku_cp.equivalence.transform import Transform
from sudoku_cp.errors import InputError
from sudoku_cp.model.position import Position
from sudoku_cp.native import has_native

# Users store the form, so any change to it is a new version.
CANONICAL_VERSION = 1


def why_no_canonical(position: Position) -> str | None:
    """The moves of classic sudoku need not keep other rules, or a puzzle's own pencil marks."""
    if position.excluded:
        return "a puzzle with pencil marks of its own has no canonical form"
    if position.ruleset.is_classic:
        return None
    what = "no blocks" if position.size == 9 else f"size {position.size}"
    what = f"the rule {position.rules[0]}" if position.rules else what
    return f"only classic 9x9 puzzles have a canonical form, and this one has {what}"


def canonical_of(position: Position) -> str:
    """The canonical form of the givens. Raises `InputError` where there is none."""
    return transform_of(position).apply(position.givens)


def transform_of(position: Position) -> Transform:
    """A transform that takes the givens to their canonical form."""
    if cause := why_no_canonical(position):
        raise InputError(cause, position.source, position.line)
    if not has_native(__name__):
        return least_equivalent(position.givens)
    from sudoku_cp.equivalence import _native

    packed = bytearray(Transform.PACKED_BYTES)
    _native.least_equivalents(position.givens.encode(), bytearray(81), packed)
    return Transform.unpacked(packed)
