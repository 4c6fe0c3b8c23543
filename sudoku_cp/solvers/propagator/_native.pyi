"""The C search for any ruleset. A board is size³ bits, lowest first, in whole 64-bit words."""

from typing import NewType

_Search = NewType("_Search", object)

def start(size: int, board: bytes, rivals: bytes, relations: bytes, /) -> _Search:
    """A search among the board's candidates. `rivals` has a board for each candidate.

    `relations` are 32-bit integers. Each has its form, its numbers of cells and of values, its
    total, and then those cells and values.
    """

def advance(search: _Search, work: int, most: int, /) -> tuple[bool, str]:
    """Search on for so much work or so many solutions, up to 64.

    Gives: done, and those solutions joined.
    """
