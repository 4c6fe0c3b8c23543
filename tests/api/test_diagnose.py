import random
from itertools import combinations

import pytest

import sudoku_cp
from sudoku_cp import Position
from tests.samples import (
    APPLE,
    BANANA,
    CHERRY,
    CLASHING,
    EMPTY,
    GLOBE,
    HARDEST,
    IMPOSSIBLE,
    SKY,
    STAR,
    STAR_SOLUTION,
    brute_force,
    cell_at,
    dotted,
    grid_with,
    grid_without,
    name_of,
    put,
    unique_puzzle,
)

BANANA_LOCKED = grid_with(["F7=6", "A8=6", "A6=8", "H5=8", "H8=9", "I8=8"], dotted(BANANA))


def solvable(grid):
    """By CP-SAT, which the diagnosis does not use: brute force is too slow on sparse grids."""
    return sudoku_cp.solve(grid, engine="cpsat").solutions != ()


def assert_minimal_conflict(conflict):
    assert not solvable(grid_with(conflict))
    for dropped in conflict:
        assert solvable(grid_with(set(conflict) - {dropped}))


@pytest.mark.parametrize(
    ("puzzle", "fill"), [(APPLE, "I2=7 B"), (BANANA, "F7=6 N"), (CHERRY, "C7=7 N")]
)
def test_the_jammed_puzzles(puzzle, fill):
    result = sudoku_cp.diagnose(puzzle)
    assert (result.verdict, result.state, result.fills, result.key) == (
        "unique",
        "jammed",
        (fill,),
        (),
    )


def test_a_jam_looks_ahead():
    ahead = [(each.state, each.after_fills) for each in sudoku_cp.diagnose(BANANA).ahead]
    assert ahead[:4] == [("jammed", 1), ("jammed", 2), ("jammed", 3), ("locked", 6)]


def test_a_lock_gets_its_key():
    result = sudoku_cp.diagnose(BANANA, work=BANANA_LOCKED)
    assert (result.state, result.fills, result.mistakes) == ("locked", (), ())
    assert (result.key, result.opens) == (("D23:6 B", "D5<>6 C"), ("D5=3 N",))


def test_the_hardest_lock_gets_keys_that_verify():
    grid = grid_with(["I2=2"], HARDEST)
    result = sudoku_cp.diagnose(grid)
    rows = [grid[start : start + 9] for start in range(0, 81, 9)]
    assert result.opens
    assert sudoku_cp.verify("\n".join([*rows, *result.key, *result.opens])).valid


def test_open_fills_come_easiest_first():
    result = sudoku_cp.diagnose(STAR)
    assert result.state == "open"
    assert result.fills == ("D2=8 BR", "E4=3 BC", "B5=8 B", "B8=5 B", "H5=9 B", "B3=4 R", "D4=5 N")


def test_a_full_grid_is_solved_or_broken():
    assert sudoku_cp.diagnose(STAR, work=STAR_SOLUTION).state == "solved"
    assert sudoku_cp.diagnose(STAR, work=put(STAR_SOLUTION, 0, 9)).mistakes == ("A1=9",)


@pytest.mark.parametrize("seed", range(20))
def test_planted_mistakes_are_named_and_refuted(seed):
    rng = random.Random(seed)
    puzzle, solution = unique_puzzle(rng)
    cells = rng.sample([cell for cell in range(81) if puzzle[cell] == "."], 9)
    right = [f"{name_of(cell)}={solution[cell]}" for cell in cells[:5]]
    wrong = [
        f"{name_of(cell)}={rng.choice('123456789'.replace(solution[cell], ''))}"
        for cell in cells[5 : 6 + seed % 3]
    ]
    entries, cell = grid_with(right + wrong), cells[8]
    position = Position(puzzle, entries, erased=1 << 81 * (int(solution[cell]) - 1) + cell)
    # A wrong entry may have ruled the candidate out already.
    erased = [f"{name_of(cell)}<>{solution[cell]}"] if position.erased else []
    result = sudoku_cp.diagnose(position)
    assert (result.verdict, result.givens_verdict, result.state) == ("none", "unique", "broken")
    assert sorted(result.mistakes) == sorted(wrong + erased)
    assert tuple(each.mistake for each in result.refutations) == result.mistakes
    assert all(sudoku_cp.verify(each.transcript).contradiction for each in result.refutations)


