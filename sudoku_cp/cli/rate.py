"""`sudoku-cp rate`."""

from sudoku_cp.api import rate as api
from sudoku_cp.api.rate import RateResult
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.english import counted
from sudoku_cp.errors import NotUniqueError
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position
from sudoku_cp.words.levels import level_text, minutes_text
from sudoku_cp.words.verdicts import unsettled_text


def rate(
    run: Run,
    with_work: options.WithWork = False,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Say how hard a puzzle is, and why.

    The rating, from 1.2 to about 11, is that of the hardest step needed, and the level, from 1
    to 6, follows it. The minutes are a typical player's. Easy, moderate or difficult says how
    often few fills are on offer. Equivalent puzzles get the same of each.

    \b
    Example:
      sudoku-cp rate book.txt
    """

    def answer(position: Position) -> Answer:
        result = api.rate(position, with_work=with_work, timeout=timeout)
        return Answer(result, lambda: heading(position) + _view(result), result.verdict == "unique")

    with run:
        run.each(answer)


def _view(result: RateResult) -> str:
    if result.verdict_as_read:
        return f"unknown: {unsettled_text(result.verdict_as_read)}"
    if result.rating is None:
        if result.timed_out:
            return "unknown: the time limit was reached"
        return f"not rated: {NotUniqueError(result.verdict)}"
    step = f"{result.hardest}: {result.shape}" if result.shape else result.hardest
    level = f"{level_text(result.rating)}, by its hardest step"
    return "; ".join(
        [f"{level} ({step}, rating {result.rating})", _time(result), _scarcity(result)]
    )


def _time(result: RateResult) -> str:
    if result.minutes is None:
        is_classic = result.size == 9 and not result.rules
        return "no time to estimate minutes" if is_classic else "minutes are for classic 9x9 only"
    if (slow := result.slowest) is None:
        return "nothing is left to fill"
    fills = f"fill {slow.last}" if slow.first == slow.last else f"fills {slow.first}-{slow.last}"
    return f"{minutes_text(result.minutes)}, slowest at {fills}"


def _scarcity(result: RateResult) -> str:
    counts = "the time ran out before the stages were counted"
    if result.stages is not None and result.jams is not None and result.locks is not None:
        numbers = (result.stages, result.jams, result.locks)
        counts = ", ".join(map(counted, numbers, ("stage", "jam", "lock")))
    return f"{result.difficulty}, by how scarce fills get ({counts})"
