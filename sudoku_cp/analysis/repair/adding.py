"""The fewest clues to add to a grid that has several solutions."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from sudoku_cp.analysis.check import key_matches
from sudoku_cp.analysis.effort import affordable
from sudoku_cp.analysis.repair.exhaustive import ListedSearch, QueriedSearch
from sudoku_cp.analysis.repair.pinning import Pinning
from sudoku_cp.analysis.theorems import clues_lacking
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import members
from sudoku_cp.geometry.symmetry import missing_partners
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, Deadline
from sudoku_cp.model.clues import with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver

# Each further clue makes an exhaustive search about a hundred times longer.
_DEEPEST_LISTED, _DEEPEST_QUERIED = 4, 2
# How many repairs of one size are ranked, unless more are asked for.
RANKED = 300
_SAMPLE = 500
_TRADES = 1000


class Additions(NamedTuple):
    """Sets of candidates, all of one size. No set smaller than `bound` will do."""

    sets: list[int]
    bound: int


def fewest_possible(position: Position) -> int:
    """How many clues a grid with several solutions needs at the very least."""
    return max(1, clues_lacking(position))


def fewest_additions(position: Position, wanted: int, deadline: Deadline) -> Additions:
    """The best additions that the time allows. `LimitError` means that it allowed none."""
    key = position.answer_key if key_matches(position) and not position.has_work else None
    targets = [_rare_solution(position, deadline), *([key] if key else [])]
    pinnings = {target: Pinning(position, target) for target in targets}
    sets = [pinning.quickly(deadline) for pinning in pinnings.values()]
    bound = fewest_possible(position)
    solutions = _all_solutions(position, deadline.share(0.25))

    def best() -> int:
        return min(map(int.bit_count, sets))

    search = ListedSearch(position, solutions) if solutions else QueriedSearch(position)
    deepest = _DEEPEST_LISTED if solutions else _DEEPEST_QUERIED
    with suppress(LimitError):
        share = deadline.share(0.4)
        while bound <= best():
            for allowed in _promising(position, key, bound):
                sets += islice(search.additions(bound, allowed, share), RANKED)
            if bound > deepest:
                break
            for found in islice(
                search.additions(bound, position.shape.full_board, share), max(wanted, RANKED)
            ):
                sets.append(found)
            if best() == bound:
                break
            bound += 1

    if best() > bound:
        with suppress(LimitError):
            for found in _trades(position, min(sets, key=int.bit_count), deadline.share(0.2)):
                sets.append(found)
                if found.bit_count() == bound:
                    break

    with suppress(LimitError):
        share = deadline.share(0.4 if solutions else 0.1)
        for target in dict.fromkeys([*targets, *solutions]):
            if best() == bound:
                break
            pinning = pinnings.get(target) or Pinning(position, target)
            for found in pinning.improvements(best(), share):
                sets.append(found)
        if solutions:
            bound = best()
    size = best()
    return Additions([each for each in dict.fromkeys(sets) if each.bit_count() == size], bound)


def _trades(position: Position, clues: int, deadline: Deadline) -> Iterator[int]:
    """A random walk over additions: trade one clue for another, and drop any that is then spare."""
    rng, solver = random.Random(0), get_solver("kernel", position.ruleset)
    for _ in range(_TRADES):
        rest = clues ^ 1 << rng.choice(members(clues))
        others = QueriedSearch(with_clues(position, rest)).additions(
            1, position.shape.full_board, deadline
        )
        traded = rest | rng.choice(list(others))
        if traded != clues:
            for clue in members(rest):
                if solver.count(with_clues(position, traded ^ 1 << clue), 2, deadline) == 1:
                    traded ^= 1 << clue
            yield (clues := traded)


def _promising(position: Position, key: str | None, size: int) -> Iterator[int]:
    """Candidates among which the best-ranked repairs lie. They are searched first, and in full."""
    if size > _DEEPEST_LISTED:
        return
    if key is not None:
        yield position.shape.board_of(key)
    for cells in missing_partners(position.digits):
        if len(cells) == size:
            yield sum(position.shape.every_plane << cell for cell in cells)


def _all_solutions(position: Position, deadline: Deadline) -> list[str]:
    """Every solution, or none if they are too many."""
    most = affordable(DEFAULT_COUNT_LIMIT, position.ruleset)
    with suppress(LimitError):
        solutions = get_solver("kernel", position.ruleset).find(position, most + 1, deadline)
        if len(solutions) <= most:
            return sorted(solutions)
    return []


def _rare_solution(position: Position, deadline: Deadline) -> str:
    """A solution that should need few clues: the one that the rarest digits lead to."""
    solver = get_solver("kernel", position.ruleset)
    size = affordable(_SAMPLE, position.ruleset)
    while len(sample := solver.find(position, size, deadline)) > 1:
        boards = list(map(position.shape.board_of, sample))
        held = {c: sum(board >> c & 1 for board in boards) for c in members(position.board)}
        rarest = min((candidate for candidate in held if held[candidate]), key=held.__getitem__)
        position = with_clues(position, 1 << rarest)
    return sample[0]
