"""The SAT back end: one solver kept warm across puzzles, with the clues as assumptions."""

from collections.abc import Generator

from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers.cnf import encoding_of
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.oracle import Oracle

# Learnt and retired clauses pile up and slow the solver, so it is replaced now and then.
_SEARCHES_PER_ORACLE = 40
# So do the clauses that block solutions: past this many, the search splits in two.
_SOLUTIONS_PER_SEARCH = 400

_Model = list[int]


class SatSolver(Solver):
    name = "sat"

    def __init__(self) -> None:
        self._oracle: Oracle | None = None
        self._searches = 0

    def solutions(self, position: Position, deadline: Deadline) -> Generator[str, None, None]:
        encoding = encoding_of(position.ruleset)
        # Each part of the space still to search, with the solutions already seen in it.
        parts: list[tuple[list[int], list[_Model]]] = [(encoding.literals(position), [])]
        while parts:
            literals, seen = parts.pop()
            oracle = self._warm_oracle(position.ruleset)
            selector = oracle.new_selector()
            assumed = set(literals)
            assumptions = [*literals, selector]
            try:
                for model in seen:
                    oracle.add(_blocking_clause(model, assumed, selector))
                while len(seen) < _SOLUTIONS_PER_SEARCH and oracle.solve(assumptions, deadline):
                    model = oracle.true_variables()
                    seen.append(model)
                    yield encoding.grid_from(model)
                    oracle.add(_blocking_clause(model, assumed, selector))
            finally:
                oracle.add([-selector])
            if len(seen) >= _SOLUTIONS_PER_SEARCH:
                self._oracle = None
                parts.extend(_halves(literals, seen))

    def _warm_oracle(self, ruleset: Ruleset) -> Oracle:
        is_stale = self._searches >= _SEARCHES_PER_ORACLE
        if self._oracle is None or is_stale or self._oracle.ruleset != ruleset:
            self._oracle, self._searches = Oracle(ruleset), 0
        self._searches += 1
        return self._oracle


def _blocking_clause(model: _Model, assumed: set[int], selector: int) -> list[int]:
    return [-selector, *[-variable for variable in model if variable not in assumed]]


def _halves(literals: list[int], seen: list[_Model]) -> list[tuple[list[int], list[_Model]]]:
    """Split on the variable of the last model that divides the models most evenly."""
    _, variable = min(
        (abs(2 * column.count(column[-1]) - len(seen)), column[-1])
        for column in zip(*seen, strict=True)
    )
    return [
        ([*literals, -variable], [model for model in seen if variable not in model]),
        ([*literals, variable], [model for model in seen if variable in model]),
    ]
