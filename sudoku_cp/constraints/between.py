"""A between line."""

from collections.abc import Hashable, Sequence

from sudoku_cp.constraints.base import Cells, Constraint, Tie, same_digit, tie_where
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Within
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


def _drawn(setting: Setting, cells: Cells) -> list[Constraint]:
    """A line may cross itself. One with nothing between its circles says nothing."""
    inside = dict.fromkeys(cells[1:-1])
    return [Between((cells[0], *inside, cells[-1]))] if inside else []


class Between(Marked):
    """Its cells include the circles at both ends."""

    kind = "between"
    noun = "between line"
    meaning = "the digits on a between line lie strictly between those in its two circles"
    look = Line("lilac", "thin", "circles")
    fpuzzles = (FPuzzles("betweenline", "lines", make=_drawn),)
    iss = (Iss("Between", "cells", make=_drawn),)
    fewest_cells = 3
    sudoku_maker = (SudokuMaker(403, "lines", make=_drawn),)
    topics = (
        of_a_line(
            kind,
            """line between circle|end|bulb, line greater than 1 circle|end less than other,
            line greater than less circle|end less than greater""",
            "pair joined exclusive thermo",
            asides="""line anyorder, line optional increase, optional increase line,
            circle not segment line, line distinct either circle""",
            name="betweenline",
            drawn="circles-line",
            make=_drawn,
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        first, *inside, last = digits
        inside = [digit for digit in inside if digit]
        if first and last:
            low, high = sorted([first, last])
            return high - low > 1 and all(low < digit < high for digit in inside)
        end = first or last
        return not (end and inside and min(inside) <= end <= max(inside))

    def gist(self, digits: Sequence[int]) -> Hashable:
        return digits[0], min(digits[1:], default=0), max(digits[1:], default=0)

    def ties(self, shape: Shape) -> list[Tie]:
        if len(self.cells) > shape.size:
            return []  # The checker knows so long a scope only as a relation.
        first, *inside, last = self.cells
        to_ends = [(end, cell) for end in (first, last) for cell in inside]
        near = tie_where(shape, [(first, last)], lambda a, b: abs(a - b) < 2)
        return same_digit(shape, to_ends) + near

    def relations(self, shape: Shape) -> list[Within]:
        return [Within(self.cells)]

    def name(self, shape: Shape) -> str:
        first, last = (cell_label(shape, self.cells[end]) for end in (0, -1))
        return f"the between line from {first} to {last}"
