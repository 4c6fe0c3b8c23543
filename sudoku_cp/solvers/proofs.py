"""DRAT proofs of unsatisfiability, from CaDiCaL."""

import threading
from collections.abc import Sequence
from itertools import takewhile

from pysat.solvers import Cadical195

from sudoku_cp.limits import Deadline
from sudoku_cp.solvers.background import within
from sudoku_cp.solvers.cnf import Clause

_CONFLICTS_PER_SLICE = 2000


def refutation(clauses: Sequence[Clause], deadline: Deadline) -> str | None:
    """The text of a proof that the clauses have no model, or None if they have one."""
    stopped = threading.Event()

    # CaDiCaL cannot be interrupted, and on the main thread it would take over SIGINT.
    def search() -> str | None:
        with Cadical195(with_proof=True) as solver:
            for clause in takewhile(lambda _: not stopped.is_set(), clauses):
                solver.add_clause(clause)
            answer = None
            while answer is None and not stopped.is_set():
                solver.conf_budget(_CONFLICTS_PER_SLICE)
                answer = solver.solve_limited()
            if answer is not False:
                return None
            lines = [line.strip() for line in solver.get_proof()]
        # Outside checkers expect the empty clause to be spelt out, as the last line.
        end = lines.index("0") if "0" in lines else len(lines)
        return "".join(f"{line}\n" for line in [*lines[:end], "0"])

    return within(deadline, search, stopped.set)
