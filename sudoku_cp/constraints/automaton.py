"""The one relation that can say any rule: a layered automaton, compiled from the rule's `holds`.

It reads the digits of its cells in order. Each cell has a layer of nodes, and each node has edges
to nodes of the next layer. A filling keeps the rule if its digits lead through every layer:

    layers[place][node] = ((digits, next node), ...)

`digits` is a set, with bit `d` for the digit `d`, and no two edges of a node share a digit or an
end. The first layer has one node, 0, and the edges of the last all end in 0. Every edge lies on a
whole path, and no two nodes of a layer have the same paths ahead. Where nothing keeps the rule,
the first node has no edges and the other layers have no nodes.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import Any

from sudoku_cp.constraints.relations import Relation
from sudoku_cp.errors import SudokuError
from sudoku_cp.limits import check_time

Edges = tuple[tuple[int, int], ...]
Layers = tuple[tuple[Edges, ...], ...]
Holds = Callable[[Sequence[int]], bool]
Gist = Callable[[Sequence[int]], Hashable]
# From a state and a digit: the next state, or None if the rule is broken.
Step = Callable[[Any, int], Hashable]

MOST_TRIALS = 2_000_000
MOST_STATES = 30_000
_PROBES = 100
# Where all cells differ, the orders of the last so many digits are tried in one sweep.
_SWEPT = 4


class TooLargeError(SudokuError):
    """Compiling a rule would take more than `MOST_TRIALS` or `MOST_STATES`."""


@dataclass(frozen=True)
class Automaton(Relation):
    """Equal rules on other cells share their `layers`."""

    layers: Layers = field(repr=False, hash=False)

    def supported(self, options: Sequence[int], size: int) -> list[int]:
        reached = [{0}]
        for layer, offered in zip(self.layers, options, strict=True):
            reached.append({end for n in reached[-1] for ds, end in layer[n] if ds & offered})
        wanted, found = reached.pop(), []
        for layer, offered in zip(reversed(self.layers), reversed(options), strict=True):
            used, starts = 0, set()
            for node in reached.pop():
                for digits, end in layer[node]:
                    if digits & offered and end in wanted:
                        used |= digits
                        starts.add(node)
            found.append(used & offered)
            wanted = starts
        return found[::-1]


@dataclass(frozen=True)
class Outline:
    """All that an automaton needs to know of where a scope's cells are.

    For each different cell, `places` are where it stands in the scope, and `apart` are the places
    of the earlier cells that are sure to hold another digit.
    """

    size: int
    places: tuple[tuple[int, ...], ...]
    apart: tuple[tuple[int, ...], ...]


def layers_of(outline: Outline, holds: Holds, gist: Gist | None = None) -> Layers:
    """Tries the digits cell by cell, depth first, and gives up a start that `holds` rejects.

    Starts with the same `gist` are followed once. Without one, every start is followed.
    """
    if gist is None and _estimated_trials(outline, holds) > 10 * MOST_TRIALS:
        raise TooLargeError
    builder = _Builder(outline, holds, gist)
    if builder.node(0) is None:
        builder.numbers[0][()] = 0
    return tuple(map(tuple, builder.numbers))


def unrolled(
    size: int, length: int, start: Hashable, step: Step, accepts: Callable[[Any], bool]
) -> Layers:
    """The same for a rule that reads each digit with a `step`, and then `accepts` the state or not.

    It is many times quicker, as each step is taken only once, even for rules with another `start`.
    """
    rows, reached = _rows_of(step, size), [{start}]
    for _ in range(length):
        check_time()
        reached.append(set().union(*map(rows.__getitem__, reached[-1])) - {None})
        if sum(map(len, reached)) > MOST_STATES:
            raise TooLargeError
    nodes = dict.fromkeys(filter(accepts, reached.pop()), 0)
    layers, nowhere = [], (None,) * size
    while reached:
        numbers, later, nodes = dict[tuple[int | None, ...], int](), nodes.get, {}
        for state in reached.pop():
            if (ends := tuple(map(later, rows[state]))) != nowhere:
                nodes[state] = numbers.setdefault(ends, len(numbers))
        layers.append(tuple(map(_edges_to, numbers)))
    return (layers.pop() or ((),), *reversed(layers))


class _Rows(dict[Hashable, list[Hashable]]):
    """For each state that is asked for, where each digit leads."""

    def __init__(self, step: Step, size: int) -> None:
        self._step, self._digits = step, range(1, size + 1)

    def __missing__(self, state: Hashable) -> list[Hashable]:
        step = self._step
        row = self[state] = [step(state, digit) for digit in self._digits]
        return row


_rows_of = lru_cache(maxsize=16)(_Rows)


@lru_cache(maxsize=4096)
def _edges_to(ends: tuple[int | None, ...]) -> Edges:
    digits_to: dict[int, int] = {}
    for digit, end in enumerate(ends, 1):
        if end is not None:
            digits_to[end] = digits_to.get(end, 0) | 1 << digit
    return tuple(zip(digits_to.values(), digits_to, strict=True))


class _Builder:
    def __init__(self, outline: Outline, holds: Holds, gist: Gist | None) -> None:
        self._outline, self._holds, self._gist = outline, holds, gist
        self._digits = [0] * sum(map(len, outline.places))
        self._all_digits = range(1, outline.size + 1)
        self._known: dict[Hashable, int | None] = {}
        self._trials = self._next_review = 0
        all_differ = all(len(apart) == cell for cell, apart in enumerate(outline.apart))
        is_swept = all_differ and len(self._digits) == len(outline.places) and not gist
        self._first_swept = outline.size - _SWEPT if is_swept else None
        # Nodes with equal edges get one number, which is what keeps the automaton minimal.
        self.numbers: list[dict[Edges, int]] = [{} for _ in outline.places]

    def node(self, cell: int) -> int | None:
        """Where the digits of the cells before this one lead. None if no way goes on from there."""
        places, digits = self._outline.places[cell], self._digits
        taken = [digits[place] for place in self._outline.apart[cell]]
        self._trials += len(self._all_digits) - len({*taken})
        if self._trials > self._next_review:
            self._review()
        follow = self._known_node if self._gist or cell + 1 == self._first_swept else self.node
        is_last, ends = cell + 1 == len(self.numbers), dict[int, int]()
        for digit in self._all_digits:
            if digit not in taken:
                for place in places:
                    digits[place] = digit
                if self._holds(digits) and (end := 0 if is_last else follow(cell + 1)) is not None:
                    ends[end] = ends.get(end, 0) | 1 << digit
        for place in places:
            digits[place] = 0
        if not ends:
            return None
        numbers = self.numbers[cell]
        return numbers.setdefault(tuple(zip(ends.values(), ends, strict=True)), len(numbers))

    def _known_node(self, cell: int) -> int | None:
        digits, done = self._digits, self._outline.places[cell][0]
        # The later places hold the digits of the cells that the scope comes back to.
        state = ((self._gist or self._verdicts)(digits[:done]), *digits[done:])
        if state not in self._known:
            self._known[state] = self.node(cell)
        return self._known[state]

    def _verdicts(self, start: Sequence[int]) -> Hashable:
        """A gist by trial: the digits that are left, and what `holds` says of each order."""
        left = tuple([digit for digit in self._all_digits if digit not in start])
        endings = permutations(left, len(self._digits) - len(start))
        return left, tuple(map(self._holds, map(tuple(start).__add__, endings)))

    def _review(self) -> None:
        check_time()
        self._next_review = self._trials + 2000
        states = max(len(self._known), sum(map(len, self.numbers)))
        if self._trials > MOST_TRIALS or states > MOST_STATES:
            raise TooLargeError


def _estimated_trials(outline: Outline, holds: Holds) -> int:
    """Knuth's estimate of a tree's size from random paths, which lets a refusal be quick."""
    random, total = Random(0), 0
    for _ in range(_PROBES):
        digits, starts = [0] * sum(map(len, outline.places)), 1
        for places, apart in zip(outline.places, outline.apart, strict=True):
            free = set(range(1, outline.size + 1)).difference(digits[place] for place in apart)
            tried = [[d if p in places else old for p, old in enumerate(digits)] for d in free]
            total += starts * len(tried)
            if not (kept := list(filter(holds, tried))):
                break
            digits, starts = random.choice(kept), starts * len(kept)
        if total > 10 * MOST_TRIALS * _PROBES:
            break
    return total // _PROBES
