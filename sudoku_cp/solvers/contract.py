"""What every back end promises."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from contextlib import closing
from itertools import islice
from typing import ClassVar, Literal, NamedTuple

from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position

Verdict = Literal["unique", "multiple", "none", "unknown"]


class Estimate(NamedTuple):
    """A number of solutions, and its standard error."""

    value: float
    error: float


def verdict_of(count: int) -> Verdict:
    """The verdict for a count that is exact below two."""
    return "none" if count == 0 else "unique" if count == 1 else "multiple"


class Solver(ABC):
    """Finds the solutions of a position: full grids with its `digits` and none of its `banned`.

    A method that passes its deadline raises `LimitError`, and Ctrl-C raises `KeyboardInterrupt`.
    The solver stays usable after both. An answer that is returned is always complete.
    """

    name: ClassVar[str]

    @abstractmethod
    def solutions(self, position: Position, deadline: Deadline) -> Generator[str, None, None]:
        """Every solution once, as a stream. Close it if you stop early."""

    def find(self, position: Position, limit: int, deadline: Deadline) -> list[str]:
        """Up to `limit` solutions. Fewer than `limit` proves that there are no others."""
        with closing(self.solutions(position, deadline)) as stream:
            return list(islice(stream, limit))

    def count(self, position: Position, limit: int, deadline: Deadline) -> int:
        """The number of solutions, or `limit` if there are at least that many.

        A `LimitError` says in `counted` how far it got.
        """
        counted = 0
        try:
            with closing(self.solutions(position, deadline)) as stream:
                for _ in stream:
                    counted += 1
                    if counted == limit:
                        break
        except LimitError:
            raise LimitError(counted=counted) from None
        return counted
