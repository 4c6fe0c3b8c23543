"""A skyscraper clue."""

from collections.abc import Sequence
from itertools import accumulate

from sudoku_cp.constraints.automaton import Layers, unrolled
from sudoku_cp.constraints.base import before_blank
from sudoku_cp.constraints.foreign import FPuzzles, Iss, SudokuMaker
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.outside import Outside
from sudoku_cp.constraints.spoken import of_an_outside_clue


class Skyscraper(Outside):
    kind = "skyscraper"
    noun = "skyscraper clue"
    meaning = (
        "a number in a square outside the grid counts the digits of its row or column "
        "that are higher than all before them"
    )
    look = OutsideClue("square")
    fpuzzles = (FPuzzles("skyscraper", "outside", value="value", add_on="Skyscraper"),)
    iss = (Iss("Skyscraper", "ends"),)
    sudoku_maker = (SudokuMaker(503, "outside", value="value"),)
    topics = (
        of_an_outside_clue(
            kind,
            "outside count|digit see",
            "height hide may less greater small first",
            asides="digit height|skyscraper, height hide 1|height|less",
            name="skyscraper",
            clue="value",
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        start = before_blank(digits)
        tallest, seen = self.gist(start)
        taller = len(digits) - tallest
        # Among N different digits, one is at least N. The highest of all is always seen.
        can_differ = all(top >= count for count, top in enumerate(accumulate(start, max), 1))
        return can_differ and seen + (taller > 0) <= self.value <= seen + taller

    def gist(self, digits: Sequence[int]) -> tuple[int, int]:
        return max(digits, default=0), len(set(accumulate(digits, max)))

    def layers(self, size: int, length: int) -> Layers:
        return unrolled(
            size, length, (0, 0, self.value), _step, lambda state: state[1:] == (size, 0)
        )


def _step(state: tuple[int, int, int], digit: int) -> tuple[int, int, int] | None:
    """The state is how many digits there were, the tallest, and how many are still to be seen."""
    count, tallest, unseen = state
    tallest, unseen = max(tallest, digit), unseen - (digit > tallest)
    return (count + 1, tallest, unseen) if count < tallest and unseen >= 0 else None
