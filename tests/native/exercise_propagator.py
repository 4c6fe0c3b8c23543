"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import random
import sys
from array import array
from contextlib import suppress

import _native as native

sys.modules["sudoku_cp.solvers.propagator._native"] = native

from sudoku_cp import Position  # noqa: E402
from sudoku_cp.formats import as_position  # noqa: E402
from sudoku_cp.solvers.propagator.solver import started  # noqa: E402
from sudoku_cp.solvers.propagator.spelling import spelt_tables  # noqa: E402
from tests.constraints.examples import EXAMPLE_KINDS, example  # noqa: E402

rng = random.Random(0)
for kind in EXAMPLE_KINDS:
    puzzle = example(kind, 4, 0, 0)
    native.advance(started(puzzle), 100_000, 64)
    native.advance(started(puzzle, patience=1), 100_000, 64)
    native.sample(started(puzzle), 10_000)
    # The same with a few numbers spoilt.
    for _ in range(40):
        numbers = array("i", spelt_tables(puzzle.ruleset.tables))
        for place in rng.sample(range(len(numbers) // 3, len(numbers)), rng.choice([1, 2])):
            numbers[place] = rng.choice([-(2**31), -1, 0, 1, 2, 3, 4, 6, 16, 2**24, 2**31 - 1])
        with suppress(ValueError):
            native.advance(native.start(4, b"\xff" * 8, numbers.tobytes()), 100_000, 1000)

# Enough contradictions that clauses are forgotten, and the largest grid.
for hard in (
    Position("." * 81).with_rules("non-consecutive"),
    as_position(".Shape~16x16.Sandwich~30~R1.Cage~40~R2C1~R2C2~R3C1.Arrow~RgCg~RfCf~ReCe~RdCd"),
):
    search = started(hard)
    for _ in range(5):
        native.advance(search, 4_000_000, 64)
