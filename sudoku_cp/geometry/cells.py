"""The three kinds of number, and sets of them as the bits of an integer.

Cells are numbered row by row from 0, and digits from 1. A candidate is a digit in a cell, numbered
`area * (digit - 1) + cell`. A *board* is a set of candidates: a plane of `area` bits for each
digit. A *grid* is a string with a symbol for each cell.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NewType, cast

Cell = NewType("Cell", int)
Digit = NewType("Digit", int)
Candidate = NewType("Candidate", int)

BLANK = "."
SYMBOLS = "123456789ABCDEFG"

_VALUES = bytes(SYMBOLS.find(chr(byte)) + 1 for byte in range(256))
_IS_DIGIT = [b"0" * ord(symbol) + b"1".ljust(256 - ord(symbol), b"0") for symbol in SYMBOLS]


def members(bits: int) -> list[int]:
    """The numbers of the set bits, lowest first."""
    found = []
    while bits:
        top = bits.bit_length() - 1
        found.append(top)
        bits ^= 1 << top
    found.reverse()
    return found


each_cell = cast(Callable[[int], list[Cell]], members)
each_candidate = cast(Callable[[int], list[Candidate]], members)


def bits_of(numbers: Iterable[int]) -> int:
    """The set with these members: the inverse of `members`."""
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def symbol_of(digit: int) -> str:
    return SYMBOLS[digit - 1]


def values_of(grid: str) -> bytes:
    """The digit of each cell, and 0 for a blank."""
    return grid.encode().translate(_VALUES)


def plane_of(symbols: bytes, digit: Digit) -> int:
    """A bit for each symbol, set where it is this digit's."""
    return int(symbols[::-1].translate(_IS_DIGIT[digit - 1]), 2)


# One analysis asks for the same puzzle and solution several times.
@lru_cache(maxsize=4)
def planes_of(grid: str, size: int) -> int:
    """The planes of the digits up to `size`, as one board."""
    backwards = grid[::-1].encode()
    return int(b"".join([backwards.translate(table) for table in _IS_DIGIT[size - 1 :: -1]]), 2)


def differing_cells(grid: str, other: str) -> list[Cell]:
    return [Cell(cell) for cell, symbol in enumerate(grid) if symbol != other[cell]]
