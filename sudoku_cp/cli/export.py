"""`sudoku-cp export`."""

from dataclasses import dataclass
from typing import Annotated

import typer

from sudoku_cp.api import export as api
from sudoku_cp.api.results import Result, origin
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run
from sudoku_cp.errors import InputError
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.model.position import Position


@dataclass(frozen=True, kw_only=True)
class _Exported(Result):
    format: str
    model: str


def export(
    inputs: options.Inputs = None,
    to: Annotated[
        str,
        typer.Option(
            "--to",
            metavar="MODEL",
            help="cnf (DIMACS), cpsat (a text proto) or minizinc.",
            autocompletion=lambda: list(api.MODELS),
        ),
    ] = "cnf",
    output: options.Output = None,
    force: options.Force = False,
    reading: Reading = AS_WRITTEN,
    as_json: options.Json = False,
) -> None:
    """Write a puzzle's constraint model, for another solver.

    \b
    Example:
      sudoku-cp export --to minizinc puzzle.txt -o puzzle.mzn
    """

    def answer(position: Position) -> Answer:
        if run.answered and not as_json:
            cause = "a model holds one puzzle, so this one is left out; --json takes many"
            raise InputError(cause, position.source, position.line)
        model = api.export(position, to)
        return Answer(_Exported(**origin(position), format=to, model=model), model.rstrip)

    with Run(inputs, reading, as_json=as_json, output=output, force=force) as run:
        run.each(answer)
