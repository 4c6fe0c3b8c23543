"""The SAT back end: one solver kept warm across puzzles, with the clues as assumptions."""

from collections.abc import Callable, Generator
from contextlib import closing
from itertools import islice

from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers.cnf import encoding_of
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.oracle import CONFLICTS_PER_SLICE, Oracle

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
        """Which of several the warm solver meets first depends on the puzzles before, so a new
        solver lists those."""
        found: list[str] = []
        try:
            with closing(searching(position, deadline, self._warm_oracle)) as steps:
                for grid in filter(None, steps):
                    found.append(grid)
                    if len(found) == 2:
                        break
        except LimitError:
            yield from found
            raise
        if len(found) < 2:
            yield from found
            return
        with closing(searching(position, deadline)) as steps:
            yield from filter(None, steps)

    def find(self, position: Position, limit: int, deadline: Deadline) -> list[str]:
        """Asked for just one, it gives whichever comes first."""
        if limit > 1:
            return super().find(position, limit, deadline)
        with closing(searching(position, deadline, self._warm_oracle)) as steps:
            return list(islice(filter(None, steps), limit))

    def _warm_oracle(self, ruleset: Ruleset) -> Oracle:
        is_stale = self._searches >= _SEARCHES_PER_ORACLE
        if self._oracle is None or is_stale or self._oracle.ruleset != ruleset:
            self._oracle, self._searches = Oracle(ruleset), 0
        self._searches += 1
        return self._oracle


def searching(
    position: Position, deadline: Deadline, oracle_for: Callable[[Ruleset], Oracle] = Oracle
) -> Generator[str | None, None, None]:
    """Every solution once, and None after each slice of the search that finds none."""
    with deadline:
        encoding = encoding_of(position.ruleset)
    # Each part of the space still to search, with the solutions already seen in it.
    parts: list[tuple[list[int], list[_Model]]] = [(encoding.literals(position), [])]
    while parts:
        literals, seen = parts.pop()
        with deadline:
            oracle = oracle_for(position.ruleset)
        selector = oracle.new_selector()
        assumed = set(literals)
        assumptions = [*literals, selector]
        try:
            for model in seen:
                oracle.add(_blocking_clause(model, assumed, selector))
            while len(seen) < _SOLUTIONS_PER_SEARCH:
                answer = oracle.attempt(assumptions, CONFLICTS_PER_SLICE, deadline)
                if answer is False:
                    break
                if answer is None:
                    yield None
                    continue
                model = oracle.true_variables()
                seen.append(model)
                yield encoding.grid_from(model)
                oracle.add(_blocking_clause(model, assumed, selector))
        finally:
            oracle.add([-selector])
        if len(seen) >= _SOLUTIONS_PER_SEARCH:
            parts.extend(_halves(literals, seen))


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
