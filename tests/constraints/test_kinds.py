"""Every kind of constraint, held against brute force over its plain meaning."""

import json
import random
from itertools import product

import pytest

import sudoku_cp
from sudoku_cp.constraints import KINDS
from sudoku_cp.geometry.cells import bits_of, values_of
from sudoku_cp.model.fields import ruleset_fields, ruleset_from
from tests.constraints.examples import EXAMPLE_KINDS, brute_force, example, ruled_grid

every_kind = pytest.mark.parametrize("kind", EXAMPLE_KINDS)


def test_every_kind_has_examples():
    assert sorted([*EXAMPLE_KINDS, "all-of"]) == sorted(KINDS)


def puzzles_with(kind):
    """Loose ones, and one whose givens were meant for other constraints."""
    small, large = example(kind, 4, 0, 1), example(kind, 6, 1, 10)
    return [small, example(kind, 4, 1, 2), large, small.with_givens(example(kind, 4, 2, 3).givens)]


@every_kind
def test_each_solver_lists_what_brute_force_lists(kind):
    for puzzle in puzzles_with(kind):
        assert kind in puzzle.rules
        expected = sorted(brute_force(puzzle))
        for engine in ("sat", "cpsat", "propagator"):
            assert sorted(sudoku_cp.solutions(puzzle, engine=engine)) == expected


@every_kind
def test_a_blank_never_breaks_a_rule_that_a_digit_keeps(kind):
    rng = random.Random(0)
    for size, seed in [(4, 0), (4, 1), (6, 1)]:
        ruleset, _ = ruled_grid((kind,), size, seed)
        for each in ruleset.constraints:
            length = len(next(iter(each.scopes(ruleset.shape))))
            for _ in range(300):
                digits = rng.choices(range(1, size + 1), k=length)
                if kind == "sandwich":
                    digits = rng.sample(range(1, size + 1), size)
                if each.holds(digits):
                    assert each.holds([rng.choice([0, digit]) for digit in digits])


@every_kind
def test_a_relation_supports_just_the_digits_that_can_keep_its_constraint(kind):
    rng = random.Random(0)
    for size, seed in [(4, 0), (4, 1), (6, 1)]:
        ruleset, grid = ruled_grid((kind,), size, seed)
        shape, solution = ruleset.shape, values_of(grid)
        for each in ruleset.constraints:
            for weights, total in each.equations():
                assert sum(weight * solution[cell] for cell, weight in weights.items()) == total
            if len(relations := list(each.relations(shape))) != 1:
                continue
            (relation,), (scope,) = relations, each.scopes(shape)
            for _ in range(5):
                options = {c: {solution[c], *rng.sample(shape.digits, 2)} for c in scope}
                options[rng.choice(scope)].pop()
                ways = [way for way in product(*options.values()) if each.holds(way)]
                ways = [way for way in ways if kind != "sandwich" or len(set(way)) == size]
                used = [bits_of(way[scope.index(c)] for way in ways) for c in relation.cells]
                offered = [bits_of(options[cell]) for cell in relation.cells]
                assert relation.supported(offered, size) == used


@every_kind
def test_a_ruleset_comes_back_from_its_json(kind):
    ruleset, _ = ruled_grid((kind,), 6, 1)
    assert ruleset_from(json.loads(json.dumps(ruleset_fields(ruleset)))) == ruleset
