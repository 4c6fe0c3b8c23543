"""A slow thermometer."""

from collections.abc import Sequence
from itertools import pairwise

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.foreign import FPuzzles, SudokuMaker
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Path
from sudoku_cp.constraints.spoken import FROM_A_BULB, WRONG_WAY, of_a_line
from sudoku_cp.geometry.shape import Shape


class SlowThermo(Path):
    """Its cells start at the bulb."""

    kind = "slow-thermo"
    noun = "slow thermometer"
    meaning = "digits rise or stay the same along a slow thermometer from its bulb"
    look = Line("navy", "wide hollow", "bulb")
    fpuzzles = (FPuzzles("slowthermometer", "lines", add_on="Slow Thermometer"),)
    sudoku_maker = (SudokuMaker(300, "lines", when={"slow": True}),)
    topics = (
        of_a_line(
            kind,
            "thermo|line nofall, nofall thermo|line",
            f"{FROM_A_BULB} adjacent",
            never=WRONG_WAY,
            name="slow",
            mark="thermo",
            drawn="bulb-line",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        return list(pairwise(self.cells))

    def holds(self, digits: Sequence[int]) -> bool:
        return 0 in digits or digits[0] <= digits[1]
