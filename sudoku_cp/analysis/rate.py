"""The difficulty and the rating of a unique position."""

from sudoku_cp.analysis.crosscheck import require_agreement
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.techniques.rating import Difficulty, Rating, difficulty, rate_state
from sudoku_cp.techniques.state import State


def difficulty_of(position: Position) -> Difficulty:
    """The SP class of a position that is known to be unique."""
    return difficulty(State.of(position))


def rating_of(position: Position, solution: int, deadline: Deadline) -> Rating:
    """The rating of a unique position, cross-checked against the board of its solution."""
    rating, end = rate_state(State.of(position), deadline)
    require_agreement(position, end, solution)
    return rating
