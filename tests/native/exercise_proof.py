"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import sys
from contextlib import suppress

import _native as native

full, empty = b"\xff" * 96, bytes(96)
alone = tuple((1 << candidate).to_bytes(96, "little") for candidate in range(729))
rules = {"N": alone, "R": (full,) * 729, "short": (b"",) * 729, "other": 7}
fills = tuple((candidate, ("N",)) for candidate in range(729))
assert native.pass_fills(rules, (full,) * 729, full, empty, fills)[0] == 729
odd = [(-1, ("N",)), (729, ("N",)), (1 << 99, ("N",)), ("1", ("N",)), (1, "N"), (1, ()), (1,), 1]
for fill in [*odd, *((1, (label,)) for label in ("R", "short", "other", "unknown", 3, []))]:
    assert native.pass_fills(rules, (full,) * 729, full, empty, (fills[0], fill))[0] == 1
for tables in ((alone, b"", empty), (alone, full, b"")):
    with suppress(ValueError):
        native.pass_fills(rules, *tables, fills)
        sys.exit("bad arguments were accepted")
assert native.pass_fills(rules, (), full, empty, fills)[0] == 0
assert native.left_by(alone, bytes(81)) == full
for table, digits in ((alone, b"\1" * 82), (alone, b"\xff"), ((), b"\1")):
    with suppress(ValueError):
        native.left_by(table, digits)
        sys.exit("bad arguments were accepted")
