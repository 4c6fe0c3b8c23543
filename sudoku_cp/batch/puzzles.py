"""A chunk's records side by side, as arrays."""

from dataclasses import replace

import numpy as np

from sudoku_cp.analysis.bulk import position_from
from sudoku_cp.arrays import GridArray, grid_array
from sudoku_cp.batch.chunks import size_of
from sudoku_cp.batch.plain import PlainRows
from sudoku_cp.batch.records import Part
from sudoku_cp.errors import InputError
from sudoku_cp.model.position import Position

# It stands in the row of an unreadable record. A solver refutes it at once.
_NO_PUZZLE = grid_array(["1" * 81])


class Puzzles:
    """Zeros stand for a missing line number, answer key or name."""

    def __init__(self, parts: list[Part], givens_only: bool) -> None:
        # By row, what came through the general reader. Its keys and names are not in the arrays.
        self.positions: dict[int, Position] = {}
        self.errors: dict[int, str] = {}
        self.size = sum(map(size_of, parts))
        self.lines = np.zeros(self.size, np.int64)
        runs: dict[int, PlainRows] = {}
        givens, row = [], 0
        for part in parts:
            if isinstance(part, PlainRows):
                self.lines[row : row + part.size] = np.arange(part.size) + part.first_line
                runs[row] = part
                givens.append(part.grids)
            elif isinstance(part, InputError):
                self.lines[row], self.errors[row] = part.line or 0, part.cause
                givens.append(_NO_PUZZLE)
            else:
                self.lines[row] = part.line or 0
                self.positions[row] = part.without_work() if givens_only else part
                givens.append(grid_array([part.givens]))
            row += size_of(part)
        self.givens = givens[0] if len(givens) == 1 else np.concatenate(givens)
        self.keys = _laid_out(self.size, {row: run.keys for row, run in runs.items()})
        self.names = _laid_out(self.size, {row: run.names for row, run in runs.items()})
        self.is_readable = np.ones(self.size, bool)
        self.is_readable[list(self.errors)] = False

    def position(self, row: int) -> Position:
        if row in self.positions:
            return self.positions[row]
        key = self.keys[row].tobytes().decode() or None
        return replace(position_from(self.givens[row]), answer_key=key)

    def beyond_givens(self) -> dict[int, Position]:
        """The positions that have entries or struck candidates."""
        return {row: each for row, each in self.positions.items() if each.has_work or each.banned}


def _laid_out(size: int, by_first_row: dict[int, GridArray]) -> GridArray:
    """One array with these in their places, and zeros around them."""
    if len(by_first_row.get(0, ())) == size:
        return by_first_row[0]
    width = max((array.shape[1] for array in by_first_row.values()), default=0)
    whole = np.zeros((size, width), np.uint8)
    for row, array in by_first_row.items():
        whole[row : row + len(array), : array.shape[1]] = array
    return whole
