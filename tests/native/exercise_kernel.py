"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import sys
from array import array

import _native as native

grids = sys.stdin.read().split()
results = []
for build in native.builds():
    for size in (0, 1, 33, len(grids)):
        # Unlike bytes, an array has no spare byte at its end to hide a stray read.
        text = array("B", [0]) * (81 * size)
        text[:] = array("B", "".join(grids[:size]).encode())
        counts, solutions = array("q", [0]) * size, array("B", [0]) * (81 * size)
        for limit, budget in [(1, 0), (300, 20), (5, 10**6)]:
            native.count_many(build, text, counts, solutions, limit, budget)
            native.validate(build, text, counts, solutions)
    results.append(counts.tolist())

    noise = array("B", range(256)) * 81
    native.count_many(build, noise, array("q", [0]) * 256, noise[:], 2, 10)
    native.validate(build, noise, array("q", [1]) * 256, noise[:])
    for grid in [*grids[:30], "." * 81]:
        for banned in (bytes(92), b"\xff" * 92, b"\x01" * 92):
            search = native.start(build, grid, banned, 2000, True)
            for _ in range(20):
                native.advance(search, 50)

assert all(result == results[0] for result in results)
assert set(results[0]) == set(range(6))
