"""The solve that a reader is shown: where it starts, and how far it may go."""

from typing import NamedTuple

from sudoku_cp.analysis.crosscheck import solves
from sudoku_cp.analysis.deducing import Method, attempt_solve
from sudoku_cp.analysis.unread import key_confirms_steps, unsettled_verdict
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.notation.steps import Transcript
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.techniques.stages import transcript_start


class Explained(NamedTuple):
    transcript: Transcript
    verdict: Verdict
    verdict_as_read: Verdict | None
    timed_out: bool


def starting_point(position: Position) -> Position:
    """Work that fills the grid rightly leaves nothing to explain, so that starts afresh."""
    is_done = position.has_work and solves(position.digits, position)
    return position.without_work() if is_done else position


def explained(position: Position, method: Method, deadline: Deadline) -> Explained:
    """With something unread, there are steps only where the stored solution confirms them."""
    as_read = unsettled_verdict(position, deadline)
    if as_read and not key_confirms_steps(position):
        return Explained(transcript_start(position), "unknown", as_read, as_read == "unknown")
    verdict, solve = attempt_solve(position, deadline, method)
    verdict = "unknown" if as_read else verdict
    return Explained(solve.transcript, verdict, as_read, not solve.finished)
