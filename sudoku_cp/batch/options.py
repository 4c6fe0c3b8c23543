"""What a run computes. The command line imports this, so it stays light."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sudoku_cp.errors import UsageError

# Every row starts with these, and ends with `error`.
ORIGIN_COLUMNS = ("source", "line", "name", "puzzle")
# The columns to choose from, and the types of their values.
COLUMNS: dict[str, type] = {
    "verdict": str,
    "solution": str,
    "count": int,
    "exact": bool,
    "givens": int,
    "symmetry": str,
    "minimal": bool,
    "key_matches": bool,
    "state": str,
    "jams": int,
    "locks": int,
    "difficulty": str,
    "rating": float,
}
DEFAULT_COLUMNS = "verdict,solution"

Format = Literal["csv", "jsonl", "parquet"]


class Options(NamedTuple):
    """All that the output depends on, besides the inputs. A resume file stores it."""

    format: Format
    columns: tuple[str, ...]
    engine: str
    limit: int
    timeout: float | None
    form: str | None
    givens_only: bool

    @property
    def header(self) -> tuple[str, ...]:
        return (*ORIGIN_COLUMNS, *self.columns, "error")

    def wants(self, *columns: str) -> bool:
        return any(column in self.columns for column in columns)


def chosen_columns(lists: Iterable[str]) -> tuple[str, ...]:
    """The columns in lists like `verdict,count`, in order, without those that every row has."""
    names = [name for text in lists for name in text.replace(",", " ").split()]
    for name in names or [""]:
        if name not in (*ORIGIN_COLUMNS, *COLUMNS, "error"):
            raise UsageError(f"unknown column {name!r}: choose from {', '.join(COLUMNS)}")
    return tuple(name for name in dict.fromkeys(names) if name in COLUMNS)
