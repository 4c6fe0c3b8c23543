"""A parity line."""

from functools import cached_property

from sudoku_cp.constraints.cycling import Cycling
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.groups import remainders
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.spoken import of_a_line


class ParityLine(Cycling):
    kind = "parity-line"
    meaning = "odd and even digits take turns along a parity line"
    look = Line("red", "dash-dot")
    topics = (
        of_a_line(
            kind,
            "line alternate parity, alternate parity line, adjacent line distinct parity",
            "between pair",
            name="parity",
            grouping="strokes",
        ),
    )

    @cached_property
    def cycle(self) -> NumberLists:
        return remainders(self.shape, 2)
