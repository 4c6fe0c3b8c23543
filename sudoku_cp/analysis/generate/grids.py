"""Random full grids. A solver only says whether one exists, so any solver gives the same."""

import random

from sudoku_cp.errors import UsageError
from sudoku_cp.geometry.cells import BLANK, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers import get_solver
from sudoku_cp.techniques.state import State

_AS_MASK = bytes.maketrans(b"01", b"\x00\xff")


def full_grid(ruleset: Ruleset, rng: random.Random, deadline: Deadline) -> str:
    if not ruleset.is_classic:
        return _guided_grid(ruleset, rng, deadline)
    shape = ruleset.shape
    state = empty = State(ruleset.tables, shape.full_board, 0)
    while state.undecided:
        if choice := state.undecided & 1 << rng.randrange(shape.size * shape.area):
            state = state.fill(choice).settle()
        if not state.board:
            state = empty
    return shape.grid_of(state.placed)


def _guided_grid(ruleset: Ruleset, rng: random.Random, deadline: Deadline) -> str:
    """Under other rules blind choices almost never finish, so the solver vouches for each.

    Going row by row keeps those questions easy, where scattered digits make the hardest.
    """
    shape, solver = ruleset.shape, get_solver("kernel", ruleset)
    position = Position(shape.empty_grid, ruleset=ruleset)
    state, known = State.of(position), 0
    for mask in shape.cell_masks:
        options = each_candidate(state.board & mask)
        for option in rng.sample(options, len(options)):
            if not known >> option & 1:
                trial = with_clues(position, state.placed | 1 << option)
                known = shape.union_of(solver.find(trial, 1, deadline)) or known
            if known >> option & 1:
                state = state.fill(1 << option).settle()
                break
        else:
            raise UsageError(f"no grid of size {shape.size} keeps these rules")
    return shape.grid_of(state.placed)


def keeping(ruleset: Ruleset, solution: str, cells: int) -> Position:
    """The puzzle that gives this set of cells."""
    # A byte for each cell, all masked at once: the searches spend much of their time here.
    mask = f"{cells:0{len(solution)}b}".encode().translate(_AS_MASK)
    kept = int.from_bytes(solution.encode(), "little") & int.from_bytes(mask, "big")
    givens = kept.to_bytes(len(solution), "little").decode().replace("\0", BLANK)
    return Position(givens, ruleset=ruleset)
