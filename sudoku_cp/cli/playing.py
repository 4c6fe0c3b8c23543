"""The options and the reading that a player's commands share."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import Annotated

import typer

from sudoku_cp.api.playing import WorkReader
from sudoku_cp.cli.runner import Run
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


class PlayerRun(Run):
    """A run in which two lone grids, the second with more digits, are a start and its progress."""

    def positions(self) -> Iterator[Position]:
        rest = super().positions()
        ahead = list(islice(rest, 3))
        if len(ahead) == 2 and not self.unreadable and goes_on_from(*ahead):
            self.bar.tell("note: the second grid is read as your progress on the first")
            ahead = [ahead[0].with_work(ahead[1])]
        return chain(ahead, rest)


def goes_on_from(start: Position, later: Position) -> bool:
    if start.ruleset != later.ruleset or start.has_work or later.has_work:
        return False
    given, filled = (start.shape.board_of(each.givens) for each in (start, later))
    return given != filled and not given & ~filled


def read_work(argument: str | None, reading: Reading) -> WorkReader | None:
    """What reads the work, once the puzzle's size is known."""
    if argument is None:
        return None
    if reading.givens_only:
        raise UsageError("--givens drops the work that --work adds: give one of them")

    @cache
    def read(sized: Reading) -> Position:
        records = read_input(argument, sized)
        record = next(records)
        if isinstance(record, InputError):
            raise record
        if (extra := next(records, None)) is not None:
            cause = "--work takes one grid, and here is a second"
            raise InputError(cause, extra.source, extra.line)
        return record

    return read


def may_be_work(position: Position) -> bool:
    """Whether it came as bare pencil marks, which are read as the puzzle itself."""
    return bool(position.excluded) and not position.has_work
