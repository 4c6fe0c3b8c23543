"""The setters' own ideas: what a cage, a line or a clue leaves, and innies and outies."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice
from math import prod

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.looks import Cage, Line, Outline, OutsideClue
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.model.tables import CELL_LABEL, Tables
from sudoku_cp.notation.steps import DerivedSum, Kept
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.groups import EVERYTHING, Group, fillings, groups_of, ruled_out

CLUE, CAGE, LINE, SANDWICH = "Local Clue", "Cage Combination", "Line Bounds", "Sandwich Filling"
OUTSIDE, CUSTOM = "Outside Clue", "Custom Rule"
DERIVED, REQUIRED, CONFLICT = "Innies and Outies", "Required Digit", "Conflicting Combination"
# What one constraint strikes is named by how it looks, but for a few kinds.
_FAMILY_OF_LOOK: dict[type, str] = {Cage: CAGE, Line: LINE, OutsideClue: OUTSIDE, Outline: CUSTOM}
_FAMILY_OF_KIND = {
    "sandwich": SANDWICH,
    "little-killer": LINE,
    "palindrome": CLUE,
    "pairs": CUSTOM,
    "pattern": CUSTOM,
}
# A rule is tried case by case beside a group if it has no more candidates, or lies in the group.
_MOST_CASES = 3
# A group is tried way by way beside another if it has no more blank cells and ways.
_MOST_BLANKS, _MOST_WAYS = 4, 36
# The limits of a light group: blank cells that constrain each other, or else choices of digits.
_MOST_APART, _MOST_CHOICES = 8, 20_000


def within_groups(family: str, tables: Tables, board: int) -> Iterator[Deduction]:
    """The candidates of a group's own cells that no way to fill it uses."""
    for group, blanks in _open_groups(tables, board):
        if isinstance(group.step, Kept) and _family(tables, group.step) == family:
            yield from _within(family, tables, group, board, blanks)


def innies_and_outies(most_blanks: int, tables: Tables, board: int) -> Iterator[Deduction]:
    for group, blanks in _open_groups(tables, board):
        if isinstance(group.step, DerivedSum) and _count(tables, blanks) <= most_blanks:
            yield from _within(DERIVED, tables, group, board, blanks)


def required_digits(derived: bool, tables: Tables, board: int) -> Iterator[Deduction]:
    """The candidates outside a group that clash with every way to fill it."""
    undecided = _undecided(tables, board)
    for group, blanks in _open_groups(tables, board):
        if isinstance(group.step, DerivedSum) != derived or _count(tables, blanks) < 2:
            continue
        if targets := _outside(tables, group, board & group.span) & undecided & ~group.span:
            yield _key(REQUIRED, group, board, targets)


def conflicts(derived: bool, tables: Tables, board: int) -> Iterator[Deduction]:
    """A group must leave some candidate to a cell, or some place to a digit in a unit."""
    undecided, rivals = _undecided(tables, board), tables.rivals
    rule_with = {undecided & mask: rule for rule, mask in enumerate(tables.rule_masks)}
    rule_with.pop(0, None)
    for group, blanks in _open_groups(tables, board):
        count = _count(tables, blanks)
        if isinstance(group.step, DerivedSum) != derived or (derived and count > _MOST_BLANKS):
            continue
        if count < 2 or not _is_light(tables, group, blanks):
            continue
        unmet, outside = ~tables.any_rivals(blanks), ~group.span
        for options, rule in rule_with.items():
            if options & unmet or (options & outside and options.bit_count() > _MOST_CASES):
                continue
            targets = EVERYTHING
            for option in each_candidate(options):
                targets &= rivals[option] | ruled_out(tables, group, board & ~rivals[option])
                if not targets & undecided:
                    break
            else:
                # Where even its own options fail, those are all that it takes.
                targets = options if not options & ~targets else targets & undecided
                yield _key(CONFLICT, group, board, targets)._replace(rules=(rule,))


def clashing_groups(derived: bool, tables: Tables, board: int) -> Iterator[Deduction]:
    """A group with few ways must be filled in one that leaves a way to another group."""
    undecided = _undecided(tables, board)
    groups = [
        (group, blanks)
        for group, blanks in _open_groups(tables, board)
        if isinstance(group.step, Kept) or (derived and _count(tables, blanks) <= _MOST_CASES)
        if _is_light(tables, group, blanks)
    ]
    for group, blanks in groups:
        if not (ways := _rivals_of_ways(tables, group, board & group.span)):
            continue
        met = tables.any_rivals(blanks)
        for other, its_blanks in groups:
            is_derived = DerivedSum in (type(group.step), type(other.step))
            if other is group or is_derived != derived or _count(tables, met & its_blanks) < 2:
                continue
            targets = EVERYTHING
            for struck in ways:
                targets &= struck | ruled_out(tables, other, board & ~struck)
                if not targets & undecided:
                    break
            else:
                targets = targets & undecided if blanks & ~targets else _one_cell(tables, blanks)
                yield _key(CONFLICT, group, board, targets)._replace(
                    premises=(group.step, other.step), seen=board & (group.span | other.span)
                )


