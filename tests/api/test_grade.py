import random

import pytest

import sudoku_cp
from tests.api.test_diagnose import BANANA_LOCKED
from tests.api.test_moves import GROUPED, RECTANGLE, TANGLED
from tests.constraints.examples import unique_example
from tests.samples import APPLE, BANANA, CLASHING, GLOBE, HARDEST, brute_force, cell_at, name_of


def statuses(puzzle, moves, **options):
    return [move.status for move in sudoku_cp.grade(puzzle, moves, **options).moves]


@pytest.mark.parametrize(
    "text",
    ["I2=7", "r2c9=7", "R2C9 = 7", "+7r2c9", "1. I2=7 B (Jammed)", "i2=7.", "- `r2c9=7` # easy"],
)
def test_ways_to_write_a_fill(text):
    (move,) = sudoku_cp.grade(APPLE, text).moves
    assert (move.status, move.technique, move.rating) == ("follows", "Hidden Single", 1.2)


@pytest.mark.parametrize("text", ["D5<>6 C", "R5C4 <> 6", "-6r5c4", "r5c4!=6", "r56c4<>6"])
def test_ways_to_write_an_elimination(text):
    (move,) = sudoku_cp.grade(BANANA_LOCKED, text).moves
    assert (move.status, move.technique, move.rating) == ("follows", "Confinement", 2.6)


@pytest.mark.parametrize(
    "text",
    ["I2", "J2=7", "I2=0", "r0c9=7", "I2=78", "HI2=7", "I2=7 is wrong", "I2=\u0667", "7"],
)
def test_what_cannot_be_read_is_not_guessed_at(text):
    assert statuses(APPLE, f"{text}\nI2=7") == ["unreadable", "follows"]


def test_a_wrong_move_is_not_applied_and_says_what_it_breaks():
    result = sudoku_cp.grade(BANANA, "F7=1, F7=6; F7=6\nF7<>6;H8<>9")
    assert [move.status for move in result.moves] == [
        "wrong",
        "follows",
        "repeat",
        "wrong",
        "wrong",
    ]
    assert "clash in" in result.moves[0].reason
    assert "already holds 6" in result.moves[3].reason
    assert "has no" in result.moves[4].reason


def test_a_leap_says_what_is_missing_and_one_key_is_no_leap():
    (leap,) = sudoku_cp.grade(BANANA, "A1=9").moves
    assert (leap.status, leap.technique) == ("leap", None)
    assert "fills and 1 key, starting with" in leap.reason
    (keyed,) = sudoku_cp.grade(BANANA_LOCKED, "D5=3").moves
    assert (keyed.status, keyed.technique) == ("follows", "Confinement")


def test_a_guess_narrows_the_solutions():
    first, second, _ = brute_force(GLOBE, 9)
    cell = next(cell for cell in range(81) if first[cell] != second[cell])
    moves = [f"{name_of(cell)}={grid[cell]}" for grid in (first, second)]
    assert statuses(GLOBE, moves) == ["guess", "wrong"]


@pytest.mark.parametrize(
    ("puzzle", "prefer"),
    [(GROUPED, "simple"), (TANGLED, "simple"), (TANGLED, "short"), (HARDEST, "simple")],
)
def test_our_own_moves_follow_and_corrupted_ones_are_wrong(puzzle, prefer):
    explained, rng = sudoku_cp.explain(puzzle, prefer=prefer), random.Random(0)
    (solution,) = sudoku_cp.check(puzzle).solutions
    moves = [text for move in explained.moves for text in move.places + move.eliminates]
    expected = ["follows"] * len(moves)
    for at in sorted(rng.sample(range(len(moves) // 2, len(moves)), 4), reverse=True):
        text, digit = moves[at], solution[cell_at(moves[at])]
        moves.insert(at, text[:-1] + (digit if "<>" in text else str(int(digit) % 9 + 1)))
        expected.insert(at, "wrong")
    result = sudoku_cp.grade(puzzle, moves)
    assert ([move.status for move in result.moves], result.solved) == (expected, True)


@pytest.mark.parametrize("kinds", [(), ("killer",), ("anti-king",)])
def test_a_whole_transcript_can_be_graded(kinds):
    puzzle = unique_example(kinds, 6, 0) if kinds else TANGLED
    result = sudoku_cp.grade(puzzle, sudoku_cp.explain(puzzle, why=True).transcript)
    assert ({move.status for move in result.moves}, result.solved) == ({"follows"}, True)


def test_a_step_that_assumes_uniqueness_follows():
    transcript = sudoku_cp.explain(RECTANGLE, assume_unique=True).transcript
    assert set(statuses(RECTANGLE, transcript)) == {"follows"}


def test_the_command(cli, tmp_path):
    (tmp_path / "moves.txt").write_text("I2=7\nA1=1\n")
    run = cli("grade", APPLE, "--moves", "moves.txt", "--json")
    assert (run.exit_code, [move["text"] for move in run.rows[0]["moves"]]) == (1, ["I2=7", "A1=1"])
    assert cli("grade", APPLE, "--moves", "-", stdin="I2=7\n").exit_code == 0
    assert cli("grade", APPLE, "--moves", "absent.txt").exit_code == 2
    assert cli("grade", APPLE).exit_code == 2
    assert cli("grade", TANGLED, "--moves", "A1=1", "--timeout", 0).exit_code == 3
    assert "no solution" in cli("grade", CLASHING, "--moves", "A1=7").stderr
    assert "\x1b" not in cli("grade", APPLE, "--moves", "\x1b]0;x").stdout


def test_a_move_may_be_written_with_a_colon():
    assert statuses(APPLE, "r2c9: 7\nI2:7") == ["follows", "repeat"]


@pytest.mark.parametrize("moves", ["I2=7; put a 3 somewhere", "# no move"])
def test_unreadable_moves_are_no_pass(cli, moves):
    assert cli("grade", APPLE, "--moves", moves).exit_code == 2
