"""The checker judges a run of fills alike with its C and without."""

import random

import pytest

from sudoku_cp import Position
from sudoku_cp.analysis.deducing import attempt_solve
from sudoku_cp.limits import Deadline
from sudoku_cp.native import has_native
from sudoku_cp.notation.steps import Fill
from sudoku_cp.proof.checker import BadStepError, StepChecker
from tests.samples import BANANA, STAR

pytestmark = pytest.mark.skipif(not has_native("sudoku_cp.proof"), reason="needs the C")


def judged(position, steps):
    checker = StepChecker(position.ruleset, position.digits, Deadline())
    try:
        checker.accept_all(steps)
    except BadStepError as error:
        return checker.possible, checker.filled, checker.latest, str(error)
    return checker.possible, checker.filled, None, None


def damaged(steps, rng):
    at = rng.choice([at for at, step in enumerate(steps) if isinstance(step, Fill)])
    fill = steps[at]
    others = [
        [],
        [fill, fill],
        [steps[-1], fill],
        [fill._replace(candidate=(fill.candidate + 81 * rng.randint(1, 8)) % 729)],
        [fill._replace(reasons=tuple(rng.sample("BCNR", rng.randint(0, 4))))],
        [fill._replace(reasons=(*fill.reasons, "windoku"))],
    ]
    return [*steps[:at], *rng.choice(others), *steps[at + 1 :]]


@pytest.mark.parametrize("puzzle", [STAR, BANANA])
def test_damaged_solves_get_the_same_verdict(monkeypatch, puzzle):
    position, rng = Position(puzzle.replace("0", ".")), random.Random(0)
    steps = attempt_solve(position, Deadline())[1].transcript.steps()
    solves = [steps, *(damaged(steps, rng) for _ in range(300))]
    with_c = [judged(position, solve) for solve in solves]
    monkeypatch.setenv("SUDOKU_CP_KERNEL", "none")
    assert with_c == [judged(position, solve) for solve in solves]
    assert with_c[0][-1] is None
    assert sum(error is not None for *_, error in with_c) > 200
