import pytest

import sudoku_cp
from sudoku_cp import LimitError, UsageError
from tests.samples import brute_force

MOVES = {
    "rotational": lambda row, column: (8 - row, 8 - column),
    "quarter-turn": lambda row, column: (column, 8 - row),
    "mirror": lambda row, column: (row, 8 - column),
    "flip": lambda row, column: (8 - row, column),
    "diagonal": lambda row, column: (column, row),
    "anti-diagonal": lambda row, column: (8 - column, 8 - row),
}


def test_a_seed_fixes_the_puzzles():
    first = sudoku_cp.generate(3, seed=1)
    assert sudoku_cp.generate(2, seed=1) == first[:2]
    assert len({each.puzzle for each in [*first, *sudoku_cp.generate(3, seed=-1)]}) == 6
    # The same on every machine, with or without the kernel.
    assert (
        first[0].puzzle
        == "64..8....5.74....6.......1..2.....7.......5..3..564..8....96.4.8.......71...7..5."
    )


def test_a_drawn_seed_is_reported():
    (drawn,) = sudoku_cp.generate()
    assert sudoku_cp.generate(seed=drawn.seed) == [drawn]


@pytest.mark.parametrize("difficulty", ["easy", "moderate", "difficult"])
def test_by_difficulty(difficulty):
    for each in sudoku_cp.generate(3, seed=2, difficulty=difficulty):
        assert brute_force(each.puzzle) == [each.solution]
        assert sudoku_cp.rate(each.puzzle).difficulty == difficulty


@pytest.mark.parametrize("symmetry", MOVES)
@pytest.mark.parametrize("state", [None, "jammed", "locked"])
def test_by_symmetry_and_state(symmetry, state):
    (each,) = sudoku_cp.generate(seed=3, symmetry=symmetry, state=state)
    clues = {divmod(cell, 9) for cell in range(81) if each.puzzle[cell] != "."}
    assert {MOVES[symmetry](*clue) for clue in clues} == clues
    result = sudoku_cp.diagnose(each.puzzle)
    assert (result.verdict, result.state) == ("unique", state or each.state)


@pytest.mark.parametrize(
    "request_",
    [
        {"state": "locked", "difficulty": "easy"},
        {"symmetry": "spiral"},
        {"state": "x"},
        {"count": 0},
    ],
)
def test_an_impossible_request_is_refused_at_once(request_):
    with pytest.raises(UsageError):
        sudoku_cp.generate(**request_)


def test_it_gives_up_at_the_time_limit():
    with pytest.raises(LimitError, match="gave up"):
        sudoku_cp.generate(timeout=0)
