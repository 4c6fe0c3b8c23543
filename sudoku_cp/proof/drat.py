"""A small forward checker for DRAT proofs. It uses no solver."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sudoku_cp.limits import Deadline

_Clause = frozenset[int]


class Flaw(NamedTuple):
    reason: str
    line: int | None


def find_flaw(
    formula: Iterable[Sequence[int]], proof: Iterable[str], deadline: Deadline
) -> Flaw | None:
    """Why the lines are no proof that the formula is unsatisfiable; None if they are one."""
    clauses = _Clauses()
    for clause in formula:
        clauses.add(frozenset(clause))
    for number, line in enumerate(proof, 1):
        deadline.check()
        words = line.split()
        if not words or words[0] == "c":
            continue
        deleting = words[0] == "d"
        literals = parse_clause(words[deleting:])
        if literals is None:
            return Flaw("it is not a clause: numbers that end in 0", number)
        if deleting:
            clauses.delete(frozenset(literals))
        elif clauses.implies(frozenset(literals)) or clauses.can_take(literals):
            clauses.add(frozenset(literals))
        else:
            return Flaw("its clause does not follow from those before it", number)
    return None if clauses.refuted else Flaw("it ends without a contradiction", None)


def parse_clause(words: Sequence[str]) -> list[int] | None:
    try:
        *literals, end = map(int, words)
    except ValueError:
        return None
    return literals if end == 0 and all(literals) else None


class _Clauses:
    """A formula with all its unit propagation done."""

    def __init__(self) -> None:
        self._holding: defaultdict[int, list[_Clause]] = defaultdict(list)
        self._true: set[int] = set()
        self.refuted = False

    def add(self, clause: _Clause) -> None:
        for literal in clause:
            self._holding[literal].append(clause)
        free = [literal for literal in clause if -literal not in self._true]
        if len(free) <= 1 and not self.refuted:
            self.refuted = not free or self._conflicts(free, self._true)

    def delete(self, clause: _Clause) -> None:
        # As in drat-trim, what propagation has already fixed stays fixed.
        for literal in clause:
            if clause in self._holding[literal]:
                self._holding[literal].remove(clause)

    def implies(self, clause: _Clause) -> bool:
        """Reverse unit propagation: denying the clause leads to a conflict."""
        return self.refuted or self._conflicts([-literal for literal in clause], set(self._true))

    def can_take(self, literals: list[int]) -> bool:
        """Resolution asymmetric tautology: every resolvent on the first literal is implied."""
        # A fixed literal acts as a unit clause, even where the clause behind it was deleted.
        if not literals or -literals[0] in self._true:
            return False
        pivot, clause = literals[0], frozenset(literals)
        return all(self.implies(clause | other - {-pivot}) for other in self._holding[-pivot])

    def _conflicts(self, pending: list[int], true: set[int]) -> bool:
        """Make the literals true, with all that they force. Says whether that fails."""
        while pending:
            literal = pending.pop()
            if -literal in true:
                return True
            if literal in true:
                continue
            true.add(literal)
            for clause in self._holding[-literal]:
                if true.isdisjoint(clause):
                    free = [other for other in clause if -other not in true]
                    if not free:
                        return True
                    if len(free) == 1:
                        pending += free
        return False
