"""The tree of cases by which some claims refute a candidate."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import Candidate, each_candidate
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Claim

# A tree of cases has about this root of the number of ways to pick one option from each claim.
_TREE_EXPONENT = 0.2
# A split costs about the square of the number of claims. This much takes a second or two, and
# allows trees of some ten thousand lines.
_EFFORT = 400_000

against = lru_cache(maxsize=1024)(Tables.common_rivals)


class Forced(NamedTuple):
    """A claim is down to one candidate, or to a group with rivals in common."""

    claim: Claim
    node: int


class Proof(NamedTuple):
    """Forced steps, then a claim whose options are each struck or refuted as one of `cases`."""

    steps: list[Forced]
    claim: Claim
    cases: dict[Candidate, "Proof"]
    # The candidates that must be struck beforehand.
    premises: int


def splits_for(claims: Sequence[Claim]) -> Iterator[int]:
    """How often the proofs of one key may split, in all."""
    return iter(range(_EFFORT // len(claims) ** 2))


def _propagate(
    tables: Tables, claims: Sequence[Claim], struck: int
) -> tuple[list[Forced], int, Claim | None]:
    """The forced steps, all that is then struck, and the claim that they empty, if any."""
    steps: list[Forced] = []
    observed = 0
    for claim in claims:
        observed |= claim.options
    while True:
        left = [Forced(claim, claim.options & ~struck) for claim in claims]
        for claim, node in left:
            if not node:
                return steps, struck, claim
        # The claims come in the order of the chain, so take the first that says anything new.
        for step in left:
            if news := against(tables, step.node) & observed & ~struck:
                steps.append(step)
                struck |= news
                break
        else:
            return steps, struck, None


def prove(tables: Tables, claims: Sequence[Claim], struck: int, splits: Iterator[int]) -> Proof:
    """Raises `LimitError` once it has used up `splits`."""
    steps, struck, claim = _propagate(tables, claims, struck)
    cases: dict[Candidate, Proof] = {}
    if claim is None:
        if next(splits, None) is None:
            raise LimitError
        claim = _best_split(tables, claims, struck)
        for option in each_candidate(claim.options & ~struck):
            case = cases[option] = prove(tables, claims, struck | tables.rivals[option], splits)
            if not case.premises & ~struck:
                # The case fails whether or not the option holds, so there is no need to split.
                return _after(tables, steps, case)
    premises = claim.options & struck
    for option, case in cases.items():
        premises |= case.premises & ~tables.rivals[option]
    return _after(tables, steps, Proof([], claim, cases, premises))


def _after(tables: Tables, steps: list[Forced], proof: Proof) -> Proof:
    """The proof, led into by those of the steps that it needs."""
    premises, needed = proof.premises, proof.steps
    for step in reversed(steps):
        if premises & against(tables, step.node):
            needed = [step, *needed]
            premises = premises & ~against(tables, step.node) | step.claim.options & ~step.node
    return proof._replace(steps=needed, premises=premises)


def _best_split(tables: Tables, claims: Sequence[Claim], struck: int) -> Claim:
    """The claim whose cases leave the fewest ways to go on."""

    @cache
    def ways_left(option: Candidate) -> float:
        _, after, emptied = _propagate(tables, claims, struck | tables.rivals[option])
        if emptied is not None:
            return 1
        ways = math.prod((claim.options & ~after).bit_count() for claim in claims)
        return 2 + math.pow(ways, _TREE_EXPONENT)

    undecided = (claim for claim in claims if (claim.options & ~struck).bit_count() > 1)
    return min(
        undecided, key=lambda claim: sum(map(ways_left, each_candidate(claim.options & ~struck)))
    )
