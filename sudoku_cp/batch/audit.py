"""SAT recounts a sample of what the kernel or the propagator has counted."""

from sudoku_cp.analysis.crosscheck import disagreement
from sudoku_cp.batch.sheet import Sheet
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver, get_solvers

# SAT takes some hundreds of times as long as a row of the quick path. The stride is a prime, so
# that it does not fall in with a pattern in the file.
_STRIDE = 32_749
_MOST_SOLUTIONS = 10
_SECONDS_FOR_A_VARIANT = 0.25


def sample(start: int, stop: int) -> list[int]:
    """The rows to audit among these of the run, counted from 0.

    They depend on nothing but their place, and come thickest at the start, for small files.
    """
    early = [(1 << power) - 1 for power in range(_STRIDE.bit_length())]
    regular = range(start + -(start + 1) % _STRIDE, stop, _STRIDE)
    return [*(row for row in early if start <= row < stop), *regular]


def _seconds_for(position: Position, timeout: float | None) -> float | None:
    """SAT can take minutes over a variant that the propagator finishes at once."""
    return timeout if position.ruleset.is_classic else _SECONDS_FOR_A_VARIANT


def audit(sheet: Sheet, first_row: int) -> int:
    """How many puzzles SAT agreed about. A disagreement raises `DisagreementError`."""
    counting, puzzles = sheet.counting, sheet.puzzles
    audited, limit = 0, min(counting.limit, _MOST_SOLUTIONS)
    for place in sample(first_row, first_row + sheet.clock.size) if sheet.is_solved else ():
        row = place - first_row
        if not sheet.is_judged[row] or sheet.counts.timed_out[row]:
            continue
        solver, *others = get_solvers(counting.engine, puzzles.position(row).ruleset)
        if others or solver.name not in ("kernel", "propagator"):
            continue
        position, claimed = puzzles.position(row), min(int(sheet.counts.found[row]), limit)
        try:
            recount = get_solver("sat").count(
                position, limit, Deadline(_seconds_for(position, counting.timeout))
            )
        except LimitError:
            continue
        if recount != claimed:
            raise disagreement(f"{solver.name} counts {claimed}, sat counts {recount}", position)
        audited += 1
    return audited
