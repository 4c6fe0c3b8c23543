"""Choosing the keys of a solve, and pruning those that it turns out not to need."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import members
from sudoku_cp.limits import Deadline
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.ladder import BEYOND_THE_LADDER, LADDER, Finder
from sudoku_cp.techniques.state import State

# Asked of settled states. Once it is true, it must stay true as candidates go.
Goal = Callable[[State], bool]
FINDERS = tuple(rung.keys for rung in LADDER)
# The searches from the long grouped chains up take most of the time.
_CHEAP_RUNGS = sum(rung.rating < 7.5 for rung in LADDER)


class _Move(NamedTuple):
    deduction: Deduction
    before: State
    # The candidates that must be gone for the observations to be true.
    absent: int


class _Spares:
    """Keys that a costly search found and that were passed over, for as long as they hold.

    Their rung has already proved necessary, so they are used before it is searched again.
    """

    def __init__(self) -> None:
        self._found: list[Deduction] = []
        self._found_in = 0

    def watching(self, find: Finder) -> Finder:
        def watched(tables: Tables, undecided: int) -> list[Deduction]:
            self._found, self._found_in = list(find(tables, undecided)), undecided
            return self._found

        return watched

    def find(self, tables: Tables, undecided: int) -> list[Deduction]:
        gone = self._found_in ^ undecided
        return [
            key for key in self._found if key.targets & undecided and not key.span(tables) & gone
        ]


def plan_keys(start: State, goal: Goal, last_resort: Finder, deadline: Deadline) -> list[Deduction]:
    """Keys that lead from a settled state to the goal, or as far as the time allows.

    No key comes from a higher rung than the solve needs, and none can be left out.
    """
    moves: list[_Move] = []
    state, spares = start, _Spares()
    costly = map(spares.watching, (*FINDERS[_CHEAP_RUNGS:], last_resort))
    finders = (*FINDERS[:_CHEAP_RUNGS], spares.find, *costly)
    try:
        while state.undecided and not goal(state):
            deadline.check()
            best = _best_key(state, finders)
            if best is None:
                break
            deduction, after = best
            moves.append(_Move(deduction, state, deduction.span(state.tables) & ~state.board))
            state = after
    except LimitError:
        pass  # The keys so far still hold, and the caller sees that the goal is not met.
    reached = state.placed
    kept = _prune(moves, goal if goal(state) else lambda end: end.placed == reached)
    return [move.deduction for move in kept]


def _best_key(state: State, finders: Sequence[Finder]) -> tuple[Deduction, State] | None:
    """Of the simplest keys, the one that gets furthest, with the state that it leads to."""
    undecided = state.undecided
    for find in finders:
        briefest: dict[int, Deduction] = {}
        for deduction in sorted(find(state.tables, undecided), key=lambda found: len(found.rules)):
            briefest.setdefault(deduction.targets & undecided, deduction)
        if briefest:
            outcomes = ((key, state.strike(struck).settle()) for struck, key in briefest.items())
            return min(outcomes, key=lambda outcome: outcome[1].board.bit_count())
    return None


def _prune(moves: list[_Move], goal: Goal) -> list[_Move]:
    """Drop each move, last first, whose absence the later ones and the goal do not notice.

    With fewer keys no candidate goes earlier than it did. So a later key whose observations are
    true sees just what it saw before, and still has something to strike.
    """
    kept: list[_Move] = []
    for move in reversed(moves):
        if _suffices(move.before, kept, goal):
            continue
        key = move.deduction
        if key.technique == BEYOND_THE_LADDER:
            # Each of its eliminations takes a long argument, so make only those that matter.
            targets = key.targets
            for target in members(targets):
                if _suffices(move.before.strike(targets ^ 1 << target).settle(), kept, goal):
                    targets ^= 1 << target
            move = move._replace(deduction=key._replace(targets=targets))
        kept.insert(0, move)
    return kept


def _suffices(state: State, moves: list[_Move], goal: Goal) -> bool:
    for move in moves:
        if state.board & move.absent:
            return False
        state = state.strike(move.deduction.targets).settle()
    return goal(state)
