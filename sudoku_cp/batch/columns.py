"""Working out the chosen columns for a chunk's puzzles, and no others."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from sudoku_cp.analysis.bulk import VERDICTS, Counting, Counts
from sudoku_cp.analysis.check import key_matches
from sudoku_cp.arrays import Flags, GridArray
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.puzzles import Puzzles
from sudoku_cp.batch.rows import Choices, Column, LineNumbers, Texts, Value
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.symmetry import NO_SYMMETRY, SYMMETRIES, symmetries
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict

_BY_THE_RULES = ("state", "difficulty", "rating", "jams", "locks")
_NEED_NO_SOLVER = {"givens", "symmetry"}
# Each becomes one grid for each of its clues.
_PUZZLES_REDUCED_AT_ONCE = 512


class Sheet:
    """The results for some puzzles. They are solved only if a column needs it."""

    def __init__(self, puzzles: Puzzles, source: str | None, options: Options) -> None:
        self.puzzles, self._source, self._options = puzzles, source, options
        # One past the limit tells "exactly the limit" from "more".
        limit = options.limit + 1 if options.wants("count", "exact") else 2
        self.counting = Counting(options.engine, limit, options.timeout)
        self.is_solved = not _NEED_NO_SOLVER.issuperset(options.columns)
        self.counts = self._count() if self.is_solved else Counts.of_size(puzzles.size)
        self.timed_out = self.counts.timed_out.copy()

    def columns(self) -> dict[str, Column]:
        return {name: self._column(name) for name in self._options.header}

    @cached_property
    def verdicts(self) -> Choices:
        return Choices(self.counts.verdicts(), VERDICTS).only(self.puzzles.is_readable)

    def _column(self, name: str) -> Column:
        puzzles, counts = self.puzzles, self.counts
        match name:
            case "source":
                return Choices(np.zeros(puzzles.size, np.uint8), [self._source])
            case "line":
                return LineNumbers(puzzles.lines)
            case "name":
                names = {row: each.name for row, each in puzzles.positions.items() if each.name}
                return Texts(puzzles.names, names)
            case "puzzle":
                is_readable = puzzles.is_readable[:, None]
                return Texts(puzzles.givens * is_readable if puzzles.errors else puzzles.givens, {})
            case "verdict":
                return self.verdicts
            case "solution":
                return Texts(counts.solutions, {})
            case "count":
                capped = np.minimum(counts.found, min(self._options.limit, counts.found.max()))
                values, indexes = np.unique(capped, return_inverse=True)
                return Choices(indexes, values.tolist()).only(puzzles.is_readable)
            case "exact":
                exact = (counts.found <= self._options.limit) & ~counts.timed_out
                return _yes_or_no(exact, puzzles.is_readable)
            case "givens":
                givens = (puzzles.givens != ord(BLANK)).sum(axis=1, dtype=np.uint8)
                return Choices(givens, range(82)).only(puzzles.is_readable)
            case "symmetry":
                return _symmetries(puzzles.givens).only(puzzles.is_readable)
            case "minimal":
                return self._minimal()
            case "key_matches":
                return self._key_matches()
            case "error":  # It comes last, when every time-out is known.
                late = dict.fromkeys(np.flatnonzero(self.timed_out).tolist(), str(LimitError()))
                return Choices.of(puzzles.size, late | puzzles.errors)
        return Choices.of(puzzles.size, self._by_the_rules[name])

    def _count(self) -> Counts:
        puzzles = self.puzzles
        counts = Counts.of_size(puzzles.size)
        self.counting.fill(puzzles.givens, puzzles.beyond_givens(), counts)
        counts.timed_out[list(puzzles.errors)] = False
        return counts

    @cached_property
    def _is_unique(self) -> Flags:
        return np.equal(self.counts.found, 1) & ~self.counts.timed_out

    def _minimal(self) -> Choices:
        """Whether a unique puzzle needs every clue."""
        puzzles = self.puzzles
        is_minimal, is_known = np.zeros(puzzles.size, bool), self._is_unique.copy()
        beyond = [row for row in puzzles.beyond_givens() if is_known[row]]
        bare = np.setdiff1d(np.flatnonzero(is_known), beyond)
        for start in range(0, len(bare), _PUZZLES_REDUCED_AT_ONCE):
            rows = bare[start : start + _PUZZLES_REDUCED_AT_ONCE]
            is_minimal[rows], is_known[rows] = self._need_every_given(puzzles.givens[rows])
        for row in beyond:
            from sudoku_cp.analysis.repair import redundant_clues

            try:
                deadline = Deadline(self._options.timeout)
                is_minimal[row] = not redundant_clues(puzzles.position(row), deadline)
            except LimitError:
                is_known[row] = False
        self.timed_out |= self._is_unique & ~is_known
        return _yes_or_no(is_minimal, is_known)

    def _need_every_given(self, grids: GridArray) -> tuple[Flags, Flags]:
        """For each grid: the answer, and whether it was reached in time."""
        owners, cells = np.nonzero(grids != ord(BLANK))
        reduced = grids[owners]
        reduced[np.arange(len(owners)), cells] = ord(BLANK)
        counts = Counts.of_size(len(owners))
        self.counting._replace(limit=2).fill(reduced, {}, counts)
        has_spare, is_late = np.zeros((2, len(grids)), bool)
        has_spare[owners[(counts.found == 1) & ~counts.timed_out]] = True
        is_late[owners[counts.timed_out]] = True
        return ~has_spare, has_spare | ~is_late

    def _key_matches(self) -> Choices:
        puzzles = self.puzzles
        keys = puzzles.keys if puzzles.keys.size else np.zeros_like(puzzles.givens)
        has_key = keys[:, 0] != 0
        matches = np.asarray((keys == self.counts.solutions).all(axis=1))
        # Any other key may still be one solution of several.
        for row in [*np.flatnonzero(has_key & ~matches).tolist(), *puzzles.positions]:
            answer = key_matches(puzzles.position(row))
            has_key[row], matches[row] = answer is not None, bool(answer)
        return _yes_or_no(matches, has_key)

    @cached_property
    def _by_the_rules(self) -> dict[str, dict[int, Value]]:
        columns: dict[str, dict[int, Value]] = {name: {} for name in _BY_THE_RULES}
        for row, index in enumerate(self.counts.verdicts().tolist()):
            if row in self.puzzles.errors or VERDICTS[index] == "unknown":
                continue
            solution = self.counts.solutions[row].tobytes().decode()
            try:
                for name, value in _apply_rules(
                    self.puzzles.position(row), VERDICTS[index], solution, self._options
                ):
                    columns[name][row] = value
            except LimitError:
                self.timed_out[row] = True
        return columns


def _apply_rules(
    position: Position, verdict: Verdict, solution: str, options: Options
) -> Iterator[tuple[str, Value]]:
    """The cheapest first, so that a time-out loses the least."""
    from sudoku_cp.analysis.diagnosis import state_of
    from sudoku_cp.analysis.rate import difficulty_of, rating_of
    from sudoku_cp.api.explain import explain

    deadline = Deadline(options.timeout)
    if options.wants("state"):
        yield "state", state_of(position, verdict)
    if options.wants("difficulty") and verdict == "unique":
        yield "difficulty", difficulty_of(position)
    if options.wants("rating") and verdict == "unique":
        yield "rating", rating_of(position, position.shape.board_of(solution), deadline).value
    if options.wants("jams", "locks"):
        solve = explain(position, timeout=deadline.remaining())
        if solve.timed_out:
            raise LimitError
        yield "jams", solve.jams
        yield "locks", solve.locks


def _yes_or_no(flags: Flags, is_known: Flags) -> Choices:
    return Choices(flags.view(np.uint8), [False, True]).only(is_known)


def _symmetries(grids: GridArray) -> Choices:
    # With a row for each cell, a symmetry moves whole rows.
    pattern = np.packbits(grids != ord(BLANK), axis=0).T
    broken = [
        np.bitwise_or.reduce(pattern ^ pattern[list(each)]) for each in symmetries(9).values()
    ]
    is_broken = np.unpackbits([*broken, np.zeros_like(broken[0])], axis=1, count=len(grids))
    return Choices(is_broken.argmin(axis=0), [*SYMMETRIES, NO_SYMMETRY])
