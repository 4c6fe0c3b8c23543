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
        deadline.check()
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
    """A formula with all its unit propagation done.

    A clause is a list that is looked at only when one of its first two literals turns false, and
    that is emptied when it is deleted. Most clauses have just two, and are kept as implications.
    """

    def __init__(self) -> None:
        self._copies: defaultdict[_Clause, list[list[int]]] = defaultdict(list)
        self._implied: defaultdict[int, list[int]] = defaultdict(list)
        self._watching: defaultdict[int, list[list[int]]] = defaultdict(list)
        self._true: set[int] = set()
        self.refuted = False

    def add(self, clause: _Clause) -> None:
        if self.refuted or not self._true.isdisjoint(clause):
            return
        free = [literal for literal in clause if -literal not in self._true]
        self._copies[clause].append(free)
        if len(free) <= 1:
            self.refuted = not free or self._conflicts(free.copy())
        elif len(free) == 2:
            self._implied[-free[0]].append(free[1])
            self._implied[-free[1]].append(free[0])
        else:
            self._watching[free[0]].append(free)
            self._watching[free[1]].append(free)

    def delete(self, clause: _Clause) -> None:
        # As in drat-trim, what propagation has already fixed stays fixed.
        if copies := self._copies.get(clause):
            literals = copies.pop()
            if len(literals) == 2:
                self._implied[-literals[0]].remove(literals[1])
                self._implied[-literals[1]].remove(literals[0])
            literals.clear()

    def implies(self, clause: _Clause) -> bool:
        """Reverse unit propagation: denying the clause leads to a conflict."""
        if self.refuted:
            return True
        supposed = [-literal for literal in clause if -literal not in self._true]
        is_implied = self._conflicts(supposed)
        self._true.difference_update(supposed)
        return is_implied

    def can_take(self, literals: list[int]) -> bool:
        """Resolution asymmetric tautology: every resolvent on the first literal is implied."""
        # A fixed literal acts as a unit clause, even where the clause behind it was deleted.
        if not literals or -literals[0] in self._true:
            return False
        pivot, clause = literals[0], frozenset(literals)
        others = [other for other, copies in self._copies.items() if copies and -pivot in other]
        return all(self.implies(clause | other - {-pivot}) for other in others)

    def _conflicts(self, pending: list[int]) -> bool:
        """Make these new literals true, and add to them all that they force. Says if that fails."""
        true = self._true
        true.update(pending)
        if any(-literal in true for literal in pending):
            return True
        implied, watching = self._implied, self._watching
        for literal in pending:
            for forced in implied[literal]:
                if forced not in true:
                    if -forced in true:
                        return True
                    true.add(forced)
                    pending.append(forced)
            false = -literal
            if not (clauses := watching[false]):
                continue
            staying = watching[false] = []
            for clause in (rest := filter(None, clauses)):
                other = clause[0] + clause[1] - false
                if other in true:
                    staying.append(clause)
                    continue
                for place in range(2, len(clause)):
                    if -(spare := clause[place]) not in true:
                        clause[0], clause[1], clause[place] = other, spare, false
                        watching[spare].append(clause)
                        break
                else:
                    staying.append(clause)
                    if -other in true:
                        staying += rest
                        return True
                    true.add(other)
                    pending.append(other)
        return False
