"""A zipper line."""

from collections.abc import Iterable
from itertools import combinations

from sudoku_cp.constraints.balanced import Balanced
from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.foreign import FPuzzles, Iss
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.spoken import of_a_line


class Zipper(Balanced):
    kind = "zipper"
    noun = "zipper line"
    meaning = (
        "digits equally far from the middle of a zipper line make one sum, "
        "which is the middle digit if there is one"
    )
    look = Line("lilac", "ticked")
    fpuzzles = (FPuzzles("zipperline", "lines", add_on="Zipper Line"),)
    iss = (Iss("Zipper", "cells"),)
    topics = (
        of_a_line(
            kind,
            """mirrored line sum middle, line mirrored sum middle, mirrored zipper sum,
            line middle sum other pair""",
            "pair joined circle same position",
            name="zipper",
        ),
    )

    def balances(self) -> Iterable[tuple[Cells, Cells]]:
        half, has_middle = divmod(len(self.cells), 2)
        pairs = [(self.cells[far], self.cells[~far]) for far in range(half)]
        if has_middle:
            return [(pair, (self.cells[half],)) for pair in pairs]
        return combinations(pairs, 2)
