"""What is asked of a new puzzle, and how near a grid comes to it."""

from typing import NamedTuple

from sudoku_cp.analysis.diagnosis import state_of
from sudoku_cp.analysis.rate import difficulty_of
from sudoku_cp.geometry.cells import BLANK, Cell
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers import get_solver
from sudoku_cp.techniques.ladder import BEYOND_THE_LADDER, Rung, ladder_for
from sudoku_cp.techniques.rating import FILL_RATINGS, LEVEL_TOPS, Rating, level_of, rate_state
from sudoku_cp.techniques.state import State

# Dug to the last clue, a variant is beyond any player. So unless more is asked, it ends here.
_VARIANT_TOP = 2.8
_NO_TOP = float("inf")


class Order(NamedTuple):
    """`orbits` are the cells that the symmetry joins, and `pattern` is a set of cells.

    With `is_jigsaw`, each puzzle gets regions of its own.
    """

    ruleset: Ruleset
    orbits: list[tuple[Cell, ...]]
    clues: range
    difficulty: str | None = None
    state: str | None = None
    level: int | None = None
    technique: str | None = None
    pattern: int | None = None
    is_jigsaw: bool = False

    def is_too_hard(self, puzzle: Position) -> bool:
        if self.difficulty in (None, "difficult"):
            return False
        return difficulty_of(puzzle) not in ("easy", self.difficulty)

    def accepts(self, rating: Rating) -> bool:
        is_at_level = self.level in (None, level_of(rating.value))
        return is_at_level and self.technique in (None, rating.hardest)


def ratings_under(ruleset: Ruleset) -> list[Rating]:
    """All that a new puzzle can get. Only classic ones are sought beyond the ladder."""
    rungs = [Rating(rung.rating, rung.name) for rung in ladder_for(ruleset.tables)]
    return [*FILL_RATINGS, *rungs, *[Rating(_NO_TOP, BEYOND_THE_LADDER)] * ruleset.is_classic]


class Trial(NamedTuple):
    """How far the rungs that an order allows take a grid.

    It `is_sound` if it is unique and not too hard. It `is_hard_enough` if those rungs include one
    that was ordered, whether or not they finish it.
    """

    is_sound: bool
    is_hard_enough: bool = False
    rating: float = 0.0
    left: int = 0


class Judge:
    """Tries grids against an order, under one ruleset. Any solver leads to the same answers."""

    def __init__(self, order: Order, ruleset: Ruleset, deadline: Deadline) -> None:
        self.order, self.ruleset, self.deadline = order, ruleset, deadline
        self.solver = get_solver("kernel", ruleset)
        wanted = [each.value for each in ratings_under(ruleset) if order.accepts(each)]
        self.lowest, self._top = min(wanted), max(wanted)
        self._is_graded = bool(order.level or order.technique)
        if not (self._is_graded or ruleset.is_classic):
            self._top = _VARIANT_TOP
        self._ladder = self.rungs_to(self._top)

    def rungs_to(self, top: float) -> tuple[Rung, ...]:
        return tuple(rung for rung in ladder_for(self.ruleset.tables) if rung.rating <= top)

    def attempt(self, puzzle: Position) -> Trial:
        self.deadline.check()
        # Counting is far quicker than to fail at the higher rungs.
        if self.ruleset.is_classic or self._top > LEVEL_TOPS[3]:
            if self.solver.count(puzzle, 2, self.deadline) != 1:
                return Trial(is_sound=False)
            if not self._is_graded:
                return Trial(not self.order.is_too_hard(puzzle), is_hard_enough=True)
        ladder = None if self._top == _NO_TOP else self._ladder
        rating, end = rate_state(State.of(puzzle), self.deadline, ladder)
        is_solved = ladder is None or not (end.undecided or end.broken)
        left = 0 if is_solved else end.undecided
        is_sound = is_solved and rating.value <= self._top and not self.order.is_too_hard(puzzle)
        return Trial(is_sound, self.order.accepts(rating), rating.value, left)

    def is_met_by(self, puzzle: Position) -> bool:
        if len(puzzle.givens) - puzzle.givens.count(BLANK) not in self.order.clues:
            return False
        order = self.order
        if order.state and state_of(puzzle, "unique") != order.state:
            return False
        if order.difficulty and difficulty_of(puzzle) != order.difficulty:
            return False
        trial = self.attempt(puzzle)
        return trial.is_sound and trial.is_hard_enough
