"""`sudoku-cp prove`."""

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from sudoku_cp.analysis.certificate import MANIFEST
from sudoku_cp.api import prove as api
from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.terminal import as_text
from sudoku_cp.errors import LimitError, NotUniqueError
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position


def prove(
    run: Run,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write.")
    ] = Path("certificate"),
    force: options.Force = False,
    with_work: options.WithWork = False,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Write a certificate that a puzzle is unique.

    The folder gets formula.cnf, proof.drat and certificate.json. Several puzzles get a numbered
    folder each inside it.

    \b
    Example:
      sudoku-cp prove puzzle.txt -o certificate
    """
    with run:
        several = run.has_several()
        folders = (output / str(number) if several else output for number in count(1))

        def answer(position: Position) -> Answer:
            folder = next(folders)
            try:
                result = api.prove(
                    position, folder, force=force, with_work=with_work, timeout=timeout
                )
            except (NotUniqueError, LimitError):
                if (folder / MANIFEST).exists():
                    run.bar.tell(f"warning: {folder} still holds an earlier certificate")
                raise
            claim = "unique with the player's work" if result.assumed else "unique"
            text = f"{heading(position)}{claim}; the certificate is in {as_text(result.directory)}"
            return Answer(result, lambda: text)

        run.each(answer)
