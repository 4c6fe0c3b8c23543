"""How hard a puzzle is, and why."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from sudoku_cp.analysis.deducing import solve_by_rules, truth_of
from sudoku_cp.analysis.minutes import Stretch, Timing, timing_of
from sudoku_cp.analysis.moves import move_of
from sudoku_cp.analysis.rate import difficulty_of, rating_of
from sudoku_cp.api.inputs import as_given, as_judged
from sudoku_cp.api.results import Judged, answered, origin
from sudoku_cp.errors import LimitError
from sudoku_cp.formats import PuzzleLike
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.notation.steps import Transcript
from sudoku_cp.techniques.rating import Difficulty, Rating, level_of


@dataclass(frozen=True, kw_only=True)
class RateResult(Judged):
    """Only a unique puzzle is rated. A field that could not be worked out is None.

    `difficulty`, `rating`, `level` and `minutes` are the same for equivalent puzzles. The three
    counts are those of the transcript that `explain` gives. Only classic puzzles have `minutes`.
    `shape` is the closer name of the transcript's hardest key, where it has one.
    """

    difficulty: Difficulty | None = None
    rating: float | None = None
    hardest: str | None = None
    stages: int | None = None
    jams: int | None = None
    locks: int | None = None
    level: int | None = None
    minutes: float | None = None
    slowest: Stretch | None = None
    shape: str | None = None


def rate(
    puzzle: PuzzleLike,
    *,
    with_work: bool = False,
    ignore_unknown_rules: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> RateResult:
    """A rating and level from the hardest step needed, a typical time, and the SP class."""
    position = as_judged(as_given(puzzle, ignore_unknown_rules), with_work)
    return answered(RateResult, position, timeout, partial(_rated, position))


def _rated(position: Position, deadline: Deadline) -> RateResult:
    verdict, possible, _ = truth = truth_of(position, deadline)
    if verdict != "unique":
        return RateResult(**origin(position), verdict=verdict)
    try:
        rating = rating_of(position, possible, deadline)
    except LimitError:
        return RateResult(**origin(position), verdict=verdict, timed_out=True)
    try:
        timing, is_timed = timing_of(position, possible, deadline), True
    except LimitError:
        timing, is_timed = Timing(), False
    transcript, finished = solve_by_rules(position, truth, deadline)
    return RateResult(
        **origin(position),
        verdict=verdict,
        difficulty=difficulty_of(position),
        rating=rating.value,
        hardest=rating.hardest,
        stages=len(transcript.stages) if finished else None,
        jams=transcript.stages_in("jammed") if finished else None,
        locks=transcript.stages_in("locked") if finished else None,
        timed_out=not (finished and is_timed),
        level=level_of(rating.value),
        minutes=timing.minutes,
        slowest=timing.slowest,
        shape=_shape_of(rating, transcript),
    )


def _shape_of(rating: Rating, transcript: Transcript) -> str | None:
    keys = (key for stage in transcript.stages for key in stage.keys if key.rung == rating)
    names = (move_of(transcript.ruleset.tables, key).pattern.name for key in islice(keys, 1))
    return next((name for name in names if name != rating.hardest), None)
