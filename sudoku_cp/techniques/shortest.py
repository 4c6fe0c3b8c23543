"""A solve with few keys: each is chosen for how much it opens, whatever its rung.

The look-ahead strikes each candidate that a net refutes, sees how far fills then go, and seeks
keys against the best few.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import members
from sudoku_cp.limits import Deadline
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.fish import FISH_NAMES
from sudoku_cp.techniques.forcing import refuted_by
from sudoku_cp.techniques.ladder import ANY, Rung
from sudoku_cp.techniques.planning import Goal, prune
from sudoku_cp.techniques.state import State

# How many of the most promising candidates get a search of their own.
_PURSUED = 6
# What a key costs besides its observations, counted in observations.
_KEY_COST = 4
# Above this, a search with no limit on length finds whatever the rungs between would.
_NAMED_PATTERNS = 6.4


def short_keys(
    start: State,
    goal: Goal,
    ladder: Sequence[Rung],
    last_resort: Callable[[State], list[Deduction]],
    deadline: Deadline,
) -> list[Deduction]:
    """Keys that lead from a settled state to the goal, or as far as the time allows."""
    state, keys = start, []
    with suppress(LimitError):
        while state.undecided and not goal(state):
            offers = list(_offers(state, ladder, deadline))
            offers = offers or [key for rung in ladder for key in rung.keys(state)]
            if not (offers := offers or last_resort(state)):
                break
            keys.append(_simplest(_best(state, offers), state, ladder))
            state = state.strike(keys[-1].targets).settle()
    return prune(start, keys, goal)


def _size(key: Deduction) -> int:
    """About how many observations it has. A subset is one."""
    is_subset = key.argument == "count" and key.technique not in FISH_NAMES.values()
    return 1 if is_subset else len(key.rules) + len(key.premises)


def _gain(state: State, targets: int) -> int:
    return (state.undecided ^ state.strike(targets).settle().undecided).bit_count()


def _best(state: State, offers: list[Deduction]) -> Deduction:
    briefest: dict[int, Deduction] = {}
    for key in sorted(offers, key=_size):
        briefest.setdefault(key.targets & state.undecided, key)
    return max(briefest.values(), key=lambda k: _gain(state, k.targets) / (_size(k) + _KEY_COST))


def _offers(state: State, ladder: Sequence[Rung], deadline: Deadline) -> Iterator[Deduction]:
    tables, undecided = state.tables, state.undecided
    rules = [rule for rule, mask in enumerate(tables.rule_masks) if mask & undecided]
    refuted = refuted_by(tables, rules, undecided)
    gains = {each: _gain(state, 1 << each) for each in members(refuted & _openers(state))}
    # Grouped chains, forcing chains and nets.
    unlimited = [rung for rung in ladder if rung.deepest == ANY][-3:]
    for rung in ladder:
        deadline.check()
        if rung.rating < _NAMED_PATTERNS or rung in unlimited:
            yield from rung.keys(state)
    for target in islice(sorted(gains, key=lambda each: -gains[each]), _PURSUED):
        for rung in unlimited:
            yield from rung.keys(state, 1 << target)


def _openers(state: State) -> int:
    """The candidates whose loss would leave some rule with one."""
    undecided, found = state.undecided, 0
    for mask in state.tables.rule_masks:
        if (options := undecided & mask).bit_count() == 2:
            found |= options
    return found


def _simplest(key: Deduction, state: State, ladder: Sequence[Rung]) -> Deduction:
    """The key itself, or one of a lower rung that does as much as briefly."""
    targets = key.targets & state.undecided
    for rung in ladder:
        if key.rung is None or rung.rating >= key.rung.value:
            break
        for other in rung.keys(state, targets):
            if not targets & ~other.targets and _size(other) <= _size(key):
                return other
    return key
