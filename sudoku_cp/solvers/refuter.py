"""Small sets of rules and relations that refute a candidate, over the course of one solve.

Every rule's "at most one" half is hard. Its "at least one" half, and each relation, sits behind a
selector, so that an unsatisfiable core of selectors is a set of observations. A variant may need
hundreds of such keys, on a grid that is still nearly empty. So one solver serves them all, and
there a refutation that was passed over is kept for later: it holds all the more as candidates go.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from sudoku_cp.constraints.relations import Relation
from sudoku_cp.geometry.cells import Candidate, bits_of, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers.oracle import Oracle


class _Effort(NamedTuple):
    """How many refutations a search is content with, how many of them are shrunk, and how many
    times as large as the smallest one may be and still be offered."""

    enough: int
    shrunk: int
    slack: float


_THOROUGH, _QUICK = _Effort(1000, 6, 1.15), _Effort(12, 3, 1.5)
# With no more candidates left than this, it pays to search them all afresh for each key.
_FEW_CANDIDATES = 320
# Each target of a key must be checked and followed by itself. This bounds targets times size.
_MOST_WORK = 300


class Core(NamedTuple):
    rules: tuple[int, ...]
    relations: tuple[Relation, ...]
    targets: int


class Refuter:
    def __init__(self, ruleset: Ruleset, false: int, deadline: Deadline) -> None:
        self._ruleset, self._false, self._deadline = ruleset, false, deadline
        self._masks = ruleset.tables.rule_masks
        # For some candidates, the selectors that are enough to refute each.
        self._rough: dict[Candidate, list[int]] = {}
        self._restart()

    def cores(self, board: int, undecided: int, relations: Sequence[Relation]) -> Iterator[Core]:
        """Each has nothing to spare, and comes with the false candidates that it refutes."""
        self._narrow(board)
        effort = _THOROUGH if undecided.bit_count() <= _FEW_CANDIDATES else _QUICK
        kept = self._rough.items() if effort is _QUICK else ()
        self._rough = {each: core for each, core in kept if undecided >> each & 1}
        if not self._rough:
            self._search(undecided, relations, effort.enough)
        best = sorted(self._rough, key=lambda each: self._cost(each, undecided))[: effort.shrunk]
        for candidate in best:
            supposed = [self._oracle.encoding.variable(candidate)]
            rough = self._rough[candidate]
            self._rough[candidate] = self._oracle.shrink(rough, supposed, self._deadline)
        sizes = {candidate: len(self._rough[candidate]) for candidate in best}
        covered = 0
        for candidate, size in sizes.items():
            if size <= effort.slack * min(sizes.values()) and not covered >> candidate & 1:
                yield (found := self._described(candidate, undecided))
                covered |= found.targets

    def _restart(self) -> None:
        self._oracle = oracle = Oracle(self._ruleset, only_rivals=True)
        self._board = self._ruleset.shape.full_board
        self._rough = {}
        self._selectors: dict[int | Relation, int] = {}
        for rule, variables in enumerate(oracle.encoding.rules):
            selector = self._selectors[rule] = oracle.new_selector()
            oracle.add([-selector, *variables])

    def _narrow(self, board: int) -> None:
        if board & ~self._board:
            self._restart()
        for variable in self._oracle.encoding.any_of(self._board & ~board):
            self._oracle.add([-variable])
        self._board = board

    def _search(self, undecided: int, relations: Sequence[Relation], enough: int) -> None:
        """A quick refutation tends to have a small core, so slow ones come last."""
        oracle = self._oracle
        for relation in relations:
            if relation not in self._selectors:
                self._selectors[relation] = oracle.add_relation(relation)
        rule_with = {undecided & mask: rule for rule, mask in enumerate(self._masks)}
        rules = [rule_with[options] for options in sorted(rule_with, key=int.bit_count) if options]
        observed: list[int | Relation] = [*relations, *rules]
        everything = [self._selectors[each] for each in observed]
        unsettled = sorted(
            each_candidate(self._false & undecided), key=lambda each: self._room(each, undecided)
        )
        conflicts = 2
        while unsettled and not self._rough:
            asked, unsettled = unsettled, []
            for candidate in asked:
                supposed = [oracle.encoding.variable(candidate), *everything]
                answer = oracle.attempt(supposed, conflicts, self._deadline)
                if answer is None:
                    unsettled.append(candidate)
                elif answer is False:
                    core = oracle.core()
                    self._rough[candidate] = [each for each in everything if each in core]
                    if len(self._rough) == enough:
                        break
            conflicts *= 4

    def _room(self, candidate: Candidate, undecided: int) -> int:
        """The fewest options in a rule of the candidate's. With two, striking it gives a fill."""
        rules = self._ruleset.tables.rules_of[candidate]
        return min((undecided & self._masks[rule]).bit_count() for rule in rules)

    def _cost(self, candidate: Candidate, undecided: int) -> int:
        return len(self._rough[candidate]) * self._room(candidate, undecided)

    def _described(self, refuted: Candidate, undecided: int) -> Core:
        core = self._rough[refuted]
        observed = [each for each, selector in self._selectors.items() if selector in core]
        rules = tuple(each for each in observed if isinstance(each, int))
        relations = tuple(each for each in observed if not isinstance(each, int))
        masks = [self._masks[rule] for rule in (*rules, *(c for r in relations for c in r.cells))]
        oracle, tables = self._oracle, self._ruleset.tables
        if not oracle.solve(core, self._deadline):
            # They contradict each other, so they refute everything. One empty rule will do.
            return Core(rules, relations, next(filter(None, map(undecided.__and__, masks))))
        span, targets = reduce(or_, masks), 1 << refuted
        # A way to meet the observations clears every suspect that it leaves standing.
        suspects = self._false & undecided & tables.any_rivals(self._model() & span)
        while suspects and targets.bit_count() * len(core) < _MOST_WORK:
            candidate = Candidate(suspects.bit_length() - 1)
            suspects ^= 1 << candidate
            if oracle.solve([oracle.encoding.variable(candidate), *core], self._deadline):
                suspects &= tables.any_rivals(self._model() & span)
            else:
                targets |= 1 << candidate
        return Core(rules, relations, targets)

    def _model(self) -> int:
        shape = self._ruleset.shape
        places = (divmod(variable - 1, shape.size) for variable in self._oracle.true_variables())
        return bits_of(shape.area * plane + cell for cell, plane in places)
