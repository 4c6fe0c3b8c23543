"""The cheap rungs, with no record of the steps: what `check` holds the solvers against."""

from sudoku_cp.techniques.confinement import confinements
from sudoku_cp.techniques.state import State


def quick_solve(state: State) -> State:
    """Where fills and confinement lead."""
    while True:
        state = state.settle()
        undecided, targets = state.undecided, 0
        if undecided:
            for within in ("block", "line"):
                for deduction in confinements(within, state.tables, undecided):
                    targets |= deduction.targets
        if not targets:
            return state
        state = state.strike(targets)
