"""SAT recounts a sample of what the kernel has counted."""

from sudoku_cp.analysis.crosscheck import disagreement
from sudoku_cp.batch.sheet import Sheet
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.solvers import get_solver, kernel_name

# SAT takes some hundreds of times as long as a row of the quick path. The stride is a prime, so
# that it does not fall in with a pattern in the file.
_STRIDE = 32_749
_MOST_SOLUTIONS = 10


def sample(start: int, stop: int) -> list[int]:
    """The rows to audit among these of the run, counted from 0.

    They depend on nothing but their place, and come thickest at the start, for small files.
    """
    early = [(1 << power) - 1 for power in range(_STRIDE.bit_length())]
    regular = range(start + -(start + 1) % _STRIDE, stop, _STRIDE)
    return [*(row for row in early if start <= row < stop), *regular]


def audit(sheet: Sheet, first_row: int) -> int:
    """How many puzzles SAT agreed about. A disagreement raises `DisagreementError`."""
    counting, puzzles = sheet.counting, sheet.puzzles
    if not (sheet.is_solved and counting.engine == "kernel" and kernel_name()):
        return 0
    audited, limit = 0, min(counting.limit, _MOST_SOLUTIONS)
    for place in sample(first_row, first_row + sheet.clock.size):
        row = place - first_row
        if not puzzles.is_classic[row] or sheet.counts.timed_out[row]:
            continue
        position, claimed = puzzles.position(row), min(int(sheet.counts.found[row]), limit)
        try:
            recount = get_solver("sat").count(position, limit, Deadline(counting.timeout))
        except LimitError:
            continue
        if recount != claimed:
            raise disagreement(f"kernel counts {claimed}, sat counts {recount}", position)
        audited += 1
    return audited
