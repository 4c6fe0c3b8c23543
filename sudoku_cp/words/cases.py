"""A refutation in words: a chain link by link, and a net as cases."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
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
from sudoku_cp.errors import LimitError
from sudoku_cp.notation.steps import Claim
from sudoku_cp.words.phrases import (
    cells_listed,
    is_digit,
    listed,
    no_option,
    sentence,
    unit_and_digit,
)

# A tree of cases has about this root of the number of ways to pick one option from each claim.
_TREE_EXPONENT = 0.2
# A split costs about the square of the number of claims. This much takes a second or two, and
# allows trees of some ten thousand lines.
_EFFORT = 400_000

_against = lru_cache(maxsize=1024)(common_rivals)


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


def refutations(claims: list[Claim], targets: int) -> Iterator[str]:
    """Why no target can be true. Targets that fail in the same way share one argument."""
    splits = iter(range(_EFFORT // len(claims) ** 2))
    while targets:
        first = members(targets)[0]
        try:
            proof = _prove(claims, RIVALS[first], splits)
        except LimitError:
            yield f"Suppose {listed(map(fill_name, members(targets)), 'or')}."
            yield "Then the observations above cannot all hold. The cases are too many to list."
            return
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
            if news := _against(step.node) & observed & ~struck:
                steps.append(step)
                struck |= news
                break
        else:
            return steps, struck, None


def _prove(claims: list[Claim], struck: int, splits: Iterator[int]) -> _Proof:
    """Raises `LimitError` once it has used up `splits`."""
    steps, struck, claim = _propagate(claims, struck)
    cases: dict[int, _Proof] = {}
    if claim is None:
        if next(splits, None) is None:
            raise LimitError
        claim = _best_split(claims, struck)
        for option in members(claim.options & ~struck):
            case = cases[option] = _prove(claims, struck | RIVALS[option], splits)
            if not case.premises & ~struck:
                # The case fails whether or not the option holds, so there is no need to split.
                return _after(steps, case)
    premises = claim.options & struck
    for option, case in cases.items():
        premises |= case.premises & ~RIVALS[option]
    return _after(steps, _Proof([], claim, cases, premises))


def _after(steps: list[_Forced], proof: _Proof) -> _Proof:
    """The proof, led into by those of the steps that it needs."""
    premises, needed = proof.premises, proof.steps
    for step in reversed(steps):
        if premises & _against(step.node):
            needed = [step, *needed]
            premises = premises & ~_against(step.node) | step.claim.options & ~step.node
    return proof._replace(steps=needed, premises=premises)


def _best_split(claims: list[Claim], struck: int) -> Claim:
    """The claim whose cases leave the fewest ways to go on."""

    @cache
    def ways_left(option: int) -> float:
        _, after, emptied = _propagate(claims, struck | RIVALS[option])
        if emptied is not None:
            return 1
        ways = math.prod((claim.options & ~after).bit_count() for claim in claims)
        return 2 + math.pow(ways, _TREE_EXPONENT)

    undecided = (claim for claim in claims if (claim.options & ~struck).bit_count() > 1)
    return min(undecided, key=lambda claim: sum(map(ways_left, members(claim.options & ~struck))))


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
    clashing = groupby(
        (option for option in members(options) if option not in proof.cases),
        lambda option: _causes(facts, 1 << option),
    )
    for cause, alike in clashing:
        yield f"{indent}- {listed(map(fill_name, alike), 'or')} would clash with {cause}."
    for option, case in proof.cases.items():
        yield f"{indent}- If {is_digit(option)}:"
        yield from _told(case, [*facts, 1 << option], indent + "    ")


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
        if struck & _against(node):
            struck &= ~_against(node)
            causes.append(_fact(node))
    return listed(reversed(causes))


def _fact(node: int) -> str:
    candidates = members(node)
    if len(candidates) == 1:
        return fill_name(candidates[0])
    return f"({listed(map(fill_name, candidates), 'or')})"
