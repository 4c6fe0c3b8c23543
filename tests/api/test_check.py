from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError

import pytest

import sudoku_cp
from sudoku_cp import Position, UsageError
from tests.samples import (
    CLASHING,
    EMPTY,
    GLOBE,
    HARD,
    SEVENTEEN,
    STAR,
    STAR_SOLUTION,
    brute_force,
    grid_with,
    put,
)


def test_a_unique_puzzle():
    result = sudoku_cp.check(STAR)
    assert (result.verdict, result.solutions) == ("unique", (STAR_SOLUTION,))
    assert result.checked_by == ("sat", "rules")
    assert (result.reasons, result.givens_verdict, result.key_matches) == ((), None, None)
    with pytest.raises(FrozenInstanceError):
        result.verdict = "none"


def test_several_solutions_come_with_two_of_them():
    result = sudoku_cp.check(GLOBE, engine="all")
    assert result.verdict == "multiple"
    assert len(set(result.solutions) & set(brute_force(GLOBE, 9))) == 2
    assert {"sat", "cpsat", "rules"} <= set(result.checked_by)


def test_a_clash_is_a_verdict_and_is_named():
    result = sudoku_cp.check(CLASHING)
    assert result.verdict == "none"
    assert result.reasons[0] == "the 9s in B1 and C1 clash in row 1"


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (put(SEVENTEEN, 17, "."), "it has 16 clues"),
        (STAR_SOLUTION.replace("1", ".").replace("2", "."), "1 and 2 appear nowhere"),
        (STAR_SOLUTION[:20] + "." * 35 + STAR_SOLUTION[55:], "a gap of 35 blanks"),
    ],
)
def test_reasons_that_rule_out_uniqueness(puzzle, reason):
    result = sudoku_cp.check(puzzle)
    assert result.verdict == "multiple"
    assert any(each.startswith(reason) for each in result.reasons)


def test_the_longest_gap_and_the_fewest_clues_can_be_unique():
    for puzzle in ("8139254672457689319673412851768593424zh3389274516", SEVENTEEN):
        assert sudoku_cp.check(puzzle).verdict == "unique"


def test_candidates_alone_can_make_a_puzzle():
    excluded = sum(
        1 << 81 * d + c for c in range(81) for d in range(9) if STAR[c] not in (".", str(d + 1))
    )
    result = sudoku_cp.check(Position(EMPTY, excluded=excluded))
    assert (result.solutions, result.reasons) == ((STAR_SOLUTION,), ())


def test_work_is_judged_apart_from_the_givens():
    result = sudoku_cp.check(Position(STAR, grid_with(["A2=7"]), answer_key=STAR_SOLUTION))
    assert (result.verdict, result.work_verdict, result.key_matches) == ("unique", "none", True)


@pytest.mark.parametrize(
    "key", [put(STAR_SOLUTION, 0, 9), put(STAR_SOLUTION, 0, "."), brute_force(GLOBE)[0]]
)
def test_a_wrong_answer_key(key):
    assert sudoku_cp.check(Position(STAR, answer_key=key)).key_matches is False


def test_solve_says_whether_there_are_more():
    assert [sudoku_cp.solve(GLOBE, limit=limit).more for limit in (1, 3)] == [True, False]
    assert sudoku_cp.solve(CLASHING).solutions == ()


def test_threads_do_not_share_a_solver():
    with ThreadPoolExecutor(4) as pool:
        verdicts = [
            each.verdict for each in pool.map(sudoku_cp.check, [HARD, GLOBE, CLASHING] * 30)
        ]
    assert verdicts == ["unique", "multiple", "none"] * 30


@pytest.mark.parametrize("options", [{"engine": "dlx"}, {"timeout": -1}, {"timeout": float("nan")}])
def test_bad_options(options):
    with pytest.raises(UsageError):
        sudoku_cp.check(STAR, **options)
