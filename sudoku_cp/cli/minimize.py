"""`sudoku-cp minimize`."""

from typing import Annotated

import typer

from sudoku_cp.api import minimize as api
from sudoku_cp.cli import options
from sudoku_cp.cli.generate import Symmetry
from sudoku_cp.cli.runner import Answer, Run
from sudoku_cp.cli.status import outcome
from sudoku_cp.errors import LimitError, NotUniqueError
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.geometry.symmetry import NO_SYMMETRY
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position


def minimize(
    inputs: options.Inputs = None,
    symmetry: Symmetry = NO_SYMMETRY,
    seed: Annotated[
        int, typer.Option("--seed", metavar="N", help="Picks the order in which clues are tried.")
    ] = 0,
    output: options.Output = None,
    force: options.Force = False,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Drop clues for as long as the puzzle stays unique.

    Prints each puzzle on a line. With a symmetry, a clue goes only with its partners.

    \b
    Example:
      sudoku-cp minimize book.txt --symmetry rotational
    """

    def answer(position: Position) -> Answer:
        result = api.minimize(position, symmetry=symmetry, seed=seed, timeout=timeout)
        if result.minimal is None and not as_json:
            raise LimitError if result.timed_out else NotUniqueError(result.verdict)
        status = outcome(passed=result.minimal is not None, timed_out=result.timed_out)
        return Answer(result, lambda: result.text or "", status)

    with Run(inputs, reading, as_json=as_json, output=output, force=force) as run:
        run.each(answer)
