"""Records in bulk: runs of *plain* ones, which hold a classic grid and no work, as arrays."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from sudoku_cp.analysis.bulk import is_bare
from sudoku_cp.arrays import GridArray, TextArray, text_of
from sudoku_cp.formats.cursor import Record
from sudoku_cp.model.position import Position
from sudoku_cp.words.headings import caveats


class PlainRows(NamedTuple):
    """Puzzles that stand `step` lines apart, with dots for blanks.

    An array that the file has nothing for has width 0. `fields` are its own columns.
    """

    line: int
    step: int
    grids: GridArray
    keys: GridArray
    names: TextArray
    fields: dict[str, TextArray]
    warning: str | None

    @property
    def size(self) -> int:
        return len(self.grids)

    def line_of(self, row: int) -> int:
        return self.line + self.step * row

    def part(self, start: int, stop: int | None = None) -> "PlainRows":
        rows = slice(start, stop)
        fields = {name: texts[rows] for name, texts in self.fields.items()}
        arrays = self.grids[rows], self.keys[rows], self.names[rows]
        return PlainRows(self.line_of(start), self.step, *arrays, fields, self.warning)

    def agrees(self, row: int, record: Record) -> bool:
        """Whether the row says all that the record says, and nothing else."""
        if not (isinstance(record, Position) and is_bare(record)):
            return False
        ours = [text_of(texts[row]) for texts in (self.grids, self.keys, self.names)]
        own = own_columns(record.fields)
        return (
            ours == [record.givens, record.answer_key or "", record.name or ""]
            and (self.line_of(row), self.warning) == (record.line, warning_of(record))
            and all(text_of(texts[row]) == own.get(name) for name, texts in self.fields.items())
        )


Part: TypeAlias = Record | PlainRows


def size_of(part: Part) -> int:
    return part.size if isinstance(part, PlainRows) else 1


def warning_of(position: Position) -> str | None:
    """What a reader of its verdict must know."""
    return "; ".join(caveats(position)) or None


def own_columns(fields: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A record's fields. One with no name, or an earlier one's, goes by its number too."""
    columns: dict[str, str] = {}
    for number, (name, text) in enumerate(fields, 1):
        while not name or name in columns:
            name = f"{name or 'column'}_{number}"
        columns[name] = text
    return columns
