"""Small sets of rules that refute a candidate, from the solver's unsatisfiable cores.

Every rule's "at most one" half is hard. Its "at least one" half, over the candidates that are
left, sits behind a selector. A core of selectors is then a set of observations.
"""

from collections.abc import Iterator

from sudoku_cp.geometry.cells import Candidate, bits_of, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers.oracle import Oracle

# Shrinking a core takes a query for each member, so only the most promising ones get it.
_SHRUNK = 12
# A core may be this much larger than the smallest, and still be offered.
_SLACK = 2
# A quick refutation tends to have a small core, so slow ones are sought only where there is none.
_FIRST_CONFLICTS = 100
# Nobody follows a key of so many rules, so it is not worth the long search for a better one.
_HUGE = 50


def minimal_cores(
    ruleset: Ruleset, undecided: int, false: int, deadline: Deadline
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Sets of rules with none to spare, each with all of the `false` candidates that it refutes."""
    oracle, masks = Oracle(ruleset, only_rivals=True), ruleset.tables.rule_masks
    variable_of = oracle.encoding.variable
    rule_of: dict[int, int] = {}
    rule_with = {undecided & mask: rule for rule, mask in enumerate(masks) if undecided & mask}
    for options in sorted(rule_with, key=int.bit_count):
        selector = oracle.new_selector()
        oracle.add([-selector, *oracle.encoding.any_of(options)])
        rule_of[selector] = rule_with[options]

    def refutes(selectors: list[int], candidate: Candidate) -> bool:
        return not oracle.solve([variable_of(candidate), *selectors], deadline)

    suspects, everything = each_candidate(false & undecided), list(rule_of)
    rough: list[tuple[list[int], Candidate]] = []
    conflicts, unsettled = _FIRST_CONFLICTS, suspects
    while unsettled and not rough:
        asked, unsettled = unsettled, []
        for candidate in asked:
            answer = oracle.attempt([variable_of(candidate), *everything], conflicts, deadline)
            if answer is None:
                unsettled.append(candidate)
            elif answer is False:
                rough.append((sorted(oracle.core() & rule_of.keys()), candidate))
        conflicts *= 2
    cores = []
    for core, candidate in sorted(rough, key=lambda found: len(found[0]))[:_SHRUNK]:
        cores.append(oracle.shrink(core, [variable_of(candidate)], deadline))
        if min(map(len, cores)) >= _HUGE:
            break
    for core in cores:
        if len(core) > min(map(len, cores)) + _SLACK:
            continue
        rules = tuple(rule_of[selector] for selector in sorted(core))
        if oracle.solve(core, deadline):
            yield rules, bits_of(candidate for candidate in suspects if refutes(core, candidate))
        else:
            # The rules contradict each other, so they refute everything. One empty rule will do.
            yield rules, undecided & masks[rules[0]]
