"""Judging a person's or a model's moves."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from sudoku_cp.analysis.grading import Grader, Status
from sudoku_cp.analysis.unread import require_settled
from sudoku_cp.api.inputs import as_given, as_played
from sudoku_cp.api.results import Result, origin
from sudoku_cp.errors import LimitError
from sudoku_cp.files import STDIN
from sudoku_cp.formats import PuzzleLike, is_file, read_text_lines
from sudoku_cp.formats.moves import read_moves
from sudoku_cp.geometry.naming import naming_cells
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.words.grading import judgement_text
from sudoku_cp.words.phrases import Phrases

MovesLike = str | os.PathLike[str] | Iterable[str]


@dataclass(frozen=True)
class GradedMove:
    """`text` is the move as it was written. Only one that follows has a technique and a rating."""

    text: str
    status: Status
    technique: str | None
    rating: float | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class GradeResult(Result):
    """If the time ran out, `moves` has only those that were judged by then."""

    moves: tuple[GradedMove, ...]
    solved: bool
    timed_out: bool = False


def grade(
    puzzle: PuzzleLike,
    moves: MovesLike,
    *,
    work: PuzzleLike | None = None,
    notes: bool = False,
    cells: str | None = None,
    ignore_unknown_rules: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> GradeResult:
    """Judge moves in order: a text, a file or a list. A wrong one is not applied.

    Raises `NotUniqueError` where the grid has no solution before the first move, and `LimitError`
    where what is unread could change the grades.
    """
    position = as_played(as_given(puzzle, ignore_unknown_rules), work, notes)
    with Deadline(timeout) as deadline:
        require_settled(position, deadline)
    written = list(read_moves(position.ruleset, move_lines(moves), position.symbols))
    graded, solved = [], None
    with naming_cells(cells), deadline, suppress(LimitError):
        grader, say = Grader(position, deadline), Phrases.of(position)
        for text, clues in written:
            judged = grader.judge(clues)
            rating, technique = judged.rung or (None, None)
            reason = judgement_text(say, judged)
            graded.append(GradedMove(text, judged.status, technique, rating, reason))
        solved = not grader.state.undecided
    return GradeResult(
        **origin(position), moves=tuple(graded), solved=bool(solved), timed_out=solved is None
    )


def move_lines(moves: MovesLike) -> list[str]:
    if isinstance(moves, str) and (moves == STDIN or not is_file(moves)):
        return moves.splitlines()
    if isinstance(moves, str | os.PathLike):
        return list(read_text_lines(moves))
    return [line for text in moves for line in str(text).splitlines()]