@lru_cache(maxsize=1024)
def _rivals_of_ways(tables: Tables, group: Group, left: int) -> list[int]:
    """What each way to fill the group strikes. Nothing if it has too many."""
    if _count(tables, _undecided(tables, left)) > _MOST_BLANKS:
        return []
    ways = list(islice(fillings(tables, group, left), _MOST_WAYS + 1))
    return [] if len(ways) > _MOST_WAYS else list(map(tables.any_rivals, ways))


def _is_light(tables: Tables, group: Group, blanks: int) -> bool:
    """Whether it is quick to judge, as it must be once for each case."""
    if group.relation is None or (isinstance(group.relation, Sum) and group.relation.distinct):
        return _count(tables, blanks) <= _MOST_APART
    options = [(blanks & tables.shape.cell_masks[cell]).bit_count() for cell in group.cells]
    return prod(filter(None, options)) <= _MOST_CHOICES


def _one_cell(tables: Tables, blanks: int) -> int:
    """Where a group cannot be filled, one empty cell is enough for the contradiction."""
    return blanks & tables.shape.cell_masks[tables.shape.cell_of(each_candidate(blanks)[0])]


def _family(tables: Tables, step: Kept) -> str:
    constraint = tables.labelled[step.label]
    return _FAMILY_OF_KIND.get(constraint.kind) or _FAMILY_OF_LOOK.get(type(constraint.look), CLUE)


def _within(name: str, tables: Tables, group: Group, board: int, blanks: int) -> list[Deduction]:
    struck = ruled_out(tables, group, board)
    targets = _one_cell(tables, blanks) if struck == EVERYTHING else struck & blanks
    return [_key(name, group, board, targets)._replace(labels=(CELL_LABEL,))] if targets else []


def _key(name: str, group: Group, board: int, targets: int) -> Deduction:
    return Deduction(name, "premises", (), targets, premises=(group.step,), seen=board & group.span)


@lru_cache(maxsize=1024)
def _outside(tables: Tables, group: Group, left: int) -> int:
    if (struck := ruled_out(tables, group, left)) == EVERYTHING:
        return 0
    if isinstance(group.relation, Sum | Automaton | None) or len(group.cells) == tables.shape.size:
        return struck
    for target in each_candidate(tables.any_rivals(left) & ~group.span):
        if ruled_out(tables, group, left & ~tables.rivals[target]) == EVERYTHING:
            struck |= 1 << target
    return struck


@lru_cache(maxsize=2)
def _open_groups(tables: Tables, board: int) -> list[tuple[Group, int]]:
    """Each group that has a blank cell, with the candidates of its blank cells."""
    undecided = _undecided(tables, board)
    return [(group, blanks) for group in groups_of(tables) if (blanks := undecided & group.span)]


def _undecided(tables: Tables, board: int) -> int:
    """Where no fill is available, the blank cells are those with several candidates."""
    shape, once, twice = tables.shape, 0, 0
    for start in range(0, shape.size * shape.area, shape.area):
        plane = board >> start & shape.one_plane
        once, twice = once | plane, twice | once & plane
    return board & shape.every_plane * twice


def _count(tables: Tables, blanks: int) -> int:
    return tables.shape.cells_in(blanks).bit_count()


RELATION_RUNGS = (
    (2.4, CLUE, partial(within_groups, CLUE)),
    (2.4, CAGE, partial(within_groups, CAGE)),
    (2.5, LINE, partial(within_groups, LINE)),
    (2.5, DERIVED, partial(innies_and_outies, 1)),
    (2.6, OUTSIDE, partial(within_groups, OUTSIDE)),
    (2.6, CUSTOM, partial(within_groups, CUSTOM)),
    (2.7, REQUIRED, partial(required_digits, False)),
    (2.8, SANDWICH, partial(within_groups, SANDWICH)),
    (3.1, DERIVED, partial(innies_and_outies, 2)),
    (3.9, DERIVED, partial(innies_and_outies, 4)),
    (4.0, CONFLICT, partial(conflicts, False)),
    (4.9, CONFLICT, partial(clashing_groups, False)),
    (5.1, DERIVED, partial(innies_and_outies, 16)),
    (5.3, REQUIRED, partial(required_digits, True)),
    (6.0, CONFLICT, partial(conflicts, True)),
    (7.0, CONFLICT, partial(clashing_groups, True)),
)
