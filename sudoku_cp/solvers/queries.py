"""Questions about all the solutions of a position at once, answered without listing them."""

from collections.abc import Iterable

from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.oracle import Oracle


def solution_using(position: Position, candidates: int, deadline: Deadline) -> str | None:
    """A solution that holds at least one of these candidates, if there is any."""
    oracle = Oracle(position.ruleset)
    oracle.add(oracle.encoding.any_of(candidates))
    return oracle.grid() if oracle.solve(oracle.encoding.literals(position), deadline) else None


def possible_candidates(position: Position, known: Iterable[str], deadline: Deadline) -> int:
    """The candidates that are true in at least one solution. `known` solutions save queries."""
    shape, oracle = position.shape, Oracle(position.ruleset)
    possible, encoding = shape.union_of(known), oracle.encoding
    for literal in encoding.literals(position):
        oracle.add([literal])
    for candidate in each_candidate(position.board):
        if not possible >> candidate & 1 and oracle.solve([encoding.variable(candidate)], deadline):
            possible |= shape.board_of(oracle.grid())
    return possible
