"""The verdict on a puzzle, and on its answer key."""

from sudoku_cp.analysis.crosscheck import Checked, checked_solutions, solves
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import Candidate, values_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict

_MOST_MISPRINTS = 3


def attempt_verdict(position: Position, engine: str, deadline: Deadline) -> tuple[Verdict, Checked]:
    """The cross-checked verdict and its evidence, or `unknown` and none."""
    try:
        checked = checked_solutions(position, engine, deadline)
    except LimitError:
        return "unknown", Checked([], ())
    return checked.verdict, checked


def key_matches(position: Position) -> bool | None:
    """Whether the answer key is a solution of the puzzle as it was set."""
    key = position.answer_key
    return None if key is None else solves(key, position.without_work())


def suspected_misprints(position: Position) -> list[tuple[Candidate, Candidate]]:
    """Where the answer key is a lawful grid that differs from a few givens: its digit in each of
    those cells, and the given one."""
    key, shape = position.answer_key, position.shape
    if key is None or not position.ruleset.allows(key):
        return []
    pairs = [
        (shape.candidate(cell, keyed), shape.candidate(cell, given))
        for cell, keyed, given in zip(
            shape.cells, values_of(key), values_of(position.givens), strict=True
        )
        if given not in (0, keyed)
    ]
    return pairs if len(pairs) <= _MOST_MISPRINTS else []
