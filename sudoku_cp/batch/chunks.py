"""Cutting inputs into chunks: the unit of work, here or on a cluster.

The output does not depend on where the cuts fall, so their size can follow the pace of the work.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sudoku_cp.batch.plain import PlainRows
from sudoku_cp.batch.records import Part, Reader
from sudoku_cp.model.position import Position

_SECONDS_A_CHUNK = 0.1
_MOST_ROWS = 32_768
# A chunk's rows are padded to its longest name, so a record with a longer one goes alone.
_LONG_NAME = 300


class Place(NamedTuple):
    """A point between two rows of the output: after so many rows of the input with this index."""

    input: int
    rows: int


class Chunk(NamedTuple):
    source: str | None
    parts: list[Part]
    first_row: int  # Of the whole run, from 0.
    end: Place
    bytes_done: int  # About how much of its input lies before its end.


class Pace:
    """How many rows make a chunk, judged by the chunks done so far."""

    def __init__(self) -> None:
        self.chunk_rows = 1
        self.rows = 0
        self.seconds = 0.0

    def note(self, rows: int, seconds: float) -> None:
        self.rows += rows
        self.seconds += seconds
        fitting = int(rows * _SECONDS_A_CHUNK / max(seconds, 1e-9))
        self.chunk_rows = max(1, min(fitting, 4 * self.chunk_rows, _MOST_ROWS))


def chunks_of(
    inputs: Sequence[str], form: str | None, done: Place, rows: int, pace: Pace
) -> Iterator[Chunk]:
    """The chunks that follow `done`, which lies after so many `rows` of the run."""
    for index in range(done.input, len(inputs)):
        reader = Reader(inputs[index], form)
        end = Place(index, done.rows if index == done.input else 0)
        for parts in _grouped(_after(reader, end.rows), pace):
            size = sum(map(size_of, parts))
            end = Place(index, end.rows + size)
            last = parts[-1]
            line = last.first_line + last.size if isinstance(last, PlainRows) else last.line
            yield Chunk(reader.source, parts, rows, end, reader.bytes_until(line or 0))
            rows += size


def size_of(part: Part) -> int:
    return part.size if isinstance(part, PlainRows) else 1


def _after(parts: Iterable[Part], rows: int) -> Iterator[Part]:
    for part in parts:
        if rows < size_of(part):
            yield part.part(rows) if isinstance(part, PlainRows) else part
        rows = max(0, rows - size_of(part))


def _grouped(parts: Iterable[Part], pace: Pace) -> Iterator[list[Part]]:
    group: list[Part] = []
    room = pace.chunk_rows
    for part in parts:
        if isinstance(part, Position) and len(part.name or "") > _LONG_NAME:
            yield from filter(None, [group, [part]])
            group, room = [], pace.chunk_rows
            continue
        while isinstance(part, PlainRows) and part.size > room:
            yield [*group, part.part(0, room)]
            part = part.part(room)
            group, room = [], pace.chunk_rows
        group.append(part)
        room -= size_of(part)
        # A long run makes a chunk by itself, while its block is still in the processor's cache.
        if room < size_of(part) // 2 or not room:
            yield group
            group, room = [], pace.chunk_rows
    if group:
        yield group
