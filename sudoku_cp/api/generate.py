"""New unique puzzles."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from sudoku_cp.analysis.diagnosis import state_of
from sudoku_cp.analysis.generate import Request, find_puzzle
from sudoku_cp.analysis.rate import difficulty_of
from sudoku_cp.api.results import Result, origin
from sudoku_cp.errors import InputError, LimitError, UsageError
from sudoku_cp.formats.registry import one_line
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.geometry.symmetry import NO_SYMMETRY, orbits, symmetry_of
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_choice, require_positive
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import RuleNames, Ruleset
from sudoku_cp.techniques.rating import DIFFICULTIES, Difficulty

STATES = ("jammed", "locked")


@dataclass(frozen=True, kw_only=True)
class GenerateResult(Result):
    """`seed` is the one that was given, or the one that was drawn."""

    solution: str
    difficulty: Difficulty
    symmetry: str
    state: str
    seed: int
    _position: Position | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        """A line that reads back whole, with its rules."""
        return one_line(self._position) if self._position else self.puzzle


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    symmetry: str = NO_SYMMETRY,
    state: str | None = None,
    size: int = 9,
    rules: RuleNames = (),
    timeout: float | None = DEFAULT_TIMEOUT,
) -> list[GenerateResult]:
    """`count` unique puzzles. Raises `LimitError` if one takes longer than `timeout` to find."""
    count = require_positive("count", count)
    ruleset = ruleset_to_order(size, rules)
    return list(islice(puzzles(ruleset, seed, difficulty, symmetry, state, timeout), count))


def ruleset_to_order(size: int, rules: RuleNames) -> Ruleset:
    try:
        return Ruleset(usual_shape(size)).with_rules(rules)
    except InputError as error:
        raise UsageError(error.cause) from None


def puzzles(
    ruleset: Ruleset,
    seed: int | None,
    difficulty: str | None,
    symmetry: str,
    state: str | None,
    timeout: float | None,
) -> Iterator[GenerateResult]:
    """An endless stream of puzzles that meet the request."""
    if difficulty is not None:
        require_choice("difficulty", difficulty, DIFFICULTIES)
    if state is not None:
        require_choice("state", state, STATES)
    if state == "locked" and difficulty not in (None, "difficult"):
        raise UsageError(f"a locked puzzle is always difficult, so none is {difficulty}")
    request = Request(ruleset, difficulty, orbits(symmetry, ruleset.shape.size), state)
    seed = random.randrange(10**9) if seed is None else seed
    # Seeding with the number itself would treat -1 like 1.
    rng = random.Random(str(seed))
    while True:
        try:
            position, solution = find_puzzle(request, rng, Deadline(timeout))
        except LimitError:
            raise LimitError(
                f"gave up: no such puzzle was found in {timeout:g} seconds; "
                "ask for less, or allow a longer --timeout"
            ) from None
        yield GenerateResult(
            **origin(position),
            solution=solution,
            difficulty=difficulty_of(position),
            symmetry=symmetry_of(position.givens),
            state=state_of(position, "unique"),
            seed=seed,
            _position=position,
        )
