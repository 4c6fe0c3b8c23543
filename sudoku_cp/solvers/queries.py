"""Questions about all the solutions of a position at once, answered without listing them."""

from collections.abc import Iterable

from sudoku_cp.board.candidates import board_of, members, union_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.cnf import grid_from, literals_of, variable_of
from sudoku_cp.solvers.oracle import Oracle


def solution_using(position: Position, candidates: int, deadline: Deadline) -> str | None:
    """A solution that holds at least one of these candidates, if there is any."""
    oracle = Oracle()
    oracle.add([variable_of(candidate) for candidate in members(candidates)])
    if candidates and oracle.solve(literals_of(position), deadline):
        return grid_from(oracle.true_variables())
    return None


def possible_candidates(position: Position, known: Iterable[str], deadline: Deadline) -> int:
    """The candidates that are true in at least one solution. `known` solutions save queries."""
    possible, oracle = union_of(known), Oracle()
    for literal in literals_of(position):
        oracle.add([literal])
    for candidate in members(position.board):
        if not possible >> candidate & 1 and oracle.solve([variable_of(candidate)], deadline):
            possible |= board_of(grid_from(oracle.true_variables()))
    return possible
