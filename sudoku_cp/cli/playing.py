"""The options that a player's commands share."""

from typing import Annotated

import typer

from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.formats import read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.model.position import Position

Work = Annotated[
    str | None,
    typer.Option("--work", metavar="INPUT", help="The grid as the player has filled it so far."),
]
Notes = Annotated[
    bool,
    typer.Option(
        "--notes", help="The work's pencil marks are partial notes, not all that is left."
    ),
]
Prefer = Annotated[
    str,
    typer.Option(
        "--prefer",
        metavar="simple|short",
        help="The easiest techniques, or the fewest keys.",
        autocompletion=lambda: ["simple", "short"],
    ),
]
AssumeUnique = Annotated[
    bool,
    typer.Option(
        "--assume-unique",
        help="Allow unique rectangles and BUG+1, once the puzzle is proved unique.",
    ),
]

WORK_POINTER = (
    "If these are your own pencil marks, give the puzzle and put them after --work, "
    "with --notes if they are partial."
)
NOTES_POINTER = "If your pencil marks are partial notes, and not all that is left, add --notes."


def read_work(argument: str | None, reading: Reading) -> Position | None:
    if argument is None:
        return None
    if reading.givens_only:
        raise UsageError("--givens drops the work that --work adds: give one of them")
    records = read_input(argument, Reading(size=reading.size))
    record = next(records)
    if isinstance(record, InputError):
        raise record
    if (extra := next(records, None)) is not None:
        raise InputError("--work takes one grid, and here is a second", extra.source, extra.line)
    return record


def may_be_work(position: Position) -> bool:
    """Whether it came as bare pencil marks, which are read as the puzzle itself."""
    return bool(position.excluded) and not position.has_work
