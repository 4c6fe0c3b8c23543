"""What a container holds besides text: columns of typed values, or a sheet of cells."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sudoku_cp.errors import InputError

ROWS_AT_ONCE = 8192


class Columns(NamedTuple):
    """A table that comes some rows at a time, as a list or an array for each of its `names`."""

    source: str
    names: Sequence[str]
    batches: Iterator[Sequence[Any]]
    first_line: int


class Sheet(NamedTuple):
    source: str
    rows: list[list[Any]]


class NotTextError(InputError):
    """A picture or the like, which in an archive is no fault."""


def missing_extra(what: str, extra: str) -> InputError:
    return InputError(f"reading {what} needs an extra: pip install 'sudoku-cp[{extra}]'")
