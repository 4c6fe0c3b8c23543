"""What every kind of constraint says about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Candidate, Cell
from sudoku_cp.geometry.shape import Shape

Cells = tuple[Cell, ...]
Rivals = tuple[Candidate, Candidate]


@dataclass(frozen=True)
class Constraint(ABC):
    """A rule, stated twice so that each statement can test the other.

    `scopes` and `holds` are its plain meaning, and all that validation and the checkers use.
    `units` and `rivals` are what it compiles to, and all that the solvers and techniques use.
    """

    kind: ClassVar[str]
    # The rule as a player would read it beside the grid.
    meaning: ClassVar[str]
    # Whether its units count as the blocks of a shape that has none.
    stands_for_blocks: ClassVar[bool] = False
    # How a picture shows each of its scopes. Every picture also states the `meaning`.
    drawn_as: ClassVar[Literal["nothing", "outline", "shade", "line"]] = "nothing"

    @abstractmethod
    def scopes(self, shape: Shape) -> Iterable[Cells]:
        """The groups of cells that the rule speaks of."""

    @abstractmethod
    def holds(self, digits: Sequence[int]) -> bool:
        """Whether the digits of one scope keep the rule. A blank is 0, and breaks no rule."""

    def units(self, shape: Shape) -> Iterable[Cells]:
        """Groups that hold each digit exactly once. No two may share a cell."""
        return ()

    def rivals(self, shape: Shape) -> Iterable[Rivals]:
        """Pairs of candidates that cannot both hold, besides those of its units."""
        return ()

    def name_of(self, shape: Shape, cells: Cells) -> str:
        """What a player calls one of its units or scopes."""
        return f"the {self.kind.replace('-', ' ')} at {shape.cell_names[min(cells)]}"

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
        return len({*digits, 0}) == len(digits) - digits.count(0) + 1


def same_digit(shape: Shape, pairs: Iterable[tuple[Cell, Cell]]) -> list[Rivals]:
    """The rivals that keep the cells of each pair different."""
    return [
        (shape.candidate(one, digit), shape.candidate(other, digit))
        for one, other in pairs
        for digit in shape.digits
    ]


def require_fields(kind: str, fields: Mapping[str, Any], *names: str) -> None:
    """A field that is passed over could be a rule that is dropped."""
    if unknown := [name for name in fields if name not in names]:
        raise InputError(f"the rule {kind} has no field {unknown[0]!r}")
    if missing := [name for name in names if name not in fields]:
        raise InputError(f"the rule {kind} needs the field {missing[0]!r}")


def cells_named(names: object, shape: Shape) -> Cells:
    """The cells of a list like `["A1", "B1"]`, or of a text like `"A1 B1"`."""
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    if not isinstance(names, list | tuple):
        raise InputError('cells are a list like ["A1", "B1"]')
    for name in names:
        if str(name).upper() not in shape.cell_named:
            raise InputError(f"{str(name)[:20]!r} is no cell of a {shape.size}x{shape.size} grid")
    return tuple(shape.cell_named[name.upper()] for name in names)
