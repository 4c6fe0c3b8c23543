"""Difficulty: the SP class, and a number from the highest rung that a puzzle needs.

Each round makes every fill, or every elimination, of the simplest kind that has any. No choice
is ever made, so equivalent puzzles go through equivalent states and get the same answer.
"""

from bisect import bisect_left
from typing import Literal

from sudoku_cp.limits import Deadline
from sudoku_cp.model.tables import CELL_LABEL
from sudoku_cp.notation.steps import Rating as Rating
from sudoku_cp.techniques.fills import lone_candidates
from sudoku_cp.techniques.ladder import BEYOND_THE_LADDER, ladder_for
from sudoku_cp.techniques.state import State

Difficulty = Literal["easy", "moderate", "difficult"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "moderate", "difficult")
_MOST_MODERATE_TIGHT_SPOTS = 5
# The highest rating of each level but the last.
LEVEL_TOPS = (1.2, 2.3, 3.0, 4.4, 7.9)

# In a block, in any other unit, in a cell.
FILL_RATINGS = (
    Rating(1.2, "Hidden Single"),
    Rating(1.5, "Hidden Single"),
    Rating(2.3, "Naked Single"),
)


def level_of(rating: float) -> int:
    """From 1, for hidden singles in blocks, to 6, for what no chain solves."""
    return bisect_left(LEVEL_TOPS, rating) + 1


def difficulty(state: State) -> Difficulty:
    """The SP class of a puzzle with one solution."""
    tight_spots = 0
    while state.undecided:
        once = twice = 0
        for lone in _lone(state).values():
            twice |= once & lone
            once |= lone
        if not (fills := twice & ~state.placed):
            fills = once & ~state.placed
            tight_spots += 1
            if not fills or tight_spots > _MOST_MODERATE_TIGHT_SPOTS:
                return "difficult"
        state = state.fill(fills)
    return "moderate" if tight_spots else "easy"


def rate_state(state: State, deadline: Deadline) -> tuple[Rating, State]:
    """The rating of a puzzle with one solution, and the state in which the ladder ends."""
    hardest, state = _rate_fills(state)
    while state.undecided:
        deadline.check()
        for rung in ladder_for(state.tables):
            if targets := rung.targets(state):
                hardest = max(hardest, Rating(rung.rating, rung.name))
                state = state.strike(targets).settle()
                break
        else:
            return beyond_the_ladder(state), state
    return hardest, state


def _rate_fills(state: State) -> tuple[Rating, State]:
    hardest = FILL_RATINGS[0]
    while True:
        by_reason = _lone(state)
        block, cell, other = by_reason.pop("B", 0), by_reason.pop(CELL_LABEL, 0), 0
        for lone in by_reason.values():
            other |= lone
        for rating, lone in zip(FILL_RATINGS, (block, other, cell), strict=True):
            if fills := lone & ~state.placed:
                hardest, state = max(hardest, rating), state.fill(fills)
                break
        else:
            return hardest, state


def beyond_the_ladder(state: State) -> Rating:
    """Keys from the solver differ between equivalent puzzles, so go by how much is left."""
    return Rating(round(min(9.5 + state.undecided.bit_count() / 200, 12.0), 1), BEYOND_THE_LADDER)


def _lone(state: State) -> dict[str, int]:
    by_reason = lone_candidates(state.tables, state.board) or ()
    return dict(zip(state.tables.reasons, by_reason, strict=False))
