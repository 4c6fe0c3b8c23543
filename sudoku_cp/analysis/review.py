"""All that an editor needs to know about one puzzle."""

from typing import NamedTuple

from sudoku_cp.analysis.deducing import Method
from sudoku_cp.analysis.diagnosis import Diagnosis, examine
from sudoku_cp.analysis.minutes import timing_of
from sudoku_cp.analysis.repair import Mending, mend
from sudoku_cp.analysis.vetting import Vetting, vet
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position


class Review(NamedTuple):
    """A puzzle with no solution, several, or a misprint has a `mending`."""

    vetting: Vetting
    diagnosis: Diagnosis
    timed_out: bool
    mending: Mending | None = None
    minutes: float | None = None


def review(position: Position, method: Method, deadline: Deadline) -> Review:
    puzzle = position.without_work()
    vetting = vet(puzzle, deadline.share(0.5))
    found = examine(position, deadline.share(0.5), method)
    done = Review(vetting, found, vetting.timed_out or found.timed_out)
    if vetting.fault in ("none", "multiple", "misprint"):
        # Two, so that the fewest edits show beside those that restore an answer key.
        mending = mend(puzzle, 2, deadline.share(0.5))
        return done._replace(mending=mending, timed_out=done.timed_out or mending.timed_out)
    if vetting.rating is None:
        return done
    try:
        timing = timing_of(puzzle, puzzle.shape.board_of(vetting.solution), deadline.share(0.5))
    except LimitError:
        return done._replace(timed_out=True)
    return done._replace(minutes=timing.minutes)
