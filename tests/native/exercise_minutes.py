"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import random
import sys

import _native as native

from sudoku_cp import Position
from sudoku_cp.techniques.state import State

boards = [State.of(Position(grid)).undecided for grid in sys.stdin.read().split()]
rng = random.Random(0)
noise = [rng.getrandbits(736) & rng.getrandbits(736) for _ in range(100)]
for board in [*boards, *noise, 0, (1 << 736) - 1]:
    assert len(native.total_looks(board.to_bytes(92, "little"), 3, 0.5)) <= 81
