"""`sudoku-cp count`."""

from typing import Annotated

import typer

from sudoku_cp.api import count as api
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position


def count(
    inputs: options.Inputs = None,
    limit: Annotated[
        int, typer.Option("--limit", metavar="N", min=1, help="Count exactly up to N.")
    ] = DEFAULT_COUNT_LIMIT,
    engine: options.Engine = "kernel",
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Count the solutions.

    \b
    Example:
      sudoku-cp count --limit 1000000 puzzle.txt
    """

    def answer(position: Position) -> Answer:
        result = api.count(position, limit=limit, engine=engine, timeout=timeout)
        text = f"{heading(position)}{'' if result.exact else 'at least '}{result.count}"
        if result.timed_out:
            text += " (the time limit was reached, so the count is unknown)"
        return Answer(result, lambda: text, outcome(timed_out=result.timed_out))

    with Run(inputs, reading, as_json=as_json) as run:
        run.each(answer)
