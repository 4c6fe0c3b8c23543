"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import random
import struct
import sys
from array import array

import _native as native

grids = sys.stdin.read().split()
rng = random.Random(0)
fields = [*grids[:9], "", "name", "=1", "n" * 64, "n" * 65, "\0", '"', "1" * 81]
layouts = [
    b"".join(
        struct.pack("cc6p", role.encode(), b",", b"," * (0 < at < len(roles) - 1))
        for at, role in enumerate(roles)
    )
    for roles in ("pe", "npke", "ptne", "tpe")
]
for _ in range(200):
    lines = [",".join(rng.choices(fields, k=rng.randrange(5))) for _ in range(rng.randrange(50))]
    for layout in layouts:
        native.cut_lines("\n".join(lines).encode(), layout)
    assert native.line_count("\n".join(lines).encode()) == max(0, len(lines) - 1)
    native.pack_grids(rng.choices([*fields, None, "\ud800" * 81], k=rng.randrange(3)))
pieces = (b"", b"a", array("Q", [0, 2**64 - 1]), array("B", b"b\0cd"), array("B"))
assert native.join_rows(pieces, 2) == b"aba18446744073709551615cd"
