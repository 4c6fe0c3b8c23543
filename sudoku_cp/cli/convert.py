"""`sudoku-cp convert`."""

from typing import Annotated

import typer

from sudoku_cp.api import convert as analysis
from sudoku_cp.api.results import Result, origin
from sudoku_cp.cli.runner import Answer, WritingRun, heading
from sudoku_cp.cli.terminal import as_text
from sudoku_cp.formats.registry import CSV_HEADER, WRITERS, line_or_json, writer_named
from sudoku_cp.model.position import Position


def convert(
    run: WritingRun,
    to: Annotated[
        str | None,
        typer.Option(
            "--to",
            metavar="FORMAT",
            help=f"One of {', '.join(WRITERS)}. Without it: line, or json for rules that "
            "no line can hold.",
            autocompletion=lambda: list(WRITERS),
        ),
    ] = None,
) -> None:
    """Rewrite puzzles in another format.

    It warns where the format cannot hold the player's work.

    \b
    Example:
      sudoku-cp convert --to csv book.txt -o book.csv
    """
    writer_named(to or "line")

    last_size = 0

    def answer(position: Position) -> Answer:
        nonlocal last_size
        form = to or line_or_json(position)
        text = writer_named(form)(position)
        if warning := analysis.what_is_lost(position, text, form):
            run.bar.tell(f"warning: {heading(position)}{warning}")
        if (last_size, len(text), form) == (9, 16, "line"):
            text += " 4x4"  # Or it would be read as a line that was cut.
        last_size = position.size
        if run.answered:
            text = text.removeprefix(f"{CSV_HEADER}\n")
        # Only the JSON shows the candidates, which cost more than all the rest.
        result = analysis.convert(position, form) if run.as_json else Result(**origin(position))
        return Answer(result, lambda: "\n".join(map(as_text, text.split("\n"))))

    with run:
        run.each(answer)
