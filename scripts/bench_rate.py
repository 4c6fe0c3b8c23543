"""Time rate_many, and batch with the rating column, beside skfr. Unix only.

    python scripts/bench_rate.py SKFR PUZZLES_FOLDER [--scale X] [--rounds N]

SKFR is a built dobrichev/skfr. Each set is shuffled into equivalent puzzles, the contenders take
turns on the same ones, and a figure is the median of its ratios of processor time. skfr and batch
pay for their start.
"""

import argparse
import csv
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np
from bench_kernel import require, shuffled

from sudoku_cp import rate_many

# How many puzzles skfr gets of each set, and how often we go through those.
SETS = {"easy1000.csv": (5000, 200), "rated.txt": (999, 10), "top1465.txt": (200, 20)}


def equivalents(path: Path, size: int) -> list[str]:
    found = re.findall(rb"(?m)^(?:\w{12} )?([0-9.]{81})", path.read_bytes())
    digits = shuffled(np.frombuffer(b"".join(found), np.uint8).reshape(-1, 81), size)
    text = np.where(digits, digits + ord("0"), ord(".")).astype(np.uint8).tobytes().decode()
    return [text[start : start + 81] for start in range(0, len(text), 81)]


def process_seconds(*command: object, folder: Path | None = None) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(list(map(str, command)), cwd=folder, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def race(skfr: Path, puzzles: list[str], copies: int, folder: Path) -> tuple[float, float, float]:
    """skfr's puzzles a second, and how many times that `rate_many` and `batch` do."""
    lines = "".join(f"{puzzle}\n" for puzzle in puzzles)
    (folder / "once.txt").write_text(lines)
    theirs = process_seconds(skfr, "-ionce", folder=folder) * copies
    rated = (folder / "once_rat.txt").read_text().count("ED=")
    require(rated == len(puzzles), "skfr rates every puzzle")

    start = process_time()
    result = rate_many(puzzles * copies)
    columns = result.rating, result.hardest, result.difficulty, result.level
    ours = process_time() - start
    require(bool(columns[-1].all()), "rate_many rates every puzzle")

    source, results = folder / "copies.txt", folder / "results.csv"
    source.write_text(lines * copies)
    results.unlink(missing_ok=True)
    options = "--columns", "rating", "--jobs", 1, "-o", results
    batch = process_seconds(sys.executable, "-m", "sudoku_cp", "batch", source, *options)
    with open(results, newline="") as rows:
        ratings = [float(row["rating"]) for row in csv.DictReader(rows)]
    require(ratings == result.rating.tolist(), "batch has the same ratings")

    return len(result) / theirs, theirs / ours, theirs / batch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skfr", type=Path)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--scale", type=float, default=1, help="take this share of the puzzles")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, (size, copies) in SETS.items():
            puzzles = equivalents(arguments.puzzles / name, round(size * arguments.scale))
            skfr = arguments.skfr.resolve()
            rounds = [race(skfr, puzzles, copies, Path(folder)) for _ in range(arguments.rounds)]
            theirs, ours, batch = map(median, zip(*rounds, strict=True))
            print(f"{name}: skfr {theirs:,.0f} a second; rate_many {ours:.1f}, batch {batch:.1f}")


if __name__ == "__main__":
    main()
