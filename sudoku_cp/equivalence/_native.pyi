"""The canonical form in C."""

from typing import Any

def least_equivalents(grids: Any, forms: Any, transforms: Any, /) -> None:
    """For each 81 characters of `grids`, fill in 81 of `forms` and a packed `Transform`."""
