"""A refutation in words: a chain link by link, and a net as cases."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_cp.board.candidates import (
    RIVALS,
    cell_of,
    common_rivals,
    digit_of,
    fill_name,
    members,
)
from sudoku_cp.board.cells import CELL_NAMES, UNIT_NAMES
from sudoku_cp.notation.phrases import (
    cells_listed,
    is_digit,
    listed,
    no_option,
    sentence,
    unit_and_digit,
)
from sudoku_cp.notation.steps import Claim


class _Forced(NamedTuple):
    """A claim is down to one candidate, or to a group with rivals in common."""

    claim: Claim
    node: int


class _Proof(NamedTuple):
    """Forced steps, then a claim whose options are each struck or refuted as one of `cases`."""

    steps: list[_Forced]
    claim: Claim
    cases: dict[int, "_Proof"]
    # The candidates that must be struck beforehand.
    premises: int
    size: int


def refutations(claims: list[Claim], targets: int) -> Iterator[str]:
    """Why no target can be true. Targets that fail in the same way share one argument."""
    while targets:
        first = members(targets)[0]
        proof = _prove(claims, RIVALS[first], look_ahead=True)
        targets ^= 1 << first
        alike = [target for target in members(targets) if not proof.premises & ~RIVALS[target]]
        yield f"Suppose {is_digit(first)}."
        yield from _told(proof, [1 << first], "  ")
        ending = f"So {CELL_NAMES[cell_of(first)]} is not {digit_of(first)}."
        if alike:
            ending += f" {listed(map(fill_name, alike))} would fail in the same way."
        yield ending
        targets &= ~sum(1 << target for target in alike)


def _propagate(claims: list[Claim], struck: int) -> tuple[list[_Forced], int, Claim | None]:
    """The forced steps, all that is then struck, and the claim that they empty, if any."""
    steps: list[_Forced] = []
    observed = 0
    for claim in claims:
        observed |= claim.options
    while True:
        left = [_Forced(claim, claim.options & ~struck) for claim in claims]
        for claim, node in left:
            if not node:
                return steps, struck, claim
        # The claims come in the order of the chain, so take the first that says anything new.
        for step in left:
            if news := common_rivals(step.node) & observed & ~struck:
                steps.append(step)
                struck |= news
                break
        else:
            return steps, struck, None


def _prove(claims: list[Claim], struck: int, *, look_ahead: bool) -> _Proof:
    steps, struck, claim = _propagate(claims, struck)
    cases: dict[int, _Proof] = {}
    if claim is None:
        claim = _best_split(claims, struck, look_ahead)
        cases = _cases(claims, claim, struck, look_ahead)
    premises = claim.options & struck
    for option, case in cases.items():
        premises |= case.premises & ~RIVALS[option]
    needed = []
    for step in reversed(steps):
        if premises & common_rivals(step.node):
            needed.append(step)
            premises = premises & ~common_rivals(step.node) | step.claim.options & ~step.node
    size = 1 + len(needed) + sum(case.size for case in cases.values())
    return _Proof(needed[::-1], claim, cases, premises, size)


def _cases(claims: list[Claim], split: Claim, struck: int, look_ahead: bool) -> dict[int, _Proof]:
    return {
        option: _prove(claims, struck | RIVALS[option], look_ahead=look_ahead)
        for option in members(split.options & ~struck)
    }


def _best_split(claims: list[Claim], struck: int, look_ahead: bool) -> Claim:
    undecided = [claim for claim in claims if (claim.options & ~struck).bit_count() > 1]
    undecided.sort(key=lambda claim: (claim.options & ~struck).bit_count())
    if not look_ahead:
        return undecided[0]
    return min(
        undecided[:12],
        key=lambda split: sum(case.size for case in _cases(claims, split, struck, False).values()),
    )


def _told(proof: _Proof, facts: list[int], indent: str) -> Iterator[str]:
    """`facts` are the nodes that are taken to hold so far."""
    for claim, node in proof.steps:
        yield indent + sentence(_because(facts, claim.options & ~node) + _forced(claim.rule, node))
        facts = [*facts, node]
    rule, options = proof.claim
    if not proof.cases and options.bit_count() <= 2:
        yield indent + sentence(_because(facts, options) + no_option(rule))
        return
    yield f"{indent}Now try each case for {_subject(rule)}:"
    for option in members(options):
        if option in proof.cases:
            yield f"{indent}- If {is_digit(option)}:"
            yield from _told(proof.cases[option], [*facts, 1 << option], indent + "    ")
        else:
            yield f"{indent}- {fill_name(option)} clashes with {_causes(facts, 1 << option)}."


def _subject(rule: int) -> str:
    if rule < 81:
        return CELL_NAMES[rule]
    unit, digit = unit_and_digit(rule)
    return f"the {digit} of {UNIT_NAMES[unit]}"


def _forced(rule: int, node: int) -> str:
    if rule < 81:
        return f"{_subject(rule)} must be {listed(map(digit_of, members(node)), 'or')}"
    return f"{_subject(rule)} must be in {cells_listed(node, 'or')}"


def _because(facts: list[int], struck: int) -> str:
    return f"with {_causes(facts, struck)}, " if struck else ""


def _causes(facts: list[int], struck: int) -> str:
    causes = []
    for node in reversed(facts):
        if struck & common_rivals(node):
            struck &= ~common_rivals(node)
            causes.append(_fact(node))
    return listed(reversed(causes))


def _fact(node: int) -> str:
    candidates = members(node)
    if len(candidates) == 1:
        return fill_name(candidates[0])
    return f"({listed(map(fill_name, candidates), 'or')})"
