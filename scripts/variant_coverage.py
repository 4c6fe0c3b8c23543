"""Reports the share of variant puzzles that get a complete transcript which `verify` accepts.

Usage: python scripts/variant_coverage.py PUZZLES [--timeout SECONDS] [--only TEXT]

PUZZLES has a puzzle on each line: as it would be pasted, or as a JSON object with its `input`, and
perhaps an `id`, a `size`, `rules` to add, and `exotic` for one to leave out. A puzzle with no
solution or several counts as missed. The seconds are CPU time.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import Any

import sudoku_cp
from sudoku_cp.formats import as_position
from sudoku_cp.formats.options import Reading
from sudoku_cp.model.position import Position


def puzzles_in(path: Path, only: str) -> Iterator[tuple[str, Position]]:
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        row: dict[str, Any] = json.loads(line) if line.startswith("{") else {"input": line}
        name = row.get("id", f"line {number}")
        if line and not row.get("exotic") and only in name:
            position = as_position(row["input"], Reading(size=row.get("size")))
            yield name, position.with_rules(row.get("rules") or ())


def is_covered(name: str, puzzle: Position, timeout: float) -> bool:
    start = process_time()
    explained = sudoku_cp.explain(puzzle, timeout=timeout)
    between = process_time()
    verified = sudoku_cp.verify(explained.transcript, timeout=timeout)
    seconds = between - start, process_time() - between
    if verified.valid is False:
        raise SystemExit(f"{name}: verify rejects line {verified.bad_line}: {verified.reason}")
    keys = Counter(explained.techniques)
    print(
        f"{name[:36]:36} {'complete' if verified.complete else explained.verdict + '?':9}",
        "explain {:5.1f} s, verify {:4.1f} s,".format(*seconds),
        f"{keys.total()} keys, {keys['Minimal Key']} minimal",
        flush=True,
    )
    return verified.complete and sum(seconds) <= timeout


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--timeout", type=float, default=30)
    parser.add_argument("--only", default="", help="only the puzzles whose id has this text")
    options = parser.parse_args()
    covered = [
        is_covered(*each, options.timeout) for each in puzzles_in(options.puzzles, options.only)
    ]
    print(f"{sum(covered)} of {len(covered)} are complete and verified within {options.timeout} s")
