"""Constraints of which at least one holds."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, Self

from sudoku_cp.constraints.all_of import AllOf
from sudoku_cp.constraints.automaton import Automaton, TooLargeError
from sudoku_cp.constraints.base import Cells, Constraint, Tie, before_blank
from sudoku_cp.constraints.compiling import automata, too_large
from sudoku_cp.constraints.compound import Compound
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.negative import Negative
from sudoku_cp.constraints.shortcuts import Choice, parts_of
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Candidate
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape

_KEPT = "kept"


class AnyOf(Compound):
    kind = "any-of"
    noun = "choice"

    @classmethod
    def of(cls, choices: Iterable[Sequence[Constraint]], shape: Shape) -> Self:
        """Each choice is some constraints that must hold together."""
        return cls(
            tuple(it[0] if len(it) == 1 else AllOf(tuple(it), shape) for it in choices), shape
        )

    @property
    def meaning(self) -> str:
        names = ", or ".join(_named(each, self.shape) for each in self.constraints)
        meanings = dict.fromkeys(each.meaning for each in _leaves(self))
        return f"at least one must hold of {names} ({'; '.join(meanings)})"

    def holds(self, digits: Sequence[int]) -> bool:
        return any(self.verdicts(digits))

    def gist(self, digits: Sequence[int]) -> Hashable:
        (scope,) = self.scopes(self.shape)
        return _residue_of_parts(self, scope, [*digits, *[0] * (len(scope) - len(digits))]) or ()

    def bans(self, shape: Shape) -> list[Candidate]:
        (cells,) = self.scopes(shape)
        digits = shape.digits if len(cells) == 1 else ()
        return [shape.candidate(cells[0], digit) for digit in digits if not self.holds([digit])]

    def ties(self, shape: Shape) -> list[Tie]:
        (cells,) = self.scopes(shape)
        if len(cells) != 2:
            return []
        clashes: set[tuple[int, int]] = set(product(shape.digits, shape.digits))
        for part, scopes in zip(self.constraints, self.places, strict=True):
            holds = cache(part.holds)  # It often speaks of just one of the cells.
            clashes = {
                pair for at in scopes for pair in clashes if not holds(tuple([pair[p] for p in at]))
            }
        return [Tie([cells], sorted(clashes))]

    def relations(self, shape: Shape) -> list[Automaton]:
        return automata(self, shape) if len(self.scopes(shape)[0]) > 2 else []

    def shortcuts(self, shape: Shape, others: Sequence[Constraint]) -> list[Choice]:
        (cells,) = self.scopes(shape)
        if len(cells) <= 2:
            return []
        try:
            choices = [parts_of(each.conjuncts(), shape) for each in self.constraints]
        except TooLargeError:
            raise too_large(self, shape, cells) from None
        return [Choice(cells, choices)] if all(choices) else []

    def settled(self, shape: Shape, others: Sequence[Constraint]) -> Self:
        within = {each.kind for each in _leaves(self)}
        for other in others:
            if isinstance(other, Negative) and other.exempt is None and other.lifted_by in within:
                raise InputError(f"it is unclear whether a mark in an any-of lifts {other.kind}")
        return super().settled(shape, others)

    def conjuncts(self) -> Sequence[Constraint]:
        """A choice that speaks of no cells always holds."""
        if not all(self.places):
            return []
        return self.constraints[0].conjuncts() if len(self.constraints) == 1 else [self]

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        return [cls.of(cls.parts_in(fields, shape), shape)]


def _leaves(constraint: Constraint) -> list[Constraint]:
    if isinstance(constraint, Compound):
        return [leaf for each in constraint.constraints for leaf in _leaves(each)]
    return [constraint]


def _named(constraint: Constraint, shape: Shape) -> str:
    """A picture does not draw the parts of a choice, so their names must give their cells."""
    if isinstance(constraint, Compound):
        names = [_named(each, shape) for each in constraint.constraints]
        return f"({' or '.join(names)})" if isinstance(constraint, AnyOf) else " with ".join(names)
    groups = constraint.drawn_on(shape)
    if not groups or constraint.look is None:
        return f"the {constraint.kind} rule"
    name = constraint.name_of(shape, groups[0])
    cells = [cell_label(shape, cell) for group in groups for cell in group]
    is_plain = isinstance(constraint.look, OutsideClue) or all(cell in name for cell in cells)
    return name if is_plain else f"{name} on {'-'.join(cells)}"


def _residue(constraint: Constraint, scope: Cells, digits: Sequence[int], size: int) -> Hashable:
    """All that the blanks of a scope need to know of its digits. None if they break the rule."""
    if isinstance(constraint, Compound):
        return _residue_of_parts(constraint, scope, digits)
    if not constraint.holds(digits):
        return None
    if 0 not in digits:
        return _KEPT
    start = before_blank(digits)
    if constraint.gist([1]) is not None:
        end = before_blank(digits[::-1])[::-1]
        if end and len(end) + digits.count(0) == len(digits):
            # It is read backward, so what matters is which starts its end goes with.
            starts = _starts(constraint, len(digits), len(digits) - len(end), size)
            fitting = tuple(constraint.holds([*each, *end]) for each in starts)
            return fitting if any(fitting) else None
        return constraint.gist(start) if start else (), *digits[len(start) :]
    if (equations := list(constraint.equations())) and not constraint.is_pairwise:
        digit_in = dict(zip(scope, digits, strict=True))
        return tuple(sum(w * digit_in[c] for c, w in weights.items()) for weights, _ in equations)
    return tuple(digits if constraint.is_ordered else sorted(digits))


@lru_cache(maxsize=256)
def _starts(constraint: Constraint, length: int, known: int, size: int) -> list[tuple[int, ...]]:
    """One way to fill the first cells of a scope for each gist that they can have."""
    if not known:
        return [()]
    shorter, blanks = _starts(constraint, length, known - 1, size), [0] * (length - known)
    longer = ((*start, digit) for start in shorter for digit in range(1, size + 1))
    kept = (start for start in longer if constraint.holds([*start, *blanks]))
    return list({constraint.gist(start): start for start in kept}.values())


def _residue_of_parts(compound: Compound, scope: Cells, digits: Sequence[int]) -> Hashable:
    parts, size = [], compound.shape.size
    for each, scopes in zip(compound.constraints, compound.places, strict=True):
        own = [
            _residue(each, tuple(scope[at] for at in places), [digits[at] for at in places], size)
            for places in scopes
        ]
        parts.append(_of_all(own))
    if isinstance(compound, AllOf):
        return _of_all(parts)
    return _KEPT if _KEPT in parts else tuple(parts) if any(parts) else None


def _of_all(residues: Sequence[Hashable]) -> Hashable:
    if None in residues:
        return None
    return _KEPT if all(each == _KEPT for each in residues) else tuple(residues)
