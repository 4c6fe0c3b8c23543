"""A puzzle without its spare clues."""

import random
from dataclasses import dataclass
from functools import partial

from sudoku_cp.analysis.check import attempt_verdict
from sudoku_cp.analysis.minimize import minimal_of
from sudoku_cp.api.inputs import as_given, as_judged
from sudoku_cp.api.results import Judged, answered, origin
from sudoku_cp.errors import InputError, LimitError
from sudoku_cp.formats import PuzzleLike
from sudoku_cp.formats.registry import one_line
from sudoku_cp.geometry.cells import BLANK, Cell
from sudoku_cp.geometry.lettering import in_symbols
from sudoku_cp.geometry.symmetry import NO_SYMMETRY, orbits
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.clues import clue_names, clues_in
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import DEFAULT_ENGINE


@dataclass(frozen=True, kw_only=True)
class MinimizeResult(Judged):
    """Only a unique puzzle has a `minimal` grid. `text` is that with its rules, on one line."""

    minimal: str | None = None
    removed: tuple[str, ...] = ()
    text: str | None = None


def minimize(
    puzzle: PuzzleLike,
    *,
    symmetry: str = NO_SYMMETRY,
    seed: int = 0,
    with_work: bool = False,
    ignore_unknown_rules: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> MinimizeResult:
    """Drop given digits, in an order that the seed picks, for as long as the puzzle stays unique.

    With a symmetry, which the clues must have, each goes with its partners.
    """
    position = as_judged(as_given(puzzle, ignore_unknown_rules), with_work)
    groups = orbits(symmetry, position.size)
    if any(len({position.givens[cell] == BLANK for cell in orbit}) > 1 for orbit in groups):
        cause = f"the clues have no {symmetry} symmetry to keep"
        raise InputError(cause, position.source, position.line, position.name)
    return answered(MinimizeResult, position, timeout, partial(_minimized, position, groups, seed))


def _minimized(
    position: Position, groups: list[tuple[Cell, ...]], seed: int, deadline: Deadline
) -> MinimizeResult:
    shape = position.shape
    verdict, _ = attempt_verdict(position, DEFAULT_ENGINE, deadline)
    if verdict != "unique":
        return MinimizeResult(**origin(position), verdict=verdict, timed_out=verdict == "unknown")
    try:
        minimal = minimal_of(position, groups, random.Random(str(seed)), deadline)
    except LimitError:
        return MinimizeResult(**origin(position), verdict=verdict, timed_out=True)
    dropped = shape.board_of(position.givens) ^ shape.board_of(minimal.givens)
    return MinimizeResult(
        **origin(position),
        verdict=verdict,
        minimal=in_symbols(minimal.givens, position.symbols),
        removed=clue_names(shape, clues_in(shape, dropped)),
        text=one_line(minimal),
    )
