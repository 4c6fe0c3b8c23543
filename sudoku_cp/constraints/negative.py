"""What the rules about all neighbours with no mark between them have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from sudoku_cp.constraints.base import (
    Cells,
    Constraint,
    Tie,
    cells_named,
    names_in_order,
    pairs_at_distance,
    require_fields,
    tie_where,
)
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

Pairs = tuple[tuple[Cell, Cell], ...]


@dataclass(frozen=True)
class Negative(Constraint):
    """It binds the cells that share a side, but for the `exempt` pairs.

    None stands for the pairs that the puzzle marks with a constraint of the kind `lifted_by`.
    """

    exempt: Pairs | None = None

    lifted_by: ClassVar[str | None] = None

    def __post_init__(self) -> None:
        if self.exempt is not None or self.lifted_by is None:
            ordered = {(min(pair), max(pair)) for pair in self.exempt or ()}
            object.__setattr__(self, "exempt", tuple(sorted(ordered)))

    @abstractmethod
    def partners(self, digit: int) -> Iterable[int]:
        """The digits that may not stand beside this one, of each pair at least one way round."""

    def scopes(self, shape: Shape) -> list[Cells]:
        exempt = set(self.exempt or ())
        return [pair for pair in pairs_at_distance(shape, (0, 1)) if pair not in exempt]

    def ties(self, shape: Shape) -> list[Tie]:
        pairs = sorted(set(shape.pairs_apart((0, 1), (1, 0))).difference(self.exempt or ()))
        near = {int(digit): self.partners(digit) for digit in shape.digits}
        return tie_where(shape, pairs, lambda a, b: b in near[a] or a in near[b])

    def settled(self, shape: Shape, others: Sequence[Constraint]) -> Self:
        if self.exempt is not None:
            return self
        marks = [each for each in others if each.kind == self.lifted_by]
        pairs = [(one, other) for mark in marks for one, other in mark.scopes(shape)]
        return replace(self, exempt=tuple(pairs))

    def misfit(self, shape: Shape) -> str | None:
        if any(not 0 <= cell < shape.area for pair in self.exempt or () for cell in pair):
            return f"the exceptions to the rule {self.kind} must lie within the grid"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        if self.exempt is None or not (self.exempt or self.lifted_by):
            return {}
        return {"except": [names_in_order(pair, shape) for pair in self.exempt]}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> Sequence[Self]:
        require_fields(cls.kind, fields, optional=["except"])
        return [cls(pairs_named(fields.get("except"), shape))]


def pairs_named(names: object, shape: Shape) -> Pairs | None:
    """The pairs of a list like `["A1 B1", "C2 C3"]`."""
    if names is None:
        return None
    pairs = (
        [cells_named(pair, shape) for pair in names] if isinstance(names, list | tuple) else [()]
    )
    if any(len(pair) != 2 for pair in pairs):
        raise InputError('exceptions are a list of pairs like ["A1 B1", "C2 C3"]')
    return tuple((pair[0], pair[1]) for pair in pairs)
