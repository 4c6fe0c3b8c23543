"""What a finder returns, and how that is written as a key."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from sudoku_cp.board.candidates import (
    REASONS,
    RIVALS,
    RULE_MASKS,
    RULES_OF,
    cells_in,
    digits_at,
    members,
)
from sudoku_cp.board.cells import DIGITS, UNIT_LETTERS, by_column
from sudoku_cp.notation.steps import Argument, Elimination, Key, Observation
from sudoku_cp.words.phrases import unit_and_digit

# Every choice of an elimination's letters, fewest first. A line reads better than a block.
_LETTER_CHOICES = [
    sorted(map(REASONS.index, letters))
    for size in range(1, 5)
    for letters in combinations("NRCB", size)
]


class Deduction(NamedTuple):
    """The `rules`, with the candidates that they have left, rule out the `targets`.

    `targets` may include candidates that are already gone: once a needless key is pruned, they
    can be back. `letters` overrides the letters of the eliminations, which otherwise name every
    way in which a target meets the observed candidates.
    """

    technique: str
    argument: Argument
    rules: tuple[int, ...]
    targets: int
    letters: str = ""
    sets: tuple[int, ...] = ()

    def span(self) -> int:
        """All the candidates of the rules, whether they are left or not."""
        span = 0
        for rule in self.rules:
            span |= RULE_MASKS[rule]
        return span

    def as_key(self, undecided: int) -> Key:
        observations = [_observation(rule, undecided & RULE_MASKS[rule]) for rule in self.rules]
        if self.argument == "count":
            observations = _merged(observations)
        observed = self.span() & undecided
        lettered = (
            (target, self.letters or _letters(target, observed))
            for target in members(self.targets & undecided)
        )
        return Key(
            self.technique, self.argument, tuple(observations), eliminations(lettered), self.sets
        )


def eliminations(lettered: Iterable[tuple[int, str]]) -> tuple[Elimination, ...]:
    """Few steps that strike these candidates: cells share one where digits and letters agree."""
    digits_of: defaultdict[tuple[int, str], str] = defaultdict(str)
    for candidate, letters in lettered:
        digits_of[candidate % 81, letters] += DIGITS[candidate // 81]
    cells_of = defaultdict(list)
    for (cell, letters), digits in sorted(digits_of.items()):
        cells_of[digits, letters].append(cell)
    steps = [Elimination(tuple(cells), *rest) for rest, cells in cells_of.items()]
    return tuple(sorted(steps, key=lambda step: min(map(by_column, step.cells))))


def _observation(rule: int, options: int) -> Observation:
    if rule < 81:
        return Observation((rule,), digits_at(options, rule), "N")
    unit, digit = unit_and_digit(rule)
    return Observation(tuple(members(cells_in(options))), str(digit), UNIT_LETTERS[unit])


def _merged(observations: list[Observation]) -> list[Observation]:
    """A subset is one observation, `GHI4:128 N`. A fish spans several units, and stays apart."""
    if len({observation.unit for observation in observations}) > 1:
        return observations
    cells = {cell for observation in observations for cell in observation.cells}
    digits = {digit for observation in observations for digit in observation.digits}
    return [Observation(tuple(sorted(cells)), "".join(sorted(digits)), observations[0].letter)]


def _letters(target: int, observed: int) -> str:
    met = RIVALS[target] & observed
    rules = RULES_OF[target]
    for choice in _LETTER_CHOICES:
        missed = met
        for index in choice:
            missed &= ~RULE_MASKS[rules[index]]
        if not missed:
            break
    return "".join(REASONS[index] for index in choice)
