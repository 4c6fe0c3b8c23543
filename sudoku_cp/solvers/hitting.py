"""Smallest hitting sets, by CP-SAT."""

from collections.abc import Iterable

from ortools.sat.python import cp_model

from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import bits_of, members
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import Deadline
from sudoku_cp.solvers.background import within
from sudoku_cp.solvers.cpsat import new_solver


def hitting_set(shape: Shape, sets: Iterable[int], most: int, deadline: Deadline) -> int | None:
    """The smallest set of at most `most` cells that meets every one of the sets of cells.

    None proves that there is no such set.
    """
    model = cp_model.CpModel()
    chosen = [model.new_bool_var(str(cell)) for cell in shape.cells]
    for cells in sets:
        model.add_bool_or([chosen[cell] for cell in members(cells)])
    model.add(sum(chosen) <= most)
    model.minimize(sum(chosen))
    solver = new_solver()
    status = within(deadline, lambda: solver.solve(model), solver.stop_search)
    if status == cp_model.INFEASIBLE:
        return None
    if status != cp_model.OPTIMAL:
        raise LimitError("CP-SAT stopped before the end of its search")
    return bits_of(cell for cell, variable in enumerate(chosen) if solver.boolean_value(variable))
