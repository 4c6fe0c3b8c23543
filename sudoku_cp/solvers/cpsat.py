"""The CP-SAT back end: an integer for each cell, all different in each unit."""

import queue
import threading
from collections.abc import Generator
from contextlib import suppress
from functools import reduce
from itertools import islice, permutations
from operator import or_

from ortools.sat.python import cp_model

from sudoku_cp.constraints.relations import Sum
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import symbol_of, values_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.sums import helpful_sums
from sudoku_cp.solvers.background import POLL_SECONDS, running
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.cpsat_forms import add_by_meaning, add_relation, add_tie

# How far the search may run ahead of the reader.
_BUFFERED_SOLUTIONS = 64


def model_of(position: Position, *, with_implied: bool = True) -> cp_model.CpModel:
    """The model whose first variables are the cells, row by row. They fix all the others."""
    shape, tables = position.shape, position.ruleset.tables
    model = cp_model.CpModel()
    cells, banned = [], reduce(or_, tables.bans.values(), position.banned)
    for cell, digit in zip(shape.cells, values_of(position.digits), strict=True):
        variable = model.new_int_var(1, shape.size, shape.cell_names[cell])
        cells.append(variable)
        if digit:
            model.add(variable == digit)
        for struck in shape.digits_at(banned, cell):
            model.add(variable != struck)
    for unit in tables.units:
        model.add_all_different([cells[cell] for cell in unit.cells])
    stated = {unit.label for unit in tables.units} | {label for label, _ in tables.relations}
    cages = [each for _, each in tables.relations if isinstance(each, Sum) and each.distinct]
    caged = {pair for cage in cages for pair in permutations(cage.cells, 2)}
    for label, constraint in tables.labelled.items():
        if label not in stated and label in tables.tied:
            add_by_meaning(model, constraint, cells, shape)
        else:
            for tie in tables.tied.get(label, ()):
                add_tie(model, tie, cells, shape.size, caged)
    implied = [each.sum for each in helpful_sums(tables)] if with_implied else []
    for relation in [*(each for _, each in tables.relations), *implied]:
        add_relation(model, relation, [cells[cell] for cell in relation.cells], shape.size)
    return model


def new_solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    # With several workers an enumeration reports some solutions more than once.
    solver.parameters.num_workers = 1
    # Otherwise CP-SAT swallows the first Ctrl-C, and the second one kills Python.
    solver.parameters.catch_sigint_signal = False
    return solver


class _Relay(cp_model.CpSolverSolutionCallback):
    """Hands solutions from the searching thread to the reading one. None marks the end."""

    def __init__(self, area: int) -> None:
        super().__init__()
        self._area = area
        self.grids: queue.Queue[str | None] = queue.Queue(_BUFFERED_SOLUTIONS)
        self.abandoned = threading.Event()

    def on_solution_callback(self) -> None:
        values = islice(self.response_proto.solution, self._area)
        self.send("".join(map(symbol_of, values)))

    def send(self, grid: str | None) -> None:
        # A stream that is never closed must not keep the process alive.
        while not self.abandoned.is_set() and threading.main_thread().is_alive():
            with suppress(queue.Full):
                self.grids.put(grid, timeout=POLL_SECONDS)
                return
        self.stop_search()


class CpSatSolver(Solver):
    name = "cpsat"

    def solutions(self, position: Position, deadline: Deadline) -> Generator[str, None, None]:
        deadline.check()
        with deadline:
            model = model_of(position)
        solver, relay = new_solver(), _Relay(position.shape.area)
        solver.parameters.enumerate_all_solutions = True
        solver.parameters.linearization_level = 0

        def search() -> bool:
            try:
                return solver.solve(model, relay) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
            finally:
                relay.send(None)

        def stop() -> None:
            relay.abandoned.set()
            solver.stop_search()

        with running(search, stop) as completed:
            while True:
                deadline.check()
                try:
                    grid = relay.grids.get(timeout=POLL_SECONDS)
                except queue.Empty:
                    continue
                if grid is None:
                    break
                yield grid
            if not completed.result():
                raise LimitError("CP-SAT stopped before the end of its search")
