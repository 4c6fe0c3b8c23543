"""`sudoku-cp solve`."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from sudoku_cp.api import solve as api
from sudoku_cp.cli import options
from sudoku_cp.cli.grids import drawn, grid_lines
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.errors import UsageError
from sudoku_cp.geometry.lettering import from_symbols
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import DEFAULT_ENGINE


def solve(
    run: Run,
    limit: Annotated[
        int | None,
        typer.Option("--limit", metavar="N", min=1, help="Print up to N solutions, not one."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Print every solution.")] = False,
    engine: options.Engine = DEFAULT_ENGINE,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Print solutions, a line each.

    On a terminal, a single solution is drawn as a grid too.

    \b
    Example:
      sudoku-cp solve --limit 5 puzzle.txt
    """
    if everything and limit is not None:
        raise UsageError("give --limit or --all, not both")
    most = None if everything else limit or 1

    def answer(position: Position) -> Answer:
        result = api.solve(position, limit=most, engine=engine, timeout=timeout)
        return Answer(result, str, bool(result.solutions))

    def stream(position: Position) -> None:
        printed = 0
        with closing(api.solutions(position, engine=engine, timeout=timeout)) as solutions:
            for solution in solutions:
                if printed == most:
                    run.bar.tell(f"{heading(position)}there are more solutions: see --limit, --all")
                    return
                if most == 1 and sys.stdout.isatty():
                    run.write(drawn(grid_lines(position, from_symbols(solution, position.symbols))))
                run.write(solution)
                printed += 1
        if not printed:
            run.bar.tell(f"{heading(position)}no solution: `sudoku-cp diagnose` says why")
        run.note(outcome(passed=printed > 0))

    with run:
        run.each(answer if run.as_json else stream)
