"""The rules in words that a link is given, where its setter wrote none."""

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.looks import Cage, CellMark, Line
from sudoku_cp.english import sentence
from sudoku_cp.formats.fpuzzles.add_ons import colours_in
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_DRAWN: dict[type, str] = {Line: "lines", Cage: "cages", CellMark: "cells"}
_GIVEN_MARKS = "a cell with small digits in its centre holds one of those"


def prose_of(position: Position) -> str:
    """A sentence to a line."""
    lines = [*sentences_of(position.ruleset).values()]
    return "\n".join(dict.fromkeys(lines + [sentence(_GIVEN_MARKS)] * bool(position.excluded)))


def sentences_of(ruleset: Ruleset) -> dict[Constraint, str]:
    """Only its colour tells a player there what a line or a cage is."""
    colours, found = colours_in(ruleset), {}
    has_other_cages = any(
        isinstance(it.look, Cage) and it.meaning in colours for it in ruleset.constraints
    )
    for each in ruleset.labelled.values():
        drawn = _DRAWN.get(type(each.look))
        colour = colours.get(each.meaning, "black" if drawn == "cages" and has_other_cages else "")
        found[each] = sentence(
            f"{colour} {drawn}: {each.meaning}" if colour and drawn else each.meaning
        )
    return found
