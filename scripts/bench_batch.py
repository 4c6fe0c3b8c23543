"""Time batch on each form of input, two jobs beside one, and the canonical form. Linux only.

    python scripts/bench_batch.py PUZZLES_FOLDER [--minlex PROGRAM]

PROGRAM is a built dobrichev/sudoku-minlexing-tool. Times are the processor's, but for the
comparison of jobs.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from bench_kernel import require, shuffled

import sudoku_cp

ROOT = Path(__file__).resolve().parent.parent
# Its header, how a record is written, and how many times a sample the file holds.
FORMS: dict[str, tuple[str, Callable[[int, str, str], str], int]] = {
    "plain lines": ("", lambda _, grid, __: grid, 400),
    "plain CSV": ("puzzle,solution\n", lambda _, grid, key: f"{grid},{key}", 100),
    "quoted CSV": ("name,puzzle,solution\n", lambda n, g, k: f'"Book 1, no. {n}","{g}","{k}"', 100),
    "named lines": ("", lambda n, grid, _: f"{grid} Puzzle {n}", 50),
    "JSON Lines": ("", lambda n, g, k: json.dumps({"id": n, "puzzle": g, "solution": k}), 50),
    "nine rows": ("", lambda _, grid, __: re.sub("(.{9})", "\\1\n", grid), 1),
}
SAMPLE = 10_000


def puzzles_of(path: Path, size: int) -> list[str]:
    found = re.findall(rb"(?m)^[0-9.]{81}", path.read_bytes())
    digits = shuffled(np.frombuffer(b"".join(found), np.uint8).reshape(-1, 81), size)
    text = np.where(digits, digits + ord("0"), ord(".")).astype(np.uint8)
    return [row.tobytes().decode() for row in text]


def run(*words: str | Path) -> tuple[float, float, float]:
    """The seconds on the processor and on the clock, and the peak megabytes (ours, if more)."""
    started, command = time.perf_counter(), [sys.executable, "-m", "sudoku_cp", *words]
    process = subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    require(status == 0, "the run succeeds")
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss / 1e3


def forms(easy: list[str], folder: Path) -> None:
    keys = sudoku_cp.check_many(easy).solution.tolist()
    source, out = folder / "in.txt", folder / "out.csv"
    batch: list[str | Path] = ["batch", source, "-o", out, "--force", "--jobs", "1"]
    for name, (header, write, copies) in FORMS.items():
        text = "\n".join(map(write, range(SAMPLE), easy, keys)) + "\n"
        with open(source, "w") as file:  # In pieces, as a child's peak memory starts from ours.
            file.writelines([header, *[text] * copies])
        seconds, _, megabytes = run(*batch)
        rate = copies * SAMPLE / seconds
        print(f"{name}: {rate:,.0f} a second with start-up, in {megabytes:.0f} MB", flush=True)


def jobs(easy: list[str], hard: list[str], folder: Path) -> None:
    (folder / "in.txt").write_text("\n".join(easy * 5 + hard))
    batch: list[str | Path] = ["batch", folder / "in.txt", "-o", folder / "out.csv", "--force"]
    one, two = (run(*batch, "--columns", "rating", "--jobs", count)[1] for count in "12")
    print(f"Rating easy and then hard puzzles, two jobs are {one / two:.2f} times one.")


def canonical(name: str, puzzles: list[str], peer: Path) -> None:
    ours, theirs = [], []
    for _ in range(3):
        started = time.process_time()
        sudoku_cp.canonical_many(puzzles)
        ours.append(time.process_time() - started)
        before = os.times().children_user
        subprocess.run(peer, input="\n".join(puzzles), text=True, stdout=subprocess.DEVNULL)
        theirs.append(os.times().children_user - before)
    rate = len(puzzles) / min(ours)
    print(f"canonical_many on {name}: {rate:,.0f} a second, {min(theirs) / min(ours):.2f} times")


def dedupe(folder: Path, size: int) -> None:
    """Random grids, nearly all of which are distinct, take the most memory."""
    rng = np.random.default_rng(0)
    with open(folder / "in.txt", "wb") as file:
        for _ in range(size // SAMPLE):
            cells = rng.integers(ord("1"), ord("1") + 30, (SAMPLE, 82), np.uint8)
            cells[cells > ord("9")], cells[:, 81] = ord("."), ord("\n")
            file.write(cells.tobytes())
    seconds, _, megabytes = run("dedupe", folder / "in.txt", "-o", folder / "out.txt")
    print(f"dedupe of {size:,}: {seconds:.0f} s, in {megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--minlex", type=Path)
    parser.add_argument("--only", choices=["forms", "jobs", "canonical", "dedupe"])
    arguments = parser.parse_args()
    easy = puzzles_of(arguments.puzzles / "easy1000.csv", SAMPLE)
    with tempfile.TemporaryDirectory() as name:
        if arguments.only in (None, "forms"):
            forms(easy, Path(name))
        if arguments.only in (None, "jobs"):
            jobs(easy, puzzles_of(arguments.puzzles / "top1465.txt", 6000), Path(name))
        if arguments.only in (None, "canonical") and arguments.minlex:
            for file in ("17clue.txt", "top1465.txt"):
                canonical(file, puzzles_of(arguments.puzzles / file, 50_000), arguments.minlex)
        if arguments.only in (None, "dedupe"):
            dedupe(Path(name), 10_000_000)


if __name__ == "__main__":
    main()
