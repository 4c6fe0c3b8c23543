"""Plain drawn lines, taken for the rule that the prose states for lines of their colour."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from sudoku_cp.constraints import constraints_of
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.fields import names_in_order
from sudoku_cp.errors import InputError
from sudoku_cp.formats.prose.account import Prose, key_keeps
from sudoku_cp.formats.prose.claims import Claim
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position


def rules_of_lines(
    position: Position, prose: Prose, lines: Mapping[str, Sequence[Cells]]
) -> list[Constraint]:
    """The constraints of all these lines, listed by colour; or none, if any is in doubt."""
    claims = [each for each in prose.claims if each.topic.mark == "line"]
    made: list[Constraint] = []
    for colour, strokes in lines.items():
        meant = [each for each in claims if colour in each.colours]
        # Prose that names no colour can only speak of lines that are all alike.
        if len(lines) == 1 and not any(each.colours for each in claims):
            meant = claims
        if not _is_one_rule(meant, position) or not _are_plain(strokes, position.shape):
            return []
        topic = meant[0].topic
        fields = {topic.value: max(each.value or 0 for each in meant)} if topic.value else {}
        try:
            for stroke in strokes:
                cells = names_in_order(stroke, position.shape)
                made += constraints_of(topic.kinds, {"cells": cells, **fields}, position.shape)
            position.ruleset.adding(made)
        except InputError:
            return []
    return made if key_keeps(position, made) else []


def _is_one_rule(claims: Sequence[Claim], position: Position) -> bool:
    """One that needs no bulb or other drawing, and has no marks of its own in the file."""
    if len({each.topic for each in claims}) != 1:
        return False
    topic, values = claims[0].topic, {each.value for each in claims} - {None}
    is_plain = topic.drawn == "line" and len(values) == bool(topic.value)
    return is_plain and not topic.marks_in(position.ruleset.constraints)


def _are_plain(strokes: Sequence[Cells], shape: Shape) -> bool:
    """Each goes from cell to touching cell. Where one ends on another, they may be one line."""
    cells = [cell for stroke in strokes for cell in stroke]
    return all(
        len(stroke) == len({*stroke}) > 1
        and cells.count(stroke[0]) == cells.count(stroke[-1]) == 1
        and all(max(shape.distance(*step)) == 1 for step in pairwise(stroke))
        for stroke in strokes
    )
