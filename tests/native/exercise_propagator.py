"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import random
import sys
from array import array
from contextlib import suppress

import _native as native

sys.modules["sudoku_cp.solvers.propagator._native"] = native

from sudoku_cp.limits import Deadline  # noqa: E402
from sudoku_cp.solvers.propagator.solver import PropagatorSolver  # noqa: E402
from tests.constraints.examples import EXAMPLE_KINDS, example  # noqa: E402

for kind in EXAMPLE_KINDS:
    PropagatorSolver().count(example(kind, 4, 0, 0), 300, Deadline())

rng = random.Random(0)
for size in [2, 3, 5] * 300 + [16] * 10:
    length, numbers = (size**3 + 63) // 64 * 8, array("i")
    for _ in range(rng.randrange(4)):
        cells = rng.choices(range(size * size + 1), k=rng.choice([1, 2, size, size * size]))
        values = rng.choices([-(2**31), -1, 1, 2, 6, 2**31 - 1], k=rng.choice([0, 2, len(cells)]))
        numbers.extend(
            [rng.randrange(7), len(cells), len(values), rng.randrange(9), *cells, *values]
        )
    rivals = bytes(rng.random() < 0.05 for _ in range(length)) * size**3
    with suppress(ValueError):
        search = native.start(size, b"\xff" * length, rivals, numbers.tobytes())
        native.advance(search, 100_000, 1000)
