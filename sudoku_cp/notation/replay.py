"""A transcript as a series of moves, each with the grid that it is made on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sudoku_cp.notation.steps import Fill, Key, Stage, Transcript


class Moment(NamedTuple):
    """A move of stage number `stage`. `board` and `placed` are as they were just before it.

    A fill's reasons are as of its stage's start, when the digits were `placed_at_start`.
    """

    stage: int
    move: Fill | Key
    board: int
    placed: int
    placed_at_start: int


def moves_in(stages: Iterable[Stage]) -> list[Fill | Key]:
    moves: list[Fill | Key] = []
    for stage in stages:
        moves += stage.keys
        moves += stage.fills
    return moves


def final_boards(transcript: Transcript) -> tuple[int, int]:
    """The candidates that are still possible at the end, and those that are filled in."""
    shape = transcript.ruleset.shape
    placed = shape.board_of(transcript.grid) | transcript.filled
    given = sum(shape.board_with(step.cells, step.digits) for step in transcript.given)
    struck = transcript.ruleset.tables.any_rivals(placed) | transcript.eliminated | given
    return shape.full_board & ~struck, placed


def moments(transcript: Transcript) -> Iterator[Moment]:
    board, placed = final_boards(transcript.start())
    for number, stage in enumerate(transcript.stages, 1):
        at_start = placed
        for key in stage.keys:
            yield Moment(number, key, board, placed, at_start)
            board &= ~key.targets
        for fill in stage.fills:
            yield Moment(number, fill, board, placed, at_start)
            board &= ~transcript.ruleset.tables.rivals[fill.candidate]
            placed |= 1 << fill.candidate
