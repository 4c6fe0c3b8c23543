"""What every kind of constraint says about itself."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import MISSING, Field, dataclass, replace
from functools import cache, lru_cache
from itertools import permutations
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from sudoku_cp.constraints.fields import decoded, encoded, require_fields
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Look, Outline
from sudoku_cp.geometry.cells import Candidate, Cell
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

if TYPE_CHECKING:
    from sudoku_cp.constraints.automaton import Layers
    from sudoku_cp.constraints.compiling import Compiled
    from sudoku_cp.constraints.relations import Relation
    from sudoku_cp.constraints.shortcuts import Shortcut
    from sudoku_cp.constraints.spoken import Topic

Cells = tuple[Cell, ...]
# The weight of each cell, and the total that their digits make.
Equation = tuple[dict[Cell, int], int]


class Tie(NamedTuple):
    """No pair of cells holds any of the pairs of digits, in that order."""

    cells: Sequence[tuple[Cell, Cell]]
    digits: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Constraint(ABC):
    """A rule. A kind needs only its `kind`, its `meaning`, its `scopes` and `holds`.

    Its dataclass fields are its fields in JSON, and one with a default may be left out there. A
    field named `shape` is not in JSON: it is given the puzzle's shape.

    `scopes` and `holds`, with `equations` and `gist`, are its plain meaning: all that checkers use.
    `units`, `ties`, `bans` and `relations` are what it compiles to, and all that the solvers and
    techniques use. They follow from the plain meaning, unless the kind writes any of them itself.
    """

    kind: ClassVar[str]
    fpuzzles: ClassVar[Sequence[FPuzzles]] = ()
    iss: ClassVar[Sequence[Iss]] = ()
    sudoku_maker: ClassVar[Sequence[SudokuMaker]] = ()
    topics: ClassVar[Sequence["Topic"]] = ()
    # Whether its units count as the blocks of a shape that has none.
    stands_for_blocks: ClassVar[bool] = False
    # Whether the pairs of digits that `holds` rejects say all that its equations do not.
    is_pairwise: ClassVar[bool] = False
    # If not, `holds` says the same of a scope's digits in any order.
    is_ordered: ClassVar[bool] = True

    # Its plain meaning

    @property
    @abstractmethod
    def meaning(self) -> str:
        """The rule as a player would read it beside the grid: a clause, with the real values."""

    @abstractmethod
    def scopes(self, shape: Shape) -> Iterable[Cells]:
        """The groups of cells that the rule speaks of. One may come back to a cell."""

    @abstractmethod
    def holds(self, digits: Sequence[int]) -> bool:
        """Whether the digits of one scope keep the rule.

        A blank is 0. Digits beside blanks break the rule only if no way to fill those could keep
        it. The sooner it says so, the quicker the rule is compiled and checked.
        """

    @property
    def is_exact(self) -> bool:
        """Whether `holds` rejects digits beside blanks whenever no way to fill those keeps it."""
        return False

    def equations(self) -> Iterable[Equation]:
        """The sums that `holds` insists on. With the pairs that it rejects, they say all of it."""
        return ()

    def gist(self, digits: Sequence[int]) -> Hashable:
        """All that `holds` will need to know of these first digits of a scope.

        Starts of one length with the same gist have the same good endings. A kind that gives None
        has every start tried, which is slow past six cells, unless pairs or equations say it all.
        """
        return None

    # What it compiles to

    def units(self, shape: Shape) -> Iterable[Cells]:
        """Groups that hold each digit exactly once. No two may share a cell."""
        return ()

    def ties(self, shape: Shape) -> Iterable[Tie]:
        """Pairs of candidates that cannot both hold, besides those of its units."""
        compiled = self._compiled(shape)
        return [Tie(cells, digits) for digits, cells in compiled.ties.items()] if compiled else ()

    def bans(self, shape: Shape) -> Iterable[Candidate]:
        """Candidates that cannot hold, whatever the other cells do."""
        return compiled.bans if (compiled := self._compiled(shape)) else ()

    def relations(self, shape: Shape) -> Iterable["Relation"]:
        """Whatever the forms above leave unsaid."""
        return compiled.relations if (compiled := self._compiled(shape)) else ()

    def layers(self, size: int, length: int) -> "Layers | None":
        """The automaton for a scope of so many different cells, from a kind that knows a quicker
        way to it than through `holds`, such as `automaton.unrolled`."""
        return None

    def shortcuts(self, shape: Shape, others: Sequence["Constraint"]) -> Iterable["Shortcut"]:
        """What the propagator runs in place of `relations`, where the `others` hold too."""
        return self.relations(shape)

    def _compiled(self, shape: Shape) -> "Compiled | None":
        if _writes_its_own_forms(type(self)):
            return None
        from sudoku_cp.constraints.compiling import compiled

        return compiled(self, shape)

    # How it is named and drawn

    def name_of(self, shape: Shape, cells: Cells) -> str:
        """What a player calls one of its units or scopes."""
        return f"the {self.noun} at {cell_label(shape, min(cells))}"

    @property
    def noun(self) -> str:
        return self.kind.replace("-", " ")

    @property
    def heading(self) -> str:
        """What stands before its meaning in a list of the rules."""
        return self.kind.capitalize()

    @property
    def look(self) -> Look | None:
        """None for a rule of the whole grid, which only its sentence shows."""
        return Outline() if dataclasses.fields(self) else None

    def drawn_on(self, shape: Shape) -> list[Cells]:
        """The groups of cells that its look takes."""
        return list(self.scopes(shape))

    @property
    def clue(self) -> str:
        """What is written on it, such as a cage's sum."""
        return ""

    @property
    def tag(self) -> str | None:
        """What is written on it where others look the same and mean something else."""
        return None

    # Its place in a puzzle

    def misfit(self, shape: Shape) -> str | None:
        """Why it cannot stand in a grid of this shape, if it cannot."""
        return None

    def settled(self, shape: Shape, others: Sequence["Constraint"]) -> "Constraint":
        """With what it leaves to the puzzle's other constraints spelt out, to stand alone."""
        changes: dict[str, Any] = {"shape": shape}
        return self if getattr(self, "shape", shape) is shape else replace(self, **changes)

    def conjuncts(self) -> Sequence["Constraint"]:
        """What a puzzle takes it for, where it only gathers other constraints."""
        return [self]

    def equivalents(self, setting: Setting) -> Sequence["Constraint"]:
        """The same rule, in kinds that more formats know."""
        return [self]

    # Its fields

    @classmethod
    def usual(cls, shape: Shape) -> dict[str, Any]:
        """Defaults that turn on the grid, or that JSON states even where they hold."""
        return {}

    @classmethod
    def needed(cls, shape: Shape) -> list[str]:
        """The fields that have no default."""
        own, usual = json_fields(cls), cls.usual(shape)
        return [name for name, it in own.items() if it.default is MISSING and name not in usual]

    @classmethod
    def made(cls, shape: Shape, **values: Any) -> Sequence[Self]:
        """From the values of its fields. They may stand for several, as `diagonal` alone does."""
        values |= {"shape": shape} if "shape" in cls.__dataclass_fields__ else {}
        return [cls(**cls.usual(shape) | values)]

    @classmethod
    def made_in(cls, setting: Setting, **values: Any) -> Sequence[Self]:
        """What makes it from another format, unless its declaration there has a `make`."""
        return cls.made(setting.shape, **values)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        """From JSON values."""
        own = json_fields(cls)
        require_fields(cls.kind, fields, *cls.needed(shape), optional=own)
        values = {
            own[name].name: decoded(value, own[name].type, f"{name!r} of {cls.kind}", shape)
            for name, value in fields.items()
        }
        return cls.made(shape, **values)

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        """The inverse of `from_fields`."""
        return {
            name: encoded(getattr(self, it.name), it.type, shape)
            for name, it in json_fields(type(self)).items()
            if getattr(self, it.name) != it.default
        }


