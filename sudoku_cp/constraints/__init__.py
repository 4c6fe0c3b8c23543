"""The kinds of constraint, a file each. A kind is imported only when a puzzle names it."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape


class Kind(NamedTuple):
    """Its class stands in the module of its name. A `whole_grid` kind needs nothing but that."""

    class_name: str
    whole_grid: bool = False


KINDS = {
    "jigsaw": Kind("Jigsaw"),
    "diagonal": Kind("Diagonal", whole_grid=True),
    "extra-region": Kind("ExtraRegion"),
    "windoku": Kind("Windoku", whole_grid=True),
    "disjoint-groups": Kind("DisjointGroups", whole_grid=True),
    "anti-knight": Kind("AntiKnight", whole_grid=True),
    "anti-king": Kind("AntiKing", whole_grid=True),
    "non-consecutive": Kind("NonConsecutive", whole_grid=True),
    "killer": Kind("Killer"),
    "sum": Kind("SumCage"),
    "little-killer": Kind("LittleKiller"),
    "sandwich": Kind("Sandwich"),
    "thermo": Kind("Thermo"),
    "arrow": Kind("Arrow"),
    "whispers": Kind("Whispers"),
    "renban": Kind("Renban"),
    "palindrome": Kind("Palindrome"),
    "between": Kind("Between"),
    "region-sum": Kind("RegionSum"),
    "kropki": Kind("Kropki"),
    "kropki-negative": Kind("KropkiNegative"),
    "ratio-negative": Kind("RatioNegative"),
    "xv": Kind("XV"),
    "xv-negative": Kind("XVNegative"),
    "even-odd": Kind("EvenOdd"),
    "min-max": Kind("MinMax"),
    "quadruple": Kind("Quadruple"),
    "clone": Kind("Clone"),
}


def whole_grid_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if kind.whole_grid]


def constraints_of(kind: str, fields: Mapping[str, Any], shape: Shape) -> Sequence[Constraint]:
    """The constraints that a kind's name and its fields state."""
    if kind not in KINDS:
        raise InputError(f"unknown rule {kind[:40]!r}: the known ones are {', '.join(KINDS)}")
    module = import_module(f"{__name__}.{kind.replace('-', '_')}")
    made: type[Constraint] = getattr(module, KINDS[kind].class_name)
    return made.from_fields(fields, shape)
