"""Run by test_sanitized.py, with the sanitized module's folder on the path."""

import sys
from array import array

import _native as native

grids = [*sys.stdin.read().split(), "." * 81, "1" * 81, "123456789" * 9, "12" * 40 + "1"]
for text in (b"", "".join(grids).encode(), bytes(range(256)) * 81):
    # Unlike bytes, an array has no spare byte at its end to hide a stray read.
    forms, transforms = array("B", [0]) * len(text), array("B", [0]) * (len(text) // 81 * 28)
    given = forms[:]
    given[:] = array("B", text)
    native.least_equivalents(given, forms, transforms)
    again = forms[:]
    native.least_equivalents(forms, again, transforms)
    assert again == forms
