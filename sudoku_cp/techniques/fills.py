"""Finding the candidates that are alone in a rule.

The rules of rows, columns, cells and rectangular blocks are all counted at once, by sliding the
whole board over itself: cells make a segment, segments a unit, and planes a cell.
"""

from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.geometry.shape import usual_blocks
from sudoku_cp.model.tables import CELL_LABEL, Tables

Shifts = tuple[int, ...]


class Slide(NamedTuple):
    """Two rounds of shifts bring each rule's count to its first candidate, one of the `heads`.
    Multiplying by `spread` takes it back to the whole rule."""

    first: Shifts
    second: Shifts
    heads: int
    spread: int


def shifts(step: int, count: int) -> Shifts:
    """What brings `count` bits that lie `step` apart onto the first of them."""
    return tuple(range(step, step * count, step))


def tally(once: int, twice: int, by: Shifts) -> tuple[int, int]:
    """Add up counts that lie apart by these shifts. Each is (at least one, at least two)."""
    some, many = once, twice
    if len(by) == 2:  # As in every classic round.
        second, third = once >> by[0], once >> by[1]
        some |= second
        if twice:
            many |= twice >> by[0] | twice >> by[1]
        return some | third, many | once & second | some & third
    for shift in by:
        moved = once >> shift
        many |= some & moved | twice >> shift
        some |= moved
    return some, many


def lone_candidates(tables: Tables, board: int) -> list[int] | None:
    """For each of the tables' `reasons`, the candidates that are alone in their rule.

    None where some rule has no candidate at all.
    """
    found = []
    # Blocks and rows start with the same round.
    begun: dict[Shifts, tuple[int, int]] = {}
    for way in _ways(tables):
        if isinstance(way, Slide):
            first, second, heads, spread = way
            if first not in begun:
                begun[first] = tally(board, 0, first)
            some, many = tally(*begun[first], second)
            if some & heads != heads:
                return None
            found.append(board & (heads & ~many) * spread)
        else:
            options = [board & mask for mask in way]
            if not all(options):
                return None
            found.append(sum([each for each in options if each.bit_count() == 1]))
    return found


@lru_cache(maxsize=16)
def slides_of(tables: Tables) -> dict[str, Slide]:
    shape = tables.shape
    size, area = shape.size, shape.area
    height, width = shape.blocks or usual_blocks(size) or (1, size)
    rounds = {
        "C": (shifts(size, height), shifts(size * height, width)),
        "R": (shifts(1, width), shifts(width, height)),
    }
    if shape.blocks:
        rounds["B"] = shifts(1, width), shifts(size, height)
    planes = shifts(area * width, height), shifts(area, width)
    slides = {CELL_LABEL: Slide(*planes, shape.one_plane, shape.every_plane)}
    for label, both in rounds.items():
        units = tables.units_labelled(label)
        heads = bits_of(tables.units[unit].cells[0] for unit in units)
        slides[label] = Slide(*both, shape.every_plane * heads, tables.unit_cells[units[0]])
    return slides


@lru_cache(maxsize=16)
def _ways(tables: Tables) -> list[Slide | list[int]]:
    """For each reason its slide, or else the masks of its rules."""
    rules = list(zip(tables.rule_labels, tables.rule_masks, strict=True))
    return [
        slides_of(tables).get(reason) or [mask for label, mask in rules if label == reason]
        for reason in tables.reasons
    ]
