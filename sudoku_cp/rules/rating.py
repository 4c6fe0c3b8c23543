"""Difficulty: the SP class, and a number from the highest rung that a puzzle needs.

Each round makes every fill, or every elimination, of the simplest kind that has any. No choice
is ever made, so equivalent puzzles go through equivalent states and get the same answer.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from sudoku_cp.board.candidates import EVERY_PLANE, UNIT_CELLS
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.phrases import unit_and_digit
from sudoku_cp.rules.confinement import confinements
from sudoku_cp.rules.ladder import LADDER, Finder
from sudoku_cp.rules.state import State, lone_candidates
from sudoku_cp.rules.subsets import subsets

Difficulty = Literal["easy", "moderate", "difficult"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "moderate", "difficult")
BEYOND_THE_LADDER = "Minimal Key"
_MOST_MODERATE_TIGHT_SPOTS = 5


class Rating(NamedTuple):
    value: float
    hardest: str


def difficulty(state: State) -> Difficulty:
    """The SP class of a puzzle with one solution."""
    tight_spots = 0
    while state.undecided:
        block, column, cell, row = _lone(state.board)
        fills = (block & column | cell & row | (block | column) & (cell | row)) & ~state.placed
        if not fills:
            fills = (block | column | cell | row) & ~state.placed
            tight_spots += 1
            if not fills or tight_spots > _MOST_MODERATE_TIGHT_SPOTS:
                return "difficult"
        state = state.fill(fills)
    return "moderate" if tight_spots else "easy"


def rate_state(state: State, deadline: Deadline) -> tuple[Rating, State]:
    """The rating of a puzzle with one solution, and the state in which the ladder ends."""
    hardest = Rating(1.0, "None")
    while state.undecided:
        deadline.check()
        rating, state = _simplest_round(state, hardest)
        if rating.value > hardest.value:
            hardest = rating
        if rating.hardest == BEYOND_THE_LADDER:
            break
    return hardest, state


def _simplest_round(state: State, so_far: Rating) -> tuple[Rating, State]:
    if so_far.value >= LADDER[0].rating:
        # The kinds of fill no longer matter.
        if (settled := state.settle()) != state:
            return so_far, settled
    else:
        for rating, find in _FILLS:
            if fills := find(state) & state.undecided:
                return rating, state.fill(fills)
    for rung in LADDER:
        if targets := rung.targets(state.undecided):
            return Rating(rung.rating, rung.name), state.strike(targets)
    return _beyond_the_ladder(state), state


def _beyond_the_ladder(state: State) -> Rating:
    """Keys from the solver differ between equivalent puzzles, so go by how much is left."""
    return Rating(round(min(9.5 + state.undecided.bit_count() / 200, 12.0), 1), BEYOND_THE_LADDER)


def _lone(board: int) -> tuple[int, int, int, int]:
    return lone_candidates(board) or (0, 0, 0, 0)


def _in_block(state: State) -> int:
    return _lone(state.board)[0]


def _in_line(state: State) -> int:
    _, column, _, row = _lone(state.board)
    return column | row


def _in_cell(state: State) -> int:
    return _lone(state.board)[2]


def _direct(find: Finder, state: State) -> int:
    """Fills that one simple key opens, which a player sees without writing candidates down.

    A confinement counts for a fill in a block, and a hidden subset for one in its own unit.
    """
    fills = 0
    for deduction in find(state.undecided):
        block, column, _, row = _lone(state.strike(deduction.targets).board)
        if deduction.argument == "confinement":
            fills |= block
        else:
            unit, _ = unit_and_digit(deduction.rules[0])
            fills |= (block, column, row)[unit // 9] & EVERY_PLANE * UNIT_CELLS[unit]
    return fills


_FILLS: tuple[tuple[Rating, Callable[[State], int]], ...] = (
    (Rating(1.2, "Hidden Single"), _in_block),
    (Rating(1.5, "Hidden Single"), _in_line),
    (Rating(1.7, "Confinement"), partial(_direct, partial(confinements, "block"))),
    (Rating(2.0, "Hidden Pair"), partial(_direct, partial(subsets, "Hidden", 2))),
    (Rating(2.3, "Naked Single"), _in_cell),
    (Rating(2.5, "Hidden Triple"), partial(_direct, partial(subsets, "Hidden", 3))),
)
