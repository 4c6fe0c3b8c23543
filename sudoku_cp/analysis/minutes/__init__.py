"""How long a typical player takes over a classic puzzle, and where the time goes.

A fill takes long where there is much to look at and little to find. docs/books.md gives the model.
"""

from dataclasses import dataclass
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from sudoku_cp.analysis.minutes.players import mean_looks
from sudoku_cp.equivalence import transform_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.techniques.ladder import ladder_for
from sudoku_cp.techniques.state import State

# The stretch that is named is the shortest with this share of the time.
_SHARE_OF_STRETCH = 1 / 3
_RATING_BEYOND_THE_LADDER = 10.0


class Pace(NamedTuple):
    """The model's parameters. All but `slack` are in seconds."""

    per_fill: float
    per_look: float
    per_lock: float
    slack: float


# scripts/fit_minutes.py prints this line.
FITTED = Pace(per_fill=1.74, per_look=0.248, per_lock=0.857, slack=1.0)


class Effort(NamedTuple):
    """What one fill takes. `lock` is the rating of the hardest key it needs, times the blanks."""

    looks: float
    lock: float

    def seconds(self, pace: Pace) -> float:
        return pace.per_fill + pace.per_look * self.looks + pace.per_lock * self.lock


@dataclass(frozen=True)
class Stretch:
    """The fills from the `first` to the `last`, counted from 1, and the time that they take."""

    first: int
    last: int
    minutes: float


class Timing(NamedTuple):
    """Both are None under other rules than classic ones, for which there are no players' times."""

    minutes: float | None = None
    slowest: Stretch | None = None


def timing_of(position: Position, solution: int, deadline: Deadline) -> Timing:
    """For a unique position and the board of its solution."""
    if not position.ruleset.is_classic:
        return Timing()
    efforts = efforts_of(position, solution, FITTED.slack, deadline)
    clock = [0.0, *accumulate(effort.seconds(FITTED) / 60 for effort in efforts)]
    return Timing(round(clock[-1], 2), _slowest(clock))


def efforts_of(position: Position, solution: int, slack: float, deadline: Deadline) -> list[Effort]:
    """The players get the canonical form, so that equivalent puzzles take the same time."""
    shape = position.shape
    if not position.banned:
        move = transform_of(Position(position.digits)).apply
        position = Position(move(position.digits))
        solution = shape.board_of(move(shape.grid_of(solution)))
    state, efforts = State.of(position), []
    while state.undecided:
        rating, state = _unlock(state, solution, deadline)
        first, *others = mean_looks(state.undecided, slack)
        efforts.append(Effort(first, rating * (shape.area - state.placed.bit_count())))
        efforts += [Effort(looks, 0) for looks in others]
        state = state.settle()
    return efforts


def _unlock(state: State, solution: int, deadline: Deadline) -> tuple[float, State]:
    """The highest rung that it takes to come to a fill, or 0, and the state in which that shows."""
    hardest = 0.0
    while state.settle().placed == state.placed:
        deadline.check()
        for rung in ladder_for(state.tables):
            if targets := rung.targets(state):
                rating = rung.rating
                break
        else:
            cells = filter(None, (state.undecided & mask for mask in state.tables.shape.cell_masks))
            rating, targets = _RATING_BEYOND_THE_LADDER, min(cells, key=int.bit_count) & ~solution
        hardest, state = max(hardest, rating), state.strike(targets)
    return hardest, state


def _slowest(clock: list[float]) -> Stretch | None:
    """`clock` is the time at the start, and after each fill. A full grid has no stretch."""
    for length in range(1, len(clock)):
        times = list(map(sub, clock[length:], clock))
        if (most := max(times)) >= clock[-1] * _SHARE_OF_STRETCH:
            start = times.index(most)
            return Stretch(start + 1, start + length, round(most, 2))
    return None
