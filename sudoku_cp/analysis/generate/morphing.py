"""Searching for digits that suit a pattern of cells, or very few clues, by simulated annealing.

One solution grid seldom holds such a puzzle, so here the clues change, and the solution with them.
A grid is the nearer the fewer candidates the simplest steps leave in it.
"""

import random
from collections.abc import Iterator
from math import exp

from sudoku_cp.analysis.generate.order import Judge
from sudoku_cp.geometry.cells import bits_of, each_candidate, each_cell
from sudoku_cp.model.position import Position
from sudoku_cp.techniques.rating import rate_state
from sudoku_cp.techniques.state import State

_STEPS = 20_000
_HEAT = 8.0
_SIMPLEST = 2.6


class Morpher:
    """Here a puzzle is the board of its clues."""

    def __init__(self, judge: Judge, rng: random.Random) -> None:
        self._judge, self._rng = judge, rng
        self._shape, self._tables = judge.ruleset.shape, judge.ruleset.tables
        self._orbits = list(map(bits_of, judge.order.orbits))
        self._rungs = judge.rungs_to(_SIMPLEST)

    def search(self, start: Position) -> Iterator[Position]:
        """Unique puzzles with as many clues as `start`, which must have a solution."""
        judge, clues = self._judge, self._shape.board_of(start.givens)
        left = self._left_by(clues) or 0
        for _ in range(_STEPS):
            judge.deadline.check()
            changed = self._neighbour(clues)
            now = self._left_by(changed) if changed else None
            if now is None:
                continue
            is_taken = self._rng.random() < exp(min(0, left - now) / _HEAT)
            # Those steps leave much of a hard puzzle, though it may be the very one that is sought.
            if is_taken or judge.lowest > _SIMPLEST:
                puzzle = start.with_givens(self._shape.grid_of(changed))
                count = judge.solver.count(puzzle, 2, judge.deadline)
                if count == 1:
                    clues, left = changed, min(left, now)
                    yield puzzle
                elif count and is_taken:
                    clues, left = changed, now

    def _left_by(self, clues: int) -> int | None:
        """None where those steps find a contradiction."""
        tables = self._tables
        state = State(tables, self._shape.full_board & ~tables.any_rivals(clues), clues)
        _, end = rate_state(state, self._judge.deadline, self._rungs)
        return None if end.broken else end.undecided.bit_count()

    def _neighbour(self, clues: int) -> int:
        """With other digits for a clue or two, or without a pattern, an orbit moved. Or else 0."""
        shape, rng = self._shape, self._rng
        given = shape.cells_in(clues)
        old = new = bits_of(
            rng.sample(each_cell(given), min(given.bit_count(), rng.choice((1, 2))))
        )
        if self._judge.order.pattern is None and rng.random() < 0.7:
            old = next(orbit for orbit in self._orbits if orbit & old)
            free = [o for o in self._orbits if not o & given and o.bit_count() == old.bit_count()]
            new = rng.choice(free or [old])
        kept = clues & ~(old * shape.every_plane)
        state = State(self._tables, shape.full_board & ~self._tables.any_rivals(kept), kept)
        for cell in each_cell(new):
            state = state.settle()
            if not (options := each_candidate(state.board & shape.cell_masks[cell])):
                return 0
            choice = 1 << rng.choice(options)
            kept, state = kept | choice, state.fill(choice)
        return 0 if kept == clues else kept
