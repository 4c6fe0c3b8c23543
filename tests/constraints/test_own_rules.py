"""The rules that a setter makes up: `Rule` in Python, and pattern, any-of and all-of in JSON."""

import json
import random
import re
import subprocess
import sys
from itertools import accumulate, product
from xml.etree import ElementTree

import pytest

import sudoku_cp
from scripts.compare_with_iss import Setter
from sudoku_cp import InputError, Position, Rule
from sudoku_cp.formats import as_position
from tests.constraints.examples import brute_force
from tests.samples import ROOT

EMPTY = Position("." * 81)
SMALL = as_position(".Shape~4x4")
SEEN = Rule(
    "three <seen>",
    "A1 B1 C1 D1",
    lambda digits: len(set(accumulate(digits, max))) == 3,
    "three digits are higher than all before them",
)


def unique_with(*constraints):
    puzzle = SMALL.with_constraints(*constraints)
    solution = brute_force(puzzle, 1)[0]
    # Row 1 is left to the rule.
    for givens in range(4, 17):
        clues = "...." + solution[4:givens] + "." * (16 - givens)
        if len(brute_force(puzzle.with_givens(clues), 2)) == 1:
            return puzzle.with_givens(clues)
    raise AssertionError


def test_a_rule_in_python_keeps_just_the_grids_that_it_allows():
    allowed = [grid for grid in brute_force(SMALL) if SEEN.holds(tuple(map(int, grid[:4])))]
    puzzle = SMALL.with_constraints(SEEN)
    for engine in ("sat", "cpsat", "propagator"):
        assert sorted(sudoku_cp.solutions(puzzle, engine=engine)) == allowed


def test_a_rule_in_python_is_stored_as_data_and_verified_elsewhere(tmp_path):
    puzzle = unique_with(SEEN)
    assert as_position(sudoku_cp.convert(puzzle, "json").text) == puzzle
    assert sudoku_cp.verify(sudoku_cp.explain(puzzle).transcript).complete
    sudoku_cp.prove(puzzle, tmp_path)
    command = [sys.executable, "-m", "sudoku_cp", "verify", tmp_path]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode == 0
    words = " ".join(" ".join(ElementTree.fromstring(sudoku_cp.render(puzzle)).itertext()).split())
    assert f'Rule "three <seen>", marked p: {SEEN.meaning}.' in words


def test_a_rule_is_named_in_a_conflict():
    puzzle = SMALL.with_givens("4" + "." * 15).with_constraints(SEEN)
    assert 'the rule \\"three <seen>\\" at A1' in json.dumps(sudoku_cp.diagnose(puzzle).to_dict())


def test_a_rule_may_come_back_to_a_cell():
    puzzle = SMALL.with_constraints(Rule("twice", ["A1", "B1", "A1"], lambda d: sum(d) == 5))
    assert {grid[:2] for grid in sudoku_cp.solutions(puzzle)} == {"13", "21"}


def test_a_jigsaw_replaces_the_blocks_unless_a_rule_has_counted_on_them():
    jigsaw = {"kind": "jigsaw", "regions": "1112 1222 3334 3444"}
    assert SMALL.with_constraints(jigsaw).with_constraints(SEEN).shape.blocks is None
    with pytest.raises(InputError, match="a jigsaw must be added before"):
        SMALL.with_constraints(SEEN).with_constraints(jigsaw)


def test_an_error_in_a_rule_s_function_is_its_author_s_to_see():
    with pytest.raises(ZeroDivisionError):
        SMALL.with_constraints(Rule("ratio", "A1 B1", lambda d: d[0] / (d[1] - 1)))


@pytest.mark.parametrize("seed", range(40))
def test_a_pattern_matches_what_a_regular_expression_does(seed):
    pattern = Setter(random.Random(seed), 4).pattern(1).replace("+?", "*")
    matched = {it for it in product("1234", repeat=4) if re.fullmatch(pattern, "".join(it))}
    entry = {"kind": "pattern", "cells": "A1 B2 C3 D4", "pattern": pattern}
    if not matched:
        with pytest.raises(InputError, match="matches no run of 4 digits"):
            SMALL.with_constraints(entry)
        return
    (line,) = SMALL.with_constraints(entry).ruleset.constraints
    assert {it for it in product("1234", repeat=4) if line.holds(list(map(int, it)))} == matched


