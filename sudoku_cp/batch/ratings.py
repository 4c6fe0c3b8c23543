"""The columns that come from solving by the rules."""

from collections.abc import Iterator

from sudoku_cp.analysis.bulk import VERDICTS
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.sheet import Sheet
from sudoku_cp.batch.values import Choices, Value
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict

_COLUMNS = ("state", "difficulty", "rating", "level", "minutes", "jams", "locks")


def columns_by_the_rules(sheet: Sheet) -> dict[str, Choices]:
    puzzles, verdicts = sheet.puzzles, sheet.counts.verdicts().tolist()
    columns: dict[str, dict[int, Value]] = {name: {} for name in _COLUMNS}
    for row in sheet.clock.turns(range(puzzles.size)):
        if row in puzzles.errors or (verdict := VERDICTS[verdicts[row]]) == "unknown":
            continue
        with sheet.clock.timed(row) as deadline:
            position, solution = puzzles.position(row), sheet.solution(row)
            for name, value in _apply_rules(position, verdict, solution, sheet.options, deadline):
                columns[name][row] = value
    return {name: Choices.of(puzzles.size, values) for name, values in columns.items()}


def _apply_rules(
    position: Position, verdict: Verdict, solution: str, options: Options, deadline: Deadline
) -> Iterator[tuple[str, Value]]:
    """The cheapest first, so that a time-out loses the least."""
    from sudoku_cp.analysis.diagnosis import state_of
    from sudoku_cp.analysis.minutes import timing_of
    from sudoku_cp.analysis.rate import difficulty_of, rating_of
    from sudoku_cp.api.explain import explain
    from sudoku_cp.techniques.rating import level_of

    if options.wants("state"):
        yield "state", state_of(position, verdict)
    if options.wants("difficulty") and verdict == "unique":
        yield "difficulty", difficulty_of(position)
    if options.wants("rating", "level") and verdict == "unique":
        rating = rating_of(position, position.shape.board_of(solution), deadline).value
        yield "rating", rating
        yield "level", level_of(rating)
    if options.wants("minutes") and verdict == "unique":
        yield "minutes", timing_of(position, position.shape.board_of(solution), deadline).minutes
    if options.wants("jams", "locks"):
        solve = explain(position, timeout=deadline.remaining())
        if solve.timed_out:
            raise LimitError
        yield "jams", solve.jams
        yield "locks", solve.locks
