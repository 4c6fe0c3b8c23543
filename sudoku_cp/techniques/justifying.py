"""The one fill or key that gives a move which someone else has made."""

from collections.abc import Sequence
from functools import lru_cache

from sudoku_cp.geometry.cells import Candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue
from sudoku_cp.notation.steps import Fill, Key
from sudoku_cp.techniques.ladder import Rung, ladder_for
from sudoku_cp.techniques.stages import available_fills
from sudoku_cp.techniques.state import State

# Some long chain gives nearly all that fills lead to. Who makes such a move has skipped the fills,
# so there only the patterns up to this rating count.
_PLAIN_TO_SEE = 4.4
# A solve takes a minimal key only where the rungs below this have nothing.
_ALWAYS_TRIED = 7.5


def fill_for(state: State, clue: Clue) -> Fill | None:
    """An available fill that places the clue's candidate, or strikes it."""
    wanted = 1 << clue.candidate if clue.holds else state.tables.rivals[clue.candidate]
    return next((f for f in available_fills(state) or () if wanted >> f.candidate & 1), None)


def key_for(state: State, clue: Clue, rungs: Sequence[Rung], deadline: Deadline) -> Key | None:
    """The simplest key that strikes the clue's candidate, or leaves it alone in a rule."""
    tables, bit = state.tables, 1 << clue.candidate
    rules = tables.rules_of[clue.candidate]
    needs = {state.undecided & tables.rule_masks[r] & ~bit for r in rules} if clue.holds else {bit}
    fills_reach_it = not state.settle().undecided & bit
    for rung in rungs:
        if fills_reach_it and rung.rating > _PLAIN_TO_SEE:
            break
        deadline.check()
        asked = sorted(needs) if rung.deepest else [-1]
        found = [key for suspects in asked for key in rung.keys(state, suspects)]
        if enough := [key for key in found if any(not need & ~key.targets for need in needs)]:
            return min(enough, key=lambda key: len(key.rules)).as_key(tables, state.undecided)
    return None


def takes_a_minimal_key(start: State, state: State, target: Candidate, deadline: Deadline) -> bool:
    """Whether the ladder cannot finish the puzzle, and its usual rungs never reach this target."""
    if available_fills(state) or not _stalled(start, deadline):
        return False
    usual = [rung for rung in ladder_for(state.tables) if rung.rating < _ALWAYS_TRIED]
    return bool(_climbed(state, usual, deadline).undecided >> target & 1)


@lru_cache(maxsize=1)
def _stalled(start: State, deadline: Deadline) -> bool:
    return bool(_climbed(start, ladder_for(start.tables), deadline).undecided)


def _climbed(state: State, rungs: Sequence[Rung], deadline: Deadline) -> State:
    while (state := state.settle()).undecided:
        deadline.check()
        if not (targets := next(filter(None, (rung.targets(state) for rung in rungs)), 0)):
            break
        state = state.strike(targets)
    return state
