"""Seeded states with no fill: a solution, hidden among false candidates."""

import random
from functools import cache

from sudoku_cp.constraints.jigsaw import Jigsaw
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.geometry.shape import shape_of, usual_shape
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import CLASSIC, Ruleset
from sudoku_cp.solvers import get_solver
from sudoku_cp.techniques.state import State

_REGIONS = "aaaabb aaccbb dcccbb ddceef ddeeef deffff".replace(" ", "")

# Each with the number of its states.
RULESETS = {
    "classic": (CLASSIC, 12),
    "six": (Ruleset(usual_shape(6)), 8),
    "seven": (Ruleset(usual_shape(7)), 3),
    "jigsaw": (Ruleset(shape_of(6, None), (Jigsaw.of(_REGIONS),)), 6),
    "diagonal windoku": (CLASSIC.with_rules("diagonal,windoku"), 3),
    "anti-knight": (CLASSIC.with_rules("anti-knight"), 3),
    "non-consecutive": (Ruleset(usual_shape(6)).with_rules("non-consecutive"), 6),
    "sixteen": (Ruleset(usual_shape(16)), 1),
}


@cache
def locked_states(name):
    """Pairs of a state and the board of one of its solutions."""
    ruleset, count = RULESETS[name]
    shape, rng = ruleset.shape, random.Random(name)
    empty = Position(shape.empty_grid, ruleset=ruleset)
    (grid,) = get_solver("sat", ruleset).find(empty, 1, Deadline())
    solution, found = shape.board_of(grid), []
    while len(found) < count:
        share, clues = rng.uniform(2, 4.5) / shape.size, rng.uniform(0, 0.2)
        if shape.size > 9:
            share, clues = 0.5, 0.45
        noise = bits_of(c for c in range(shape.size * shape.area) if rng.random() < share)
        placed = solution & shape.every_plane * bits_of(
            cell for cell in shape.cells if rng.random() < clues
        )
        state = State(ruleset.tables, solution | noise, 0).fill(placed).settle()
        if state.undecided:
            found.append((state, solution))
    return found
