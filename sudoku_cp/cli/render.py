"""`sudoku-cp render`."""

import json
from typing import Annotated

import typer

from sudoku_cp.api.render import KINDS, draw, kind_of
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Run
from sudoku_cp.cli.status import outcome
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.files import replacing
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.limits import DEFAULT_TIMEOUT


def render(
    inputs: options.Inputs = None,
    output: options.Output = None,
    to: Annotated[
        str | None,
        typer.Option(
            "--to",
            metavar="KIND",
            help="svg or html. By default the output's suffix decides.",
            autocompletion=lambda: list(KINDS),
        ),
    ] = None,
    force: options.Force = False,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Draw a diagnosis, or a page that steps through the solve.

    An .svg is the grid with its diagnosis. An .html page steps through the solve; for several
    puzzles it is an editor's report, the faulty ones first.

    \b
    Example:
      sudoku-cp render book.txt -o report.html
    """
    kind = kind_of(output, to)
    if as_json and output is None:
        raise UsageError("--json prints the diagnoses, so the picture needs -o FILE")
    with Run(inputs, reading, as_json=as_json) as run:
        try:
            if output is None:
                picture = draw(run.records(), kind, timeout)
                # Entities keep the page whole in any console's encoding.
                run.write(picture.text.rstrip().encode("ascii", "xmlcharrefreplace").decode())
            else:
                with replacing(output, force=force, inputs=run.inputs) as stream:
                    picture = draw(run.records(), kind, timeout)
                    stream.write(picture.text)
        except InputError:
            return  # Reading has reported it already.
        run.note(outcome(timed_out=picture.timed_out))
        if as_json:
            for result in picture.diagnoses:
                run.write(json.dumps(result.to_dict()))
