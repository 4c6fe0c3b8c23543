"""`sudoku-cp diagnose`."""

from typing import Annotated

import typer

from sudoku_cp.analysis.diagnosis import examine
from sudoku_cp.api.diagnose import diagnose_result
from sudoku_cp.cli import options
from sudoku_cp.cli.grids import drawn, grid_lines
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.cli.terminal import prose
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.formats import read_input
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.geometry.cells import each_cell
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.words.diagnosis import Account, account_of


def diagnose(
    inputs: options.Inputs = None,
    work: Annotated[
        str | None,
        typer.Option(
            "--work", metavar="INPUT", help="The grid as the player has filled it so far."
        ),
    ] = None,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Say why a grid is stuck or broken, and what to do next.

    \b
    Example:
      sudoku-cp diagnose puzzle.txt --work my-attempt.txt
    """
    if reading.givens_only and work is not None:
        raise UsageError("--givens drops the work that --work adds: give one of them")
    attempt = None if work is None else _only_grid(work, reading)

    def answer(position: Position) -> Answer:
        if attempt is not None:
            position = position.with_work(attempt)
        found = examine(position, Deadline(timeout))
        account = account_of(found)
        result = diagnose_result(found, account)
        return Answer(result, lambda: _view(position, account), outcome(timed_out=result.timed_out))

    with Run(inputs, reading, as_json=as_json) as run:
        run.each(answer)


def _only_grid(argument: str, reading: Reading) -> Position:
    records = read_input(argument, Reading(size=reading.size))
    record = next(records)
    if isinstance(record, InputError):
        raise record
    if (extra := next(records, None)) is not None:
        raise InputError("--work takes one grid, and here is a second", extra.source, extra.line)
    return record


def _view(position: Position, account: Account) -> str:
    marks, cells_in = account.marks, position.shape.cells_in
    brackets = dict.fromkeys(each_cell(cells_in(marks.support)), "()")
    brackets |= dict.fromkeys(each_cell(cells_in(marks.fills | marks.faults | marks.varying)), "[]")
    legend = [f"[ ] {marks.meaning}"] if "[]" in brackets.values() else []
    if "()" in brackets.values():
        legend.append(f"( ) {marks.support_meaning}")
    grid = drawn(grid_lines(position.ruleset, position.digits, brackets))
    paragraphs = [
        prose(heading(position) + account.summary),
        "\n".join([grid, *(f"  {entry}" for entry in legend)]),
        "\n".join(map(prose, account.advice)),
    ]
    return "\n\n".join(filter(None, paragraphs))
