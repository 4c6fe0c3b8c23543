"""Times `sudoku_cp.explain` beside dedoku and hodoku-py, and measures keys and ratings.

Usage: python scripts/bench_explain.py PUZZLES [--sample N] [--only PART]

PUZZLES is a folder with the sets that docs/benchmarks.md names. The peers come
from `pip install dedoku hodoku-py`.
"""

import argparse
import random
import statistics
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from time import process_time

import sudoku_cp


def race(puzzles: list[str], name: str, peer: Callable[[str], object]) -> None:
    """CPU time on one core, taking turns puzzle by puzzle."""
    ours = theirs = 0.0
    sudoku_cp.explain(puzzles[0])
    peer(puzzles[0])
    for puzzle in puzzles[1:]:
        start = process_time()
        result = sudoku_cp.explain(puzzle)
        middle = process_time()
        peer(puzzle)
        ours += middle - start
        theirs += process_time() - middle
        if not (result.solved and sudoku_cp.verify(result.transcript).complete):
            raise SystemExit(f"no complete transcript for {puzzle}")
    each = 1000 / (len(puzzles) - 1)
    print(f"explain {ours * each:.2f} ms, {name} {theirs * each:.2f} ms: {theirs / ours:.1f} times")


def shuffled(path: Path, count: int) -> list[str]:
    puzzles = [position.givens for position in sudoku_cp.read(path)]
    return random.Random(0).sample(puzzles, min(count + 1, len(puzzles)))


def easy(folder: Path, sample: int) -> None:
    race(shuffled(folder / "easy1000.csv", 1000), "dedoku", import_module("dedoku").solve)


def hard(folder: Path, sample: int) -> None:
    solver = import_module("hodoku").Solver()
    race(shuffled(folder / "top1465.txt", sample), "hodoku-py", solver.solve)


def keys(folder: Path, sample: int) -> None:
    results = [sudoku_cp.explain(puzzle) for puzzle in sudoku_cp.read(folder / "top1465.txt")]
    complete = sum(sudoku_cp.verify(result.transcript).complete for result in results)
    mean = statistics.mean(len(result.techniques) for result in results)
    print(f"top1465: {complete} of {len(results)} verify as complete, {mean:.1f} keys a puzzle")


def hardest(folder: Path, sample: int) -> None:
    for name, count in (("hardest1106", 375), ("hardest11plus", sample)):
        times, complete = [], 0
        for puzzle in shuffled(folder / f"{name}.txt", count)[:count]:
            start = process_time()
            transcript = sudoku_cp.explain(puzzle).transcript
            times.append(process_time() - start)
            complete += sudoku_cp.verify(transcript).complete
        spread = f"median {statistics.median(times):.2f} s, longest {max(times):.2f} s"
        print(f"{name}: {complete} of {len(times)} verify as complete; {spread}")


def ranks(values: list[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def ratings(folder: Path, sample: int) -> None:
    rows = [line.split() for line in (folder / "rated.txt").read_text().splitlines()]
    ours = [sudoku_cp.rate(puzzle).rating or 0 for _, puzzle, _ in rows]
    theirs = [float(rating) for _, _, rating in rows]
    solver_keys = Counter(
        float(rating) < 7
        for _, puzzle, rating in rows
        if "Minimal Key" in sudoku_cp.explain(puzzle).techniques
    )
    print(f"rated: Spearman {statistics.correlation(ranks(ours), ranks(theirs)):.3f}")
    print(f"puzzles with a minimal key: {solver_keys[True]} below 7.0, {solver_keys[False]} above")


def main() -> None:
    parts = {part.__name__: part for part in (easy, hard, keys, hardest, ratings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--sample", type=int, default=100, help="puzzles to take of a slow set")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    for name, part in parts.items():
        if arguments.only in (None, name):
            part(arguments.puzzles, arguments.sample)


if __name__ == "__main__":
    main()
