"""The options and the reading that a player's commands share."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import Annotated, NamedTuple

import typer

from sudoku_cp.api.inputs import WorkReader, as_played
from sudoku_cp.cli.groups import option_group
from sudoku_cp.cli.runner import Run
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.formats import read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.model.position import Position

WORK_POINTER = (
    "If these are your own pencil marks, give the puzzle and put them after --work, "
    "with --notes if they are partial."
)
NOTES_POINTER = "If your pencil marks are partial notes, and not all that is left, add --notes."


def games(run: Run) -> Iterator[Position]:
    """The run's positions. Two lone grids, the second with more digits, are a start and its
    progress."""
    rest = run.positions()
    ahead = list(islice(rest, 3))
    if len(ahead) == 2 and not run.unreadable and goes_on_from(*ahead):
        run.bar.tell("note: the second grid is read as your progress on the first")
        ahead = [ahead[0].with_work(ahead[1])]
    return chain(ahead, rest)


def goes_on_from(start: Position, later: Position) -> bool:
    if start.ruleset != later.ruleset or start.has_work or later.has_work:
        return False
    given, filled = (start.shape.board_of(each.givens) for each in (start, later))
    return given != filled and not given & ~filled


class Work(NamedTuple):
    """`read` gives the player's grid, once the puzzle's size is known."""

    read: WorkReader | None
    notes: bool

    def on(self, position: Position) -> Position:
        return as_played(position, self.read, self.notes)


@option_group
def work(
    reading: Reading,
    work: Annotated[
        str | None,
        typer.Option(
            "--work", metavar="INPUT", help="The grid as the player has filled it so far."
        ),
    ] = None,
    notes: Annotated[
        bool,
        typer.Option(
            "--notes", help="The work's pencil marks are partial notes, not all that is left."
        ),
    ] = False,
) -> Work:
    if work is not None and reading.givens_only:
        raise UsageError("--givens drops the work that --work adds: give one of them")
    return Work(None if work is None else _work_reader(work), notes)


def _work_reader(argument: str) -> WorkReader:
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
