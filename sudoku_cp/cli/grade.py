"""`sudoku-cp grade`."""

from collections import Counter
from typing import Annotated

import typer

from sudoku_cp.api import grade as api
from sudoku_cp.cli import options, playing
from sudoku_cp.cli.runner import Answer, WritingRun, heading
from sudoku_cp.cli.status import Status, outcome
from sudoku_cp.cli.terminal import as_text, prose
from sudoku_cp.errors import UsageError
from sudoku_cp.files import STDIN
from sudoku_cp.formats import read_text_lines
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position

_WIDEST_MOVE = 16


def grade(
    run: WritingRun,
    work: playing.Work,
    moves: Annotated[
        str,
        typer.Option(
            "--moves",
            metavar="FILE|TEXT",
            help="Moves like I2=7, r2c9<>3 or -3r2c9: one a line, or parted by ; or a comma.",
            show_default=False,
        ),
    ] = "",
    timeout: options.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Judge someone's moves, in order. Exits with 1 if one is wrong, and 2 if one cannot be read.

    \b
    Example:
      sudoku-cp grade puzzle.txt --moves "r2c9=7; r1c4<>5"
    """
    if not moves:
        raise UsageError("no moves: give them, or their file, with --moves")
    if moves == STDIN and STDIN in run.inputs:
        raise UsageError("standard input cannot hold both the puzzle and the moves")
    lines = list(read_text_lines(STDIN)) if moves == STDIN else api.move_lines(moves)

    def answer(position: Position) -> Answer:
        result = api.grade(work.on(position), lines, timeout=timeout)
        statuses = {move.status for move in result.moves}
        run.note(outcome(timed_out=result.timed_out))
        if "unreadable" in statuses or not (statuses or result.timed_out):
            run.note(Status.BAD_INPUT)
        return Answer(result, lambda: _view(position, result), "wrong" not in statuses)

    with run:
        run.each(answer, playing.games(run))


def _view(position: Position, result: api.GradeResult) -> str:
    texts = [as_text(move.text) for move in result.moves]
    width = min(max(map(len, texts), default=0), _WIDEST_MOVE)
    lines = [
        prose(f"  {text:{width}}  {move.status:7}  {move.reason}")
        for text, move in zip(texts, result.moves, strict=True)
    ]
    tally = Counter(move.status for move in result.moves)
    counts = ", ".join(f"{status} {number}" for status, number in tally.items()) or "no moves"
    ending = "The grid is solved." if result.solved else "The grid is not finished."
    if result.timed_out:
        ending = "The time ran out before the rest were judged."
    return "\n".join([*lines, f"{heading(position)}In all: {counts}. {ending}"])
