"""Forcing chains and nets: a supposed candidate forces fills until some rule has no candidate.

In a forcing chain only rules with two candidates pass a fill on, so the branches never meet
before the end. In a net any rule does, once all its other candidates are struck.

Every candidate is supposed at once: each set of suppositions is a board.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sudoku_cp.geometry.cells import members
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.engine import Search, engine_of

# Tracing a net is slow, so only this many of the refuted candidates are tried.
_TRACED = 10


def forcing_search(net: bool) -> Search:
    return Search("shallowest_forcing", net)


def refuted(net: bool, deepest: int, tables: Tables, undecided: int, suspects: int = -1) -> int:
    """The suspects that are refuted in the fewest rounds, if that is at most `deepest`."""
    if engine := engine_of(tables):
        if not undecided & ~suspects:
            return engine.targets(forcing_search(net), undecided, deepest)
        depth, targets, _ = engine.matches(forcing_search(net), undecided, suspects)
    else:
        depth, targets = _shallowest(net, tables, undecided, suspects & undecided)
    return targets if depth <= deepest else 0


def forcing(
    net: bool, deepest: int, tables: Tables, undecided: int, suspects: int = -1
) -> Iterator[Deduction]:
    targets, masks = members(refuted(net, deepest, tables, undecided, suspects)), tables.rule_masks
    # A candidate that leaves some rule with few others is the likeliest to open a fill.
    targets.sort(
        key=lambda target: min((undecided & masks[r]).bit_count() for r in tables.rules_of[target])
    )
    for rules in dict.fromkeys(_trace(each, net, tables, undecided) for each in targets[:_TRACED]):
        name = "Forcing Net" if net else "Forcing Chain"
        yield Deduction(name, "cases", rules, refuted_by(tables, rules, undecided))


def refuted_by(tables: Tables, rules: Sequence[int], undecided: int) -> int:
    """Every candidate that these rules alone refute by forcing fills."""
    if engine := engine_of(tables):
        return engine.refuted_by(rules, undecided)
    options = [undecided & tables.rule_masks[rule] for rule in rules]
    *_, targets = _rounds(tables.rivals, options, tables.shape.full_board, net=True)
    return targets


@lru_cache(maxsize=4)
def _shallowest(net: bool, tables: Tables, undecided: int, suspects: int) -> tuple[int, int]:
    options = {undecided & mask for mask in tables.rule_masks} - {0}
    found = enumerate(_rounds(tables.rivals, list(options), suspects, net))
    return next(((depth, dead) for depth, dead in found if dead), (0, 0))


def _rounds(rivals: list[int], options: list[int], supposed: int, net: bool) -> Iterator[int]:
    """After each round of forced fills, the suppositions that have emptied a rule so far."""
    observed = 0
    for each in options:
        observed |= each
    rules = [(_members(each), net or each.bit_count() == 2) for each in options]
    # For each candidate, the suppositions under which it is still possible, or already forced.
    alive = {candidate: supposed & ~rivals[candidate] for candidate in members(observed)}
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
                for rival in _members(rivals[candidate] & observed):
                    alive[rival] &= spared
        if not progress:
            return


_members = lru_cache(maxsize=2048)(members)


def _trace(target: int, net: bool, tables: Tables, undecided: int) -> tuple[int, ...]:
    """The rules that it takes to refute a candidate, in the order in which they come into play."""
    if engine := engine_of(tables):
        return engine.trace(target, net, undecided)
    masks, rivals = tables.rule_masks, tables.rivals
    order: dict[int, int] = {}
    # For each struck candidate, the rules that lead to its being struck, as a bit set.
    support: dict[int, int] = {}

    def support_of(rule: int) -> int:
        order.setdefault(rule, len(order))
        rules = 1 << rule
        for candidate in _members(undecided & masks[rule]):
            rules |= support.get(candidate, 0)
        return rules

    left, fills, filled = undecided, {target: 0}, {target}
    while fills:
        touched: set[int] = set()
        for fill, rules in sorted(fills.items(), key=lambda item: item[1].bit_count()):
            for struck in members(left & rivals[fill]):
                support[struck] = rules
                touched.update(tables.rules_of[struck])
            left &= ~rivals[fill]
        if emptied := [rule for rule in sorted(touched) if not left & masks[rule]]:
            last = min(emptied, key=lambda rule: support_of(rule).bit_count())
            before = members(support_of(last) ^ 1 << last)
            return (*sorted(before, key=order.__getitem__), last)
        fills = {}
        for rule in sorted(touched):
            options = left & masks[rule]
            fill = options.bit_length() - 1
            if options != 1 << fill or fill in filled:
                continue
            if net or (undecided & masks[rule]).bit_count() == 2:
                rules = support_of(rule)
                fills[fill] = min(rules, fills.get(fill, rules), key=int.bit_count)
        filled.update(fills)
    raise AssertionError("a refuted candidate leads to an empty rule")
