"""The C kernel. A grid is 81 characters: 1 to 9, and 0 or a dot for a blank."""

from typing import Final, NewType

import numpy as np
from numpy.typing import NDArray

_Search = NewType("_Search", object)

# What stands in place of a count where there is none.
OVER_BUDGET: Final[int]
NOT_A_GRID: Final[int]
WRONG_SOLUTION: Final[int]

def builds() -> list[str]:
    """The builds that this processor can run, fastest first."""

def count_many(
    build: str,
    grids: NDArray[np.uint8],
    counts: NDArray[np.int64],
    solutions: NDArray[np.uint8],
    limit: int,
    budget: int,
    /,
) -> None:
    """Fill in each grid's count, up to `limit`, and its first solution."""

def validate(
    build: str, grids: NDArray[np.uint8], counts: NDArray[np.int64], solutions: NDArray[np.uint8], /
) -> None:
    """Turn a count of 1 with a wrong solution into WRONG_SOLUTION, and zero other solutions."""

def start(build: str, grid: str, banned: bytes, limit: int, listing: bool, /) -> _Search:
    """A search of one puzzle. `banned` is a set of candidates as 92 bytes, lowest first."""

def advance(search: _Search, rounds: int, /) -> tuple[bool, int, int, str]:
    """Search on. Gives: done, solutions so far, guesses so far, and the new solutions joined."""
