"""Forcing chains and nets: a supposed candidate forces fills until some rule has no candidate.

In a forcing chain only rules with two candidates pass a fill on, so the branches never meet
before the end. In a net any rule does, once all its other candidates are struck.

Every candidate is supposed at once: each set of suppositions is a board.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sudoku_cp.board.candidates import FULL_BOARD, RIVALS, RULE_MASKS, RULES_OF, members
from sudoku_cp.techniques.deduction import Deduction

# Tracing a net is slow, so only this many of the refuted candidates are tried.
_TRACED = 10


def refuted(net: bool, deepest: int, undecided: int) -> int:
    """The candidates that are refuted in the fewest rounds, if that is at most `deepest`."""
    depth, targets = _shallowest(net, undecided)
    return targets if depth <= deepest else 0


def forcing(net: bool, deepest: int, undecided: int) -> Iterator[Deduction]:
    targets = members(refuted(net, deepest, undecided))
    # A candidate that leaves some rule with few others is the likeliest to open a fill.
    targets.sort(
        key=lambda target: min((undecided & RULE_MASKS[r]).bit_count() for r in RULES_OF[target])
    )
    for rules in dict.fromkeys(_trace(target, net, undecided) for target in targets[:_TRACED]):
        name = "Forcing Net" if net else "Forcing Chain"
        yield Deduction(name, "cases", rules, refuted_by(rules, undecided))


def refuted_by(rules: Sequence[int], undecided: int) -> int:
    """Every candidate that these rules alone refute by forcing fills."""
    options = [undecided & RULE_MASKS[rule] for rule in rules]
    *_, targets = _rounds(options, FULL_BOARD, net=True)
    return targets


@lru_cache(maxsize=4)
def _shallowest(net: bool, undecided: int) -> tuple[int, int]:
    options = {undecided & mask for mask in RULE_MASKS} - {0}
    found = enumerate(_rounds(list(options), undecided, net))
    return next(((depth, dead) for depth, dead in found if dead), (0, 0))


def _rounds(options: list[int], supposed: int, net: bool) -> Iterator[int]:
    """After each round of forced fills, the suppositions that have emptied a rule so far."""
    observed = 0
    for each in options:
        observed |= each
    rules = [(_members(each), net or each.bit_count() == 2) for each in options]
    # For each candidate, the suppositions under which it is still possible, or already forced.
    alive = {candidate: supposed & ~RIVALS[candidate] for candidate in members(observed)}
    known = dict.fromkeys(alive, 0)
    dead = 0
    while True:
        forced: defaultdict[int, int] = defaultdict(int)
        surviving = supposed
        for candidates, passes_on in rules:
            once = twice = 0
            for candidate in candidates:
                holds = alive[candidate]
                twice |= once & holds
                once |= holds
            surviving &= once
            if passes_on:
                alone = once ^ twice
                for candidate in candidates:
                    forced[candidate] |= alone
        dead |= supposed ^ surviving
        yield dead
        progress = False
        fills = [(c, alone & alive[c] & ~(known[c] | dead)) for c, alone in forced.items()]
        for candidate, under in fills:
            if under:
                progress = True
                known[candidate] |= under
                spared = supposed ^ under
                for rival in _members(RIVALS[candidate] & observed):
                    alive[rival] &= spared
        if not progress:
            return


_members = lru_cache(maxsize=2048)(members)


def _trace(target: int, net: bool, undecided: int) -> tuple[int, ...]:
    """The rules that it takes to refute a candidate, in the order in which they come into play."""
    order: dict[int, int] = {}
    # For each struck candidate, the rules that lead to its being struck, as a bit set.
    support: dict[int, int] = {}

    def support_of(rule: int) -> int:
        order.setdefault(rule, len(order))
        rules = 1 << rule
        for candidate in _members(undecided & RULE_MASKS[rule]):
            rules |= support.get(candidate, 0)
        return rules

    left, fills, filled = undecided, {target: 0}, {target}
    while fills:
        touched: set[int] = set()
        for fill, rules in sorted(fills.items(), key=lambda item: item[1].bit_count()):
            for struck in members(left & RIVALS[fill]):
                support[struck] = rules
                touched.update(RULES_OF[struck])
            left &= ~RIVALS[fill]
        if emptied := [rule for rule in touched if not left & RULE_MASKS[rule]]:
            last = min(emptied, key=lambda rule: support_of(rule).bit_count())
            before = members(support_of(last) ^ 1 << last)
            return (*sorted(before, key=order.__getitem__), last)
        fills = {}
        for rule in touched:
            options = left & RULE_MASKS[rule]
            fill = options.bit_length() - 1
            if options != 1 << fill or fill in filled:
                continue
            if net or (undecided & RULE_MASKS[rule]).bit_count() == 2:
                rules = support_of(rule)
                fills[fill] = min(rules, fills.get(fill, rules), key=int.bit_count)
        filled.update(fills)
    raise AssertionError("a refuted candidate leads to an empty rule")
