"""A chunk's records side by side, as arrays."""

from dataclasses import replace

import numpy as np

from sudoku_cp.analysis.counting import GridArray, grid_array, position_from
from sudoku_cp.board.cells import BLANK
from sudoku_cp.board.position import Position
from sudoku_cp.errors import InputError
from sudoku_cp.runs.chunks import size_of
from sudoku_cp.runs.options import Options
from sudoku_cp.runs.plain import PlainRows
from sudoku_cp.runs.reading import Part


class Puzzles:
    """Zeros stand for a missing line number, answer key or name."""

    def __init__(self, parts: list[Part], options: Options) -> None:
        self.size = size = sum(map(size_of, parts))
        runs = [part for part in parts if isinstance(part, PlainRows)]
        needs_keys = options.wants("key_matches")
        self.lines = np.zeros(size, np.int64)
        self.givens = np.empty((size, 81), np.uint8)
        self.keys = _zeros_to_fit(size, [run.keys for run in runs if needs_keys])
        self.names = _zeros_to_fit(size, [run.names for run in runs])
        # By row, what came through the general reader. Its keys and names are not in the arrays.
        self.positions: dict[int, Position] = {}
        self.errors: dict[int, str] = {}
        row = 0
        for part in parts:
            if isinstance(part, PlainRows):
                self._put_run(slice(row, row + part.size), part)
            elif isinstance(part, InputError):
                self.lines[row], self.errors[row] = part.line or 0, part.cause
                self.givens[row] = ord(BLANK)
            else:
                self.lines[row], self.givens[row] = part.line or 0, grid_array([part.givens])
                self.positions[row] = part.without_work() if options.givens_only else part
            row += size_of(part)
        self.is_readable = np.ones(size, bool)
        self.is_readable[list(self.errors)] = False
        if (is_zero := self.givens == ord("0")).any():
            self.givens -= is_zero.view(np.uint8) * np.uint8(ord("0") - ord(BLANK))

    def _put_run(self, rows: slice, run: PlainRows) -> None:
        self.lines[rows] = np.arange(run.first_line, run.first_line + run.size)
        self.givens[rows] = run.grids
        if self.keys.size:
            self.keys[rows] = run.keys
        self.names[rows, : run.names.shape[1]] = run.names

    def position(self, row: int) -> Position:
        if row in self.positions:
            return self.positions[row]
        key = self.keys[row].tobytes().decode() or None
        return replace(position_from(self.givens[row]), answer_key=key)

    def beyond_givens(self) -> dict[int, Position]:
        """The positions that have entries or struck candidates."""
        return {row: each for row, each in self.positions.items() if each.has_work or each.banned}


def _zeros_to_fit(size: int, arrays: list[GridArray]) -> GridArray:
    return np.zeros((size, max((array.shape[1] for array in arrays), default=0)), np.uint8)
