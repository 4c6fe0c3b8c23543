"""Text in bulk. A grid is 81 characters: 1 to 9, and 0 or a dot for a blank."""

from typing import Any, Final

from numpy.typing import NDArray

MOST_PIECES: Final[int]
# The kinds of line that hold a grid: with blanks, and without.
OPEN: Final[int]
FULL: Final[int]

def pack_grids(items: list[Any], /) -> bytearray | None:
    """The items side by side with dots for blanks, if each is a string that is a plain grid."""

def line_count(block: bytes, /) -> int: ...
def cut_lines(block: bytes, layout: bytes, /) -> tuple[bytearray, bytearray, bytearray, bytearray]:
    """For each line: its kind (0 unless it fits the layout), and its grid, key and name.

    The layout has 8 bytes for each field: its role, the byte at which a text stops, and a Pascal
    string of the bytes before it. The roles are `p` for the puzzle, `k` its full key, `n` its
    name, `t` any other text, and last `e` for the end of the line. A text is up to 64 characters
    of printable ASCII with no quotes.
    """

def join_rows(pieces: tuple[bytes | NDArray[Any], ...], rows: int, /) -> bytearray:
    """Rows that each have every piece in turn. `__init__.py` says what a piece is."""
