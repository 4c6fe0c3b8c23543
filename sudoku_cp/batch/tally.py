"""The counts behind a run's summary."""

from collections import Counter
from operator import add
from typing import NamedTuple, TypeAlias

from sudoku_cp.batch.values import Value

Histogram: TypeAlias = Counter[Value]


class Tally(NamedTuple):
    """`variants` are the puzzles under other rules, which the kernel does not take.

    `marked` are those with a player's work, and `unsettled` those with no verdict, as something in
    them is unread.
    """

    histograms: dict[str, Histogram]
    rows: int = 0
    unreadable: int = 0
    timed_out: int = 0
    audited: int = 0
    warned: int = 0
    variants: int = 0
    marked: int = 0
    unsettled: int = 0

    def plus(self, other: "Tally") -> "Tally":
        histograms = dict(self.histograms)
        for column, counts in other.histograms.items():
            histograms[column] = histograms.get(column, Counter()) + counts
        return Tally(histograms, *map(add, self[1:], other[1:]))


NO_ROWS = Tally({})


def histogram(column: str, rows: dict[Value, int]) -> Histogram:
    """How many rows fall in each bin, which goes by its lowest value."""
    bins: Histogram = Counter()
    for value, count in rows.items():
        if value is not None:
            bins[bin_of(column, value)[0]] += count
    return bins


def bin_of(column: str, value: Value) -> tuple[Value, Value]:
    """The lowest and highest value. Counts from 2 up go by their number of digits."""
    if column == "count" and isinstance(value, int) and value > 1:
        power = 10 ** len(str(value))
        return max(2, power // 10), power - 1
    if column == "minutes" and isinstance(value, float):
        return int(value), int(value)
    return value, value
