"""The back ends on several kinds at once, and on grids too large for brute force."""

import random
from functools import partial

import pytest

import sudoku_cp
from sudoku_cp import DisagreementError, Position
from sudoku_cp.constraints.thermo import Thermo
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.fields import ruleset_fields, ruleset_from
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.sums import implied_sums, joint_sums
from sudoku_cp.native import has_native
from sudoku_cp.solvers.oracle import Oracle
from tests.constraints.examples import PROPOSALS, brute_force, constraints_for, example, ruled_grid
from tests.samples import GLOBE, SKY, STAR, STAR_SOLUTION

needs_c = pytest.mark.skipif(not has_native("sudoku_cp.solvers.propagator"), reason="needs the C")


def mixed(seed, kinds, givens, count=3):
    rng = random.Random(seed)
    entries = [each for kind in kinds for each in constraints_for(kind, STAR_SOLUTION, rng, count)]
    kept = rng.sample(range(81), givens)
    clues = "".join(digit if cell in kept else "." for cell, digit in enumerate(STAR_SOLUTION))
    return Position(clues, ruleset=ruleset_from({"size": 9, "constraints": entries}))


@pytest.mark.parametrize("seed", range(6))
def test_all_back_ends_count_alike_on_9x9(seed):
    puzzle = mixed(seed, list(PROPOSALS)[seed::6], 20)
    assert sudoku_cp.count(puzzle, limit=300, engine="all").count > 0


@pytest.mark.parametrize("seed", range(4))
def test_every_derived_sum_holds_in_the_solution(seed):
    tables = mixed(seed, ["killer", "little-killer", "sum"], 0, count=12).ruleset.tables
    sums, digits = [each.sum for each in implied_sums(tables)], values_of(STAR_SOLUTION)
    assert sums
    assert joint_sums(tables)
    for each in sums + joint_sums(tables):
        held = [digits[cell] for cell in each.cells]
        assert sum(map(int.__mul__, held, each.weights)) == each.total
        assert not each.distinct or len(set(held)) == len(held)


@needs_c
@pytest.mark.parametrize("seed", range(4))
def test_a_search_in_slices_lists_each_solution_once(seed, monkeypatch):
    from sudoku_cp.solvers.propagator import solver

    puzzle = example(("killer", "little-killer", "arrow"), 6, seed, 3)
    expected = sorted(sudoku_cp.solutions(puzzle, engine="sat"))
    monkeypatch.setattr(solver, "_WORK_WITHOUT_SUMS", 1)
    assert sorted(sudoku_cp.solutions(puzzle, engine="propagator")) == expected
    monkeypatch.setattr(solver, "_WORK_PER_SLICE", 2000)
    assert sorted(sudoku_cp.solutions(puzzle, engine="propagator")) == expected
    monkeypatch.setattr(solver, "_MANY_SUMS", 0)
    monkeypatch.setattr(solver, "_HEAD_START", 0)
    assert implied_sums(puzzle.ruleset.tables)
    for patience, turns in [(0, (0,)), (2, (0, 1)), (0, (1, 1, 0))]:
        monkeypatch.setattr(solver, "_PATIENCE", patience)
        monkeypatch.setattr(solver, "_TURNS", turns)
        assert sorted(sudoku_cp.solutions(puzzle, engine="propagator")) == expected


@needs_c
@pytest.mark.parametrize(
    "kind", ["little-killer", "renban", "sandwich", "thermo", "x-sum", "any-of"]
)
def test_what_the_search_learns_loses_no_solution(kind):
    """Few givens make for many contradictions, and each part is searched in another order."""
    puzzle = example((kind, "arrow"), 6, 1, 1)
    cell, count = puzzle.givens.index("."), partial(sudoku_cp.count, limit=10**6)
    parts = [puzzle.givens[:cell] + digit + puzzle.givens[cell + 1 :] for digit in "123456"]
    assert count(puzzle).count == sum(count(puzzle.with_givens(part)).count for part in parts) > 0


def choice_among(kinds, rng):
    """An any-of that no one grid was meant to keep, with all-ofs and any-ofs within it."""

    def part(depth):
        if depth < 2 and rng.random() < 0.3:
            kind = rng.choice(["any-of", "all-of"])
            return {"kind": kind, "constraints": [part(depth + 1), part(depth + 1)]}
        ruleset, _ = ruled_grid((rng.choice(kinds),), 4, rng.randrange(2))
        return rng.choice(ruleset_fields(ruleset)["constraints"])

    return {"kind": "any-of", "constraints": [part(0), part(0)]}


