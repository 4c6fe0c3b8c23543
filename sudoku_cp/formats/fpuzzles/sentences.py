"""The rules in words that a link is given, where its setter wrote none."""

from sudoku_cp.constraints.looks import CellMark, Line
from sudoku_cp.english import sentence
from sudoku_cp.formats.fpuzzles.add_ons import colours_in
from sudoku_cp.model.position import Position

_GIVEN_MARKS = "a cell with small digits in its centre holds one of those"


def prose_of(position: Position) -> str:
    """A sentence to a line. Only its colour tells a player there what a line is."""
    colours, rules = colours_in(position.ruleset), []
    for each in position.ruleset.labelled.values():
        drawn = "lines" if isinstance(each.look, Line) else "cells"
        has_colour = isinstance(each.look, Line | CellMark) and each.meaning in colours
        rules.append(
            f"{colours[each.meaning]} {drawn}: {each.meaning}" if has_colour else each.meaning
        )
    rules += [_GIVEN_MARKS] if position.excluded else []
    return "\n".join(map(sentence, dict.fromkeys(rules)))
