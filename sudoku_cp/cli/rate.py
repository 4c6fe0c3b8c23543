"""`sudoku-cp rate`."""

from sudoku_cp.api import rate as api
from sudoku_cp.api.rate import RateResult
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.english import counted
from sudoku_cp.errors import NotUniqueError
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position


def rate(
    inputs: options.Inputs = None,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Say how hard a puzzle is, and why.

    Ratings run from 1.2 to about 11. Equivalent puzzles get the same one.

    \b
    Example:
      sudoku-cp rate book.txt
    """

    def answer(position: Position) -> Answer:
        result = api.rate(position, timeout=timeout)
        status = outcome(passed=result.verdict == "unique", timed_out=result.timed_out)
        return Answer(result, lambda: heading(position) + _view(result), status)

    with Run(inputs, reading, as_json=as_json) as run:
        run.each(answer)


def _view(result: RateResult) -> str:
    if result.rating is None:
        if result.timed_out:
            return "unknown: the time limit was reached"
        return f"not rated: {NotUniqueError(result.verdict)}"
    text = f"{result.difficulty}, rating {result.rating} (hardest step: {result.hardest}"
    if result.stages is None or result.jams is None or result.locks is None:
        return f"{text}; the time ran out before the stages were counted)"
    counts = (
        counted(result.stages, "stage"),
        counted(result.jams, "jam"),
        counted(result.locks, "lock"),
    )
    return f"{text}; {', '.join(counts)})"
