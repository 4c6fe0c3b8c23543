"""The counts behind a run's summary."""

from typing import NamedTuple


class Tally(NamedTuple):
    """`histograms` has, for each column, how many rows hold each value, spelled as text."""

    rows: int
    unreadable: int
    timed_out: int
    audited: int
    histograms: dict[str, dict[str, int]]

    def plus(self, other: "Tally") -> "Tally":
        histograms = dict(self.histograms)
        for column, counts in other.histograms.items():
            before = histograms.get(column, {})
            histograms[column] = before | {key: before.get(key, 0) + n for key, n in counts.items()}
        return Tally(
            self.rows + other.rows,
            self.unreadable + other.unreadable,
            self.timed_out + other.timed_out,
            self.audited + other.audited,
            histograms,
        )


NO_ROWS = Tally(0, 0, 0, 0, {})
