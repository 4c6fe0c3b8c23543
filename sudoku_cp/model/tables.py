"""What a ruleset compiles to, for the solvers and the techniques.

A *rule* is a set of candidates of which exactly one is true: the digits of a cell, numbered like
the cell, or the places of a digit in a unit, numbered `area + size * unit + digit - 1`. Two
candidates are *rivals* if they share a rule, or if some constraint *ties* them. *Bans*
and *relations* say the rest.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from sudoku_cp.constraints.base import Cells, Constraint, Tie
from sudoku_cp.geometry.cells import Candidate, Cell, Digit, bits_of, each_candidate, each_cell
from sudoku_cp.geometry.shape import Shape

if TYPE_CHECKING:
    from sudoku_cp.constraints.relations import Relation

# The label of a cell's own rule: No other candidate.
CELL_LABEL = "N"
HOUSE_LETTERS = ("B", "C", CELL_LABEL, "R")

_DigitPairs = tuple[tuple[int, int], ...]
_LabelledUnits = tuple[tuple[str, tuple[Cells, ...]], ...]


class Unit(NamedTuple):
    label: str
    cells: Cells


class TieTable(NamedTuple):
    """For the C. `cells` come two by two, and `clashes` has for each digit of a first cell the set
    of digits, with bit `d` for the digit `d`, that the second then cannot hold."""

    clashes: tuple[int, ...]
    cells: list[Cell]


class Clash(NamedTuple):
    """Two filled rivals. They share the `unit`, or else the constraint of the `label` ties them."""

    first: Candidate
    second: Candidate
    label: str
    unit: int | None


def in_label_order(labels: Iterable[str]) -> tuple[str, ...]:
    """B, C, N and R first, and any others as they come."""
    return tuple(sorted(dict.fromkeys(labels), key=lambda label: label if len(label) == 1 else "Z"))


class Tables:
    """Units are numbered in the order of their labels: blocks, columns, rows, and the rest."""

    def __init__(self, shape: Shape, labelled: Mapping[str, Constraint]) -> None:
        self.shape, self.labelled = shape, labelled
        labelled_units = [(label, tuple(each.units(shape))) for label, each in labelled.items()]
        self.layout = layout = _layout_of(
            shape, tuple([each for each in labelled_units if each[1]])
        )
        self.units, self.unit_cells, self.units_of = (
            layout.units,
            layout.unit_cells,
            layout.units_of,
        )
        self.rule_masks, self.rule_labels = layout.rule_masks, layout.rule_labels
        # The labels that can be the reason for a fill.
        self.reasons = layout.reasons

        self.tied: dict[str, list[Tie]] = {
            label: ties
            for label, each in labelled.items()
            if (ties := [tie for tie in each.ties(shape) if tie.cells and tie.digits])
        }
        # The candidates that each constraint bans outright. `open_candidates` leaves them in.
        self.bans = {
            label: board for label, each in labelled.items() if (board := bits_of(each.bans(shape)))
        }
        stated = list(labelled.values())
        self.shortcuts = [
            (label, form)
            for label, each in labelled.items()
            for form in each.shortcuts(shape, stated)
        ]
        self.has_relations = bool(self.shortcuts or self.bans)
        # Rows, columns and rectangular blocks, and no other units or ties.
        self.is_plain = bool(shape.blocks) and self.reasons == HOUSE_LETTERS and not self.tied

    @cached_property
    def relations(self) -> tuple[tuple[str, "Relation"], ...]:
        """For all but the propagator, which runs the `shortcuts`."""
        return tuple(
            (label, relation)
            for label, each in self.labelled.items()
            for relation in each.relations(self.shape)
        )

    @cached_property
    def rivals(self) -> list[int]:
        """A board for each candidate."""
        rivals = list(self.layout.rivals)
        for candidate, tied in _rivals_through(chain(*self.tied.values()), self.shape.area):
            rivals[candidate] |= tied
        return rivals

    @cached_property
    def rules_of(self) -> tuple[tuple[int, ...], ...]:
        """Each candidate's rules, in the order of `reasons`."""
        size, area = self.shape.size, self.shape.area
        # N comes just before R, which comes before any label of a word.
        before = self.reasons.index(CELL_LABEL)
        firsts = [[area + size * unit for unit in units] for units in self.units_of]
        return tuple(
            (*[r + plane for r in rules[:before]], cell, *[r + plane for r in rules[before:]])
            for plane in range(size)
            for cell, rules in enumerate(firsts)
        )

    @cached_property
    def tie_tables(self) -> list[TieTable]:
        """All the ties, whatever their labels, in one table for each way to clash."""
        cells_of = defaultdict[tuple[int, ...], list[Cell]](list)
        for cells, digits in chain(*self.tied.values()):
            cells_of[_clashes_of(tuple(digits), self.shape.size)] += chain(*cells)
        return [TieTable(clashes, cells) for clashes, cells in cells_of.items()]

    def are_apart(self, cells: Iterable[Cell]) -> bool:
        """Whether no two of the cells can hold the same digit."""
        area, rivals, others = self.shape.area, self.rivals, bits_of(cells)
        return all(
            (rivals[start + cell] >> start | 1 << cell) & others == others
            for cell in each_cell(others)
            for start in range(0, len(rivals), area)
        )

    def rule_for(self, unit: int, digit: int) -> int:
        return self.shape.area + self.shape.size * unit + digit - 1

    def unit_and_digit(self, rule: int) -> tuple[int, Digit]:
        """Of a rule that is not a cell's."""
        unit, plane = divmod(rule - self.shape.area, self.shape.size)
        return unit, Digit(plane + 1)

    def rule_of(self, candidate: Candidate, label: str) -> int:
        return next(rule for rule in self.rules_of[candidate] if self.rule_labels[rule] == label)

    def units_labelled(self, label: str) -> list[int]:
        return [number for number, unit in enumerate(self.units) if unit.label == label]

    def rivals_by_label(self, candidate: Candidate) -> dict[str, int]:
        """The candidate's rivals through each rule and tie that it has."""
        rules, bit = self.rules_of[candidate], 1 << candidate
        by_label = {self.rule_labels[rule]: self.rule_masks[rule] ^ bit for rule in rules}
        for label, tied in self._ties.get(candidate, {}).items():
            by_label[label] = by_label.get(label, 0) | tied
        return by_label

    def any_rivals(self, candidates: int) -> int:
        """The candidates that are rivals of at least one of these."""
        found, rivals = 0, self.rivals
        while candidates:
            top = candidates.bit_length() - 1
            found |= rivals[top]
            candidates ^= 1 << top
        return found

    def common_rivals(self, candidates: int) -> int:
        """The candidates that are rivals of every one of these."""
        found, rivals = self.shape.full_board, self.rivals
        while candidates:
            top = candidates.bit_length() - 1
            found &= rivals[top]
            candidates ^= 1 << top
        return found

    def open_candidates(self, grid: str) -> int:
        """The candidates of the blank cells that no filled cell rules out."""
        placed = self.shape.board_of(grid)
        return self.shape.full_board ^ (placed | self.any_rivals(placed))

    def clashes(self, grid: str) -> list[Clash]:
        """Each pair of filled cells that cannot both stand, in reading order."""
        cell_of, placed = self.shape.cell_of, self.shape.board_of(grid)
        return [
            self._clash(first, second)
            for first in sorted(each_candidate(placed), key=cell_of)
            for second in sorted(each_candidate(self.rivals[first] & placed), key=cell_of)
            if cell_of(first) < cell_of(second)
        ]

    def _clash(self, first: Candidate, second: Candidate) -> Clash:
        labels = [label for label, met in self.rivals_by_label(first).items() if met >> second & 1]
        # A line reads better than a block.
        label = min(labels, key=lambda label: label not in ("C", "R"))
        units = [u for u in self.units_of[self.shape.cell_of(first)] if self.units[u][0] == label]
        return Clash(first, second, label, units[0] if units else None)

    @cached_property
    def _ties(self) -> dict[int, dict[str, int]]:
        ties: dict[int, dict[str, int]] = {}
        for label, each in self.tied.items():
            for candidate, tied in _rivals_through(each, self.shape.area):
                own = ties.setdefault(candidate, {})
                own[label] = own.get(label, 0) | tied
        return ties


