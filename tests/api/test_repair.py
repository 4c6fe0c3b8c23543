import random

import pytest

import sudoku_cp
from sudoku_cp import Position
from sudoku_cp.analysis.repair import adding
from tests.samples import (
    CLASHING,
    EMPTY,
    GLOBE,
    SEVENTEEN,
    SKY,
    STAR,
    STAR_SOLUTION,
    brute_force,
    grid_with,
    grid_without,
    name_of,
    put,
    unique_puzzle,
)

MISCOPIED = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"


def assert_sound(result, grid):
    assert result.repairs
    for each in result.repairs:
        assert each.puzzle == grid_with(each.add, grid_without(each.remove, grid))
        assert len({clue[:2] for clue in each.add + each.remove}) == result.edits
        assert sudoku_cp.check(each.puzzle, engine="cpsat").verdict == "unique"


def test_the_globe_misprint_gets_its_symmetry_back_first():
    result = sudoku_cp.repair(GLOBE, limit=100)
    assert (result.repairs[0].add, result.fewest) == (("I8=3",), True)
    assert [each.symmetric for each in result.repairs] == [True] + [False] * 36
    assert len(sudoku_cp.repair(GLOBE).repairs) == 10


def test_the_sky_puzzle_needs_two_clues():
    result = sudoku_cp.repair(SKY, limit=100)
    assert (result.edits, result.fewest, len(result.repairs)) == (2, True, 33)
    assert_sound(result, SKY)


def test_the_answer_key_finds_the_dropped_clue():
    assert len(sudoku_cp.repair(MISCOPIED).repairs) == 5
    (key,) = brute_force(grid_with(["C6=5"], MISCOPIED))
    best = sudoku_cp.repair(Position(MISCOPIED, answer_key=key)).repairs[0]
    assert best.key_matches
    assert brute_force(best.puzzle) == [key]


def test_a_change_ranks_above_the_drop():
    result = sudoku_cp.repair(CLASHING)
    assert [(each.remove, each.add) for each in result.repairs] == [
        (("B1=9",), ("B1=6",)),
        (("B1=9",), ()),
    ]
    assert result.fewest


def test_a_unique_puzzle_lists_its_redundant_clues():
    result = sudoku_cp.repair(STAR)
    spare = {
        f"{name_of(c)}={STAR[c]}"
        for c in range(81)
        if STAR[c] != "." and len(brute_force(put(STAR, c, "."))) == 1
    }
    assert (result.repairs, result.edits, set(result.redundant)) == ((), 0, spare)
    assert sudoku_cp.repair(SEVENTEEN).redundant == ()


def test_a_struck_candidate_can_be_given_back():
    result = sudoku_cp.repair(Position(STAR, excluded=1))
    assert ("A1<>1",) in [each.remove for each in result.repairs]


def test_one_clue_is_found_among_too_many_solutions_to_list(monkeypatch):
    monkeypatch.setattr(adding, "DEFAULT_COUNT_LIMIT", 1)
    assert len(sudoku_cp.repair(GLOBE, limit=100).repairs) == 37
    result = sudoku_cp.repair(put(SEVENTEEN, 17, "."))
    assert (result.edits, result.fewest) == (1, True)


def test_cp_sat_proves_what_is_too_deep_for_the_exhaustive_search(monkeypatch):
    monkeypatch.setattr(adding, "_DEEPEST_LISTED", 0)
    grid = "".join("." if digit in "123" else digit for digit in STAR_SOLUTION)
    deep = sudoku_cp.repair(grid)
    monkeypatch.undo()
    assert deep.fewest
    assert deep.edits == sudoku_cp.repair(grid).edits >= 2
    assert_sound(deep, grid)


@pytest.mark.parametrize("seed", range(12))
def test_planted_faults_are_mended_with_no_more_edits(seed):
    rng = random.Random(seed)
    original, _ = unique_puzzle(rng)
    grid = original
    while len(brute_force(grid)) == 1:
        cell = rng.choice([cell for cell in range(81) if grid[cell] != "."])
        grid = put(grid, cell, rng.choice("123456789") if seed % 2 else ".")
    result = sudoku_cp.repair(grid, limit=3)
    assert result.fewest
    assert result.edits <= sum(a != b for a, b in zip(grid, original, strict=True))
    assert_sound(result, grid)


