"""What a worker does with a chunk, wherever it runs."""

from time import perf_counter
from typing import NamedTuple

from sudoku_cp.batch.audit import audit
from sudoku_cp.batch.chunks import Chunk, Place
from sudoku_cp.batch.columns import Sheet
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.puzzles import Puzzles
from sudoku_cp.batch.rows import Choices, Value, csv_rows, json_rows
from sudoku_cp.batch.tally import Tally


class Done(NamedTuple):
    """A chunk's rows as they are written. Those for Parquet are JSON Lines until the run ends."""

    text: bytearray
    tally: Tally
    end: Place
    bytes_done: int
    seconds: float


def work(chunk: Chunk, options: Options) -> Done:
    started = perf_counter()
    puzzles = Puzzles(chunk.parts, options.givens_only)
    sheet = Sheet(puzzles, chunk.source, options)
    columns = sheet.columns()
    audited = audit(sheet, chunk.first_row)
    if options.format == "csv":
        text = csv_rows(columns, puzzles.size)
    else:
        text = json_rows(columns, puzzles.is_readable)

    tallied = {"verdict": sheet.verdicts} if sheet.is_solved else {}
    for name in options.columns:
        if isinstance(column := columns[name], Choices):
            tallied[name] = column
    histograms = {name: _histogram(name, column) for name, column in tallied.items()}
    timed_out = int(sheet.timed_out.sum())
    tally = Tally(puzzles.size, len(puzzles.errors), timed_out, audited, histograms)
    return Done(text, tally, chunk.end, chunk.bytes_done, perf_counter() - started)


def _histogram(name: str, column: Choices) -> dict[str, int]:
    counts: dict[str, int] = {}
    for value, rows in column.tally().items():
        if value is not None:
            label = _bin_of(name, value)
            counts[label] = counts.get(label, 0) + rows
    return counts


def _bin_of(name: str, value: Value) -> str:
    """Counts can take any number of values, so those from 2 up go by their number of digits."""
    if name == "count" and isinstance(value, int) and value > 1:
        digits = len(str(value))
        return f"{max(2, 10 ** (digits - 1))}-{'9' * digits}"
    return str(value).lower()
