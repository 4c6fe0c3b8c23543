"""The solve in SP Notation."""

from dataclasses import dataclass

from sudoku_cp.analysis.deducing import attempt_solve, method_of
from sudoku_cp.api.moves import LazyMoves, public_moves
from sudoku_cp.api.results import Result, origin
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.geometry.naming import naming_cells
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.notation.replay import moves_in
from sudoku_cp.notation.steps import Key
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.techniques.ladder import LADDER
from sudoku_cp.words.transcript import closing_remark, printed

_FAMILIES = {rung.name for rung in LADDER}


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
    moves: LazyMoves = LazyMoves()  # noqa: RUF009

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "moves": self.moves}

    def __str__(self) -> str:
        return self.transcript


def explain(
    puzzle: PuzzleLike,
    *,
    why: bool = False,
    prefer: str = "simple",
    assume_unique: bool = False,
    cells: str | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> ExplainResult:
    """Every step to the solution, to the contradiction, or to the last cell that is forced.

    `why` adds each step in words, as comments. `prefer` is `simple`, for the easiest techniques,
    or `short`, for the fewest keys.
    """
    position, deadline = as_position(puzzle), Deadline(timeout)
    with naming_cells(cells):
        verdict, solve = attempt_solve(position, deadline, method_of(prefer, assume_unique))
        transcript, words, is_cut_short = solve.transcript, list[list[str]](), False
        if why:
            from sudoku_cp.words.solve import words_of

            words, is_cut_short = words_of(transcript, deadline)
        remark = closing_remark(transcript, verdict, finished=solve.finished)
        text, steps = printed(transcript, words=words, remark=remark)
    return ExplainResult(
        **origin(position),
        verdict=verdict,
        transcript=text,
        steps=steps,
        solved=solve.finished and verdict == "unique",
        techniques=tuple(map(_technique, transcript.keys)),
        stages=len(transcript.stages),
        jams=transcript.stages_in("jammed"),
        locks=transcript.stages_in("locked"),
        timed_out=not solve.finished or is_cut_short,
        moves=lambda: public_moves(position.ruleset.tables, moves_in(transcript.stages), words),
    )


def _technique(key: Key) -> str:
    """The finder's name for the shape, unless `rate` would mean another family by it."""
    return key.rung.hardest if key.rung and key.technique in _FAMILIES else key.technique
