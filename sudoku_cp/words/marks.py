"""What a grid points out beside its words, in a terminal or a picture."""

from typing import NamedTuple


class Marks(NamedTuple):
    """Each but the meanings is a board of candidates."""

    meaning: str = ""
    fills: int = 0
    faults: int = 0
    varying: int = 0
    support: int = 0
    support_meaning: str = ""
