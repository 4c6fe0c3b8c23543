"""An X-sum clue."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from sudoku_cp.constraints.automaton import Layers, unrolled
from sudoku_cp.constraints.base import NoRepeats
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.outside import Outside
from sudoku_cp.constraints.relations import digit_sets
from sudoku_cp.constraints.spoken import of_an_outside_clue
from sudoku_cp.geometry.shape import Shape

# Knowing which digits are taken makes for better steps, but a larger grid has too many such sets.
_MOST_REMEMBERED = 10
_ADDED = frozenset([0])


@dataclass(frozen=True)
class XSum(Outside):
    shape: Shape

    kind = "x-sum"
    noun = "X-sum"
    meaning = (
        "a number in a circle outside the grid is the sum of the first X digits of its row or "
        "column, where X is the first digit"
    )
    look = OutsideClue("circle")
    fpuzzles = (FPuzzles("xsum", "outside", value="value", add_on="X Sum"),)
    iss = (Iss("XSum", "ends"),)
    sudoku_maker = (SudokuMaker(502, "outside", value="value"),)
    topics = (
        of_an_outside_clue(
            kind, "sum first x x first|adjacent", "joined", name="xsum", clue="value"
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        added = digits[: digits[0]]
        blanks, left = added.count(0), self.value - sum(added)
        if self.shape.size <= _MOST_REMEMBERED and not NoRepeats.holds(added):
            return False
        return not added or blanks <= left <= blanks * len(digits)

    def gist(self, digits: Sequence[int]) -> Hashable:
        if len(digits) >= digits[0]:
            return ()
        return digits[0], frozenset(digits) if self.shape.size <= _MOST_REMEMBERED else sum(digits)

    def layers(self, size: int, length: int) -> Layers | None:
        if size > _MOST_REMEMBERED:
            return None
        return unrolled(size, length, (self.value, size), _step, _ADDED.__eq__)

    def flaw(self, shape: Shape) -> str | None:
        most = sum(shape.digits)
        return None if 0 < self.value <= most else f"must be from 1 to {most}"


def _step(state: tuple[int, int] | frozenset[int], digit: int) -> frozenset[int] | None:
    """After the first digit, the state is the sets of digits that could complete the sum."""
    if state == _ADDED:
        return _ADDED
    sets = digit_sets(digit, state[0], 1, state[1]) if isinstance(state, tuple) else state
    return frozenset([each ^ 1 << digit for each in sets if each >> digit & 1]) or None
