"""Small sets of classic rules that refute a candidate, from the solver's unsatisfiable cores.

Every rule's "at most one" half is hard. Its "at least one" half, over the candidates that are
left, sits behind a selector. A core of selectors is then a set of observations.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import compress
from operator import or_

from sudoku_cp.geometry.cells import Candidate, bits_of, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.tables import Tables
from sudoku_cp.solvers.oracle import Querying

# Shrinking a core takes a query for each member, so only the most promising ones get it.
_SHRUNK = 6
# A core may be this much larger than the smallest, and still be offered.
_SLACK = 2
# A quick refutation tends to have a small core, so slow ones are sought only where there is none.
_FIRST_CONFLICTS = 6
# Nobody follows a key of so many rules, so it is not worth the long search for a better one.
_HUGE = 50


class _Choice(Querying):
    """One candidate from each of some sets, and no two rivals. Set `n` has the selector `n + 1`.

    It has variables for these sets alone, as a query costs about as much as there are variables.
    """

    def __init__(self, tables: Tables, sets: Sequence[int], spare: int = 0) -> None:
        super().__init__()
        self.sets, self._rivals = sets, tables.rivals
        self.selectors = list(range(1, len(sets) + 1))
        self._candidates = each_candidate(reduce(or_, sets, spare))
        self.variable = {each: n for n, each in enumerate(self._candidates, len(sets) + 1)}
        members: defaultdict[int, list[int]] = defaultdict(list)
        for candidate, variable in self.variable.items():
            for rule in tables.rules_of[candidate]:
                members[rule].append(variable)
        for variables in dict.fromkeys([tuple(each) for each in members.values() if each[1:]]):
            self._solver.add_atmost(variables, 1)
        self._options = [each_candidate(options) for options in sets]
        self._holding: defaultdict[int, list[int]] = defaultdict(list)
        for selector, options in enumerate(self._options, 1):
            self.add([-selector, *map(self.variable.__getitem__, options)])
            for option in options:
                self._holding[option].append(selector)

    def picks(self, selectors: Iterable[int]) -> int:
        """What the last model has chosen from these sets."""
        model = self._solver.get_model()[len(self.sets) :]
        true = bits_of(compress(self._candidates, map((0).__lt__, model)))
        return true & reduce(or_, [self.sets[selector - 1] for selector in selectors], 0)

    def least(self, most: int, deadline: Deadline) -> list[int] | None:
        """Selectors that allow no choice, with none to spare. None if it takes more than `most`."""
        needed: list[int] = []
        untried = self.selectors.copy()
        while untried and len(needed) <= most:
            dropped = untried.pop()
            if self.solve(kept := needed + untried, deadline):
                found = self._also_needed(dropped, self.picks(kept), kept, set(needed))
                needed += found
                untried = [each for each in untried if each not in found]
            else:
                smaller = self.core()
                untried = [each for each in untried if each in smaller]
        return sorted(needed) if len(needed) <= most else None

    def _also_needed(self, unmet: int, picks: int, others: list[int], known: set[int]) -> list[int]:
        """The picks meet all sets but one, which is therefore needed. Where picking from that one
        costs just one other set its pick, the other is needed too, and so on."""
        sets, asked = self.sets, {unmet, *others}
        found, pending, seen = [unmet], [(unmet, picks)], {unmet}
        while pending:
            unmet, picks = pending.pop()
            for option in self._options[unmet - 1]:
                dropped = picks & self._rivals[option]
                if dropped.bit_count() > 2:
                    continue
                moved = picks ^ dropped | 1 << option
                lost = {
                    selector
                    for pick in each_candidate(dropped)
                    for selector in self._holding[pick]
                    if selector in asked and not sets[selector - 1] & moved
                }
                if len(lost) == 1 and (selector := lost.pop()) not in seen:
                    seen.add(selector)
                    pending.append((selector, moved))
                    if selector not in known:
                        found.append(selector)
        return found


def minimal_cores(
    ruleset: Ruleset, undecided: int, false: int, deadline: Deadline
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Sets of rules with none to spare, each with all of the `false` candidates that it refutes."""
    tables, suspects = ruleset.tables, false & undecided
    masks = tables.rule_masks
    rule_with = {undecided & mask: rule for rule, mask in enumerate(masks) if undecided & mask}
    rough = _rough_cores(tables, sorted(rule_with, key=int.bit_count), suspects, deadline)
    cores: list[tuple[int, ...]] = []
    fewest = len(masks)
    for sets, candidate in sorted(rough, key=lambda found: len(found[0]))[:_SHRUNK]:
        choice = _Choice(tables, [options & ~tables.rivals[candidate] for options in sets])
        if core := choice.least(fewest + _SLACK, deadline):
            cores.append(tuple(sets[selector - 1] for selector in core))
            fewest = min(fewest, len(core))
        if fewest >= _HUGE:
            break
    for kept in dict.fromkeys(cores):
        if len(kept) <= fewest + _SLACK:
            rules = tuple(map(rule_with.__getitem__, kept))
            yield rules, _refuted(tables, kept, suspects, deadline)


def _rough_cores(
    tables: Tables, sets: list[int], suspects: int, deadline: Deadline
) -> list[tuple[list[int], Candidate]]:
    choice = _Choice(tables, sets)
    rough: list[tuple[list[int], Candidate]] = []
    conflicts, unsettled = _FIRST_CONFLICTS, each_candidate(suspects)
    while unsettled and not rough:
        asked, unsettled = unsettled, []
        for candidate in asked:
            assumed = [choice.variable[candidate], *choice.selectors]
            answer = choice.attempt(assumed, conflicts, deadline)
            if answer is None:
                unsettled.append(candidate)
            elif answer is False:
                core = sorted(choice.core() - {assumed[0]})
                rough.append(([sets[selector - 1] for selector in core], candidate))
        conflicts *= 2
    return rough


def _refuted(tables: Tables, sets: Sequence[int], suspects: int, deadline: Deadline) -> int:
    choice = _Choice(tables, sets, suspects)
    if not choice.solve(choice.selectors, deadline):
        # The rules contradict each other, so they refute everything. One empty rule will do.
        return sets[0]
    # A choice clears every suspect that is no rival of its picks.
    refuted, open_ = 0, suspects & tables.any_rivals(choice.picks(choice.selectors))
    while open_:
        candidate = Candidate(open_.bit_length() - 1)
        open_ ^= 1 << candidate
        if choice.solve([choice.variable[candidate], *choice.selectors], deadline):
            open_ &= tables.any_rivals(choice.picks(choice.selectors))
        else:
            refuted |= 1 << candidate
    return refuted
