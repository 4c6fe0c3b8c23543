"""What the readers find in free text, before it is known which puzzle each belongs to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from sudoku_cp.formats.rules import Stated
from sudoku_cp.formats.runs import Part
from sudoku_cp.model.position import Position

if TYPE_CHECKING:
    from sudoku_cp.formats.killers.layouts import Cages


class Grid(NamedTuple):
    """A puzzle, or the key or the work of one above it.

    If its cells are pencil marks, then `marks` has them, and the `position` is empty.
    """

    position: Position
    line: int
    title: str | None
    marks: Sequence[str] = ()
    is_drawn: bool = True  # Or else it stands on one line.
    is_iss: bool = False
    cages: "Cages | None" = None  # A killer's, whose reading its givens or key may yet settle.


class Heading(NamedTuple):
    """What a saved game says of its next grid."""

    name: str | None = None
    section: str | None = None


class Move(NamedTuple):
    """A line of Simple Sudoku's move list, or a `(Given)` line of a transcript."""

    text: str
    line: int


class Statement(NamedTuple):
    """Rules on a line of their own. It `is_close` if no blank line is above it."""

    stated: Stated
    is_close: bool
    # It parts a list of lines, whose next puzzle has no rules of its own below it.
    starts_section: bool = False


class Remark(NamedTuple):
    """Prose that speaks of a variant. It bears on the grid above it, or else on the next."""

    stated: Stated


# A `Part` is whole as it is, like the record of a JSON value.
Found: TypeAlias = Grid | Heading | Move | Statement | Remark | Part
