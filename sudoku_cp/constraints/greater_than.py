"""A greater-than sign between two cells."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.looks import Dot
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.spoken import of_an_edge
from sudoku_cp.constraints.thermo import Thermo
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


class GreaterThan(Marked):
    """The first of its two cells holds the greater digit."""

    kind = "greater-than"
    meaning = "a sign between two cells points to the lower digit"
    look = Dot("chevron")
    iss = (Iss("GreaterThan", "neighbours"),)
    topics = (
        of_an_edge(
            kind,
            "inequality point less|lowest, inequality given greater|less",
            "2",
            name="inequality",
            drawn="sign",
        ),
    )

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or digits[0] > digits[1]

    def name(self, shape: Shape) -> str:
        return f"the sign {' > '.join(cell_label(shape, cell) for cell in self.cells)}"

    def flaw(self, shape: Shape) -> str | None:
        return None if len(self.cells) == 2 else "must join two cells"

    def equivalents(self, setting: Setting) -> list[Constraint]:
        return [Thermo(self.cells[::-1])]
