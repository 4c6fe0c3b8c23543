"""The time that a chunk's rows get: each its limit, and all together a moment."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline

# After so long at one kind of work, the chunk's remaining rows are given back.
_PATIENCE_SECONDS = 0.25


class Clock:
    """Only the first `size` rows are finished in the end. That is at least one."""

    def __init__(self, size: int, timeout: float | None) -> None:
        self.size = size
        self.late: set[int] = set()  # The rows that have reached their limit.
        self._timeout = timeout
        self._spent: dict[int, float] = {}

    def turns(self, rows: Iterable[int]) -> Iterator[int]:
        """These rows, which rise, for as long as patience lasts."""
        return (turn.start for turn in self._paced(slice(row, row + 1) for row in rows))

    def slices(self, length: int) -> Iterator[slice]:
        """All rows, so many at a time, for as long as patience lasts."""
        return self._paced(slice(row, row + length) for row in range(0, self.size, length))

    @contextmanager
    def timed(self, row: int) -> Iterator[Deadline]:
        """What is left of the row's limit. Reaching it ends the block, and makes the row late."""
        started, spent = monotonic(), self._spent.get(row, 0.0)
        try:
            yield Deadline(None if self._timeout is None else max(0.0, self._timeout - spent))
        except LimitError:
            self.late.add(row)
        self._spent[row] = spent + monotonic() - started

    def _paced(self, turns: Iterable[slice]) -> Iterator[slice]:
        end = monotonic() + _PATIENCE_SECONDS
        for number, turn in enumerate(turns):
            if number and monotonic() > end:
                self.size = min(self.size, turn.start)
            if turn.start >= self.size:
                return
            yield slice(turn.start, min(turn.stop, self.size))
