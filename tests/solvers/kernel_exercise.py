"""Run by test_kernel_sanitized.py, with the sanitized module's folder on the path."""

import random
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

rng = random.Random(0)
fields = [*grids[:9], "", "name", "=1", "n" * 64, "n" * 65, "\0", '"', "1" * 81]
for _ in range(200):
    lines = [",".join(rng.choices(fields, k=rng.randrange(5))) for _ in range(rng.randrange(50))]
    for shape in [(0, 1, 0, -1, -1), (ord(","), 3, 1, 2, 0), (ord(","), 2, 0, -1, 1)]:
        native.cut_lines("\n".join(lines).encode(), shape, 300)
    native.pack_grids(rng.choices([*fields, None, "\ud800" * 81], k=rng.randrange(3)))
pieces = (b"", b"a", array("Q", [0, 2**64 - 1]), array("B", b"b\0cd"), array("B"))
assert native.join_rows(pieces, 2) == b"aba18446744073709551615cd"

assert all(result == results[0] for result in results)
print(*sorted(set(results[0])))
