"""Classic puzzles drawn at random. What a seed gives here is promised never to change.

Solvers are only ever asked how many solutions a grid has, so a seed gives the same puzzles with or
without the kernel.
"""

import random
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement
from sudoku_cp.analysis.diagnosis import state_of
from sudoku_cp.analysis.generate.grids import full_grid, keeping
from sudoku_cp.analysis.rate import difficulty_of
from sudoku_cp.geometry.cells import Cell, bits_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers import get_solver
from sudoku_cp.techniques.stages import available_fills
from sudoku_cp.techniques.state import State

# A jam with less of the grid blank than this is spotted at a glance.
_LEAST_BLANK = Fraction(25, 81)
_NEIGHBOURS = 30


class Request(NamedTuple):
    ruleset: Ruleset
    difficulty: str | None
    orbits: list[tuple[Cell, ...]]
    state: str | None

    def is_met_by(self, position: Position) -> bool:
        return (self.state is None or state_of(position, "unique") == self.state) and (
            self.difficulty is None or difficulty_of(position) == self.difficulty
        )

    def is_too_hard(self, position: Position) -> bool:
        if self.difficulty in (None, "difficult"):
            return False
        return difficulty_of(position) not in ("easy", self.difficulty)


def draw_puzzle(request: Request, rng: random.Random, deadline: Deadline) -> Position:
    while True:
        solution = full_grid(request.ruleset, rng, deadline)
        for puzzle in _sparse_puzzles(solution, request, rng, deadline):
            offers = [puzzle] if request.state is None else on_the_way(puzzle, solution, request)
            if matches := [offer for offer in offers if request.is_met_by(offer)]:
                return rng.choice(matches)


def confirmed_solution(puzzle: Position, deadline: Deadline) -> str:
    """The one solution of a new puzzle, from an engine that had no part in making it."""
    solutions = checked_solutions(puzzle, "sat", deadline).solutions
    if len(solutions) != 1:
        raise disagreement("sat does not find a generated puzzle unique", puzzle)
    return solutions[0]


def _sparse_puzzles(
    solution: str, request: Request, rng: random.Random, deadline: Deadline
) -> Iterator[Position]:
    """A puzzle with no orbit to spare. Then, for a jam or a lock, neighbours with fewer fills.

    With a symmetry those states are rare, so drawing puzzles afresh would take long.
    """
    kept, fewest_fills = request.ruleset.shape.one_plane, request.ruleset.shape.area
    for _ in range(1 if request.state is None else _NEIGHBOURS):
        restored = bits_of(cell for orbit in rng.sample(request.orbits, 4) for cell in orbit)
        cells = _dig(solution, kept | restored, request, rng, deadline)
        puzzle = keeping(request.ruleset, solution, cells)
        fills = len(available_fills(State.of(puzzle)) or ())
        if fills <= fewest_fills and cells != kept:
            kept, fewest_fills = cells, fills
            yield puzzle


def _dig(solution: str, kept: int, request: Request, rng: random.Random, deadline: Deadline) -> int:
    """Blank each orbit in turn, where that leaves the puzzle unique and easy enough."""
    filled = [cells for cells in map(bits_of, request.orbits) if cells & kept]
    solver = get_solver("kernel", request.ruleset)
    for cells in rng.sample(filled, len(filled)):
        sparser = keeping(request.ruleset, solution, kept ^ cells)
        if solver.count(sparser, 2, deadline) == 1 and not request.is_too_hard(sparser):
            kept ^= cells
    return kept


def on_the_way(puzzle: Position, solution: str, request: Request) -> list[Position]:
    """The grid at each stage of the solve, filled out to its symmetry."""
    shape, state, offers = puzzle.shape, State.of(puzzle), []
    most_filled = int(shape.area * (1 - _LEAST_BLANK))
    while state.placed.bit_count() <= most_filled:
        filled = shape.cells_in(state.placed)
        whole = sum(cells for cells in map(bits_of, request.orbits) if cells & filled)
        if whole.bit_count() <= most_filled:
            offers.append(keeping(request.ruleset, solution, whole))
        if not (fills := available_fills(state)):
            break
        state = state.fill(bits_of(fill.candidate for fill in fills))
    return offers
