"""New unique puzzles.

Solvers are only ever asked whether a grid is unique, so a seed gives the same puzzles with or
without the kernel.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement
from sudoku_cp.analysis.diagnosis import state_of
from sudoku_cp.analysis.rate import difficulty_of
from sudoku_cp.api.results import Result, origin
from sudoku_cp.board.candidates import FULL_BOARD, bits_of, cells_in, grid_of
from sudoku_cp.board.cells import BLANK, CELLS
from sudoku_cp.errors import LimitError, UsageError
from sudoku_cp.geometry.symmetry import NO_SYMMETRY, orbits, symmetry_of
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_choice, require_positive
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver
from sudoku_cp.techniques.rating import DIFFICULTIES, Difficulty
from sudoku_cp.techniques.stages import available_fills
from sudoku_cp.techniques.state import State

STATES = ("jammed", "locked")
# A jam with fewer blanks than this is spotted at a glance.
_FEWEST_BLANKS = 25
_NEIGHBOURS = 30


@dataclass(frozen=True, kw_only=True)
class GenerateResult(Result):
    """`seed` is the one that was given, or the one that was drawn."""

    solution: str
    difficulty: Difficulty
    symmetry: str
    state: str
    seed: int

    def __str__(self) -> str:
        return self.puzzle


class _Request(NamedTuple):
    difficulty: str | None
    orbits: list[tuple[int, ...]]
    state: str | None

    def is_met_by(self, position: Position) -> bool:
        return (self.state is None or state_of(position, "unique") == self.state) and (
            self.difficulty is None or difficulty_of(position) == self.difficulty
        )

    def is_too_hard(self, position: Position) -> bool:
        if self.difficulty in (None, "difficult"):
            return False
        return difficulty_of(position) not in ("easy", self.difficulty)


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    symmetry: str = NO_SYMMETRY,
    state: str | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> list[GenerateResult]:
    """`count` unique puzzles. Raises `LimitError` if one takes longer than `timeout` to find."""
    count = require_positive("count", count)
    return list(islice(puzzles(seed, difficulty, symmetry, state, timeout), count))


def puzzles(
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
    request = _Request(difficulty, orbits(symmetry), state)
    seed = random.randrange(10**9) if seed is None else seed
    # Seeding with the number itself would treat -1 like 1.
    rng = random.Random(str(seed))
    while True:
        try:
            position, solution = _search(request, rng, Deadline(timeout))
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
        )


def _search(request: _Request, rng: random.Random, deadline: Deadline) -> tuple[Position, str]:
    while True:
        solution = _full_grid(rng)
        for puzzle in _sparse_puzzles(solution, request, rng, deadline):
            offers = [puzzle] if request.state is None else _on_the_way(puzzle, solution, request)
            if matches := [offer for offer in offers if request.is_met_by(offer)]:
                position = rng.choice(matches)
                if checked_solutions(position, "sat", deadline).solutions != [solution]:
                    raise disagreement("sat does not find a generated puzzle unique", position)
                return position, solution


def _sparse_puzzles(
    solution: str, request: _Request, rng: random.Random, deadline: Deadline
) -> Iterator[Position]:
    """A puzzle with no orbit to spare. Then, for a jam or a lock, neighbours with fewer fills.

    With a symmetry those states are rare, so drawing puzzles afresh would take long.
    """
    kept, fewest_fills = bits_of(CELLS), 81
    for _ in range(1 if request.state is None else _NEIGHBOURS):
        restored = bits_of(cell for orbit in rng.sample(request.orbits, 4) for cell in orbit)
        cells = _dig(solution, kept | restored, request, rng, deadline)
        puzzle = _keeping(solution, cells)
        fills = len(available_fills(State.of(puzzle)) or ())
        if fills <= fewest_fills and cells != kept:
            kept, fewest_fills = cells, fills
            yield puzzle


def _full_grid(rng: random.Random) -> str:
    state = State(FULL_BOARD, 0)
    while state.undecided:
        if choice := state.undecided & 1 << rng.randrange(729):
            state = state.fill(choice).settle()
        if not state.board:
            state = State(FULL_BOARD, 0)
    return grid_of(state.placed)


def _keeping(solution: str, cells: int) -> Position:
    kept = zip(solution, reversed(f"{cells:081b}"), strict=True)
    return Position("".join([digit if bit == "1" else BLANK for digit, bit in kept]))


def _dig(
    solution: str, kept: int, request: _Request, rng: random.Random, deadline: Deadline
) -> int:
    """Blank each orbit in turn, where that leaves the puzzle unique and easy enough."""
    solver = get_solver("kernel")
    filled = [cells for cells in map(bits_of, request.orbits) if cells & kept]
    for cells in rng.sample(filled, len(filled)):
        sparser = _keeping(solution, kept ^ cells)
        if solver.count(sparser, 2, deadline) == 1 and not request.is_too_hard(sparser):
            kept ^= cells
    return kept


def _on_the_way(puzzle: Position, solution: str, request: _Request) -> list[Position]:
    """The grid at each stage of the solve, filled out to its symmetry."""
    state, offers = State.of(puzzle), []
    while state.placed.bit_count() <= 81 - _FEWEST_BLANKS:
        filled = cells_in(state.placed)
        whole = sum(cells for cells in map(bits_of, request.orbits) if cells & filled)
        if whole.bit_count() <= 81 - _FEWEST_BLANKS:
            offers.append(_keeping(solution, whole))
        if not (fills := available_fills(state)):
            break
        state = state.fill(bits_of(fill.candidate for fill in fills))
    return offers