@pytest.mark.parametrize("pattern", ["(.*)*(.*)*(.+)+9", "((.?){30}){30}9", ".*1.{40}"])
def test_a_pattern_that_would_make_others_backtrack_is_solved(pattern):
    cells = list(EMPTY.shape.cell_names[:70])
    puzzle = EMPTY.with_constraints({"kind": "pattern", "cells": cells, "pattern": pattern})
    grid = sudoku_cp.check(puzzle).solutions[0]
    assert grid[69] == "9" if pattern.endswith("9") else grid[29] == "1"


def test_a_puzzle_takes_an_all_of_for_its_parts():
    parts = [{"kind": "thermo", "cells": "A1 B1"}, "anti-king"]
    gathered = EMPTY.with_constraints({"kind": "all-of", "constraints": parts})
    assert gathered == EMPTY.with_constraints(*parts)


def test_an_entry_that_stands_for_several_is_one_choice():
    corners = [{"kind": "even-odd", parity: "A1 D1"} for parity in ("even", "odd")]
    puzzle = SMALL.with_constraints({"kind": "any-of", "constraints": corners})
    alike = [grid for grid in brute_force(SMALL) if int(grid[0]) % 2 == int(grid[3]) % 2]
    assert sorted(sudoku_cp.solutions(puzzle)) == alike


def test_many_circles_and_a_long_loop_are_split_up_and_mean_the_same():
    circles = "A4 B4 D5 E4 G1 H5 I9 F7 A9 B6 D8 G8 C3"
    loop = "A1 B1 C1 D1 E1 E2 D2 C2 B2 A2"
    puzzle = EMPTY.with_constraints(
        {"kind": "counting-circles", "cells": circles},
        {"kind": "sum-line", "cells": loop, "loop": True},
    )
    assert as_position(sudoku_cp.convert(puzzle, "json").text) == puzzle
    grid = dict(
        zip(EMPTY.shape.cell_names, map(int, sudoku_cp.check(puzzle).solutions[0]), strict=True)
    )
    counted = [grid[cell] for cell in circles.split()]
    assert all(counted.count(digit) == digit for digit in counted)
    loop = [grid[cell] for cell in loop.split()]
    turns = [set(accumulate(loop[at:] + loop[:at])) for at in range(10)]
    assert sum(loop) % 10 == 0
    assert any(reached >= set(range(10, sum(loop), 10)) for reached in turns)


def nested(depth):
    return {"kind": "any-of", "constraints": [nested(depth - 1)]} if depth else "anti-king"


@pytest.mark.parametrize(
    ("constraint", "cause"),
    [
        (Rule("wide", "A1 D2 G3 B4 E5 H6 C7 F8 I9", sum), 'the rule "wide" is too large'),
        (Rule("never", "A1 B1", lambda d: d[0] == d[1]), '"never" at A1 is impossible'),
        (Rule("a\x1b[2Jb", "A1", sum), "cannot be printed"),
        ({"kind": "rule", "cells": "A1", "states": ["1 1 1 1 1 1 1 1 2"]}, "none higher than 1"),
        ({"kind": "pattern", "cells": "A1", "pattern": "(1"}, "not closed"),
        ({"kind": "pattern", "cells": "A1", "pattern": r"(.)\1"}, "where a digit from 1 to 9"),
        ({"kind": "pattern", "cells": "A1", "pattern": "(.{99}){99}"}, "line at A1 is too large"),
        ({"kind": "pairs", "cells": "A1 B1", "allowed": [12]}, "needs pairs of digits"),
        ({"kind": "any-of", "constraints": []}, "needs constraints"),
        (nested(30), "limit of 20 levels"),
        ({"kind": "skyscraper", "side": "top", "row": 1, "value": 2}, "needs a column"),
        ({"kind": "product", "cells": "A1 B1", "product": 11}, "no product of 2 digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rule_that_cannot_be_taken_is_named(constraint, cause):
    with pytest.raises(InputError, match=cause):
        EMPTY.with_constraints(constraint)
