"""Times `check` on variant puzzles beside Interactive Sudoku Solver and a plain CP-SAT model.

Usage: python scripts/bench_variants.py CORPUS.jsonl ISS_FOLDER

Each line of the corpus has an `id`, an `input`, its `format`, its number of `solutions`, a
`solution`, and perhaps `rules` and `exotic`. Every verdict is checked. The puzzles in ISS's own
format are then timed: the processor time of a search for two solutions, at its best of some rounds.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from select import select
from statistics import geometric_mean, median
from time import process_time
from typing import Any

from ortools.sat.python import cp_model

import sudoku_cp
from sudoku_cp.formats import as_position
from sudoku_cp.geometry.cells import SYMBOLS
from sudoku_cp.solvers.cpsat import model_of, new_solver

_LIMIT = 10.0
_ROUNDS = 4
# A search that takes longer is timed only once.
_QUICK = 0.3
_ISS = """
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SimpleSolver } = await import(process.argv[1]);
for await (const line of (await import("node:readline")).createInterface(process.stdin)) {
  const solver = new SimpleSolver(), text = JSON.parse(line), start = process.cpuUsage();
  const count = solver.countSolutions(text, 2), { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([count, (user + system) / 1e6]));
}
"""
_VERDICTS = ["none", "unique", "multiple"]

# The number of solutions up to two, or None at the time limit, and the seconds.
_Timing = tuple[int | None, float]


class Iss:
    """One Node process for all the puzzles, so that its compiler is warm."""

    def __init__(self, folder: str) -> None:
        module = (Path(folder).resolve() / "js/sandbox/simple_solver.js").as_uri()
        self._command = ["node", "--input-type=module", "--eval", _ISS, module]
        self._node: subprocess.Popen[str] | None = None

    def __call__(self, text: str) -> _Timing:
        pipe = subprocess.PIPE
        self._node = self._node or subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, text=True
        )
        assert self._node.stdin
        assert self._node.stdout
        print(json.dumps(text), file=self._node.stdin, flush=True)
        # The limit is on the clock, so leave room for a busy machine.
        if not select([self._node.stdout], [], [], 2 * _LIMIT)[0]:
            self.close()
            return None, _LIMIT
        count, seconds = json.loads(self._node.stdout.readline())
        return count, min(seconds, _LIMIT)

    def close(self) -> None:
        if self._node:
            self._node.kill()
            self._node.communicate()
        self._node = None


class _UpToTwo(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self) -> None:
        self.count += 1
        if self.count == 2:
            self.stop_search()


def by_cpsat(text: str) -> _Timing:
    """An integer a cell, no implied sums, one worker and no LP. Reading is not timed."""
    position, solver, found = as_position(text), new_solver(), _UpToTwo()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = 2 * _LIMIT
    _ = position.ruleset.tables
    start = process_time()
    status = solver.solve(model_of(position, with_implied=False), found)
    done = found.count == 2 or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return (found.count, min(process_time() - start, _LIMIT)) if done else (None, _LIMIT)


def by_check(text: str) -> _Timing:
    """From the text to the verdict, cross-check included."""
    start = process_time()
    verdict = sudoku_cp.check(text).verdict
    return _VERDICTS.index(verdict) if verdict in _VERDICTS else None, process_time() - start


def check_verdicts(rows: list[dict[str, Any]]) -> None:
    decided, slowest = 0, 0.0
    for row in rows:
        start = process_time()
        result = sudoku_cp.check(as_position(row["input"]).with_rules(row.get("rules") or ""))
        slowest = max(slowest, process_time() - start)
        if result.verdict == "unknown":
            continue
        stated = "".join(SYMBOLS[digit - 1] for digit in row["solution"] or ())
        is_other = result.verdict == "unique" and result.solutions != (stated,)
        if is_other or result.verdict != _VERDICTS[min(row["solutions"], 2)]:
            raise SystemExit(f"{row['id']}: {result.verdict} {result.solutions}")
        decided += 1
    print(f"{decided} of {len(rows)} verdicts, all right; the slowest took {slowest:.1f} s")


def compare(rows: list[dict[str, Any]], peers: dict[str, Callable[[str], _Timing]]) -> None:
    best: dict[str, dict[str, float]] = {name: {} for name in peers}
    for _ in range(_ROUNDS):
        for row in rows:
            for name, timed in peers.items():
                if (before := best[name].get(row["id"])) and before > _QUICK:
                    continue
                count, seconds = timed(row["input"])
                if count not in (None, min(row["solutions"], 2)):
                    raise SystemExit(f"{row['id']}: {name} counts {count}")
                best[name][row["id"]] = min(seconds, before or seconds)
    print(f"{'milliseconds':44}", *(f"{name:>9}" for name in peers))
    for row in rows:
        print(f"{row['id']:44}", *(f"{1000 * best[name][row['id']]:9.1f}" for name in peers))
    for title, average in (("median", median), ("geometric mean", geometric_mean)):
        means = [average(list(times.values())) for times in best.values()]
        print(f"{title:44}", *(f"{1000 * mean:9.1f}" for mean in means))
    print(f"{'over that of check':44}", *(f"{mean / means[0]:9.1f}" for mean in means))


def main(corpus: str, iss_folder: str) -> None:
    rows = [json.loads(line) for line in Path(corpus).read_text("utf-8").splitlines()]
    rows = [row for row in rows if not row.get("exotic")]
    check_verdicts(rows)
    iss = Iss(iss_folder)
    try:
        peers: dict[str, Callable[[str], _Timing]] = {
            "check": by_check,
            "ISS": iss,
            "CP-SAT": by_cpsat,
        }
        compare([row for row in rows if row["format"] == "iss"], peers)
    finally:
        iss.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
