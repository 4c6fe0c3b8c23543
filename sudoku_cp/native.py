"""Whether the C of a package is there to be used. Each package works without it."""

import os
from functools import cache
from importlib import import_module


def has_native(package: str) -> bool:
    """Whether `package._native` is built, and SUDOKU_CP_KERNEL=none has not turned all C off."""
    return os.environ.get("SUDOKU_CP_KERNEL") != "none" and _is_built(package)


@cache
def _is_built(package: str) -> bool:
    try:
        import_module(f"{package}._native")
    except ImportError:
        return False
    return True
