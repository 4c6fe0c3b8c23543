"""Plain records in bulk, as the readers hand them on. `bulk` finds them, and alone needs NumPy."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from sudoku_cp.formats.cursor import Lines, Outcome
from sudoku_cp.model.position import Position

if TYPE_CHECKING:
    from sudoku_cp.arrays import GridArray, Numbers, TextArray


class Run(NamedTuple):
    """Classic puzzles that have nothing to them but a grid, a key and a name, as arrays.

    An array that the file has nothing for has width 0. `fields` are its own columns.
    """

    source: str | None
    lines: "Numbers"
    grids: "GridArray"
    keys: "GridArray"
    names: "TextArray"
    fields: dict[str, "TextArray"]

    @property
    def size(self) -> int:
        return len(self.lines)

    def part(self, start: int, stop: int | None = None) -> "Run":
        rows = slice(start, stop)
        arrays = self.lines[rows], self.grids[rows], self.keys[rows], self.names[rows]
        return Run(self.source, *arrays, {name: each[rows] for name, each in self.fields.items()})

    def positions(self) -> Iterator[Position]:
        from sudoku_cp.arrays import text_of

        for row, line in enumerate(self.lines.tolist()):
            yield Position(
                text_of(self.grids[row]),
                answer_key=text_of(self.keys[row]) or None,
                name=text_of(self.names[row]) or None,
                source=self.source,
                line=line,
                fields=tuple((name, text_of(each[row])) for name, each in self.fields.items()),
            )


Part: TypeAlias = Outcome | Run
# Takes the plain records that stand next in a text, if there are any.
Taker: TypeAlias = Callable[[], Run | None]


class Bulk(Protocol):
    """A reader that is given one offers it each kind of record before it reads that itself."""

    file: Any  # The one that is being read, by which progress can be told.

    def lines(self, lines: Lines) -> Taker: ...

    def rows(self, lines: Lines, delimiter: str, names: Sequence[str], puzzle: int) -> Taker: ...

    def columns(
        self, source: str, line: int, names: Sequence[str], puzzle: int, values: Sequence[Any]
    ) -> Iterator[Run | int]:
        """Runs, and between them the number of each row that is not plain."""


def column_names(names: Sequence[str]) -> list[str]:
    """A record's own. One with no name, or with an earlier one's, goes by its number too."""
    unique: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        while not name or name in unique:
            name = f"{name or 'column'}_{number}"
        unique[name] = None
    return list(unique)


def size_of(part: Part) -> int:
    return part.size if isinstance(part, Run) else 1
