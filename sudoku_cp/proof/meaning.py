"""The checkers' own tables, worked out by trying digits against each constraint's `holds`.

Nothing here reads what a constraint compiles to, so a fault there cannot hide from a checker.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import combinations, permutations, product
from operator import or_

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.houses import Rows
from sudoku_cp.constraints.sharing import PlainRule, shared
from sudoku_cp.geometry.cells import Candidate, Cell
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import check_time
from sudoku_cp.model.ruleset import Ruleset

OWN_CELL = "N"

# For one place of a scope, each digit in it, and each place: the digits that are then ruled out
# there, as the candidates of cell 0.
_RuledOut = list[list[list[int]]]


class Meaning:
    """All is by label. `rivals` and `rules` have a board for each candidate: those that cannot
    hold with it, and those of which exactly one is true, itself among them, or else 0. A label
    with no units has no `rules`."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.shape = shape = ruleset.shape
        cell_masks = list(shape.cell_masks) * shape.size
        self.rules = {OWN_CELL: cell_masks}
        self.rivals = {OWN_CELL: [mask ^ 1 << own for own, mask in enumerate(cell_masks)]}
        self.units: dict[str, list[Cells]] = {}
        for label, constraint in ruleset.labelled.items():
            self._learn(label, constraint)
        self.all_rivals = _united(self.rivals.values())
        # What is no rival of each candidate, and what shares no cell, row, column or block with it.
        self.spared = self.spared_by_houses = [shape.full_board ^ each for each in self.all_rivals]
        if any(len(label) > 1 for label in self.rivals):
            houses = _united(each for label, each in self.rivals.items() if len(label) == 1)
            self.spared_by_houses = [shape.full_board ^ each for each in houses]

    def unit_at(self, label: str, cell: Cell) -> Cells:
        """Nothing where the cell lies in no unit of the label."""
        return next((cells for cells in self.units.get(label, ()) if cell in cells), ())

    def share_a_house(self, cell: Cell, other: Cell) -> bool:
        """Whether they are two cells of one row, column or block."""
        return cell != other and any(other in self.unit_at(label, cell) for label in "BCR")

    def _learn(self, label: str, constraint: Constraint) -> None:
        shape = self.shape
        rivals = self.rivals[label] = [0] * (shape.size * shape.area)
        rules = rivals.copy()
        self.units[label] = []
        # Houses and their like are all one rule, which is tried just once.
        rule = Rows() if constraint.holds is Rows.holds else constraint
        for cells in constraint.scopes(shape):
            if len(cells) > shape.size or len(set(cells)) < len(cells):
                # It is long, or comes back to a cell: a relation, with no rivals of its own.
                continue
            ruled_out, is_unit = shared(_try_pairs, rule, len(cells), shape)
            for cell, by_digit in zip(cells, ruled_out, strict=True):
                for plane, by_place in enumerate(by_digit):
                    rivals[shape.area * plane + cell] |= sum(map(int.__lshift__, by_place, cells))
            if is_unit:
                self.rules[label] = rules
                self.units[label].append(tuple(sorted(cells)))
                for digit in shape.digits:
                    places = shape.board_with(cells, [digit])
                    for cell in cells:
                        rules[Candidate(shape.area * (digit - 1) + cell)] = places


def is_pair(scope: Cells) -> bool:
    """Whether the scope is two cells, so that rivals say all of it."""
    return len(scope) == len(set(scope)) == 2


def _united(tables: Iterable[list[int]]) -> list[int]:
    return [reduce(or_, boards) for boards in zip(*tables, strict=True)]


@lru_cache(maxsize=4)
def meaning_of(ruleset: Ruleset) -> Meaning:
    return Meaning(ruleset)


@lru_cache(maxsize=64)
def _try_pairs(rule: PlainRule, length: int, shape: Shape) -> tuple[_RuledOut, bool]:
    """Also says whether the scope is a unit: with a cell for each digit, and none twice."""
    ruled_out = [[[0] * length for _ in shape.digits] for _ in range(length)]
    for one, other in combinations(range(length), 2):
        check_time()
        trial, holds = [0] * length, rule.holds
        for trial[one], trial[other] in product(shape.digits, repeat=2):
            if not holds(trial):
                ruled_out[one][trial[one] - 1][other] |= 1 << shape.area * (trial[other] - 1)
                ruled_out[other][trial[other] - 1][one] |= 1 << shape.area * (trial[one] - 1)
    is_unit = length == shape.size and all(
        ruled_out[one][plane][other] >> shape.area * plane & 1
        for one, other in permutations(range(length), 2)
        for plane in range(shape.size)
    )
    return ruled_out, is_unit
