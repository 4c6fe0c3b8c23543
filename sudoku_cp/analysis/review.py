"""All that an editor needs to know about one puzzle."""

from typing import Literal, NamedTuple

from sudoku_cp.analysis.check import key_matches
from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.analysis.diagnosis import Diagnosis, examine
from sudoku_cp.analysis.rate import difficulty_of, rating_of
from sudoku_cp.analysis.repair import Mending, mend
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.techniques.rating import Difficulty, Rating

Fault = Literal["none", "multiple", "unknown", "wrong key", "mistakes"]


class Review(NamedTuple):
    """`fault` is None for a sound puzzle. A unique one has a solution and a rating, given time."""

    diagnosis: Diagnosis
    fault: Fault | None
    timed_out: bool
    mending: Mending | None = None
    solution: str = ""
    rating: tuple[Difficulty, Rating] | None = None


def review(position: Position, deadline: Deadline) -> Review:
    found, puzzle = examine(position, deadline.share(0.5)), position.without_work()
    if found.givens_verdict == "unknown":
        return Review(found, "unknown", found.timed_out)
    if found.givens_verdict != "unique":
        mending = mend(puzzle, 1, deadline.share(0.5))
        return Review(found, found.givens_verdict, found.timed_out or mending.timed_out, mending)
    fault: Fault | None = "mistakes" if found.mistakes else None
    if key_matches(position) is False:
        fault = "wrong key"
    solution = ""
    try:
        (solution,) = find_solutions(puzzle, "sat", 1, deadline)
        rating = rating_of(puzzle, puzzle.shape.board_of(solution), deadline.share(0.5))
    except LimitError:
        return Review(found, fault, timed_out=True, solution=solution)
    return Review(found, fault, found.timed_out, None, solution, (difficulty_of(puzzle), rating))
