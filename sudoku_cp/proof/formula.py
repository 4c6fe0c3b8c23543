"""The formula that a certificate refutes, made from the plain meaning of the constraints.

Variable `size * cell + digit` says that the cell holds the digit. Certificates depend on this
numbering and on the order of these clauses, so a change to either needs a new version.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.geometry.cells import Candidate, each_candidate, values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import check_time
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.proof.diagram import diagram_of
from sudoku_cp.proof.meaning import Meaning, is_pair, meaning_of
from sudoku_cp.proof.wide_scopes import WideScopes

Clause = Sequence[int]


def second_solution_formula(position: Position, solution: str) -> list[Clause]:
    """Clauses whose models are the solutions other than this one."""
    shape = position.shape
    stated = [[variable] for variable in _true_in(shape, position.digits)]
    stated += [[-_variable(shape, struck)] for struck in each_candidate(position.banned)]
    another = [-variable for variable in _true_in(shape, solution)]
    return [*_rule_clauses(position.ruleset), *stated, another]


@lru_cache(maxsize=1)
def _rule_clauses(ruleset: Ruleset) -> list[Clause]:
    """Each cell has a digit, and each digit a place in each unit. No two rivals hold together."""
    shape, meaning = ruleset.shape, meaning_of(ruleset)
    clauses: list[Clause] = [[shape.size * cell + d for d in shape.digits] for cell in shape.cells]
    for units in meaning.units.values():
        clauses += [
            [shape.size * cell + d for cell in unit] for unit in units for d in shape.digits
        ]
    variables = [_variable(shape, candidate) for candidate in each_candidate(shape.full_board)]
    for candidate in sorted(each_candidate(shape.full_board), key=variables.__getitem__):
        check_time()
        own = variables[candidate]
        rivals = sorted(variables[rival] for rival in each_candidate(meaning.all_rivals[candidate]))
        clauses += [(-own, -rival) for rival in rivals if own < rival]
    return clauses + _wide_clauses(ruleset, meaning)


def _wide_clauses(ruleset: Ruleset, meaning: Meaning) -> list[Clause]:
    shape, wide = ruleset.shape, WideScopes(ruleset.shape)
    for constraint in ruleset.constraints:
        for weights, total in constraint.equations():
            differ = all(
                meaning.all_rivals[shape.candidate(one, digit)] >> shape.candidate(other, digit) & 1
                for one, other in combinations(weights, 2)
                for digit in shape.digits
            )
            if differ and set(weights.values()) == {1}:
                wide.add_different_sum(tuple(weights), total)
            else:
                wide.add_equation((weights, total))
        for cells in constraint.scopes(shape):
            if _needs_diagram(constraint, cells):
                wide.add_diagram(diagram_of(meaning, constraint, cells), cells)
    return list(wide.clauses)


def _needs_diagram(constraint: Constraint, cells: Cells) -> bool:
    """Whether the rivals and the equations may leave something of the scope unsaid."""
    if constraint.gist([1]) is not None:
        return True
    # A kind of sums may have none to state, as a region-sum line that stays in one block.
    is_of_sums = type(constraint).equations is not Constraint.equations
    return not (is_pair(cells) or constraint.is_pairwise or is_of_sums)


def _variable(shape: Shape, candidate: Candidate) -> int:
    return shape.size * shape.cell_of(candidate) + shape.digit_of(candidate)


def _true_in(shape: Shape, grid: str) -> list[int]:
    return [shape.size * cell + digit for cell, digit in enumerate(values_of(grid)) if digit]
