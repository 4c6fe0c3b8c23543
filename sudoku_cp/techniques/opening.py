"""The way out of one lock: few keys, of the lowest rung that opens a fill at all.

Each round makes every elimination that the allowed rungs offer, and notes for each the keys that
it rests on. The fill that rests on the fewest wins. That is quick, and not proved to be the fewest.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sudoku_cp.geometry.cells import members
from sudoku_cp.limits import Deadline
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.ladder import Rung
from sudoku_cp.techniques.state import State


def lowest_rungs(start: State, ladder: Sequence[Rung], deadline: Deadline) -> Sequence[Rung]:
    """The bottom of the ladder, as far up as it takes to open a fill. Empty if none does."""
    state, top = start, 0
    while is_locked(state):
        deadline.check()
        for height, rung in enumerate(ladder, 1):
            if targets := rung.targets(state):
                state, top = state.strike(targets), max(top, height)
                break
        else:
            return ()
    return ladder[:top]


def opening_keys(start: State, rungs: Sequence[Rung], deadline: Deadline) -> list[Deduction]:
    """Keys that open a fill in a locked state, or none if these rungs turn out not to suffice.

    They may have sufficed in another order: a group's key can go with the candidates that it met.
    """
    state, keys = start, []
    while is_locked(state):
        if not (way := _cheapest_way(state, rungs, deadline)):
            return []
        for key, found_in in way:
            # A key is told as it was found, so the way is sought anew once its pattern has changed.
            if key.span(state.tables) & (state.board ^ found_in) or not is_locked(state):
                break
            if key.targets & state.undecided:
                keys.append(key)
                state = state.strike(key.targets)
    return keys


def is_locked(state: State) -> bool:
    return state.settle() == state


def _cheapest_way(
    start: State, rungs: Sequence[Rung], deadline: Deadline
) -> list[tuple[Deduction, int]]:
    """Keys in order, each with the board that it was found on."""
    tables, state = start.tables, start
    found: list[tuple[Deduction, int]] = []
    # For each struck candidate, the ways to strike it: each a bit set over `found`.
    ways: defaultdict[int, list[int]] = defaultdict(list)

    def cost(way: int) -> tuple[int, int, int]:
        return way.bit_count(), sum(len(found[each][0].rules) for each in members(way)), way

    def way_to(gone: int) -> int:
        way = 0
        for candidate in sorted(members(gone), key=lambda each: len(ways[each])):
            way = min((way | other for other in ways[candidate]), key=cost)
        return way

    while is_locked(state):
        gone, struck = start.board ^ state.board, 0
        for key in _all_keys(state, rungs, deadline):
            way = way_to(key.span(tables) & gone) | 1 << len(found)
            found.append((key, state.board))
            for target in members(key.targets & state.undecided):
                ways[target].append(way)
            struck |= key.targets
        if not struck:
            return []
        state = state.strike(struck)
    opened = (
        way_to(mask & start.board & ~state.board)
        for mask in tables.rule_masks
        if (mask & state.undecided).bit_count() == 1
    )
    return [found[each] for each in members(min(opened, key=cost))]


def _all_keys(state: State, rungs: Sequence[Rung], deadline: Deadline) -> Iterator[Deduction]:
    """Keys that each strike something that no simpler one does, or several things at once."""
    struck, seen = 0, set()
    for rung in rungs:
        deadline.check()
        found = list(_until_none(rung, state, ~struck)) if rung.deepest else rung.keys(state)
        for key in found:
            targets = key.targets & state.undecided
            if targets not in seen and (targets & ~struck or targets.bit_count() > 1):
                seen.add(targets)
                yield key
        for key in found:
            struck |= key.targets


def _until_none(rung: Rung, state: State, suspects: int) -> Iterator[Deduction]:
    """A search gives only its shortest keys, so ask again for what those leave."""
    while found := rung.keys(state, suspects):
        for key in found:
            suspects &= ~key.targets
            yield key
