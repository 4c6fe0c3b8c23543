"""What every result has in common."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, TypedDict

from sudoku_cp.errors import place
from sudoku_cp.formats.sources import TYPED
from sudoku_cp.model.position import Position


@dataclass(frozen=True, kw_only=True)
class Result:
    """Where a puzzle came from, its givens and its rules. The attributes are the JSON fields."""

    source: str | None
    line: int | None
    name: str | None
    puzzle: str
    size: int = 9
    rules: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return _fields_of(self)


class Origin(TypedDict):
    source: str | None
    line: int | None
    name: str | None
    puzzle: str
    size: int
    rules: tuple[str, ...]
    ignored: tuple[str, ...]
    warnings: tuple[str, ...]


def origin(position: Position) -> Origin:
    """The fields of `Result` for a position."""
    return Origin(
        source=position.source,
        line=position.line,
        name=position.name,
        puzzle=position.givens,
        size=position.size,
        rules=position.rules,
        ignored=position.ignored,
        warnings=position.warnings,
    )


def label_of(record: Position | Result) -> str:
    """`book.txt:12 (Name)`. A puzzle that was typed in place needs no label."""
    where = place(record.source, record.line) if record.source != TYPED else ""
    return f"{where} ({record.name})" if where and record.name else where or record.name or ""


def _fields_of(record: Any) -> dict[str, Any]:
    return {field.name: _plain(getattr(record, field.name)) for field in fields(record)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return _fields_of(value) if is_dataclass(value) else value
