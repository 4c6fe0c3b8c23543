"""`sudoku-cp generate`."""

from itertools import islice
from typing import Annotated

import typer

from sudoku_cp.api.generate import STATES, puzzles, ruleset_to_order
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run
from sudoku_cp.cli.status import status_of
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.symmetry import NO_SYMMETRY, SYMMETRIES
from sudoku_cp.limits import DEFAULT_TIMEOUT, require_positive
from sudoku_cp.techniques.rating import DIFFICULTIES


def generate(
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, help="How many.")] = 1,
    seed: Annotated[
        int | None,
        typer.Option(
            "--seed", metavar="N", help="The same seed and options give the same puzzles."
        ),
    ] = None,
    difficulty: Annotated[
        str | None,
        typer.Option(
            "--difficulty",
            metavar="CLASS",
            help=f"One of {', '.join(DIFFICULTIES)}.",
            autocompletion=lambda: list(DIFFICULTIES),
        ),
    ] = None,
    symmetry: Annotated[
        str,
        typer.Option(
            "--symmetry",
            metavar="NAME",
            help=f"One of {', '.join([NO_SYMMETRY, *SYMMETRIES])}.",
            autocompletion=lambda: [NO_SYMMETRY, *SYMMETRIES],
        ),
    ] = NO_SYMMETRY,
    state: Annotated[
        str | None,
        typer.Option(
            "--state",
            metavar="STATE",
            help="jammed (exactly one fill is available) or locked (none is).",
            autocompletion=lambda: list(STATES),
        ),
    ] = None,
    size: Annotated[
        int, typer.Option("--size", metavar="N", help="The grid's side, from 4 to 16.")
    ] = 9,
    rules: options.Rules = None,
    output: options.Output = None,
    force: options.Force = False,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Make new unique puzzles, a line each.

    \b
    Example:
      sudoku-cp generate --count 10 --seed 1 --difficulty moderate
    """
    stream = puzzles(
        ruleset_to_order(size, rules or ()), seed, difficulty, symmetry, state, timeout
    )
    with Run(None, as_json=as_json, output=output, force=force, total=count) as run:
        try:
            for result in islice(stream, require_positive("count", count)):
                run.show(Answer(result, result.__str__))
                run.bar.update(run.answered, run.answered)
        except LimitError as error:
            # The puzzles made so far are kept.
            run.note(status_of(error))
            run.bar.tell(f"error: {error}")