@needs_c
def test_a_choice_among_any_kinds_leaves_just_the_grids_that_keep_it():
    plain, rng = Position("." * 16, ruleset=ruleset_from({"size": 4})), random.Random(0)
    grids, counts = list(sudoku_cp.solutions(plain)), set()
    for _ in range(60):
        puzzle = plain.with_constraints(*(choice_among(list(PROPOSALS), rng) for _ in range(2)))
        expected = sorted(filter(puzzle.ruleset.allows, grids))
        assert sorted(sudoku_cp.solutions(puzzle)) == expected
        counts.add(len(expected))
    assert len(counts) > 20


@needs_c
@pytest.mark.parametrize(("total", "verdict"), [(10, "unique"), (30, "none")])
def test_the_propagator_takes_a_choice_that_is_too_large_for_an_automaton(total, verdict):
    clues = [
        {"kind": "skyscraper", "side": side, line: number, "value": 9}
        for side, line in [("left", "row"), ("top", "column")]
        for number in range(1, 10)
    ]
    cages = [
        {"kind": "killer", "cells": f"A{n} B{n} C{n} D{n}", "sum": total} for n in range(1, 10)
    ]
    puzzle = Position(STAR).with_constraints({"kind": "any-of", "constraints": clues + cages})
    assert puzzle.ruleset.allows(STAR_SOLUTION) == (verdict == "unique")
    assert sudoku_cp.check(puzzle).verdict == verdict


@pytest.mark.parametrize("seed", range(4))
def test_many_counting_circles_have_the_solutions_that_sat_finds(seed):
    rng, (ruleset, grid) = random.Random(seed), ruled_grid(("thermo",), 6, seed)
    names = ruleset.shape.cell_names
    cells = [
        cell
        for digit in rng.choice(["256", "1246", "3456", "12345"])
        for cell in rng.sample([names[at] for at in range(36) if grid[at] == digit], int(digit))
    ]
    puzzle = Position(grid[:6] + "." * 30, ruleset=ruleset)
    puzzle = puzzle.with_constraints({"kind": "counting-circles", "cells": cells})
    found = sorted(sudoku_cp.solutions(puzzle))
    assert grid in found
    assert found == sorted(sudoku_cp.solutions(puzzle, engine="sat"))


def test_a_between_line_may_be_longer_than_any_row():
    inside = [cell for cell, digit in enumerate(STAR_SOLUTION) if digit in "456"]
    cells = [STAR_SOLUTION.index("3"), *inside, STAR_SOLUTION.index("7")]
    line = {"kind": "between", "cells": [f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells]}
    assert sudoku_cp.check(Position(STAR).with_constraints(line)).solutions == (STAR_SOLUTION,)


@needs_c
def test_a_sukaku_of_the_largest_size_has_the_solutions_that_sat_finds():
    ruleset = ruleset_from({"size": 16, "constraints": [{"kind": "thermo", "cells": "H8 H9"}]})
    (grid,) = sudoku_cp.solve(Position("." * 256, ruleset=ruleset)).solutions
    shape, rng = ruleset.shape, random.Random(0)
    kept = shape.board_of(grid) | rng.getrandbits(4096) & rng.getrandbits(4096)
    puzzle = Position("." * 256, excluded=shape.full_board & ~kept, ruleset=ruleset)
    assert sorted(sudoku_cp.solutions(puzzle)) == sorted(sudoku_cp.solutions(puzzle, engine="sat"))


def test_a_constraint_that_is_switched_off_takes_its_implied_sums_along():
    cages = [{"kind": "killer", "cells": c, "sum": 4} for c in ("A1 B1", "C1 D1", "A2 A3")]
    ruleset = ruleset_from({"size": 4, "constraints": [*cages, "diagonal"]})
    labels = list(ruleset.labelled)[3:]
    oracle = Oracle(ruleset, optional=labels)
    for chosen in range(1 << len(labels)):
        kept = [label for place, label in enumerate(labels) if chosen >> place & 1]
        rest = Ruleset(ruleset.shape, tuple(ruleset.labelled[label] for label in kept))
        is_solvable = bool(brute_force(Position("." * 16, ruleset=rest), 1))
        assert oracle.solve([oracle.switches[label] for label in kept], Deadline()) == is_solvable


def test_all_engines_catch_a_tie_that_is_too_strict(monkeypatch):
    ties = Thermo.ties
    monkeypatch.setattr(Thermo, "ties", lambda own, shape: ties(Thermo(own.cells[::-1]), shape))
    ruleset = ruleset_from({"size": 5, "constraints": [{"kind": "thermo", "cells": "B2 C2"}]})
    with pytest.raises(DisagreementError):
        sudoku_cp.check(Position("." * 6 + "24" + "." * 17, ruleset=ruleset), engine="all")


def test_the_solutions_shown_owe_nothing_to_the_puzzles_before():
    shown = set()
    for before in (STAR, GLOBE, SKY, "." * 81):
        sudoku_cp.check(before)
        shown.add((sudoku_cp.check(SKY).solutions, sudoku_cp.solve(SKY).solutions))
    assert len(shown) == 1
