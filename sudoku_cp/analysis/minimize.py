"""Dropping the clues that a unique puzzle can spare."""

import random
from collections.abc import Sequence
from dataclasses import replace

from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement
from sudoku_cp.geometry.cells import BLANK, Cell
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import DEFAULT_ENGINE, get_solver


def minimal_of(
    puzzle: Position, orbits: Sequence[tuple[Cell, ...]], rng: random.Random, deadline: Deadline
) -> Position:
    """With no orbit of clues to spare. One pass will do, as a needed clue stays needed."""
    solver = get_solver("kernel", puzzle.ruleset)
    given = [orbit for orbit in orbits if puzzle.givens[orbit[0]] != BLANK]
    for orbit in rng.sample(given, len(given)):
        givens = "".join(BLANK if at in orbit else clue for at, clue in enumerate(puzzle.givens))
        if solver.count(sparser := replace(puzzle, givens=givens), 2, deadline) == 1:
            puzzle = sparser
    if checked_solutions(puzzle, DEFAULT_ENGINE, deadline).verdict != "unique":
        raise disagreement("a minimized puzzle is not unique", puzzle)
    return puzzle
