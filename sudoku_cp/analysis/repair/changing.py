"""Repairs that change a clue of a grid with several solutions. A wrong digit is a common misprint.

Dropping a clue never helps such a grid: changing it to the solution's digit does at least as well.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice, product
from typing import NamedTuple

from sudoku_cp.analysis.repair.adding import RANKED
from sudoku_cp.analysis.repair.exhaustive import QueriedSearch
from sudoku_cp.analysis.theorems import clues_lacking
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import BLANK, bits_of, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver

# Each further edit makes the search about a hundred times longer.
_DEEPEST = 2


class Changed(NamedTuple):
    """Unique puzzles, all equally far away. No repair with a change takes fewer than `bound`."""

    puzzles: list[Position]
    bound: int


def fewer_by_changing(position: Position, to_beat: int, deadline: Deadline) -> Changed:
    """Repairs of fewer than `to_beat` edits, among which is a change."""
    # A change adds no clue, so it comes on top of those that the grid lacks.
    edits, found = 1 + clues_lacking(position), list[Position]()
    # Giving up a struck candidate or a constraint is an edit too, and none is tried with a change.
    deepest = 1 if position.banned or position.rules else _DEEPEST
    with suppress(LimitError):
        while edits < to_beat and edits <= deepest:
            for puzzle in islice(_with_changes(position, edits, deadline), RANKED):
                found.append(puzzle)
            if found:
                break
            edits += 1
    return Changed(found, edits)


def _with_changes(position: Position, edits: int, deadline: Deadline) -> Iterator[Position]:
    solver, shape = get_solver("kernel", position.ruleset), position.shape
    filled = [cell for cell in shape.cells if position.digits[cell] != BLANK]
    for cells in (each for count in range(1, edits + 1) for each in combinations(filled, count)):
        kept = shape.board_of(position.digits) & ~(shape.every_plane * bits_of(cells))
        base = position.with_givens(shape.grid_of(kept), position.banned)
        others = base.board & ~shape.board_of(position.digits)
        for digits in product(*(each_candidate(others & shape.cell_masks[cell]) for cell in cells)):
            changed = with_clues(base, bits_of(digits))
            if len(cells) < edits:
                for clue in QueriedSearch(changed).additions(1, changed.board, deadline):
                    yield with_clues(changed, clue)
            elif solver.count(changed, 2, deadline) == 1:
                yield changed
