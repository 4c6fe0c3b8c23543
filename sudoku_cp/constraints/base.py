"""What every kind of constraint says about itself."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Candidate, Cell
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import COLUMN_LETTERS, Shape

if TYPE_CHECKING:
    from sudoku_cp.constraints.relations import Relation

Cells = tuple[Cell, ...]
# The weight of each cell, and the total that their digits make.
Equation = tuple[dict[Cell, int], int]


class Tie(NamedTuple):
    """No pair of cells holds any of the pairs of digits, in that order."""

    cells: Sequence[tuple[Cell, Cell]]
    digits: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Constraint(ABC):
    """A rule, stated twice so that each statement can test the other.

    `scopes` and `holds`, with `equations` and `gist`, are its plain meaning: all that checkers use.
    `units`, `ties`, `bans` and `relations` are what it compiles to, and all that the solvers and
    techniques use.
    """

    kind: ClassVar[str]
    # The rule as a player would read it beside the grid.
    meaning: ClassVar[str]
    # Whether its units count as the blocks of a shape that has none.
    stands_for_blocks: ClassVar[bool] = False

    @abstractmethod
    def scopes(self, shape: Shape) -> Iterable[Cells]:
        """The groups of cells that the rule speaks of."""

    @abstractmethod
    def holds(self, digits: Sequence[int]) -> bool:
        """Whether the digits of one scope keep the rule. A blank is 0, and digits beside blanks
        break the rule only if no way to fill those could keep it."""

    def equations(self) -> Iterable[Equation]:
        """The sums that `holds` insists on, for a checker that adds several of them up."""
        return ()

    def gist(self, digits: Sequence[int]) -> Hashable:
        """All that `holds` will need to know of these first digits of a scope.

        It is None where pairs of digits or the `equations` already tell whether the rule is kept.
        """
        return None

    def units(self, shape: Shape) -> Iterable[Cells]:
        """Groups that hold each digit exactly once. No two may share a cell."""
        return ()

    def ties(self, shape: Shape) -> Iterable[Tie]:
        """Pairs of candidates that cannot both hold, besides those of its units."""
        return ()

    def bans(self, shape: Shape) -> Iterable[Candidate]:
        """Candidates that cannot hold, whatever the other cells do."""
        return ()

    def relations(self, shape: Shape) -> Iterable["Relation"]:
        """Whatever the forms above leave unsaid."""
        return ()

    def settled(self, shape: Shape, others: Sequence["Constraint"]) -> "Constraint":
        """With what it leaves to the puzzle's other constraints spelt out, to stand alone."""
        return self

    def name_of(self, shape: Shape, cells: Cells) -> str:
        """What a player calls one of its units or scopes."""
        return f"the {self.kind.replace('-', ' ')} at {cell_label(shape, min(cells))}"

    def misfit(self, shape: Shape) -> str | None:
        """Why it cannot stand in a grid of this shape, if it cannot."""
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        """What sets it apart from others of its kind, as JSON values."""
        return {}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        """The inverse of `to_fields`. A name alone may stand for several, as `diagonal` does."""
        require_fields(cls.kind, fields)
        return [cls()]


class NoRepeats(Constraint):
    """A constraint that means: no digit stands twice in a scope."""

    @staticmethod
    def holds(digits: Sequence[int]) -> bool:
        repeats = len(digits) - len({*digits})
        return not repeats or repeats == digits.count(0) - 1


@cache
def pairs_at_distance(shape: Shape, distance: tuple[int, int]) -> tuple[Cells, ...]:
    return tuple(pair for pair in combinations(shape.cells, 2) if shape.distance(*pair) == distance)


def same_digit(shape: Shape, pairs: Iterable[tuple[Cell, Cell]]) -> list[Tie]:
    """The tie that keeps the cells of each pair different."""
    return [Tie(list(pairs), [(digit, digit) for digit in shape.digits])]


def tie_where(
    shape: Shape, pairs: Iterable[tuple[Cell, Cell]], clash: Callable[[int, int], bool]
) -> list[Tie]:
    """The tie that keeps clashing digits out of the first and second cell of each pair."""
    return [Tie(list(pairs), [(a, b) for a in shape.digits for b in shape.digits if clash(a, b)])]


def require_fields(
    kind: str, fields: Mapping[str, Any], *names: str, optional: Sequence[str] = ()
) -> None:
    """A field that is passed over could be a rule that is dropped."""
    if unknown := [name for name in fields if name not in (*names, *optional)]:
        raise InputError(f"the rule {kind} has no field {unknown[0][:40]!r}")
    if missing := [name for name in names if name not in fields]:
        raise InputError(f"the rule {kind} needs the field {missing[0]!r}")


def cells_named(names: object, shape: Shape) -> Cells:
    """The cells of a list like `["A1", "B1"]`, or of a text like `"A1 B1"` or `"r1c1 r1c2"`."""
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    if not isinstance(names, list | tuple):
        raise InputError('cells are a list like ["A1", "B1"]')
    return tuple(_cell_named(str(name), shape) for name in names)


def _cell_named(name: str, shape: Shape) -> Cell:
    plain = name.upper()
    if (rc := re.fullmatch("R([0-9]{1,2})C([0-9]{1,2})", plain)) and 0 < int(rc[2]) <= shape.size:
        plain = f"{COLUMN_LETTERS[int(rc[2]) - 1]}{int(rc[1])}"
    if plain not in shape.cell_named:
        raise InputError(f"{name[:20]!r} is no cell of a {shape.size}x{shape.size} grid")
    return shape.cell_named[plain]


def names_in_order(cells: Iterable[Cell], shape: Shape) -> str:
    """The inverse of `cells_named`."""
    return " ".join(shape.cell_names[cell] for cell in cells)


def whole_number(value: object, what: str) -> int:
    """Of a number like `12`, or of a text like `"12"`."""
    if not re.fullmatch("[0-9]{1,6}", str(value)):
        raise InputError(f"{what} must be a whole number, not {str(value)[:20]!r}")
    return int(str(value))


def whole_numbers(values: object, what: str) -> tuple[int, ...]:
    """Of a list like `[1, 2]`, or of a text like `"1 2"`."""
    if not isinstance(values, list | tuple):
        values = str(values).replace(",", " ").split()
    return tuple(whole_number(value, f"each of {what}") for value in values)
