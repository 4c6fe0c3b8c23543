"""Judges steps one at a time. It uses no solver, and shares no logic with the finders."""

from sudoku_cp.board.candidates import (
    CELL_MASKS,
    FULL_BOARD,
    REASONS,
    RIVALS,
    RULE_MASKS,
    RULES_OF,
    any_rivals,
    board_of,
    cell_of,
    digit_of,
    erasure_name,
    members,
)
from sudoku_cp.board.cells import CELL_NAMES
from sudoku_cp.errors import SudokuError
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.steps import Contradiction, Elimination, Fill, Observation, Step
from sudoku_cp.words.phrases import options_left

_LETTER_INDEX = {letter: index for index, letter in enumerate(REASONS)}
_UNIT_KINDS = {"B": "block", "C": "column", "R": "row"}


class BadStepError(SudokuError):
    """A step does not hold. The message says why."""


class StepChecker:
    """Replays a solve from its grid, and raises `BadStepError` at a step that does not hold.

    With `keys_stand_alone`, which is how our own transcripts are judged, an elimination may use
    only the observations directly above it, and must strike something that is still there.
    """

    def __init__(self, grid: str, deadline: Deadline, *, keys_stand_alone: bool = False) -> None:
        self._deadline = deadline
        self._keys_stand_alone = keys_stand_alone
        self.filled = board_of(grid)
        # What is still possible. A filled cell keeps its digit, unless that clashes.
        self.possible = FULL_BOARD ^ any_rivals(self.filled)
        # Of each observed set of candidates, one is true. The current key's start at `_key_start`.
        self._observed: list[int] = []
        self._key_start = 0
        self._observing = self._begun = self.contradicted = False

    @property
    def complete(self) -> bool:
        """Whether the grid is full and obeys the rules."""
        return self.possible == self.filled and self.filled.bit_count() == 81

    def accept(self, step: Step) -> None:
        if self.contradicted:
            raise BadStepError("nothing can follow the contradiction")
        if isinstance(step, Fill):
            self._fill(step)
        elif isinstance(step, Observation):
            self._observe(step)
        elif isinstance(step, Contradiction):
            self._contradict()
        elif step.letters:
            self._eliminate(step)
        else:
            self._strike_given(step)
            return
        self._begun = True
        self._observing = isinstance(step, Observation)

    def _fill(self, fill: Fill) -> None:
        candidate, reasons = fill
        bit, possible, rules = 1 << candidate, self.possible, RULES_OF[candidate]
        if self.filled & CELL_MASKS[candidate % 81]:
            raise BadStepError(f"{CELL_NAMES[cell_of(candidate)]} is already filled")
        if not possible & bit:
            name = CELL_NAMES[cell_of(candidate)]
            raise BadStepError(f"{digit_of(candidate)} is not a candidate of {name}")
        for letter in reasons:
            rule = rules[_LETTER_INDEX[letter]]
            if possible & RULE_MASKS[rule] != bit:
                left = options_left(rule, possible & RULE_MASKS[rule])
                raise BadStepError(f"reason {letter} does not hold: {left}")
        if not reasons and all(possible & RULE_MASKS[rule] != bit for rule in rules):
            raise BadStepError("none of the reasons B, C, N and R holds")
        self.filled |= bit
        self.possible = possible & ~RIVALS[candidate]

    def _observe(self, observation: Observation) -> None:
        if observation.letter != "N" and observation.unit is None:
            raise BadStepError(f"its cells do not lie in one {_UNIT_KINDS[observation.letter]}")
        if not self._observing:
            self._key_start = len(self._observed)
        for rule, options in observation.claims():
            left = self.possible & RULE_MASKS[rule]
            if left & ~options:
                raise BadStepError(f"the observation is untrue: {options_left(rule, left)}")
            self._observed.append(options)

    def _eliminate(self, elimination: Elimination) -> None:
        own = self._observed[self._key_start :]
        for candidate in members(elimination.board):
            bit = 1 << candidate
            if self._keys_stand_alone and not self.possible & bit:
                raise BadStepError(f"{erasure_name(candidate)} strikes nothing")
            struck = 0
            for letter in elimination.letters:
                struck |= RULE_MASKS[RULES_OF[candidate][_LETTER_INDEX[letter]]] ^ bit
            follows = not self._satisfiable(own, struck) or (
                not self._keys_stand_alone
                and (struck & self.filled or not self._satisfiable(self._observed, struck))
            )
            if not follows:
                raise BadStepError(
                    f"{erasure_name(candidate)} does not follow from the observations "
                    f"through {elimination.letters}"
                )
        self.possible &= ~elimination.board

    def _strike_given(self, elimination: Elimination) -> None:
        if self._begun:
            raise BadStepError("a (Given) elimination must come before all other steps")
        self.possible &= ~elimination.board

    def _contradict(self) -> None:
        if all(self.possible & mask for mask in RULE_MASKS):
            raise BadStepError(
                "there is no contradiction: every cell has a candidate, and every digit a place"
            )
        self.contradicted = True

    def _satisfiable(self, observed: list[int], struck: int) -> bool:
        """Whether one candidate can be chosen from each set, with no two of them rivals."""
        kept = ~struck
        return self._choose([options & kept for options in observed])

    def _choose(self, sets: list[int]) -> bool:
        # Depth first on a stack of its own, as a transcript may hold any number of observations.
        pending = [sets]
        while pending:
            sets = pending.pop()
            if not sets:
                return True
            tightest = min(sets, key=int.bit_count)
            if tightest & tightest - 1:
                self._deadline.check()
            for candidate in members(tightest):
                bit, kept = 1 << candidate, ~RIVALS[candidate]
                pending.append([options & kept for options in sets if not options & bit])
        return False
