"""What every result has in common."""

from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypedDict

from sudoku_cp.model.fields import ruleset_fields
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.verdicts import doubts


@dataclass(frozen=True, kw_only=True)
class Result:
    """Where a puzzle came from, its givens and its rules. The attributes are the JSON fields."""

    source: str | None
    line: int | None
    name: str | None
    puzzle: str
    size: int = 9
    rules: tuple[str, ...] = ()
    blocks: str = "3x3"
    constraints: tuple[dict[str, Any], ...] = field(default=(), hash=False, repr=False)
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
    blocks: str
    constraints: tuple[dict[str, Any], ...]
    ignored: tuple[str, ...]
    warnings: tuple[str, ...]


def origin(position: Position, verdict: Verdict | None = None) -> Origin:
    """The fields of `Result` for a position. Its verdict may add to the warnings."""
    stated = ruleset_fields(position.ruleset)
    return Origin(
        source=position.source,
        line=position.line,
        name=position.name,
        puzzle=position.givens,
        size=position.size,
        rules=position.rules,
        blocks=stated["blocks"],
        constraints=tuple(stated["constraints"]),
        ignored=position.ignored,
        warnings=position.warnings + (doubts(position, verdict) if verdict else ()),
    )


def _fields_of(record: Any) -> dict[str, Any]:
    return {
        each.name: _plain(getattr(record, each.name))
        for each in fields(record)
        if each.name[0] != "_"
    }


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return _fields_of(value) if is_dataclass(value) else value
