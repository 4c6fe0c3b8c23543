"""The parts of a player's work that must be taken back."""

from collections.abc import Sequence

from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue, clues_of, stating, work_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.statements import clues_among


def mistakes_in(position: Position, deadline: Deadline) -> Sequence[Clue]:
    """Of a position with no solution. There are none where the puzzle itself has none."""
    puzzle, work = position.without_work(), work_of(position)
    if not work or not (solutions := find_solutions(puzzle, "kernel", 2, deadline)):
        return []
    if len(solutions) == 1:
        solution = position.shape.board_of(solutions[0])
        return [clue for clue in work if clue.holds != bool(solution >> clue.candidate & 1)]
    from sudoku_cp.solvers.conflicts import smallest_corrections

    corrections = smallest_corrections(position.ruleset, work, clues_of(puzzle), deadline)
    return clues_among(next(corrections))


def mended(position: Position, mistakes: Sequence[Clue]) -> Position:
    """With these parts of the work taken back."""
    if not mistakes:
        return position
    sound = [clue for clue in work_of(position) if clue not in mistakes]
    return position.without_work().with_work(stating(position, sound))
