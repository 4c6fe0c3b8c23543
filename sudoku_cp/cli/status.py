"""Exit codes. A run ends with the highest that applies."""

from enum import IntEnum

from sudoku_cp.errors import DisagreementError, LimitError, NotUniqueError, SudokuError

OUT_OF_MEMORY = "the memory ran out before there was an answer"


class Status(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    LIMIT = 3
    DISAGREEMENT = 4
    INTERRUPTED = 130


def status_of(error: SudokuError) -> Status:
    if isinstance(error, DisagreementError):
        return Status.DISAGREEMENT
    if isinstance(error, LimitError):
        return Status.LIMIT
    return Status.NO if isinstance(error, NotUniqueError) else Status.BAD_INPUT


def outcome(*, passed: bool = True, timed_out: bool = False) -> Status:
    return Status.LIMIT if timed_out else Status.DONE if passed else Status.NO
