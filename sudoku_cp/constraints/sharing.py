"""Work on a rule that is done once for all the equal rules on other cells."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import fields
from typing import Any, ClassVar, Protocol, TypeVar

from sudoku_cp.constraints.automaton import Layers
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

T = TypeVar("T")


class PlainRule(Protocol):
    """The plain meaning of a `Constraint`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def is_exact(self) -> bool: ...
    def scopes(self, shape: Shape) -> Iterable[tuple[Cell, ...]]: ...
    def holds(self, digits: Sequence[int]) -> bool: ...
    def gist(self, digits: Sequence[int]) -> Hashable: ...
    def layers(self, size: int, length: int) -> Layers | None: ...
    def name_of(self, shape: Shape, cells: tuple[Cell, ...]) -> str: ...
    def __hash__(self) -> int: ...


def shared(work: Callable[..., T], rule: PlainRule, *arguments: Hashable) -> T:
    """`work` is cached. It gets a copy of the rule with no cells, which such rules have alike."""
    copy = object.__new__(type(rule))
    vars(copy).update({field.name: getattr(rule, field.name) for field in fields(rule)}, cells=None)
    try:
        return work(copy, *arguments)
    except (TypeError, AttributeError):
        # Its meaning turns on where its cells are, so it is equal to no rule elsewhere.
        return work(rule, *arguments)
