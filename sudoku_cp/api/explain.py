"""The solve in SP Notation."""

from dataclasses import dataclass

from sudoku_cp.analysis.deducing import attempt_solve
from sudoku_cp.api.results import Result, origin
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.notation.printing import steps_text
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.transcript import closing_remark, transcript_text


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
    remark = closing_remark(transcript, verdict, finished=solve.finished)
    return ExplainResult(
        **origin(position),
        verdict=verdict,
        transcript=transcript_text(transcript, why=why, remark=remark),
        steps=steps_text(position.shape, transcript.steps()),
        solved=solve.finished and verdict == "unique",
        techniques=tuple(key.technique for key in transcript.keys),
        stages=len(transcript.stages),
        jams=transcript.stages_in("jammed"),
        locks=transcript.stages_in("locked"),
        timed_out=not solve.finished,
    )
