import random

import pytest

import sudoku_cp
from tests.samples import APPLE, BANANA, CHERRY, CLASHING, FIGURE_1, GLOBE, HARD, HARDEST, disguise

# Another rater gave equivalent copies of this one different ratings.
ORDER_SENSITIVE = (
    "..1.36..4.6.8....37...........3...8..2..9..6..7...2...........85....1.9.4..95.1.."
)


@pytest.mark.parametrize(
    ("puzzle", "difficulty"),
    [(FIGURE_1, "easy"), (APPLE, "moderate"), (CHERRY, "moderate"), (BANANA, "difficult")],
)
def test_the_authors_classes(puzzle, difficulty):
    assert sudoku_cp.rate(puzzle).difficulty == difficulty


def test_ratings_rise_with_the_hardest_step():
    results = [sudoku_cp.rate(puzzle) for puzzle in (FIGURE_1, CHERRY, BANANA, HARDEST)]
    assert [each.rating for each in results] == sorted({each.rating for each in results})
    assert [each.hardest for each in results[:2]] == ["Hidden Single", "Naked Single"]
    assert results[-1].hardest == "Minimal Key"


def test_the_counts_are_those_of_the_transcript():
    rated, text = sudoku_cp.rate(BANANA), sudoku_cp.explain(BANANA).transcript
    assert (rated.stages, rated.jams, rated.locks) == tuple(
        map(text.count, ("Stage", "(Jammed)", "(Locked)"))
    )


def test_equivalent_puzzles_get_the_same_rating():
    rng = random.Random(0)
    generated = [each.puzzle for each in sudoku_cp.generate(25, seed=5, state="locked")]
    for puzzle in [ORDER_SENSITIVE, HARD, APPLE, *generated]:
        copies = [sudoku_cp.rate(disguise(puzzle, rng)) for _ in range(4)]
        assert len({(each.difficulty, each.rating, each.hardest) for each in copies}) == 1, puzzle


@pytest.mark.parametrize(
    ("puzzle", "timeout", "verdict"),
    [(GLOBE, 30, "multiple"), (CLASHING, 30, "none"), (HARD, 0, "unknown")],
)
def test_only_a_unique_puzzle_is_rated(puzzle, timeout, verdict):
    result = sudoku_cp.rate(puzzle, timeout=timeout)
    assert (result.verdict, result.rating, result.difficulty) == (verdict, None, None)
