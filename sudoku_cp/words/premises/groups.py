"""The phrases for a group of cells: its name, its ways, and what is left of it."""

from collections.abc import Sequence
from functools import reduce
from itertools import islice
from operator import and_

from sudoku_cp.english import listed
from sudoku_cp.geometry.cells import Cell, each_cell
from sudoku_cp.notation.steps import DerivedSum
from sudoku_cp.techniques.groups import EVERYTHING, Group, fillings, ruled_out
from sudoku_cp.words.phrases import Phrases

# More ways than this are summed up, and no more fillings than this are looked at to list them.
MOST_LISTED = 8
MOST_TRIED = 200
# Fillings are spelt out cell by cell if that takes no more digits.
MOST_DIGITS = 20


def group_name(say: Phrases, group: Group) -> str:
    step = group.step
    if isinstance(step, DerivedSum):
        added, subtracted = (
            [say.cell(cell) for cell in sorted(cells, key=say.shape.by_column)]
            for cells in (step.added, step.subtracted)
        )
        terms = "-".join(["+".join(added), *subtracted])
        return f"the sum {terms}={step.total}"
    return say.ruleset.labelled[step.label].name_of(say.shape, step.cells)


def leaving(say: Phrases, board: int, struck: int) -> str:
    """What is struck from each cell, or what is left of it where that is shorter."""
    shape, cells_with = say.shape, dict[str, list[Cell]]()
    for cell in sorted(each_cell(shape.cells_in(struck)), key=shape.by_column):
        gone, left = shape.digits_at(struck, cell), shape.digits_at(board & ~struck, cell)
        if 0 < len(left) <= len(gone) or len(left) == 1:
            words = f"{'can only' if left[1:] else 'must'} be {any_of(left)}"
        else:
            words = f"cannot be {any_of(gone)}"
        cells_with.setdefault(words, []).append(cell)
    return "; ".join(f"{say.cells(cells)} {words}" for words, cells in cells_with.items())


def conclusion(say: Phrases, seen: int, targets: int) -> str:
    """What is left of the cells that are `seen`, and then where else each digit goes."""
    shape, inside = say.shape, targets & seen
    digits_of: dict[int, list[int]] = {}
    for digit, plane in zip(shape.digits, shape.plane_masks, strict=True):
        if cells := shape.cells_in(targets & ~seen & plane):
            digits_of.setdefault(cells, []).append(digit)
    parts = [leaving(say, seen, inside)] if inside else []
    for cells, digits in digits_of.items():
        name = say.runs if cells.bit_count() > MOST_LISTED else say.cells
        parts.append(f"{name(each_cell(cells))} cannot be {any_of(digits)}")
    return "; ".join(parts)


def ways_left(say: Phrases, group: Group, seen: int, boards: list[int]) -> str:
    """What the group can be on any of the boards, which have less than what is `seen`."""
    shape, tables = say.shape, say.tables
    blanks = [cell for cell in group.cells if shape.digits_at(seen, cell)[1:]]
    found = [way for board in boards for way in islice(fillings(tables, group, board), MOST_TRIED)]
    ways = list(dict.fromkeys(found))
    if not ways:
        return "no way to fill it"
    if len(ways) * len(blanks) <= MOST_DIGITS:
        return f"only {in_order(say, blanks, ways)} for {listed(map(say.cell, blanks))}"
    if len(found) < MOST_TRIED and len(sets := digit_sets(say, blanks, ways)) <= MOST_LISTED:
        spelt = ("{" + ",".join(map(str, digits)) + "}" for digits in sets)
        return f"only {listed(spelt, 'or')} for {say.cells(blanks)}"
    struck = reduce(and_, [ruled_out(tables, group, board) | ~board for board in boards]) & seen
    return f"only ways in which {leaving(say, seen, struck)}" if struck else "fewer ways"


def in_order(say: Phrases, cells: list[Cell], ways: list[int]) -> str:
    spelt = ("-".join(str(say.shape.digits_at(way, cell)[0]) for cell in cells) for way in ways)
    return listed(spelt, "or")


def digit_sets(say: Phrases, cells: list[Cell], ways: list[int]) -> Sequence[Sequence[int]]:
    return sorted({tuple(sorted(say.shape.digits_at(way, c)[0] for c in cells)) for way in ways})


def has_way(say: Phrases, group: Group, board: int) -> bool:
    return ruled_out(say.tables, group, board) != EVERYTHING


def any_of(digits: Sequence[int]) -> str:
    """`1, 3 or 4`, or `2 to 6`."""
    if len(digits) > 3 and digits[-1] - digits[0] == len(digits) - 1:
        return f"{digits[0]} to {digits[-1]}"
    return listed(digits, "or")
