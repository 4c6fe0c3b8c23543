"""A nabner line: a renban line turned round."""

from collections.abc import Sequence
from itertools import combinations

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.foreign import FPuzzles, Setting
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.shape import Shape


def _perhaps_a_loop(setting: Setting, cells: Cells) -> list[Constraint]:
    return [Nabner(tuple(dict.fromkeys(cells)))]


class Nabner(Marked):
    kind = "nabner"
    noun = "nabner line"
    meaning = "no two digits anywhere on a nabner line are equal or consecutive"
    look = Line("yellow", "hollow dashed")
    fpuzzles = (FPuzzles("nabner", "lines", add_on="Nabner", make=_perhaps_a_loop),)
    topics = (
        of_a_line(
            kind,
            "line distinct not consecutive, pair line distinct or consecutive",
            name="nabner",
            repeats=False,
            grouping="networks",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(combinations(self.cells, 2))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or abs(digits[0] - digits[1]) > 1

    def flaw(self, shape: Shape) -> str | None:
        most = (shape.size + 1) // 2
        return f"is impossible: at most {most} digits fit one" if len(self.cells) > most else None
