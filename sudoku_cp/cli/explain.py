"""`sudoku-cp explain`."""

from typing import Annotated

import typer

from sudoku_cp.api import explain as api
from sudoku_cp.cli import options, playing
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position

_SHORTFALLS = {
    "multiple": "the puzzle has several solutions, so the steps stop at what is forced",
    "none": "the puzzle has no solution, so the steps end in a contradiction",
}


def explain(
    inputs: options.Inputs = None,
    why: Annotated[bool, typer.Option("--why", help="Add each step in words.")] = False,
    prefer: playing.Prefer = "simple",
    assume_unique: playing.AssumeUnique = False,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
    output: options.Output = None,
    force: options.Force = False,
) -> None:
    """Write the solve in SP Notation.

    A3=7 fills a cell, AB6:3 observes, and G6<>12 eliminates. The letters give the reason: Block,
    Column, Row, or No other candidate.

    \b
    Example:
      sudoku-cp explain --why puzzle.txt
    """

    def answer(position: Position) -> Answer:
        result = api.explain(
            position, why=why, prefer=prefer, assume_unique=assume_unique, timeout=timeout
        )
        if not result.solved and not as_json:
            cause = (
                "the time limit was reached" if result.timed_out else _SHORTFALLS[result.verdict]
            )
            run.bar.tell(f"{heading(position)}{cause}")
        status = outcome(passed=result.solved, timed_out=result.timed_out)
        return Answer(result, result.transcript.rstrip, status)

    with Run(inputs, reading, as_json=as_json, output=output, force=force) as run:
        run.each(answer)
