"""`sudoku-cp verify`."""

from typing import Annotated

import typer

from sudoku_cp.api.verify import VerifyResult, verify_each
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run
from sudoku_cp.cli.status import outcome
from sudoku_cp.cli.terminal import as_text
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError, place
from sudoku_cp.limits import DEFAULT_TIMEOUT


def verify(
    inputs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH",
            help="A transcript file, a certificate folder, or - for standard input.",
            show_default=False,
        ),
    ] = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Check a transcript or a certificate, trusting no solver.

    \b
    Example:
      sudoku-cp explain puzzle.txt | sudoku-cp verify
    """
    with Run(inputs, as_json=as_json) as run:
        for argument in run.arguments():
            try:
                for result in verify_each(argument, timeout):
                    run.note(outcome(timed_out=result.valid is None))
                    run.show(Answer(result, _view(result).rstrip, bool(result.valid)))
            except InputError as error:
                run.fail(error)


def _view(result: VerifyResult) -> str:
    if result.valid is None:
        verdict = f"unknown: {result.reason}"
    elif not result.valid:
        verdict = f"invalid: {result.reason}"
    elif result.kind == "certificate":
        verdict = f"valid: {result.puzzle} has exactly one solution"
    elif result.complete:
        verdict = "valid and complete: the steps fill the grid, so it has exactly one solution"
    elif result.assumes_unique:
        verdict = "valid if the grid has one solution: the steps assume that, and do not prove it"
    elif result.contradiction:
        verdict = "valid: the steps end in a contradiction, so the grid has no solution"
    else:
        verdict = "valid, but incomplete: the steps do not fill the grid"
    if result.struck and (result.complete or result.contradiction):
        verdict += f", given {counted(len(result.struck), 'candidate')} struck beforehand"
    if result.size != 9 or result.rules:
        verdict += f" [{', '.join([f'{result.size}x{result.size}', *result.rules])}]"
    line = (result.bad_line or result.line) if result.kind == "transcript" else None
    where = place(result.source, line)
    return as_text(f"{where}: {verdict}" if where else verdict)
