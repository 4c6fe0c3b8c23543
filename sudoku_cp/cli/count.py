"""`sudoku-cp count`."""

from typing import Annotated

import typer

from sudoku_cp.api import count as api
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position
from sudoku_cp.words.verdicts import unsettled_text


def count(
    run: Run,
    limit: Annotated[
        int, typer.Option("--limit", metavar="N", min=1, help="Count exactly up to N.")
    ] = DEFAULT_COUNT_LIMIT,
    engine: options.Engine = "kernel",
    timeout: options.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Count the solutions.

    \b
    Example:
      sudoku-cp count --limit 1000000 puzzle.txt
    """

    def answer(position: Position) -> Answer:
        result = api.count(position, limit=limit, engine=engine, timeout=timeout)
        text = f"{heading(position)}{'' if result.exact else 'at least '}{result.count}"
        if result.estimate and result.estimate_error:
            text += f", and about {_rounded(result.estimate, result.estimate_error)}"
        if result.verdict_as_read:
            text = f"{heading(position)}unknown: {unsettled_text(result.verdict_as_read)}"
        elif result.timed_out:
            text += " (the time limit was reached, so the count is unknown)"
        return Answer(result, lambda: text)

    with run:
        run.each(answer)


def _rounded(estimate: float, error: float) -> str:
    shown = f"{estimate:.3g}" if estimate >= 1e6 else f"{float(f'{estimate:.3g}'):.0f}"
    return f"{shown} (standard error {100 * error / estimate:.1f}%)"
