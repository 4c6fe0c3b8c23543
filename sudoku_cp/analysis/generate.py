"""New unique puzzles.

Solvers are only ever asked how many solutions a grid has, so a seed gives the same puzzles with or
without the kernel.
"""

import random
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement
from sudoku_cp.analysis.diagnosis import state_of
from sudoku_cp.analysis.rate import difficulty_of
from sudoku_cp.errors import UsageError
from sudoku_cp.geometry.cells import BLANK, Cell, bits_of, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers import get_solver
from sudoku_cp.techniques.quick import quick_solve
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


def find_puzzle(request: Request, rng: random.Random, deadline: Deadline) -> tuple[Position, str]:
    while True:
        solution = _full_grid(request.ruleset, rng, deadline)
        for puzzle in _sparse_puzzles(solution, request, rng, deadline):
            offers = [puzzle] if request.state is None else _on_the_way(puzzle, solution, request)
            if matches := [offer for offer in offers if request.is_met_by(offer)]:
                position = rng.choice(matches)
                if checked_solutions(position, "sat", deadline).solutions != [solution]:
                    raise disagreement("sat does not find a generated puzzle unique", position)
                return position, solution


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
        puzzle = _keeping(request.ruleset, solution, cells)
        fills = len(available_fills(State.of(puzzle)) or ())
        if fills <= fewest_fills and cells != kept:
            kept, fewest_fills = cells, fills
            yield puzzle


def _full_grid(ruleset: Ruleset, rng: random.Random, deadline: Deadline) -> str:
    if not ruleset.is_classic:
        return _guided_grid(ruleset, rng, deadline)
    shape = ruleset.shape
    state = empty = State(ruleset.tables, shape.full_board, 0)
    while state.undecided:
        if choice := state.undecided & 1 << rng.randrange(shape.size * shape.area):
            state = state.fill(choice).settle()
        if not state.board:
            state = empty
    return shape.grid_of(state.placed)


def _guided_grid(ruleset: Ruleset, rng: random.Random, deadline: Deadline) -> str:
    """Under other rules blind choices almost never finish, so the solver vouches for each.

    Going row by row keeps those questions easy, where scattered digits make the hardest.
    """
    shape, solver = ruleset.shape, get_solver("sat", ruleset)
    position = Position(shape.empty_grid, ruleset=ruleset)
    state, known = State.of(position), 0
    for mask in shape.cell_masks:
        options = each_candidate(state.board & mask)
        for option in rng.sample(options, len(options)):
            if not known >> option & 1:
                trial = with_clues(position, state.placed | 1 << option)
                known = shape.union_of(solver.find(trial, 1, deadline)) or known
            if known >> option & 1:
                state = state.fill(1 << option).settle()
                break
        else:
            raise UsageError(f"no grid of size {shape.size} keeps these rules")
    return shape.grid_of(state.placed)


def _keeping(ruleset: Ruleset, solution: str, cells: int) -> Position:
    kept = zip(solution, reversed(f"{cells:0{len(solution)}b}"), strict=True)
    givens = "".join([digit if bit == "1" else BLANK for digit, bit in kept])
    return Position(givens, ruleset=ruleset)


def _is_sound(puzzle: Position, deadline: Deadline) -> bool:
    """Whether it is unique. Under other rules, fills and confinement must also finish it: dug to
    the last clue, such a puzzle is slow to prove and beyond any player."""
    if puzzle.ruleset.is_classic:
        return get_solver("kernel", puzzle.ruleset).count(puzzle, 2, deadline) == 1
    deadline.check()
    return not quick_solve(State.of(puzzle)).undecided


def _dig(solution: str, kept: int, request: Request, rng: random.Random, deadline: Deadline) -> int:
    """Blank each orbit in turn, where that leaves the puzzle sound and easy enough."""
    filled = [cells for cells in map(bits_of, request.orbits) if cells & kept]
    for cells in rng.sample(filled, len(filled)):
        sparser = _keeping(request.ruleset, solution, kept ^ cells)
        if _is_sound(sparser, deadline) and not request.is_too_hard(sparser):
            kept ^= cells
    return kept


def _on_the_way(puzzle: Position, solution: str, request: Request) -> list[Position]:
    """The grid at each stage of the solve, filled out to its symmetry."""
    shape, state, offers = puzzle.shape, State.of(puzzle), []
    most_filled = int(shape.area * (1 - _LEAST_BLANK))
    while state.placed.bit_count() <= most_filled:
        filled = shape.cells_in(state.placed)
        whole = sum(cells for cells in map(bits_of, request.orbits) if cells & filled)
        if whole.bit_count() <= most_filled:
            offers.append(_keeping(request.ruleset, solution, whole))
        if not (fills := available_fills(state)):
            break
        state = state.fill(bits_of(fill.candidate for fill in fills))
    return offers