def test_single_edits_match_brute_force():
    grid = grid_with(["A1=3"], STAR)
    edited = {put(grid, c, digit) for c in range(81) if grid[c] != "." for digit in ".123456789"}
    expected = {each for each in edited if len(brute_force(each)) == 1}
    assert {each.puzzle for each in sudoku_cp.repair(grid, limit=999).repairs} == expected


def test_two_wrong_clues_take_two_edits():
    grid = grid_with(["A1=7", "I9=2"], STAR_SOLUTION)
    result = sudoku_cp.repair(grid)
    assert (result.edits, result.fewest, result.repairs[0].puzzle) == (2, True, STAR_SOLUTION)


@pytest.mark.parametrize("grid", [EMPTY, grid_with(["A1=1", "B1=1"])])
def test_where_the_proof_is_cut_short_the_best_is_given_and_not_called_fewest(grid, monkeypatch):
    def out_of_time(*_):
        raise sudoku_cp.LimitError

    monkeypatch.setattr(adding, "_trades", out_of_time)
    monkeypatch.setattr(adding.Pinning, "improvements", out_of_time)
    result = sudoku_cp.repair(grid, limit=1, timeout=None)
    assert (result.fewest, result.timed_out) == (False, False)
    assert "not proved" in result.summary
    assert_sound(result, grid)


def test_a_change_is_found_where_it_beats_additions():
    grid = ".6..1.9...92.78.5...7.9.8.1..3.5...8.....71..2..9367.53.8..26.....7....2.....3..."
    result = sudoku_cp.repair(grid, limit=99)
    assert (result.verdict, result.edits, result.fewest) == ("multiple", 1, True)
    edited = {put(grid, c, digit) for c in range(81) for digit in "123456789"}
    expected = {each for each in edited if sudoku_cp.count(each, limit=2).count == 1}
    assert {each.puzzle for each in result.repairs} == expected
    assert "change I4=8 to 9" in map(str, result.repairs)


@pytest.mark.parametrize("seed", range(6))
def test_the_repair_that_restores_the_key_comes_first(seed):
    rng = random.Random(seed)
    (made,) = sudoku_cp.generate(seed=seed)
    grid = made.puzzle
    first, second = rng.sample([cell for cell in range(81) if grid[cell] != "."], 2)
    if seed % 2:
        second = rng.choice([cell for cell in range(81) if grid[cell] == "."])
    grid = put(put(grid, first, "."), second, grid[first] if seed % 2 else ".")
    result = sudoku_cp.repair(Position(grid, answer_key=made.solution))
    best, *others = result.repairs
    assert sudoku_cp.solve(best.puzzle, limit=None).solutions == (made.solution,)
    assert best.edits <= 2
    assert "agrees with the answer key" in str(best)
    assert all(each.edits == result.edits for each in others)
    assert all("needs a new answer key" in str(each) for each in others if not each.key_matches)
    assert (best.edits > result.edits) == ("Keeping the answer key" in result.summary)


def test_no_time_gives_unknown():
    result = sudoku_cp.repair(GLOBE, timeout=0)
    assert (result.verdict, result.repairs, result.fewest, result.timed_out) == (
        "unknown",
        (),
        False,
        True,
    )


def test_a_grid_with_very_many_repairs_gets_some():
    result = sudoku_cp.repair("123456789" * 9, limit=2)
    assert (result.edits, result.fewest, result.timed_out) == (72, True, False)
    assert [len(brute_force(each.puzzle)) for each in result.repairs] == [1, 1]


def test_the_answer_key_leads_among_very_many_repairs():
    result = sudoku_cp.repair(sudoku_cp.Position("1" * 81, answer_key=STAR_SOLUTION), limit=1)
    assert (result.edits, result.repairs[0].puzzle) == (72, STAR_SOLUTION)
