"""Text in bulk. A grid is 81 characters: 1 to 9, and 0 or a dot for a blank."""

from typing import Any, Final

from numpy.typing import NDArray

MOST_PIECES: Final[int]
# The kinds of line that hold a grid: with blanks, and without.
OPEN: Final[int]
FULL: Final[int]

def pack_grids(items: list[Any], /) -> bytearray | None:
    """The items side by side with dots for blanks, if each is a string that is a plain grid."""

def cut_lines(
    block: bytes, shape: tuple[int, int, int, int, int], longest_line: int, /
) -> tuple[bytearray, bytearray, bytearray, bytearray]:
    """For each line: its kind (0 for any other), and its grid, key and name.

    The shape is the delimiter (0 for no table), the number of fields, and the columns of the
    puzzle, the key and the name (-1 for none). A row of a table must be printable ASCII with
    no quotes, and its key must be full.
    """

def join_rows(pieces: tuple[bytes | NDArray[Any], ...], rows: int, /) -> bytearray:
    """Rows that each have every piece in turn. `__init__.py` says what a piece is."""