def test_entries_that_some_solution_allows_are_no_mistake():
    assert sudoku_cp.diagnose(GLOBE, work=grid_with(["A3=1"])).mistakes == ()


def test_entries_from_different_solutions_get_a_smallest_set_to_take_back():
    first, second, _ = brute_force(GLOBE, 9)
    differing = [cell for cell in range(81) if first[cell] != second[cell]]
    entries = [f"{name_of(cell)}={first[cell]}" for cell in differing[:-2]]
    entries += [f"{name_of(cell)}={second[cell]}" for cell in differing[-2:]]
    result = sudoku_cp.diagnose(GLOBE, work=grid_with(entries))
    fewest = min(sum(grid[cell_at(e)] != e[-1] for e in entries) for grid in brute_force(GLOBE, 9))
    assert (result.givens_verdict, len(result.mistakes)) == ("multiple", fewest)
    assert brute_force(grid_with(set(entries) - set(result.mistakes), GLOBE))


def test_a_faulty_puzzle_is_not_blamed_on_the_player():
    result = sudoku_cp.diagnose(CLASHING, work=grid_with(["A1=7"]))
    assert (result.givens_verdict, result.mistakes, result.culprits) == ("none", (), ("B1=9",))
    assert result.summary.startswith("It is the puzzle, not you")


def test_norvigs_impossible_grid_gets_a_minimal_conflict():
    result = sudoku_cp.diagnose(IMPOSSIBLE)
    assert (result.state, result.count, result.exact) == ("broken", 0, True)
    assert_minimal_conflict(result.conflict)
    assert sudoku_cp.verify(result.refutations[0].transcript).contradiction


@pytest.mark.parametrize("seed", range(8))
def test_wrong_clues_are_blamed(seed):
    rng = random.Random(seed)
    puzzle, solution = unique_puzzle(rng)
    for cell in rng.sample([cell for cell in range(81) if puzzle[cell] == "."], 1 + seed % 2):
        puzzle = put(puzzle, cell, rng.choice("123456789".replace(solution[cell], "")))
    result = sudoku_cp.diagnose(puzzle)
    clues = [f"{name_of(cell)}={digit}" for cell, digit in enumerate(puzzle) if digit != "."]
    culprits = {clue for clue in clues if brute_force(grid_without([clue], puzzle), 1)}
    assert set(result.culprits) == culprits
    assert len(result.take_back) == (1 if culprits else 2)
    assert brute_force(grid_without(result.take_back, puzzle), 1)
    assert set(result.conflict) <= set(clues)
    assert_minimal_conflict(result.conflict)


def test_the_sky_puzzle():
    result = sudoku_cp.diagnose(SKY)
    assert (result.count, result.exact, len(result.varying)) == (1905, True, 51)


@pytest.mark.parametrize("seed", range(6))
def test_dropped_clues_match_brute_force(seed):
    rng = random.Random(seed)
    _, puzzle = unique_puzzle(rng)
    while len(solutions := brute_force(puzzle, 10**6)) == 1:
        puzzle = put(puzzle, rng.randrange(81), ".")
    result = sudoku_cp.diagnose(puzzle)
    taken = {
        name_of(c): "".join(sorted({each[c] for each in solutions}))
        for c in range(81)
        if puzzle[c] == "."
    }
    assert (result.count, result.exact) == (len(solutions), True)
    assert set(result.options) == {f"{cell}:{each}" for cell, each in taken.items() if each[1:]}
    assert set(result.forced) == {f"{cell}={each}" for cell, each in taken.items() if not each[1:]}
    differences = {
        frozenset(name_of(c) for c in range(81) if one[c] != other[c])
        for one, other in combinations(solutions, 2)
    }
    assert set(map(frozenset, result.swaps)) <= differences
    assert len(result.swaps[0]) == min(map(len, differences))


def test_the_empty_grid():
    result = sudoku_cp.diagnose(EMPTY, timeout=8)
    assert (result.verdict, result.exact, len(result.varying)) == ("multiple", False, 81)
    assert "at least" in result.summary


def test_no_time_gives_unknown():
    result = sudoku_cp.diagnose(IMPOSSIBLE, timeout=0)
    assert (result.verdict, result.timed_out, result.exact) == ("unknown", True, False)
