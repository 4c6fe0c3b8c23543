"""A puzzle together with a player's work on it."""

import re
from dataclasses import dataclass, field, replace

from sudoku_cp.board.candidates import FULL_BOARD, board_of, marks_of, open_candidates
from sudoku_cp.board.cells import BLANK, CELL_NAMES, CELLS, EMPTY_GRID
from sudoku_cp.errors import InputError

_GRID = re.compile(r"[1-9.]{81}")


@dataclass(frozen=True, slots=True)
class Position:
    """A puzzle (`givens`, `excluded`) and a player's work on it (`entries`, `erased`).

    Grids are 81 characters, row by row, with `.` for a blank. `excluded` and `erased` are sets of
    candidates, with bit `81 * (digit - 1) + cell` for each. `excluded` is for a Sukaku or a bare
    pencil-mark grid, where the missing candidates are part of the puzzle. Both keep only the
    candidates that the digits do not rule out anyway.

    The other fields say where the position came from, and take no part in comparisons.
    """

    givens: str
    entries: str = EMPTY_GRID
    erased: int = 0
    excluded: int = 0
    answer_key: str | None = field(default=None, compare=False, kw_only=True)
    name: str | None = field(default=None, compare=False, kw_only=True)
    source: str | None = field(default=None, compare=False, kw_only=True)
    line: int | None = field(default=None, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        self._require_grid("givens", self.givens)
        if self.answer_key is not None:
            self._require_grid("answer key", self.answer_key)
        if self.entries != EMPTY_GRID:
            self._require_grid("entries", self.entries)
            for cell in CELLS:
                if self.entries[cell] != BLANK != self.givens[cell]:
                    raise self._error(f"{CELL_NAMES[cell]} holds both a given and an entry")
        if not (0 <= self.erased <= FULL_BOARD and 0 <= self.excluded <= FULL_BOARD):
            raise self._error("a set of candidates has at most 729 bits")
        if self.excluded:
            object.__setattr__(self, "excluded", self.excluded & open_candidates(self.givens))
        if self.erased:
            erased = self.erased & open_candidates(self.digits) & ~self.excluded
            object.__setattr__(self, "erased", erased)

    @property
    def digits(self) -> str:
        """The grid as it stands: givens and entries together."""
        if self.entries == EMPTY_GRID:
            return self.givens
        # A blank sorts before every digit.
        return "".join(map(max, self.givens, self.entries))

    @property
    def banned(self) -> int:
        """The candidates that the puzzle or the player has struck."""
        return self.erased | self.excluded

    @property
    def board(self) -> int:
        """The candidates that are left, counting a filled cell's digit as its only one."""
        digits = self.digits
        return (open_candidates(digits) | board_of(digits)) & ~self.banned

    @property
    def candidates(self) -> str:
        """`board` as 729 characters, nine a cell, with `.` where a candidate is gone."""
        return marks_of(self.board)

    @property
    def has_work(self) -> bool:
        return self.entries != EMPTY_GRID or self.erased != 0

    def without_work(self) -> "Position":
        """The puzzle as it was set."""
        return replace(self, entries=EMPTY_GRID, erased=0) if self.has_work else self

    def with_work(self, work: "Position") -> "Position":
        """This puzzle with everything that `work` adds to it taken as the player's."""
        digits = work.digits
        for cell in CELLS:
            if BLANK != self.givens[cell] != digits[cell] != BLANK:
                raise work._error(
                    f"the work has {digits[cell]} in {CELL_NAMES[cell]}, where the puzzle gives "
                    f"{self.givens[cell]}: is it the same puzzle?"
                )
        entries = "".join(digits[cell] if self.givens[cell] == BLANK else BLANK for cell in CELLS)
        return replace(self, entries=entries, erased=work.banned)

    def _require_grid(self, what: str, grid: object) -> None:
        if not (isinstance(grid, str) and _GRID.fullmatch(grid)):
            raise self._error(f"the {what} must be 81 characters, each 1-9 or '.'")

    def _error(self, cause: str) -> InputError:
        return InputError(cause, self.source, self.line)
