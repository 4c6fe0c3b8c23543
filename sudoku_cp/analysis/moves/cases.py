"""The cases by which the claims of a key refute its targets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import Candidate, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Claim, Key

# A tree of cases has about this root of the number of ways to pick one option from each claim.
_TREE_EXPONENT = 0.2
# A split costs about the square of the number of claims. This much takes a second or two.
_EFFORT = 400_000

against = lru_cache(maxsize=1024)(Tables.common_rivals)


class Forced(NamedTuple):
    """A claim is down to one candidate, or to a group with rivals in common."""

    claim: Claim
    node: int


@dataclass(frozen=True, eq=False)
class Ending:
    """A claim whose options are each struck, or refuted as one of the `cases`.

    It holds wherever its `premises` are struck, so several proofs may share one.
    """

    claim: Claim
    cases: dict[Candidate, "Proof"]
    premises: int


class Proof(NamedTuple):
    """Forced steps up to an ending. The `premises` must be struck beforehand."""

    steps: list[Forced]
    ending: Ending
    premises: int


class Refutation(NamedTuple):
    """Why a target is false. The proof holds word for word of those that are `alike`."""

    target: Candidate
    alike: int
    proof: Proof


def refutations_of(tables: Tables, key: Key, deadline: Deadline) -> list[Refutation]:
    """Raises `LimitError` if the time runs out, or the cases are too many."""
    prover, targets, found = _Prover(tables, key.claims, deadline), key.targets, []
    while targets:
        first, *others = each_candidate(targets)
        proof = prover.prove(tables.rivals[first])
        alike = sum(1 << each for each in others if not proof.premises & ~tables.rivals[each])
        found.append(Refutation(first, alike, proof))
        targets &= ~(alike | 1 << first)
    return found


class _Prover:
    def __init__(self, tables: Tables, claims: Sequence[Claim], deadline: Deadline) -> None:
        self._tables, self._claims, self._deadline = tables, claims, deadline
        self._splits_left = _EFFORT // len(claims) ** 2
        self._shown: list[Ending] = []
        self._observed = 0
        for claim in claims:
            self._observed |= claim.options

    def prove(self, struck: int) -> Proof:
        steps, struck, ending = self._propagate(struck)
        if ending is None:
            self._deadline.check()
            if not self._splits_left:
                raise LimitError
            self._splits_left -= 1
            claim, rivals = self._best_split(struck), self._tables.rivals
            cases, premises = {}, claim.options & struck
            for option in each_candidate(claim.options & ~struck):
                case = cases[option] = self.prove(struck | rivals[option])
                if not case.premises & ~struck:
                    # It fails whether or not the option holds, so there is no need to split.
                    return self._after(steps, case)
                premises |= case.premises & ~rivals[option]
            self._shown.append(ending := Ending(claim, cases, premises))
        return self._after(steps, Proof([], ending, ending.premises))

    def _propagate(self, struck: int) -> tuple[list[Forced], int, Ending | None]:
        """The forced steps, all that is then struck, and the ending that they reach, if any."""
        steps: list[Forced] = []
        while True:
            live, step = self._observed & ~struck, None
            for claim in self._claims:
                if not (node := claim.options & live):
                    return steps, struck, Ending(claim, {}, claim.options)
                # The claims come in the order of the net, so take the first that says anything new.
                if step is None and against(self._tables, node) & live:
                    step = Forced(claim, node)
            if step is None:
                return steps, struck, next((e for e in self._shown if not e.premises & live), None)
            steps.append(step)
            struck |= against(self._tables, step.node)

    def _after(self, steps: list[Forced], proof: Proof) -> Proof:
        """The proof, led into by those of the steps that it needs."""
        premises, needed = proof.premises, proof.steps
        for step in reversed(steps):
            if premises & (strikes := against(self._tables, step.node)):
                needed = [step, *needed]
                premises = premises & ~strikes | step.claim.options & ~step.node
        return Proof(needed, proof.ending, premises)

    def _best_split(self, struck: int) -> Claim:
        """The claim whose cases leave the fewest ways to go on."""

        @cache
        def ways_left(option: Candidate) -> float:
            _, after, ending = self._propagate(struck | self._tables.rivals[option])
            if ending is not None:
                return 1
            ways = math.prod((claim.options & ~after).bit_count() for claim in self._claims)
            return 2 + math.pow(ways, _TREE_EXPONENT)

        return min(
            (claim for claim in self._claims if (claim.options & ~struck).bit_count() > 1),
            key=lambda claim: sum(map(ways_left, each_candidate(claim.options & ~struck))),
        )
