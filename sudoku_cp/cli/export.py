"""`sudoku-cp export`."""

from dataclasses import dataclass
from typing import Annotated

import typer

from sudoku_cp.api import export as api
from sudoku_cp.api.results import Result, origin
from sudoku_cp.cli.runner import Answer, WritingRun
from sudoku_cp.errors import InputError
from sudoku_cp.model.position import Position


@dataclass(frozen=True, kw_only=True)
class _Exported(Result):
    format: str
    model: str


def export(
    run: WritingRun,
    to: Annotated[
        str,
        typer.Option(
            "--to",
            metavar="MODEL",
            help="cnf (DIMACS), cpsat (a text proto) or minizinc.",
            autocompletion=lambda: list(api.MODELS),
        ),
    ] = "cnf",
) -> None:
    """Write a puzzle's constraint model, for another solver.

    \b
    Example:
      sudoku-cp export --to minizinc puzzle.txt -o puzzle.mzn
    """

    def answer(position: Position) -> Answer:
        if run.answered and not run.as_json:
            cause = "a model holds one puzzle, so this one is left out; --json takes many"
            raise InputError(cause, position.source, position.line)
        model = api.export(position, to)
        return Answer(_Exported(**origin(position), format=to, model=model), model.rstrip)

    with run:
        run.each(answer)
