"""What the rules about all neighbours with no mark between them have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from sudoku_cp.constraints.base import (
    Cells,
    Constraint,
    Tie,
    pairs_at_distance,
    tie_where,
)
from sudoku_cp.constraints.fields import (
    CellPairs,
)
from sudoku_cp.english import listed
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Negative(Constraint):
    """It binds the cells that share a side, but for the `exempt` pairs.

    None stands for the pairs that the puzzle marks with a constraint of the kind `lifted_by`.
    """

    exempt: CellPairs | None = field(default=None, metadata={"json": "except"})
    # The cells that it binds, in words.
    bound: str = field(default="cells that share a side", compare=False, kw_only=True)

    look = None
    lifted_by: ClassVar[str | None] = None
    # The kind that usually stands on the exempt pairs, and what a player calls it.
    mark: ClassVar[tuple[str, str]] = ("kropki", "dot")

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
        kind, noun = self.mark
        marked = marked_pairs(shape, others, kind)
        exempt = marked if self.exempt is None else self.exempt
        bound = "cells that share a side"
        if exempt == marked and (exempt or self.lifted_by):
            bound = f"neighbours with no {noun} between them"
        elif exempt:
            pairs = ("-".join(cell_label(shape, cell) for cell in pair) for pair in exempt)
            bound += f", other than {listed(pairs)},"
        return replace(self, exempt=exempt, bound=bound)

    def misfit(self, shape: Shape) -> str | None:
        if any(not 0 <= cell < shape.area for pair in self.exempt or () for cell in pair):
            return f"the exceptions to the rule {self.kind} must lie within the grid"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        fields = super().to_fields(shape)
        if not self.lifted_by and not self.exempt:
            del fields["except"]
        return fields


def marked_pairs(shape: Shape, constraints: Iterable[Constraint], kind: str) -> CellPairs:
    marks = (each for each in constraints if each.kind == kind)
    return tuple(sorted({(one, other) for mark in marks for one, other in mark.scopes(shape)}))
