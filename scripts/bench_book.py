"""Times the three commands that make a book, and the search for each rare technique.

Usage: python scripts/bench_book.py
"""

import os
import subprocess
import sys
import tempfile
from statistics import median
from time import process_time

import sudoku_cp

_BOOK = (
    "generate --level 1-6 --count 30 --symmetry rotational --seed 1 -o {0}/book.txt",
    "render {0}/book.txt -o {0}/report.html",
    "render {0}/book.txt -o {0}/book.pdf --answers",
)
_TECHNIQUES = ("X-Wing", "Swordfish", "XY-Wing", "XYZ-Wing", "Hidden Triple", "Finned X-Wing")
_SEEDS = 10


def cpu_seconds(words: list[str]) -> float:
    """Of the command and all its workers."""
    before = os.times()
    command = [sys.executable, "-m", "sudoku_cp", *words]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    spent = after.children_user + after.children_system
    return spent - before.children_user - before.children_system


def book() -> None:
    with tempfile.TemporaryDirectory() as folder:
        times = [cpu_seconds([word.format(folder) for word in line.split()]) for line in _BOOK]
    print(f"book: {sum(times):.1f} s =", " + ".join(f"{each:.1f}" for each in times), flush=True)


def technique(name: str) -> None:
    times = []
    for seed in range(_SEEDS):
        start = process_time()
        (made,) = sudoku_cp.generate(seed=seed, technique=name, timeout=None)
        times.append(process_time() - start)
        if sudoku_cp.rate(made.puzzle).hardest != name:
            raise SystemExit(f"{made.puzzle} needs no {name}")
    print(f"{name}: median {median(times):.1f} s, longest {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    book()
    for each in _TECHNIQUES:
        technique(each)
