"""Relations and ties as CP-SAT's own constraints.

The cells fix every variable that is added here, or else one grid would be listed twice.
"""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations, product

from ortools.sat.python.cp_model import CpModel, Domain, IntVar, LinearExpr

from sudoku_cp.constraints.automaton import Automaton, Layers
from sudoku_cp.constraints.base import Constraint, Tie
from sudoku_cp.constraints.relations import Crusts, Holding, Relation, Run, Sum, Within
from sudoku_cp.geometry.cells import members
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import check_time


def add_by_meaning(
    model: CpModel, constraint: Constraint, cells: Sequence[IntVar], shape: Shape
) -> None:
    """For a constraint that compiles to ties and bans alone. Its tables are taken from `holds`,
    so that a wrong tie shows as a disagreement with the other back ends."""

    @cache
    def allowed(length: int, places: tuple[int, ...]) -> list[tuple[int, ...]]:
        def keeps(digits: tuple[int, ...]) -> bool:
            digit_at = dict(zip(places, digits, strict=True))
            return constraint.holds([digit_at.get(place, 0) for place in range(length)])

        return list(filter(keeps, product(shape.digits, repeat=len(places))))

    different = list(permutations(shape.digits, 2))
    for scope in constraint.scopes(shape):
        check_time()
        for places in combinations(range(len(scope)), min(len(scope), 2)):
            variables = [cells[scope[place]] for place in places]
            if allowed(len(scope), places) == different:
                model.add(variables[0] != variables[1])
            else:
                model.add_allowed_assignments(variables, allowed(len(scope), places))


def add_tie(
    model: CpModel, tie: Tie, cells: Sequence[IntVar], size: int, caged: Container[tuple[int, ...]]
) -> None:
    """The pairs of cells that are `caged` together already differ."""
    is_same_digit = set(tie.digits) == {(digit, digit) for digit in range(1, size + 1)}
    for one, other in tie.cells:
        check_time()
        if not is_same_digit:
            model.add_forbidden_assignments([cells[one], cells[other]], tie.digits)
        elif (one, other) not in caged:
            model.add(cells[one] != cells[other])


def add_relation(model: CpModel, relation: Relation, cells: Sequence[IntVar], size: int) -> None:
    check_time()
    match relation:
        case Automaton():
            _add_automaton(model, cells, relation.layers, size)
        case Sum():
            model.add(LinearExpr.weighted_sum(cells, relation.weights) == relation.total)
            if relation.distinct:
                model.add_all_different(cells)
        case Run():
            lowest = model.new_int_var(1, size - len(cells) + 1, "")
            model.add_all_different(cells)
            model.add_min_equality(lowest, cells)
            model.add_max_equality(lowest + len(cells) - 1, cells)
        case Within():
            rising = model.new_bool_var("")
            for cell in cells[1:-1]:
                for low, high in ((cells[0], cell), (cell, cells[-1])):
                    model.add(low < high).only_enforce_if(rising)
                    model.add(low > high).only_enforce_if(~rising)
        case Crusts():
            _add_crusts(model, cells, relation.total)
        case Holding():
            for digit, count in relation.counts.items():
                model.add(sum(_is_among(model, cell, [digit]) for cell in cells) >= count)
        case _:
            raise NotImplementedError(relation)


def _add_automaton(model: CpModel, cells: Sequence[IntVar], layers: Layers, size: int) -> None:
    """One path through the edges. CP-SAT's own automaton can list a grid several times."""
    arriving: Mapping[int, Sequence[IntVar | int]] = {0: [1]}
    for cell, layer in zip(cells, layers, strict=True):
        following, using = defaultdict(list), defaultdict(list)
        for node, edges in enumerate(layer):
            check_time()
            leaving = [model.new_bool_var("") for _ in edges]
            model.add(sum(leaving) == sum(arriving[node]))
            for edge, (digits, end) in zip(leaving, edges, strict=True):
                domain = Domain.from_values(members(digits))
                model.add_linear_expression_in_domain(cell, domain).only_enforce_if(edge)
                following[end].append(edge)
                for digit in members(digits):
                    using[digit].append(~edge)
        for digit in range(1, size + 1):
            model.add(cell != digit).only_enforce_if(using[digit])
        arriving = following


def _add_crusts(model: CpModel, cells: Sequence[IntVar], total: int) -> None:
    size, shares = len(cells), []
    crusts = [_is_among(model, cell, [1, size]) for cell in cells]
    for place in range(1, size - 1):
        opened, share = model.new_bool_var(""), model.new_int_var(0, size - 1, "")
        model.add_bool_xor([*crusts[:place], ~opened])
        model.add(share == cells[place]).only_enforce_if([opened, ~crusts[place]])
        model.add(share == 0).only_enforce_if(~opened)
        model.add(share == 0).only_enforce_if(crusts[place])
        shares.append(share)
    model.add(sum(shares) == total)


def _is_among(model: CpModel, cell: IntVar, digits: list[int]) -> IntVar:
    among, domain = model.new_bool_var(""), Domain.from_values(digits)
    model.add_linear_expression_in_domain(cell, domain).only_enforce_if(among)
    model.add_linear_expression_in_domain(cell, domain.complement()).only_enforce_if(~among)
    return among