class Layout:
    """All that follows from the units alone, which most variant puzzles have in common."""

    def __init__(self, shape: Shape, labelled_units: _LabelledUnits) -> None:
        self.shape = shape
        self.units = tuple(Unit(label, cells) for label, own in labelled_units for cells in own)
        self.unit_cells = tuple(bits_of(unit.cells) for unit in self.units)
        units_of: list[list[int]] = [[] for _ in shape.cells]
        for number, unit in enumerate(self.units):
            for cell in unit.cells:
                units_of[cell].append(number)
        self.units_of = tuple(map(tuple, units_of))
        self._starts = range(0, shape.size * shape.area, shape.area)
        in_units = [cells << start for cells in self.unit_cells for start in self._starts]
        self.rule_masks = (*shape.cell_masks, *in_units)
        labels = [unit.label for unit in self.units for _ in shape.digits]
        self.rule_labels = (*[CELL_LABEL] * shape.area, *labels)
        self.reasons = in_label_order(self.rule_labels)

    @cached_property
    def rivals(self) -> list[int]:
        peers = [0] * self.shape.area
        for unit, cells in zip(self.units, self.unit_cells, strict=True):
            for cell in unit.cells:
                peers[cell] |= cells
        return [
            (peers[cell] << start | mask) ^ 1 << start + cell
            for start in self._starts
            for cell, mask in enumerate(self.shape.cell_masks)
        ]


_layout_of = lru_cache(maxsize=16)(Layout)


@lru_cache(maxsize=1024)
def _clashes_of(digit_pairs: _DigitPairs, size: int) -> tuple[int, ...]:
    clashes = [0] * size
    for one, other in digit_pairs:
        clashes[one - 1] |= 1 << other
    return tuple(clashes)


def _rivals_through(ties: Iterable[Tie], area: int) -> list[tuple[int, int]]:
    """Candidates, each with a board of rivals. One may come more than once."""
    found = []
    for cell_pairs, digit_pairs in ties:
        forward, backward = _planes_of(tuple(digit_pairs), area)
        firsts, seconds = defaultdict[int, int](int), defaultdict[int, int](int)
        if forward == backward:
            seconds = firsts
        for one, other in cell_pairs:
            firsts[one] |= 1 << other
            seconds[other] |= 1 << one
        for cells, planes in [(firsts, forward), (seconds, backward)][firsts is seconds :]:
            found += [
                (start + cell, plane * beside)
                for start, plane in planes.items()
                for cell, beside in cells.items()
            ]
    return found


@lru_cache(maxsize=256)
def _planes_of(digit_pairs: _DigitPairs, area: int) -> tuple[dict[int, int], dict[int, int]]:
    """The rivals of each candidate of cell 0, as if that cell were on both sides of the tie."""
    forward, backward = defaultdict[int, int](int), defaultdict[int, int](int)
    for one, other in digit_pairs:
        forward[area * (one - 1)] |= 1 << area * (other - 1)
        backward[area * (other - 1)] |= 1 << area * (one - 1)
    return forward, backward
