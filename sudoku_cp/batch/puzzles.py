"""A chunk's records side by side, as arrays."""

from functools import cached_property

import numpy as np

from sudoku_cp.analysis.bulk import NO_PUZZLE, is_bare, position_from
from sudoku_cp.api.inputs import as_judged
from sudoku_cp.arrays import TextArray, grid_array, text_of
from sudoku_cp.batch.values import Texts
from sudoku_cp.errors import InputError
from sudoku_cp.formats.runs import Part, Run, size_of
from sudoku_cp.model.position import Position
from sudoku_cp.words.headings import caveats


class Puzzles:
    """`givens` are those of the classic puzzles, and `NO_PUZZLE` in all other rows.

    Zeros stand for a missing line number or answer key.
    """

    def __init__(self, parts: list[Part], *, with_work: bool = False) -> None:
        # By row, what came through the ordinary reader. Its keys and names are not in the arrays.
        self.positions: dict[int, Position] = {}
        self.games: dict[int, Position] = {}  # Those with a player's work, as they were read.
        self.errors: dict[int, InputError] = {}
        self.warnings: dict[int, str] = {}
        self.size = sum(map(size_of, parts))
        self.lines = np.zeros(self.size, np.int64)
        self._runs: dict[int, Run] = {}
        row = 0
        for part in parts:
            if isinstance(part, Run):
                self._runs[row], self.lines[row : row + part.size] = part, part.lines
            elif isinstance(part, InputError):
                self.lines[row], self.errors[row] = part.line or 0, part
            else:
                self.lines[row], self.positions[row] = part.line or 0, as_judged(part, with_work)
                self.games |= {row: part} if part.has_work else {}
                self.warnings |= {row: warning} if (warning := "; ".join(caveats(part))) else {}
            row += size_of(part)
        # The positions that a grid does not capture, and those among them under other rules.
        self.beyond = {row: each for row, each in self.positions.items() if not is_bare(each)}
        self.variants = {
            row: each for row, each in self.beyond.items() if not each.ruleset.is_classic
        }
        self.is_readable = np.ones(self.size, bool)
        self.is_readable[list(self.errors)] = False
        self.is_classic = self.is_readable.copy()
        self.is_classic[list(self.variants)] = False
        self.givens = self._laid_out({row: run.grids for row, run in self._runs.items()}, 81)
        if others := [*self.positions, *self.errors]:
            grids = [
                self.positions[row].givens if self.is_classic[row] else NO_PUZZLE for row in others
            ]
            self.givens[others] = grid_array(grids)

    def refuse(self, row: int, error: InputError) -> None:
        """For a puzzle that turns out to be more than the solvers can take."""
        self.errors[row], self.is_readable[row] = error, False

    def position(self, row: int) -> Position:
        return self.positions.get(row) or position_from(self.givens[row])

    def whole(self, row: int) -> Position:
        """With its line, key and name, which the solvers have no use for."""
        return self.positions.get(row) or Position(
            text_of(self.givens[row]),
            answer_key=text_of(self.keys[row]) or None,
            name=text_of(self.names.plain[row]) or None,
            line=self.lines.item(row),
        )

    @cached_property
    def keys(self) -> TextArray:
        return self._laid_out({row: run.keys for row, run in self._runs.items()}, 81)

    @cached_property
    def names(self) -> Texts:
        records = self.errors | self.positions
        return Texts(
            self._laid_out({row: run.names for row, run in self._runs.items()}),
            {row: record.name for row, record in records.items() if record.name},
            is_the_users=True,
        )

    def own_columns(self) -> dict[str, Texts]:
        """All that any record has."""
        arrays: dict[str, dict[int, TextArray]] = {}
        texts: dict[str, dict[int, str]] = {}
        for row, run in self._runs.items():
            for name, array in run.fields.items():
                arrays.setdefault(name, {})[row] = array
        for row, record in (self.errors | self.positions).items():
            for name, text in record.fields:
                if text:
                    texts.setdefault(name, {})[row] = text
        return {
            name: Texts(
                self._laid_out(arrays.get(name, {})), texts.get(name, {}), is_the_users=True
            )
            for name in {**arrays, **texts}
        }

    def _laid_out(self, by_first_row: dict[int, TextArray], width: int = 0) -> TextArray:
        """One array with these in their places, and zeros around them."""
        width = max([width, *(array.shape[1] for array in by_first_row.values())])
        if 0 in by_first_row and by_first_row[0].shape == (self.size, width):
            return by_first_row[0]
        whole = np.zeros((self.size, width), np.uint8)
        for row, array in by_first_row.items():
            whole[row : row + len(array), : array.shape[1]] = array
        return whole
