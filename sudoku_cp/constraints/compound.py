"""What the rules have in common that are made of other constraints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from sudoku_cp.constraints import constraints_in, entry_of
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.fields import require_fields
from sudoku_cp.constraints.looks import Outline
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape

_DEEPEST = 20


@dataclass(frozen=True)
class Compound(Constraint):
    """Its one scope has the cells of all its `constraints`."""

    constraints: tuple[Constraint, ...]
    shape: Shape

    look = Outline(is_numbered=False)

    def scopes(self, shape: Shape) -> list[Cells]:
        return [self._cells]

    def misfit(self, shape: Shape) -> str | None:
        if not self.constraints:
            return f"the rule {self.kind} needs constraints"
        return next(filter(None, (each.misfit(shape) for each in self.constraints)), None)

    def settled(self, shape: Shape, others: Sequence[Constraint]) -> Self:
        parts = tuple(each.settled(shape, others) for each in self.constraints)
        return replace(self, constraints=parts, shape=shape)

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {"constraints": [entry_of(each, shape) for each in self.constraints]}

    @classmethod
    def parts_in(cls, fields: Mapping[str, Any], shape: Shape) -> list[Sequence[Constraint]]:
        """What each entry stands for."""
        require_fields(cls.kind, fields, "constraints")
        entries = fields["constraints"]
        if not isinstance(entries, list | tuple):
            raise InputError(f"'constraints' of {cls.kind} must be a list")
        if _is_deeper(entries, _DEEPEST):
            raise InputError(f"the rule {cls.kind} is over the limit of {_DEEPEST} levels")
        return [constraints_in(entry, shape) for entry in entries]

    def verdicts(self, digits: Sequence[int]) -> Iterable[bool]:
        """For each of its constraints, whether the digits of its scope keep that."""
        for each, scopes in zip(self.constraints, self.places, strict=True):
            yield all(each.holds([digits[at] for at in places]) for places in scopes)

    @cached_property
    def places(self) -> list[list[list[int]]]:
        """For each scope of each of its constraints, where its cells stand in the one scope."""
        place_of = {cell: place for place, cell in enumerate(self._cells)}
        return [
            [[place_of[cell] for cell in scope] for scope in each.scopes(self.shape)]
            for each in self.constraints
        ]

    @cached_property
    def _cells(self) -> Cells:
        """The widest scopes come first, so that their cells are read in their own order."""
        scopes = [scope for each in self.constraints for scope in each.scopes(self.shape)]
        return tuple(dict.fromkeys(c for it in sorted(scopes, key=len, reverse=True) for c in it))


def _is_deeper(entries: object, levels: int) -> bool:
    if not isinstance(entries, list | tuple):
        return False
    nested = (entry.get("constraints") for entry in entries if isinstance(entry, Mapping))
    return not levels or any(_is_deeper(each, levels - 1) for each in nested)
