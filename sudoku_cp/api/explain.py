"""The solve in SP Notation."""

from dataclasses import dataclass

from sudoku_cp.analysis.deducing import Solve, solve_by_rules, truth_of
from sudoku_cp.api.results import Result, origin
from sudoku_cp.english import counted
from sudoku_cp.errors import LimitError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.notation.printing import transcript_text
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.techniques.stages import transcribe


@dataclass(frozen=True, kw_only=True)
class ExplainResult(Result):
    """`steps` are the transcript's, without comments. `techniques` names each key in turn."""

    verdict: Verdict
    transcript: str
    steps: tuple[str, ...]
    solved: bool
    techniques: tuple[str, ...]
    stages: int
    jams: int
    locks: int
    timed_out: bool

    def __str__(self) -> str:
        return self.transcript


def explain(
    puzzle: PuzzleLike, *, why: bool = False, timeout: float | None = DEFAULT_TIMEOUT
) -> ExplainResult:
    """Every step to the solution, to the contradiction, or to the last cell that is forced.

    `why` adds each step in words, as comments.
    """
    position = as_position(puzzle)
    verdict, solve = attempt_solve(position, Deadline(timeout))
    transcript = solve.transcript
    return ExplainResult(
        **origin(position),
        verdict=verdict,
        transcript=transcript_text(transcript, why=why, remark=closing_remark(verdict, solve)),
        steps=tuple(map(str, transcript.steps())),
        solved=solve.finished and verdict == "unique",
        techniques=tuple(key.technique for key in transcript.keys),
        stages=len(transcript.stages),
        jams=transcript.stages_in("jammed"),
        locks=transcript.stages_in("locked"),
        timed_out=not solve.finished,
    )


def attempt_solve(position: Position, deadline: Deadline) -> tuple[Verdict, Solve]:
    """The verdict, and as much of the solve as the time allows."""
    try:
        truth = truth_of(position, deadline)
    except LimitError:
        # With no solver to hold them against, give no steps.
        start = transcribe(position, lambda _: ())._replace(stages=(), contradiction=None)
        return "unknown", Solve(start, finished=False)
    return truth.verdict, solve_by_rules(position, truth, deadline)


def closing_remark(verdict: Verdict, solve: Solve) -> str:
    """Why the transcript stops short of a full grid or a contradiction, if it does."""
    if not solve.finished:
        return "Stopped here: the time limit was reached."
    if verdict != "multiple":
        return ""
    left = solve.transcript.grid.count(".") - solve.transcript.filled.bit_count()
    return (
        "Stopped here: the puzzle has several solutions, "
        f"and none of the {counted(left, 'blank cell')} is the same in all of them."
    )
