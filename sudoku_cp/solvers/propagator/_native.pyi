"""The C search for any ruleset."""

from typing import NewType

_Search = NewType("_Search", object)

def start(size: int, board: bytes, relations: bytes, patience: int = ..., /) -> _Search:
    """A search among the board's candidates, which are size³ bits, the lowest first.

    `relations` are 32-bit integers, as spelling.py describes. It learns at most about `patience`
    clauses.
    """

def advance(search: _Search, work: int, most: int, /) -> tuple[bool, str]:
    """Search on for so much work or so many solutions, up to 64.

    Gives: done, and those solutions joined.
    """

def sample(search: _Search, work: int, /) -> tuple[int, float, float]:
    """Follow random paths for so much work, in a search that has not been advanced.

    Gives their number, and the sums of their estimates of the count and of the squares of those.
    """
