"""Finding the puzzles that are the same but for a shuffle."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.api.convert import read
from sudoku_cp.api.items import Items, OnError, read_only
from sudoku_cp.api.results import Result, origin
from sudoku_cp.arrays import GridArray, Numbers, grid_array, strings_of, text_of
from sudoku_cp.equivalence import CANONICAL_VERSION, why_no_canonical
from sudoku_cp.equivalence.bulk import Register, canonical_forms
from sudoku_cp.equivalence.transform import Transform
from sudoku_cp.errors import InputError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.model.position import Position

_BLOCK = 4096
# A mark holds a line, and above it the number of a source.
_LINES = 1 << 40


@dataclass(frozen=True, kw_only=True)
class DedupeResult(Result):
    """`transform` takes the puzzle to `canonical`. `same_as` is the line of the first equivalent
    puzzle, in `same_as_source`, and None for that one itself."""

    canonical: str
    same_as: int | None
    same_as_source: str | None
    transform: Transform
    canonical_version: int = CANONICAL_VERSION


def canonical_many(puzzles: Iterable[PuzzleLike], *, on_error: OnError = None) -> NDArray[np.str_]:
    """The canonical form of each puzzle's givens. It takes what `check_many` takes.

    An item that is no classic puzzle raises `InputError`, or is handed to `on_error` and gets an
    empty string.
    """
    items = Items(puzzles, on_error)
    forms = np.empty(len(items), "U81")
    for rows, grids, positions in items.blocks():
        for row, position in positions.items():
            if cause := why_incomparable(position):
                items.refuse(rows.start + row, cause)
            else:
                grids[row] = grid_array([position.givens])
        forms[rows] = strings_of(canonical_forms(grids).grids)
    forms[items.unreadable] = ""
    return read_only(forms)


def dedupe(
    puzzles: Iterable[PuzzleLike] | os.PathLike[str], *, on_error: OnError = None
) -> Iterator[DedupeResult]:
    """A stream with a result for each puzzle of a collection, or of the file at a `Path`.

    A puzzle that comes from no file has its place, from 1, as its line. One that is unreadable or
    not classic raises `InputError`, or is handed to `on_error` while the rest go on.
    """
    if isinstance(puzzles, os.PathLike):
        puzzles = read(puzzles, on_error=on_error)
    elif isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable):
        raise InputError(f"expected a list of puzzles or a Path, not {type(puzzles).__name__}")
    return _results(_classic_positions(puzzles, on_error))


def why_incomparable(position: Position) -> str | None:
    """A rule that is unread, or left out, may be all that tells two puzzles apart."""
    if position.unread or position.ignored:
        return why_no_canonical(position) or "a puzzle with something unread is not compared"
    return why_no_canonical(position)


class Sieve:
    """Tells the first of each set of equivalent puzzles from the rest, block by block."""

    def __init__(self) -> None:
        self._register = Register()
        self._sources: dict[str | None, int] = {}

    def marks(self, source: str | None, lines: Any) -> Any:
        """A number for a place, or for each of an array of lines."""
        return self._sources.setdefault(source, len(self._sources)) * _LINES + lines

    def note(self, grids: GridArray, marks: Numbers) -> None:
        """Take in the next block. `is_first` and `result` then speak of it."""
        self._forms, self._source_names = canonical_forms(grids), list(self._sources)
        self.is_first, self._firsts = self._register.note(self._forms.grids, marks)

    def result(self, row: int, position: Position) -> DedupeResult:
        source, line = divmod(self._firsts.item(row), _LINES)
        return DedupeResult(
            **origin(position),
            canonical=text_of(self._forms.grids[row]),
            same_as=None if self.is_first[row] else line,
            same_as_source=None if self.is_first[row] else self._source_names[source],
            transform=self._forms.transform(row),
        )


def _results(positions: Iterator[Position]) -> Iterator[DedupeResult]:
    sieve = Sieve()
    while block := list(islice(positions, _BLOCK)):
        marks = np.array([sieve.marks(each.source, each.line) for each in block])
        sieve.note(grid_array([each.givens for each in block]), marks)
        yield from map(sieve.result, range(len(block)), block)


def _classic_positions(items: Iterable[Any], on_error: OnError) -> Iterator[Position]:
    for index, item in enumerate(items):
        try:
            position = as_position(item.as_py() if hasattr(item, "as_py") else item)
            if cause := why_incomparable(position):
                raise InputError(cause, position.source, position.line)
        except InputError as error:
            placed = error if error.source else InputError(error.cause, f"puzzles[{index}]")
            if on_error is None:
                raise placed from None
            on_error(placed)
        else:
            yield position if position.line else replace(position, line=index + 1)
