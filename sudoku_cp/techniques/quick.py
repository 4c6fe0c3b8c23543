"""The cheap rungs, with no record of the steps: what `check` holds the solvers against."""

from sudoku_cp.techniques.confinement import Within, confinement_search, confinements
from sudoku_cp.techniques.engine import Search, engine_of
from sudoku_cp.techniques.state import State

_SEARCHES: dict[Within, Search] = {
    "block": confinement_search("block"),
    "line": confinement_search("line"),
}


def quick_solve(state: State) -> State:
    """Where fills and confinement lead."""
    if state.board == state.tables.shape.full_board:
        return state  # Both need a struck candidate to start from.
    while (state := state.settle()).undecided and (targets := _confined(state)):
        state = state.strike(targets)
    return state


def _confined(state: State) -> int:
    tables, undecided, targets = state.tables, state.undecided, 0
    engine = engine_of(tables)
    for within, search in _SEARCHES.items():
        if engine:
            targets |= engine.targets(search, undecided)
        else:
            for deduction in confinements(within, tables, undecided):
                targets |= deduction.targets
    return targets & undecided
