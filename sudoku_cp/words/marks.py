"""What a grid points out beside its words, in a terminal or a picture."""

from typing import NamedTuple

from sudoku_cp.analysis.moves.patterns import Link


class Marks(NamedTuple):
    """`area` is a set of cells, and each other number a board of candidates."""

    meaning: str = ""
    fills: int = 0
    faults: int = 0
    varying: int = 0
    support: int = 0
    support_meaning: str = ""
    area: int = 0
    links: tuple[Link, ...] = ()
