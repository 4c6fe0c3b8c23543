"""The parts of confinements, subsets, fish, wings and almost locked sets."""

from typing import NamedTuple

from sudoku_cp.geometry.cells import Digit, each_cell
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.tables import CELL_LABEL, Tables
from sudoku_cp.notation.steps import Key


class Link(NamedTuple):
    """Two nodes, each a board. A strong link has the `rule` by which at least one is true. Of a
    weak link's nodes, at most one is."""

    start: int
    end: int
    rule: int | None = None

    @property
    def strong(self) -> bool:
        return self.rule is not None


class Pattern(NamedTuple):
    """`roles` are boards. `base` are the units that are observed, and `cover` those cleared."""

    name: str
    roles: dict[str, int]
    links: tuple[Link, ...] = ()
    base: tuple[int, ...] = ()
    cover: tuple[int, ...] = ()


def digits_in(shape: Shape, board: int) -> list[Digit]:
    return [
        digit for digit, mask in zip(shape.digits, shape.plane_masks, strict=True) if board & mask
    ]


def units_across(tables: Tables, board: int, label: str) -> tuple[int, ...]:
    """The units of one label that any of the candidates lie in."""
    cells = tables.shape.cells_in(board)
    return tuple(unit for unit in tables.units_labelled(label) if tables.unit_cells[unit] & cells)


def units_around(tables: Tables, board: int) -> list[int]:
    """The units that hold all of the candidates: lines first, as they read best."""
    cells = tables.shape.cells_in(board)
    around = [
        u for u in tables.units_of[cells.bit_length() - 1] if not cells & ~tables.unit_cells[u]
    ]
    return sorted(around, key=lambda unit: tables.units[unit].label not in ("C", "R"))


def confinement_pattern(tables: Tables, key: Key) -> Pattern:
    observed, cleared = key.observations[0].label, key.eliminations[0].labels[0]
    name = key.technique
    if {observed, cleared} in ({"B", "C"}, {"B", "R"}):
        name = "Pointing" if observed == "B" else "Claiming"
    cover = units_across(tables, key.observed, cleared)
    return Pattern(name, {"confined": key.observed}, (), _observed_units(tables, key), cover)


def counting_pattern(tables: Tables, key: Key) -> Pattern:
    roles, (cleared,) = {"subset": key.observed}, key.eliminations[0].labels
    if key.observations[0].label == CELL_LABEL:
        return Pattern(key.technique, roles, cover=units_across(tables, key.observed, cleared))
    if cleared == CELL_LABEL:
        return Pattern(key.technique, roles, base=_observed_units(tables, key))
    return fish_pattern(tables, key)


def fish_pattern(tables: Tables, key: Key) -> Pattern:
    base, across = _observed_units(tables, key), "C" if key.observations[0].label == "R" else "R"
    shape, observed = tables.shape, key.observed
    # Only what every target sees can be a fin.
    needed = units_across(
        tables, observed & ~tables.common_rivals(key.targets) | key.targets, across
    )
    cells = shape.cells_in(observed)
    spare = sorted(
        set(units_across(tables, observed, across)) - set(needed),
        key=lambda unit: (-(tables.unit_cells[unit] & cells).bit_count(), unit),
    )
    cover = tuple(sorted([*needed, *spare][: len(base)]))
    body = observed & shape.every_plane * sum(tables.unit_cells[unit] for unit in cover)
    roles = {"base": body} | ({"fins": observed ^ body} if observed ^ body else {})
    return Pattern(key.technique, roles, (), base, cover)


def sets_pattern(tables: Tables, key: Key) -> Pattern:
    if wing := wing_pattern(tables, key):
        return wing
    first, second = key.sets
    restricted = 0
    for mask in tables.shape.plane_masks:
        if (
            first & mask
            and second & mask
            and not second & mask & ~tables.common_rivals(first & mask)
        ):
            restricted |= (first | second) & mask
    return Pattern("ALS-XZ", {"set_a": first, "set_b": second, "restricted_common": restricted})


def wing_pattern(tables: Tables, key: Key) -> Pattern | None:
    """A pivot XY or XYZ that sees two pincers, XZ and YZ, against targets of Z."""
    shape, observed = tables.shape, key.observed
    if len(key.claims) != 3 or any(claim.rule >= shape.area for claim in key.claims):
        return None
    struck, *others = digits_in(shape, key.targets)
    common = observed & shape.plane_masks[struck - 1]
    if others or key.targets & ~tables.common_rivals(common):
        return None
    for pivot in each_cell(shape.cells_in(observed)):
        own = observed & shape.cell_masks[pivot]
        pincers = [claim.options for claim in key.claims if claim.rule != pivot]
        arms = [each & ~common for each in pincers]
        digits = sorted(digit for arm in arms for digit in digits_in(shape, arm))
        if (
            len(digits) == 2
            and digits == digits_in(shape, own & ~common)
            and all(each & common for each in pincers)
            and all(tables.any_rivals(arm) & own & _plane_of(shape, arm) for arm in arms)
        ):
            name = "XYZ-Wing" if own & common else "XY-Wing"
            return Pattern(name, {"pivot": own, "pincers": observed ^ own})
    return None


def _plane_of(shape: Shape, board: int) -> int:
    return shape.plane_masks[(board.bit_length() - 1) // shape.area]


def _observed_units(tables: Tables, key: Key) -> tuple[int, ...]:
    return tuple(sorted({tables.unit_and_digit(claim.rule)[0] for claim in key.claims}))