@cache
def json_fields(kind: type[Constraint]) -> dict[str, Field[Any]]:
    """By their names in JSON, which a field's metadata gives where Python cannot take them."""
    own = (it for it in dataclasses.fields(kind) if it.compare and it.name != "shape")
    return {it.metadata.get("json", it.name): it for it in own}


def _writes_its_own_forms(kind: type[Constraint]) -> bool:
    return not (
        kind.units is Constraint.units
        and kind.ties is Constraint.ties
        and kind.bans is Constraint.bans
        and kind.relations is Constraint.relations
    )


class NoRepeats(Constraint):
    """A constraint that means: no digit stands twice in a scope."""

    is_pairwise = True
    is_ordered = False

    @staticmethod
    def holds(digits: Sequence[int]) -> bool:
        repeats = len(digits) - len({*digits})
        return not repeats or repeats == digits.count(0) - 1


@cache
def pairs_at_distance(shape: Shape, distance: tuple[int, int]) -> tuple[Cells, ...]:
    """In reading order."""
    steps = {(down, way * right) for down, right in permutations(distance) for way in (1, -1)}
    return tuple(sorted(shape.pairs_apart(*(step for step in steps if step > (0, 0)))))


def same_digit(shape: Shape, pairs: Iterable[tuple[Cell, Cell]]) -> list[Tie]:
    """The tie that keeps the cells of each pair different."""
    return tie_where(shape, pairs, int.__eq__)


def tie_where(
    shape: Shape, pairs: Iterable[tuple[Cell, Cell]], clash: Callable[..., bool], *values: Hashable
) -> list[Tie]:
    """The tie that keeps clashing digits out of the first and second cell of each pair.

    `clash` takes two digits and the `values`. Unlike a lambda, a function is tried on them once.
    """
    return [Tie(list(pairs), _clashing(shape, clash, values))]


@lru_cache(maxsize=1024)
def _clashing(
    shape: Shape, clash: Callable[..., bool], values: tuple[Hashable, ...]
) -> tuple[tuple[int, int], ...]:
    return tuple([(a, b) for a in shape.digits for b in shape.digits if clash(a, b, *values)])


def before_blank(digits: Sequence[int]) -> Sequence[int]:
    """The first digits of a scope, as far as they are known."""
    return digits[: digits.index(0)] if 0 in digits else digits


def without_last_blanks(digits: Sequence[int]) -> Sequence[int]:
    return bytes(digits).rstrip(b"\0")
