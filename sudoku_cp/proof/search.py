"""Whether observations can all be met at once."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import and_

from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.limits import Deadline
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


def can_meet(
    sets: list[int], demands: Sequence[Demand], left: int, rivals: Sequence[int], deadline: Deadline
) -> bool:
    """As `can_choose`, from the candidates that are `left`, where the choice must also meet the
    demands. Their cells must be among the sets, and the candidates of a set must be rivals.

    A variant's keys can be far larger than classic ones. To keep the tree small, this strikes what
    it can at each node, and branches on a set that is small and has often been at fault.
    """
    faults = dict.fromkeys(sets, 1)

    @cache
    def spared(options: int) -> int:
        """All but the candidates that are rivals of every option."""
        return ~reduce(and_, [rivals[each] for each in each_candidate(options)])

    def narrowed(left: int) -> int | None:
        while True:
            before = left
            for each in faults:
                if not (options := left & each):
                    faults[each] += 1
                    return None
                left &= spared(options)
            if left != before:
                continue
            for demand in demands:
                if not (usable := demand.usable(left)):
                    for each in faults:
                        faults[each] += not each & ~demand.span
                    return None
                left &= usable | ~demand.span
            if left == before:
                return left

    pending = [left]
    while pending:
        deadline.check()
        if (state := narrowed(pending.pop())) is None:
            continue
        if not (undecided := [each for each in faults if (state & each).bit_count() > 1]):
            return True
        tightest = min(undecided, key=lambda each: (state & each).bit_count() / faults[each])
        for candidate in each_candidate(state & tightest):
            pending.append(state & ~rivals[candidate])
    return False
