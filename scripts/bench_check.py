"""Times `check` beside a fresh SAT solver for each puzzle, and its start beside CP-SAT's import.

Usage: python scripts/bench_check.py FILE...
"""

import os
import subprocess
import sys
from time import perf_counter, process_time

from pysat.solvers import Glucose4

import sudoku_cp
from sudoku_cp.solvers.cnf import formula_of

_FRESH_SAMPLE = 300
_STARTS = 15
_PUZZLE = "..86.........431........986..7..4.285...1...742.9..3..269........432.........52.."
_CHECK = [sys.executable, "-m", "sudoku_cp", "check"]


def fresh_seconds(position: sudoku_cp.Position) -> float:
    """The time to load the CNF into a new solver, solve it, and rule out a second solution."""
    formula = formula_of(position)
    start = process_time()
    with Glucose4(bootstrap_with=formula) as solver:
        solvable = solver.solve()
        solver.add_clause([-literal for literal in solver.get_model() if literal > 0])
        if not solvable or solver.solve():
            raise SystemExit(f"{position.givens} is not unique")
    return process_time() - start


def throughput(path: str) -> None:
    positions = list(sudoku_cp.read(path))
    sample = positions[:: max(1, len(positions) // _FRESH_SAMPLE)]
    fresh = sum(map(fresh_seconds, sample[0::2]))
    before = os.times()
    subprocess.run([*_CHECK, path], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    fresh = (fresh + sum(map(fresh_seconds, sample[1::2]))) / len(sample)
    spent = after.children_user + after.children_system
    ours = (spent - before.children_user - before.children_system) / len(positions)
    print(f"{path}: check {1 / ours:,.0f}/s, fresh {1 / fresh:,.0f}/s: {fresh / ours:.1f} times")


def start_up() -> None:
    commands = [[*_CHECK, _PUZZLE], [sys.executable, "-c", "import ortools.sat.python.cp_model"]]
    best = [float("inf")] * 2
    for _ in range(_STARTS):
        for index, command in enumerate(commands):
            start = perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            best[index] = min(best[index], perf_counter() - start)
    print(f"one check {best[0]:.3f} s, importing cp_model {best[1]:.3f} s: {best[0] / best[1]:.2f}")


if __name__ == "__main__":
    start_up()
    for argument in sys.argv[1:]:
        throughput(argument)
