"""Keys from the solver, for where the ladder has none."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from sudoku_cp.limits import Deadline
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.notation.steps import Argument, Kept
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.ladder import BEYOND_THE_LADDER
from sudoku_cp.techniques.rating import beyond_the_ladder
from sudoku_cp.techniques.state import State

if TYPE_CHECKING:
    from sudoku_cp.solvers.refuter import Refuter

# A derived sum with more blank cells costs the solver more than it shortens a key.
_MOST_DERIVED = 4


class SolverKeys:
    """Finds keys with no observation to spare, which strike some of the `false` candidates."""

    def __init__(self, ruleset: Ruleset, false: int, deadline: Deadline) -> None:
        self._ruleset, self._false, self._deadline = ruleset, false, deadline

    def __call__(self, state: State) -> list[Deduction]:
        return [key._replace(rung=beyond_the_ladder(state)) for key in self._keys(state)]

    def _keys(self, state: State) -> Iterator[Deduction]:
        from sudoku_cp.techniques.groups import groups_of

        shape, undecided = self._ruleset.shape, state.undecided
        groups = {
            group.relation: group
            for group in groups_of(state.tables)
            if group.relation and (blanks := shape.cells_in(undecided & group.span).bit_count())
            if isinstance(group.step, Kept) or blanks <= _MOST_DERIVED
        }
        every = {group.relation: group for group in groups_of(state.tables)}
        for rules, relations, targets in self._refuter.cores(state.board, undecided, list(groups)):
            steps = tuple(every[relation].step for relation in relations)
            cells = {cell for step in steps for cell in step.cells}
            seen = state.board & shape.board_with(cells, shape.digits)
            argument: Argument = "premises" if steps else "cases"
            yield Deduction(BEYOND_THE_LADDER, argument, rules, targets, premises=steps, seen=seen)

    @cached_property
    def _refuter(self) -> "Refuter":
        from sudoku_cp.solvers.refuter import Refuter

        return Refuter(self._ruleset, self._false, self._deadline)
