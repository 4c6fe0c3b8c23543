"""A python-sat solver that knows the rules, and answers within a deadline."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from pysat.solvers import Minicard

from sudoku_cp.limits import Deadline, check_time
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers.cnf import Clause, encoding_of

if TYPE_CHECKING:
    from sudoku_cp.constraints.relations import Relation

# Deadlines and Ctrl-C are noticed between slices, which last some tens of milliseconds.
CONFLICTS_PER_SLICE = 2000
_CLAUSES_PER_SLICE = 20_000


class _Minicard(Minicard):  # type: ignore[misc]
    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        # A warm solver can outlive python-sat's own module, whose clean-up would then complain.
        if not exiting():
            self.delete()


class Oracle:
    """A ruleset, and whatever clauses are added to it.

    A constraint whose label is `optional` holds only while its variable in `switches` is assumed.
    With `only_rivals`, a rule may be empty, and there are no relations or bans.

    Minicard takes "at most one" natively, so a new solver costs a tenth of one that is fed the
    pairwise clauses, and it solves as fast.
    """

    def __init__(
        self, ruleset: Ruleset, *, only_rivals: bool = False, optional: Iterable[str] = ()
    ) -> None:
        labels = tuple(optional)
        encoding = encoding_of(ruleset, labels) if labels else encoding_of(ruleset)
        self.ruleset, self.encoding, self.switches = ruleset, encoding, encoding.switches
        self._solver = _Minicard()
        self._last_variable = encoding.last_variable
        for variables in encoding.rules:
            self._solver.add_atmost(variables, 1)
        clauses = encoding.ties
        if not only_rivals:
            clauses = [*clauses, *encoding.rules, *encoding.relations]
        for start in range(0, len(clauses), _CLAUSES_PER_SLICE):
            if start:
                check_time()
            self._solver.append_formula(clauses[start : start + _CLAUSES_PER_SLICE])

    def add(self, clause: Clause) -> None:
        self._solver.add_clause(clause)

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> bool:
        while (answer := self.attempt(assumptions, CONFLICTS_PER_SLICE, deadline)) is None:
            pass
        return answer

    def attempt(
        self, assumptions: Sequence[int], conflicts: int, deadline: Deadline
    ) -> bool | None:
        """None if so many conflicts do not settle it."""
        for spent in range(0, conflicts, CONFLICTS_PER_SLICE):
            deadline.check()
            self._solver.conf_budget(min(conflicts - spent, CONFLICTS_PER_SLICE))
            # With expect_interrupt, python-sat leaves the SIGINT handler to Python.
            answer: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
            if answer is not None:
                return answer
        return None

    def core(self) -> set[int]:
        """Assumptions that were enough for the last refutation. It need not be minimal."""
        return set(self._solver.get_core() or ())

    def add_relation(self, relation: "Relation") -> int:
        """A new selector. Where it is assumed, the cells have digits, which keep the relation."""
        from sudoku_cp.solvers.relation_clauses import RelationClauses

        selector, size = self.new_selector(), self.ruleset.shape.size
        writer = RelationClauses(size, selector)
        filled = [self.encoding.rules[cell] for cell in relation.cells]
        for clause in [*filled, *writer.of(relation), *writer.definitions]:
            self.add([-selector, *clause])
        self._last_variable = writer.last_variable
        return selector

    def new_selector(self) -> int:
        """A new variable, to switch clauses on by assuming it."""
        self._last_variable += 1
        return self._last_variable

    def true_variables(self) -> list[int]:
        """The candidates' variables that are true in the last model."""
        model = self._solver.get_model()[: self.encoding.variables]
        return [literal for literal in model if literal > 0]

    def grid(self) -> str:
        """The solution in the last model."""
        return self.encoding.grid_from(self.true_variables())

    def shrink(self, core: Sequence[int], fixed: Sequence[int], deadline: Deadline) -> list[int]:
        """A subset of `core` that still contradicts `fixed`, and has nothing to spare.

        The last members are the first to be dropped.
        """
        needed: list[int] = []
        untried = list(core)
        while untried:
            dropped = untried.pop()
            if self.solve([*fixed, *needed, *untried], deadline):
                needed.append(dropped)
            else:
                smaller = self.core()
                untried = [literal for literal in untried if literal in smaller]
        return needed
