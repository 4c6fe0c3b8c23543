"""Times `check` on variant puzzles beside Interactive Sudoku Solver (ISS), in the same run.

Usage: python scripts/bench_variants.py EXAMPLES.jsonl ISS_FOLDER [--rounds N]

Each line of the file has an `input` in ISS's own format, a `title` or an `id`, and perhaps a
`solution`. Every line that we read in full takes part; the others are counted.

Both sides go from the text to the verdict: they read it, build their tables, and search until they
have two solutions or have proved that there is no second. Ours includes the validation of each
solution and the cross-check by the techniques. The verdicts must agree, and a unique solution must
be the same on both sides and in the file.

The sides take turns puzzle by puzzle, each in one warm process, and a puzzle counts at its least
processor time of some rounds. Ours empties its caches before each round, so it never meets tables
that it built for the same puzzle. ISS keeps its caches and its compiled code, which takes some
rounds to reach its full speed. A side that reaches the limit of 10 s counts as taking that long.
"""

import argparse
import gc
import json
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from select import select
from statistics import geometric_mean, median
from time import process_time
from typing import NamedTuple

import sudoku_cp
from sudoku_cp.formats import as_position
from sudoku_cp.geometry.cells import SYMBOLS

_LIMIT = 10.0
# A search that takes longer is timed only once.
_QUICK = 1.0
_WARM_UP = ".Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2"
# Node compiles on other threads, so its time on the clock can be less than its processor time.
_ISS = """
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SimpleSolver } = await import(process.argv[1]);
for await (const line of (await import("node:readline")).createInterface(process.stdin)) {
  const text = JSON.parse(line), began = performance.now(), usage = process.cpuUsage();
  const found = [...new SimpleSolver().solutions(text, 2)];
  const elapsed = performance.now() - began, { user, system } = process.cpuUsage(usage);
  const grids = found.map(solution => [...solution].map(({ value }) => value));
  console.log(JSON.stringify([grids, Math.min(elapsed / 1e3, (user + system) / 1e6)]));
}
"""


class Example(NamedTuple):
    title: str
    text: str
    solution: str | None


class Timing(NamedTuple):
    """Up to two solutions, or None at the time limit."""

    solutions: list[str] | None
    seconds: float


class Iss:
    """One Node process for all the puzzles, so that its compiler is warm."""

    def __init__(self, folder: Path) -> None:
        module = (folder.resolve() / "js/sandbox/simple_solver.js").as_uri()
        self._command = ["node", "--input-type=module", "--eval", _ISS, module]
        self._node: subprocess.Popen[str] | None = None

    def __call__(self, text: str) -> Timing:
        pipe = subprocess.PIPE
        self._node = self._node or subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, text=True
        )
        assert self._node.stdin
        assert self._node.stdout
        print(json.dumps(text), file=self._node.stdin, flush=True)
        if not select([self._node.stdout], [], [], _LIMIT)[0]:
            self.close()
            return Timing(None, _LIMIT)
        grids, seconds = json.loads(self._node.stdout.readline())
        return Timing([_spelt(grid) for grid in grids], seconds)

    def close(self) -> None:
        if self._node:
            self._node.kill()
            self._node.communicate()
        self._node = None


def by_check(text: str) -> Timing:
    start = process_time()
    result = sudoku_cp.check(text, timeout=_LIMIT)
    seconds = process_time() - start
    if result.verdict == "unknown":
        return Timing(None, _LIMIT)
    ours = str.maketrans(result.symbols or "", SYMBOLS[: len(result.symbols or "")])
    return Timing([each.translate(ours) for each in result.solutions], seconds)


def forget() -> None:
    """Empty our caches, but for those with no limit, which hold only what a grid's size decides."""
    cached = type(cache(int))
    for each in gc.get_objects():
        is_ours = isinstance(each, cached) and each.__module__.startswith("sudoku_cp")
        if is_ours and each.cache_info().maxsize:
            each.cache_clear()
    sudoku_cp.check(_WARM_UP)


def readable_examples(path: Path) -> list[Example]:
    rows, examples = [json.loads(line) for line in path.read_text("utf-8").splitlines()], []
    for row in rows:
        try:
            position = as_position(row["input"])
            _ = position.ruleset.tables  # A rule that is too large is refused only here.
        except sudoku_cp.InputError:
            continue
        if row.get("format", "iss") == "iss" and not position.unread:
            stated = row.get("solution")
            solution = _spelt(stated) if isinstance(stated, list) else stated
            examples.append(Example(row.get("title") or row["id"], row["input"], solution))
    print(f"{len(examples)} of {len(rows)} examples are read")
    return examples


def least_times(examples: list[Example], iss: Iss, rounds: int) -> list[list[float]]:
    """For each example, our seconds and ISS's."""
    sides: list[Callable[[str], Timing]] = [by_check, iss]
    best: list[dict[int, Timing]] = [{} for _ in examples]
    for _ in range(rounds):
        forget()
        for example, timings in zip(examples, best, strict=True):
            for side, timed in enumerate(sides):
                if side not in timings or timings[side].seconds < _QUICK:
                    latest = timed(example.text)
                    timings[side] = min(latest, timings.get(side, latest), key=lambda t: t.seconds)
            require_agreement(example, list(timings.values()))
    return [[timing.seconds for timing in timings.values()] for timings in best]


def require_agreement(example: Example, timings: list[Timing]) -> None:
    answers = [each.solutions for each in timings if each.solutions is not None]
    unique = {solutions[0] for solutions in answers if len(solutions) == 1}
    # Above size 9, ISS's files spell a solution in letters of their own.
    if unique and example.solution and example.solution.isdecimal():
        unique.add(example.solution)
    if len({len(solutions) for solutions in answers}) > 1 or len(unique) > 1:
        raise SystemExit(f"{example.title}: check and ISS give {answers}")


def report(examples: list[Example], times: list[list[float]]) -> None:
    def show(title: str, ours: float, theirs: float) -> None:
        print(f"{title[:44]:44} {1000 * ours:9.2f} {1000 * theirs:9.2f} {theirs / ours:9.2f}")

    print(f"{'milliseconds':44} {'check':>9} {'ISS':>9} {'ratio':>9}")
    for example, pair in zip(examples, times, strict=True):
        show(example.title, *pair)
    ours, theirs = zip(*times, strict=True)
    show("median", median(ours), median(theirs))
    show("geometric mean", geometric_mean(ours), geometric_mean(theirs))
    show("total", sum(ours), sum(theirs))
    for name, side in (("check", 0), ("ISS", 1)):
        slower = sum(pair[side] > pair[1 - side] for pair in times)
        far_slower = sum(pair[side] > 10 * pair[1 - side] for pair in times)
        stalls = sum(pair[side] >= _LIMIT for pair in times)
        print(f"{name} is slower on {slower}, ten times so on {far_slower}, and stalls on {stalls}")


def _spelt(digits: list[int]) -> str:
    return "".join(SYMBOLS[digit - 1] for digit in digits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("examples", type=Path)
    parser.add_argument("iss_folder", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    examples, iss = readable_examples(arguments.examples), Iss(arguments.iss_folder)
    try:
        report(examples, least_times(examples, iss, arguments.rounds))
    finally:
        iss.close()


if __name__ == "__main__":
    main()
