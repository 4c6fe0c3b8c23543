import pytest

import sudoku_cp
from sudoku_cp import InputError
from sudoku_cp.api.minimize import minimize
from tests.samples import GLOBE, STAR_SOLUTION, brute_force, put


def test_every_clue_that_is_left_is_needed():
    result = minimize(STAR_SOLUTION)
    assert brute_force(result.minimal) == [STAR_SOLUTION]
    assert sudoku_cp.repair(result.minimal).redundant == ()
    assert len(result.removed) == result.minimal.count(".")
    assert (f"A1={STAR_SOLUTION[0]}" in result.removed) == (result.minimal[0] == ".")
    assert minimize(STAR_SOLUTION) == result != minimize(STAR_SOLUTION, seed=1)


def test_a_symmetry_is_kept():
    grid = minimize(STAR_SOLUTION, symmetry="rotational").minimal
    for cell in range(81):
        assert (grid[cell] == ".") == (grid[80 - cell] == ".")
        sparser = put(put(grid, cell, "."), 80 - cell, ".")
        assert (sudoku_cp.check(sparser).verdict == "unique") == (grid[cell] == ".")
    with pytest.raises(InputError, match="no mirror symmetry"):
        minimize(put(STAR_SOLUTION, 0, "."), symmetry="mirror")


def test_a_variant_keeps_its_rules():
    (made,) = sudoku_cp.generate(seed=1, size=6, rules="jigsaw", clues=20)
    result = minimize(made.text)
    checked = sudoku_cp.check(result.text)
    assert result.removed
    assert (checked.rules, checked.solutions) == (("jigsaw",), (made.solution,))


@pytest.mark.parametrize(
    ("puzzle", "timeout", "verdict"), [(GLOBE, 30, "multiple"), (STAR_SOLUTION, 0, "unknown")]
)
def test_only_a_unique_puzzle_is_minimized(puzzle, timeout, verdict):
    result = minimize(puzzle, timeout=timeout)
    assert (result.verdict, result.minimal, result.removed) == (verdict, None, ())
