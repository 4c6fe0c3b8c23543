"""A numbered room."""

from sudoku_cp.constraints.foreign import Iss, SudokuMaker
from sudoku_cp.constraints.looks import OutsideClue
from sudoku_cp.constraints.outside import Outside
from sudoku_cp.constraints.pointing import Pointing
from sudoku_cp.constraints.spoken import of_an_outside_clue


class NumberedRoom(Outside, Pointing):
    kind = "numbered-room"
    meaning = (
        "a number in a diamond outside the grid is the Nth digit of its row or column, "
        "where N is the first digit"
    )
    look = OutsideClue("diamond")
    iss = (Iss("NumberedRoom", "ends"),)
    sudoku_maker = (SudokuMaker(504, "outside", value="value"),)
    topics = (
        of_an_outside_clue(
            kind,
            "outside xth x first|adjacent",
            "position count same",
            name="numberedroom",
            clue="value",
        ),
    )

    @property
    def pointer(self) -> tuple[int, int]:
        return 1, self.value
