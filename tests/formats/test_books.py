"""Answer keys find their puzzles, however a book lays them out."""

import json
import random

import pytest

import sudoku_cp
from sudoku_cp import InputError
from sudoku_cp.formats import read_input
from sudoku_cp.formats.text.books import MOST_WAITING
from tests.formats.pastes import nine
from tests.samples import STAR, STAR_SOLUTION, put, unique_puzzle

PUZZLES, SOLUTIONS = zip(*(unique_puzzle(random.Random(seed)) for seed in range(3)), strict=True)
SWAPPED = (SOLUTIONS[1], SOLUTIONS[0], SOLUTIONS[2])


def pairs(text):
    return [
        record.cause if isinstance(record, InputError) else (record.givens, record.answer_key)
        for record in read_input(text)
    ]


def titled(title, grids, spell):
    return [f"{title.format(number)}{spell(grid)}\n" for number, grid in enumerate(grids, 1)]


@pytest.mark.parametrize(
    "spell", [lambda grid: f"\n{nine(grid)}", "\n{}".format, ": {}".format], ids=range(3)
)
@pytest.mark.parametrize(
    "title", ["Solution {}", "Answer #{}", "Solution to puzzle {}", "Puzzle {}"]
)
@pytest.mark.parametrize("at_the_back", [False, True])
def test_a_title_pairs_even_a_wrong_key(spell, title, at_the_back):
    puzzles, keys = titled("Puzzle {}", PUZZLES, spell), titled(title, SWAPPED, spell)
    parts = puzzles + keys if at_the_back else map(str.__add__, puzzles, keys)
    assert pairs("\n".join(parts)) == list(zip(PUZZLES, SWAPPED, strict=True))


def test_keys_without_titles_go_to_the_puzzles_that_they_solve():
    text = "\n\n".join([*map(nine, PUZZLES), "Solutions", *map(nine, SWAPPED)])
    assert pairs(text) == list(zip(PUZZLES, SOLUTIONS, strict=True))


def test_labelled_lines():
    assert pairs(f"Puzzle: {STAR}\nSolution: {SWAPPED[0]}") == [(STAR, SWAPPED[0])]


def test_a_damaged_puzzle_leaves_the_others_their_keys():
    puzzles = titled("Puzzle {}\n", [PUZZLES[0], put(PUZZLES[1], 40, "!5"), PUZZLES[2]], nine)
    first, _, third, stray = pairs("\n".join(puzzles + titled("Solution {}\n", SOLUTIONS, nine)))
    assert (first, third) == ((PUZZLES[0], SOLUTIONS[0]), (PUZZLES[2], SOLUTIONS[2]))
    assert "no puzzle above takes it" in stray


def test_a_key_is_never_passed_off_as_a_puzzle():
    for title in ("Solution: ", "\nAnswer\n"):
        assert pairs(f"{PUZZLES[0]}\n{STAR}\n{title}{SWAPPED[0]}")[1:] == [(STAR, SWAPPED[0])]
    assert pairs(f"Solution: {STAR_SOLUTION}") == [(STAR_SOLUTION, None)]
    long = [f"Puzzle {n}: {STAR}" for n in range(MOST_WAITING + 1)] + [f"Key 0: {SWAPPED[0]}"]
    assert "no puzzle above takes it" in pairs("\n".join(long))[-1]


@pytest.mark.parametrize("column", [list, lambda grids: dict(zip("abc", grids, strict=True))])
def test_json_columns(column):
    text = json.dumps({"puzzles": column(PUZZLES), "solutions": column(SWAPPED)})
    assert pairs(text) == list(zip(PUZZLES, SWAPPED, strict=True))
    assert "3 puzzles, but 2" in pairs(json.dumps({"puzzles": PUZZLES, "answers": SWAPPED[1:]}))[0]


@pytest.mark.parametrize("first_key", ["", "n/a", STAR_SOLUTION[1:]])
def test_a_key_column_is_found_below_the_first_row(cli, first_key):
    text = f"id,puzzle,Correct Grid\n1,{STAR},{first_key}\n2,{STAR},{SWAPPED[0]}\n"
    assert pairs(text)[1] == (STAR, SWAPPED[0])
    rows = cli("batch", "--columns", "key_matches", "--json", stdin=text).rows
    assert rows[1]["key_matches"] is False


def test_batch_pairs_keys_between_plain_lines(cli):
    text = "\n".join([STAR, STAR, "Puzzle 1", STAR, "Solution 1", SWAPPED[0], STAR, STAR])
    rows = cli("batch", "--columns", "key_matches", "--json", stdin=text).rows
    assert [(row["line"], row["key_matches"]) for row in rows] == [
        (1, None), (2, None), (4, False), (7, None), (8, None),
    ]  # fmt: skip


def test_the_key_points_to_a_misprinted_clue(cli):
    misprint = "..5.87..3......65...1....9...624.53.7.......4.43.791...1....8...74......6..31.2.."
    key = "965187243487923651231456798196248537752631984843579162319764825574892316628315479"
    best = sudoku_cp.repair(f"{misprint} {key}").repairs[0]
    assert (best.remove, best.add, best.key_matches) == (("G9=2",), ("G9=4",), True)
    for words in (["check"], ["repair"], ["render", "--to", "html"]):
        assert "with G9=4, so G9=2 may be misprinted" in cli(*words, f"{misprint} {key}").stdout
