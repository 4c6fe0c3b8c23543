"""Checking many puzzles at once, from lists or arrays to columns."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sudoku_cp.analysis.bulk import VERDICTS, Counting, Counts
from sudoku_cp.arrays import GridArray, grid_array, packed_grids
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solvers

# So many puzzles stay in the processor's cache from reading to validation.
_BLOCK = 4096


@dataclass(frozen=True, eq=False)
class CheckManyResult:
    """Read-only NumPy columns, in the order of the puzzles. Each is built when first used."""

    _counts: Counts = field(repr=False)

    def __len__(self) -> int:
        return len(self._counts.found)

    def __repr__(self) -> str:
        tally = zip(VERDICTS, np.bincount(self._counts.verdicts()), strict=False)
        return f"CheckManyResult({', '.join(f'{name}={n}' for name, n in tally if n)})"

    @cached_property
    def verdict(self) -> NDArray[np.str_]:
        """`unique`, `multiple`, `none` or `unknown`."""
        return _read_only(np.array(VERDICTS).take(self._counts.verdicts()))

    @cached_property
    def solution(self) -> NDArray[np.str_]:
        """81 digits where the puzzle is unique, and otherwise an empty string."""
        return _read_only(self._counts.solutions.astype(np.uint32).view("U81").reshape(-1))

    @cached_property
    def grids(self) -> NDArray[np.uint8]:
        """The solutions as numbers, of shape (puzzles, 9, 9), and zeros where there is none."""
        return _read_only((self._counts.solutions & 15).reshape(-1, 9, 9))

    @cached_property
    def count(self) -> NDArray[np.int64]:
        """The number of solutions. It is a lower bound at the limit, or after a time-out."""
        return _read_only(self._counts.found)

    @cached_property
    def timed_out(self) -> NDArray[np.bool_]:
        return _read_only(self._counts.timed_out)

    def to_dict(self) -> dict[str, list[Any]]:
        """The columns as lists, for JSON or a data frame, with None for a missing solution."""
        return {
            "verdict": self.verdict.tolist(),
            "solution": [solution or None for solution in self.solution.tolist()],
            "count": self.count.tolist(),
            "timed_out": self.timed_out.tolist(),
        }


def check_many(
    puzzles: Iterable[PuzzleLike],
    *,
    limit: int = 2,
    engine: str = "kernel",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> CheckManyResult:
    """The verdict, the validated solution and the count up to `limit` of each puzzle.

    Fastest are a list or array of 81-character strings, and an array of numbers of shape (n, 81)
    or (n, 9, 9), with 0 for a blank. An item that is no puzzle raises `InputError`.
    """
    if require_positive("limit", limit) < 2:
        raise UsageError(f"limit must be 2 or more, to tell unique from multiple, not {limit}")
    # Bad options are refused even if no puzzle comes to need them.
    Deadline(timeout)
    get_solvers(engine)
    items = _as_sequence(puzzles)
    counting, counts = Counting(engine, limit, timeout), Counts.of_size(len(items))
    for start in range(0, len(items), _BLOCK):
        block = slice(start, start + _BLOCK)
        counting.fill(*_read_block(items[block], start), into=counts.part(block))
    return CheckManyResult(counts)


def _read_only(column: NDArray[Any]) -> NDArray[Any]:
    column.flags.writeable = False
    return column


def _as_sequence(puzzles: Any) -> list[Any] | NDArray[Any]:
    is_one = isinstance(puzzles, str | bytes | os.PathLike | Mapping)
    if is_one or not isinstance(puzzles, Iterable) or getattr(puzzles, "ndim", None) == 0:
        raise InputError(
            f"expected a list or an array of puzzles, not {type(puzzles).__name__}: "
            "use check(puzzle) for one, or check_many(read(path)) for a file"
        )
    if not hasattr(puzzles, "__array__"):
        return puzzles if isinstance(puzzles, list) else list(puzzles)
    array = np.asarray(puzzles.filled(0) if hasattr(puzzles, "filled") else puzzles)
    if array.dtype.kind in "iuf" and array.size:
        if array.shape in ((81,), (9, 9)):
            return array.reshape(1, 81)
        if array.shape[1:] not in ((81,), (9, 9), (81, 1), (9, 9, 1), (1, 9, 9)):
            raise InputError(f"the array has shape {array.shape}, not (n, 81) or (n, 9, 9)")
        return array.reshape(-1, 81)
    return array[:, 0] if array.shape[1:] == (1,) else array


def _read_block(
    items: list[Any] | NDArray[Any], start: int
) -> tuple[GridArray, dict[int, Position]]:
    """The grids, and the positions that are more than their grid."""
    if (grids := _plain_grids(items)) is not None:
        return grids, {}
    positions = [_read_item(item, index) for index, item in enumerate(items, start)]
    marked = {row: position for row, position in enumerate(positions) if position.banned}
    return grid_array([position.digits for position in positions]), marked


def _read_item(item: Any, index: int) -> Position:
    try:
        return as_position(item)
    except InputError as error:
        raise InputError(error.cause, f"puzzles[{index}]") from None


def _plain_grids(items: list[Any] | NDArray[Any]) -> GridArray | None:
    """All the items as a grid array, if that needs no look at each."""
    if isinstance(items, list) and isinstance(items[0], list | tuple | np.ndarray):
        with suppress(ValueError):  # Ragged lists.
            if (array := np.array(items)).shape[1:] in ((81,), (9, 9)):
                items = array.reshape(-1, 81)
    if isinstance(items, list):
        return packed_grids(items)
    if items.dtype.kind in "iuf":
        return _spelled(items)
    if items.ndim == 1 and items.dtype in ("S81", "U81"):
        return _characters(items)
    return packed_grids(items.tolist())


def _spelled(numbers: NDArray[Any]) -> GridArray | None:
    if numbers.dtype.kind == "f":
        numbers = np.where(np.isnan(numbers), 0, numbers)
        if (numbers != np.floor(numbers)).any():
            return None
    if numbers.dtype.kind != "u" and numbers.min() < 0:
        numbers = np.where(numbers == -1, 0, numbers)
        if numbers.min() < 0:
            return None
    if numbers.max() > 9:
        return None
    grids: GridArray = numbers.astype(np.uint8, order="C", copy=False) + np.uint8(ord("0"))
    return grids


def _characters(strings: NDArray[Any]) -> GridArray | None:
    codes = np.ascontiguousarray(strings).view(f"u{strings.itemsize // 81}").reshape(-1, 81)
    if codes.max() > ord("9"):
        return None
    grids = codes.astype(np.uint8, copy=False)
    # In ASCII only `/` lies between the dot and the digits.
    if grids.min() < ord(".") or (grids == ord("/")).any():
        return None
    # What ends in `.0` may be a number from a data frame, and the readers say so.
    return None if (grids[:, 79:].view("S2") == b".0").any() else grids
