"""A ruleset's tables in conjunctive normal form.

Variable `size * cell + digit` says that the cell holds the digit.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from sudoku_cp.geometry.cells import BLANK, Candidate, each_candidate, values_of
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

Clause = Sequence[int]


class Encoding:
    """`rules` has the variables of each rule of the tables, and `ties` a clause for each tie."""

    def __init__(self, ruleset: Ruleset) -> None:
        shape, tables = ruleset.shape, ruleset.tables
        size = self._size = shape.size
        self._area = shape.area
        self.variables = size * shape.area
        self.rules: list[Clause] = [[size * cell + d for d in shape.digits] for cell in shape.cells]
        self.rules += [[size * c + d for c in u.cells] for u in tables.units for d in shape.digits]
        self.ties: list[Clause] = [
            (-self.variable(one), -self.variable(other))
            for pairs in tables.tied.values()
            for one, other in pairs
        ]
        self._symbols = BLANK + shape.symbols * shape.area

    def variable(self, candidate: Candidate) -> int:
        return candidate % self._area * self._size + candidate // self._area + 1

    def any_of(self, board: int) -> list[int]:
        return [self.variable(candidate) for candidate in each_candidate(board)]

    def literal(self, clue: Clue) -> int:
        return self.variable(clue.candidate) * (1 if clue.holds else -1)

    def literals(self, position: Position) -> list[int]:
        """What the position states: its digits, then its struck candidates."""
        size = self._size
        filled = [size * cell + d for cell, d in enumerate(values_of(position.digits)) if d]
        return filled + [-variable for variable in self.any_of(position.banned)]

    def grid_from(self, true_variables: Iterable[int]) -> str:
        """The grid that a model spells, given its true variables in order."""
        return "".join([self._symbols[variable] for variable in true_variables])

    def clauses(self) -> list[Clause]:
        """At least one of each rule's variables, then no two rivals, with no pair listed twice."""
        pairs = {pair for variables in self.rules for pair in combinations(sorted(variables), 2)}
        pairs |= {(-max(tie), -min(tie)) for tie in self.ties}
        return [*self.rules, *((-first, -second) for first, second in sorted(pairs))]


@lru_cache(maxsize=16)
def encoding_of(ruleset: Ruleset) -> Encoding:
    return Encoding(ruleset)


def formula_of(position: Position) -> list[Clause]:
    """Clauses whose models are the solutions."""
    encoding = encoding_of(position.ruleset)
    return [*encoding.clauses(), *([literal] for literal in encoding.literals(position))]


def dimacs(clauses: Sequence[Clause], comments: Iterable[str]) -> str:
    lines = [f"c {comment}" for comment in comments]
    lines.append(dimacs_header(clauses))
    lines.extend(" ".join(map(str, [*clause, 0])) for clause in clauses)
    return "\n".join(lines) + "\n"


def dimacs_header(clauses: Sequence[Clause]) -> str:
    variables = max(abs(literal) for clause in clauses for literal in clause)
    return f"p cnf {variables} {len(clauses)}"
