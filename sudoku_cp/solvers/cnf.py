"""A ruleset's tables in conjunctive normal form.

Variable `size * cell + digit` says that the cell holds the digit. Relations have further
variables after those.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from sudoku_cp.geometry.cells import BLANK, Candidate, each_candidate, values_of
from sudoku_cp.limits import check_time
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.tables import Tables

Clause = Sequence[int]


class Encoding:
    """`rules` has the variables of each rule, `ties` a clause for each tie, and `relations` those
    of the bans, relations and implied sums.

    A constraint whose label is `optional` holds only where its variable in `switches` is true.
    After the candidates' `variables` come those and the relations' own, up to `last_variable`.
    """

    def __init__(self, ruleset: Ruleset, optional: Sequence[str] = ()) -> None:
        shape, tables = ruleset.shape, ruleset.tables
        size = self._size = shape.size
        self._area = shape.area
        self._symbols = BLANK + shape.symbols * shape.area
        self.variables = size * shape.area
        self.switches = {label: n for n, label in enumerate(optional, self.variables + 1)}
        self.rules: list[Clause] = [[size * cell + d for d in shape.digits] for cell in shape.cells]
        self.ties: list[Clause] = []
        self.relations: list[Clause] = []
        for label, cells in tables.units:
            rules = [[size * cell + digit for cell in cells] for digit in shape.digits]
            if label not in self.switches:
                self.rules += rules
                continue
            apart = [(-one, -other) for rule in rules for one, other in combinations(rule, 2)]
            self.ties += self._under([label], apart)
            self.relations += self._under([label], rules)
        for label, ties in tables.tied.items():
            for pairs, digits in ties:
                check_time()
                apart = [(-size * c - a, -size * d - b) for c, d in pairs for a, b in digits]
                self.ties += self._under([label], apart)
        for label, board in tables.bans.items():
            self.relations += self._under([label], [[-each] for each in self.any_of(board)])
        self.last_variable = self.variables + len(self.switches)
        if tables.relations:
            self._add_relations(tables)

    def _add_relations(self, tables: Tables) -> None:
        from sudoku_cp.model.sums import helpful_sums
        from sudoku_cp.solvers.relation_clauses import RelationClauses

        writer = RelationClauses(self._size, self.last_variable)
        for label, relation in tables.relations:
            self.relations += self._under([label], writer.of(relation))
        for implied in helpful_sums(tables):
            labels = [*implied.cages, *(tables.units[unit].label for unit in implied.units)]
            # That its digits differ may be the doing of a constraint that is switched off.
            left = replace(implied.sum, distinct=False) if self.switches else implied.sum
            self.relations += self._under(labels, writer.of(left))
        self.relations += writer.definitions
        self.last_variable = writer.last_variable

    def _under(self, labels: Iterable[str], clauses: Sequence[Clause]) -> Sequence[Clause]:
        """The clauses, for as long as all of these constraints hold."""
        off = sorted({-self.switches[label] for label in labels if label in self.switches})
        return [[*off, *clause] for clause in clauses] if off else clauses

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
        """At least one of each rule's variables, then no two rivals, with no pair listed twice,
        and then the relations."""
        pairs = {pair for variables in self.rules for pair in combinations(sorted(variables), 2)}
        pairs |= {(-max(tie), -min(tie)) for tie in self.ties if len(tie) == 2}
        apart = [(-first, -second) for first, second in sorted(pairs)]
        return [*self.rules, *apart, *(tie for tie in self.ties if len(tie) > 2), *self.relations]


@lru_cache(maxsize=16)
def encoding_of(ruleset: Ruleset, optional: tuple[str, ...] = (), /) -> Encoding:
    return Encoding(ruleset, optional)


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
