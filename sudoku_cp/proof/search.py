"""Whether observations can all be met at once."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import TYPE_CHECKING

from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.limits import Deadline

if TYPE_CHECKING:
    from sudoku_cp.proof.demands import Demand


def can_choose(sets: list[int], rivals: Sequence[int], deadline: Deadline) -> bool:
    """Whether one candidate can be chosen from each set, with no two of them rivals."""
    # Depth first on a stack of its own, as a transcript may hold any number of observations.
    pending = [sets]
    while pending:
        sets = pending.pop()
        if not sets:
            return True
        tightest = min(sets, key=int.bit_count)
        if tightest & tightest - 1:
            deadline.check()
        for candidate in each_candidate(tightest):
            bit, kept = 1 << candidate, ~rivals[candidate]
            pending.append([options & kept for options in sets if not options & bit])
    return False


class Meeting:
    """As `can_choose`, where the choice must also meet demands. Their cells must be among the
    sets, and the candidates of a set must be rivals.

    A variant's keys can be far larger than classic ones. To keep the tree small, this strikes what
    it can at each node, and branches on a set that is small and has often been at fault.
    """

    def __init__(self, sets: list[int], demands: Sequence["Demand"], rivals: Sequence[int]) -> None:
        self._faults = dict.fromkeys(sets, 1)
        self._demands, self._rivals = demands, rivals
        self._spared: dict[int, int] = {}

    def is_possible(self, left: int, deadline: Deadline) -> bool:
        """With only the candidates that are `left`."""
        faults, pending = self._faults, [(left, -1)]
        while pending:
            deadline.check()
            if not (left := self._narrowed(*pending.pop())):
                continue
            counts = [
                (count / weight, each)
                for each, weight in faults.items()
                if (count := (left & each).bit_count()) > 1
            ]
            if not counts:
                return True
            for candidate in each_candidate(left & min(counts)[1]):
                pending.append((left & ~self._rivals[candidate], left & self._rivals[candidate]))
        return False

    def _narrowed(self, left: int, gone: int) -> int:
        """What is left once the sets and demands that have lost some of the `gone` have had their
        say, and those that they affect. 0 if one of them cannot be met."""
        faults, spared, unseen = self._faults, self._spared, gone
        while gone:
            before = left
            for each in faults:
                if each & gone:
                    if not (options := left & each):
                        faults[each] += 1
                        return 0
                    left &= spared.get(options) or self._spare(options)
            unseen |= (gone := before ^ left)
            if gone:
                continue
            for demand in self._demands:
                if demand.span & unseen:
                    if not (usable := demand.usable(left)):
                        for each in faults:
                            faults[each] += not each & ~demand.span
                        return 0
                    left &= usable | ~demand.span
            unseen = gone = before ^ left
        return left

    def _spare(self, options: int) -> int:
        """All but the candidates that are rivals of every option."""
        met = reduce(and_, [self._rivals[each] for each in each_candidate(options)])
        return self._spared.setdefault(options, ~met)
