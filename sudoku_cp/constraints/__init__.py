"""The kinds of constraint, a file each. A kind is imported only when a puzzle names it."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape


class Kind(NamedTuple):
    """Its class stands in the module of its name. A `whole_grid` kind needs nothing but that."""

    class_name: str
    whole_grid: bool = False


# A puzzle's constraints stand in this order, and stored certificates depend on it: add at the end.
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
    "greater-than": Kind("GreaterThan"),
    "slow-thermo": Kind("SlowThermo"),
    "entropic": Kind("Entropic"),
    "modular": Kind("Modular"),
    "parity-line": Kind("ParityLine"),
    "zipper": Kind("Zipper"),
    "nabner": Kind("Nabner"),
    "same-difference": Kind("SameDifference"),
    "sum-line": Kind("SumLine"),
    "double-arrow": Kind("DoubleArrow"),
    "lockout": Kind("Lockout"),
    "skyscraper": Kind("Skyscraper"),
    "x-sum": Kind("XSum"),
    "numbered-room": Kind("NumberedRoom"),
    "product": Kind("Product"),
    "indexer": Kind("Indexer"),
    "counting-circles": Kind("CountingCircles"),
    "global-entropy": Kind("GlobalEntropy", whole_grid=True),
    "pairs": Kind("Pairs"),
    "pattern": Kind("Pattern"),
    "rule": Kind("StoredRule"),
    "any-of": Kind("AnyOf"),
    "all-of": Kind("AllOf"),
    "lunchbox": Kind("Lunchbox"),
    "rellik": Kind("Rellik"),
    "count-distinct": Kind("CountDistinct"),
}


def whole_grid_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if kind.whole_grid]


def class_of(kind: str) -> type[Constraint]:
    if kind not in KINDS:
        raise InputError(f"unknown rule {kind[:40]!r}: the known ones are {', '.join(KINDS)}")
    module = import_module(f"{__name__}.{kind.replace('-', '_')}")
    found: type[Constraint] = getattr(module, KINDS[kind].class_name)
    return found


def each_class() -> Iterator[type[Constraint]]:
    """Each is imported when it is reached."""
    return map(class_of, KINDS)


def constraints_of(kind: str, fields: Mapping[str, Any], shape: Shape) -> Sequence[Constraint]:
    """The constraints that a kind's name and its fields state."""
    return class_of(kind).from_fields(fields, shape)


def constraints_in(entry: object, shape: Shape) -> Sequence[Constraint]:
    """Those of one entry in JSON: a kind's name, or an object with `kind` and the fields."""
    fields = dict(entry) if isinstance(entry, Mapping) else {"kind": entry}
    if not isinstance(kind := fields.pop("kind", None), str):
        raise InputError('a constraint needs a kind, like {"kind": "diagonal"}')
    return constraints_of(kind, fields, shape)


def entry_of(constraint: Constraint, shape: Shape) -> dict[str, Any]:
    """The inverse of `constraints_in`."""
    return {"kind": constraint.kind, **constraint.to_fields(shape)}
