"""`sudoku-cp grade`."""

from collections import Counter
from typing import Annotated

import typer

from sudoku_cp.api import grade as api
from sudoku_cp.api.playing import as_played
from sudoku_cp.cli import options, playing
from sudoku_cp.cli.runner import Answer, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.cli.terminal import as_text, prose
from sudoku_cp.errors import UsageError
from sudoku_cp.files import STDIN
from sudoku_cp.formats import read_text_lines
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.model.position import Position

_WIDEST_MOVE = 16


def grade(
    inputs: options.Inputs = None,
    moves: Annotated[
        str,
        typer.Option(
            "--moves",
            metavar="FILE|TEXT",
            help="Moves like I2=7, r2c9<>3 or -3r2c9: one a line, or parted by ; or a comma.",
            show_default=False,
        ),
    ] = "",
    work: playing.Work = None,
    notes: playing.Notes = False,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
    output: options.Output = None,
    force: options.Force = False,
) -> None:
    """Judge someone's moves, in order. Exits with 1 if one is wrong.

    \b
    Example:
      sudoku-cp grade puzzle.txt --moves "r2c9=7; r1c4<>5"
    """
    if not moves:
        raise UsageError("no moves: give them, or their file, with --moves")
    if moves == STDIN and STDIN in (inputs or [STDIN]):
        raise UsageError("standard input cannot hold both the puzzle and the moves")
    lines = list(read_text_lines(STDIN)) if moves == STDIN else api.move_lines(moves)
    attempt = playing.read_work(work, reading)

    def answer(position: Position) -> Answer:
        result = api.grade(as_played(position, attempt, notes=notes), lines, timeout=timeout)
        is_right = all(move.status != "wrong" for move in result.moves)
        status = outcome(passed=is_right, timed_out=result.timed_out)
        return Answer(result, lambda: _view(position, result), status)

    with playing.PlayerRun(inputs, reading, as_json=as_json, output=output, force=force) as run:
        run.each(answer)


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
