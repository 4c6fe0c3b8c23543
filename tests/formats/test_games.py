"""Givens, entries, candidates and answer keys are kept apart."""

import json

import numpy as np
import pytest

from sudoku_cp.errors import InputError
from sudoku_cp.formats import as_position
from sudoku_cp.formats.cells.spelling import NINE
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.model.position import Position
from tests.formats.pastes import (
    ZEROS,
    candidates,
    drawn,
    lists,
    marks,
    nine,
    outcome,
    records,
    rows,
)
from tests.samples import CLASHING, EMPTY, HARD, STAR, STAR_SOLUTION, brute_force, put

STATE = put(put(STAR, 9, "6"), 30, "5")
LEFT = ["179", *candidates(STATE)[1:]]
PLAYED = Position(STAR, put(put(EMPTY, 9, "6"), 30, "5"), erased=1 << 162)
OPEN = ["" if digit != "." else left for digit, left in zip(STATE, LEFT, strict=True)]


def sukaku(cells):
    return "".join(digit if digit in cell else "." for cell in cells for digit in "123456789")


SAVED = {
    "moves": f"{drawn()}\n\nI096\nI011\nI305\nE00003\nI010",
    "clipboard": f"{drawn()}\n\n\n{drawn(STATE)}\n\n\n{marks(LEFT)}",
    "sadman": "\n".join(
        ["[Puzzle]", nine(), "[State]", nine(STATE), "[PencilMarks]"]
        + [",".join(row) for row in rows(OPEN)]
        + ["[Colours]", nine(put(EMPTY, 5, "2"))]
    ),
    "hodoku": f":0000:x:{put(put(STAR, 30, '+5'), 9, '+6')}:311:812:921:",
    "json": json.dumps({"puzzle": STAR, "entries": ["A2=6", "D4=5"], "candidates": sukaku(LEFT)}),
}


@pytest.mark.parametrize("form", SAVED)
def test_saved_games(form):
    assert records(f"{SAVED[form]}\n\n{SAVED[form]}") == [PLAYED, PLAYED]


def test_moves_go_to_the_grid_right_above_them():
    assert records(f"{STAR}\n{SAVED['moves']}") == [Position(STAR), PLAYED]


def test_sdx_does_not_take_a_last_candidate_for_a_given():
    position = as_position(marks(put_cells(LEFT, {9: "u6", 30: "u5"})))
    assert LEFT[33] == "6"
    assert position == PLAYED


def put_cells(cells, changes):
    return [changes.get(index, cell) for index, cell in enumerate(cells)]


def test_opensudoku_notes_do_not_narrow_candidates():
    cells = (f"{digit}|1,7,|{int(given == '.')}|" for given, digit in zip(STAR, STATE, strict=True))
    data = "version: 1&#10;" + "".join(cells).replace(".", "0")
    text = f'<opensudoku version="2"><folder name="A"><game data="{data}"/></folder></opensudoku>'
    assert as_position(text) == Position(STAR, PLAYED.entries)


@pytest.mark.parametrize("spell", [marks, sukaku])
def test_bare_candidates_are_the_puzzle(spell):
    position = as_position(spell(["179", *candidates()[1:]]))
    assert not position.has_work
    assert position.givens == put(STAR, 30, "5")
    assert list(map(NINE.erasure_name, each_candidate(position.excluded))) == ["A1<>3"]


def test_decoration_is_no_elimination():
    cells = put_cells(candidates(), {0: "*9731", 1: "#134579", 4: "5-79", 5: "127+9b"})
    assert as_position(marks(cells)) == as_position(marks(candidates()))


@pytest.mark.parametrize("first", ["", "68"])
def test_a_cell_with_nothing_left_stays_a_contradiction(first):
    cells = candidates()[1:]
    for text in (sukaku([first, *cells]), marks([first or "()", *cells])):
        assert NINE.symbols_at(as_position(text).board, 0) == ""


def test_clashing_givens_are_read():
    assert as_position(nine(CLASHING)).givens == CLASHING


@pytest.mark.parametrize(
    "key", [STAR_SOLUTION, put(STAR_SOLUTION, 0, "9"), put(STAR_SOLUTION, 2, "1")]
)
@pytest.mark.parametrize(
    "spell",
    [
        "{} {}".format,
        "puzzle,answer\n{},{}".format,
        lambda puzzle, key: f"{nine(puzzle)}\n\n{nine(key)}",
        lambda puzzle, key: f"{drawn(puzzle)}\nSolution:\n{drawn(key)}",
        lambda puzzle, key: json.dumps({"solution": lists(key), "board": lists(puzzle)}),
        lambda puzzle, key: json.dumps({"a": puzzle, "b": key}),
    ],
)
def test_an_answer_key_is_kept_even_if_it_is_wrong(spell, key):
    position = as_position(spell(STAR, key))
    assert (position.givens, position.answer_key) == (STAR, key)


def test_what_is_no_key_is_another_puzzle():
    other = brute_force(HARD, 1)[0]
    assert outcome(records(f"{nine()}\n\n{nine(other)}")) == [STAR, other]
    assert outcome(records(f"{nine()}\nPuzzle 2\n{nine(STATE)}")) == [STAR, STATE]
    assert outcome(records(f"{nine()}\n\n{nine(STATE)}")) == [STAR, STATE]
    assert outcome(records(json.dumps({"a": STAR, "b": STATE}))) == [STAR, STATE]
    assert outcome(records(f"{STAR}\n{STATE}")) == [STAR, STATE]
    assert outcome(records(f"{STAR}\n{STAR_SOLUTION}")) == [STAR, STAR_SOLUTION]
    assert as_position(f"{nine()}\nAnswer\n{nine(other)}").answer_key == other


@pytest.mark.parametrize(
    "text",
    [
        f"{nine()}\n\nProgress\n{nine(STATE)}\n\n{nine(STAR_SOLUTION)}",
        f"Start\n{drawn()}\nand this is how far I got:\n{drawn(STATE)}\n{nine(STAR_SOLUTION)}",
        f"{STAR}\nProgress: {STATE}\nSolution: {STAR_SOLUTION}",
        "Start        Current      Solution\n"
        + "\n".join(map("    ".join, zip(*map(rows, [STAR, STATE, STAR_SOLUTION]), strict=True))),
        json.dumps({"board": STATE, "z": STAR_SOLUTION, "original": lists()}),
        f"now,done,first\n{STATE},{STAR_SOLUTION},{STAR}",
    ],
    ids=range(6),
)
def test_a_grid_that_extends_the_puzzle_is_the_work(text):
    position = as_position(text)
    assert (position, position.answer_key) == (Position(STAR, PLAYED.entries), STAR_SOLUTION)


def test_a_transcript_gives_its_puzzle():
    steps = "A1<>3 (Given)\nAB1<>79 (Given)\n\nStage 1: (Locked)\nD23:6 B  # Confinement\n"
    steps += "D5<>6 C\n10     B9 = 8 C\n(Contradiction)  # no place for 5\n"
    first, second = records(f"{nine(ZEROS)}\n\n{steps}\n{nine(HARD)}\n\nStage 1:\nA1=4 N")
    excluded = sorted(map(NINE.erasure_name, each_candidate(first.excluded)))
    assert excluded == ["A1<>3", "A1<>7", "A1<>9", "B1<>7", "B1<>9"]
    assert (first.givens, first.has_work) == (STAR, False)
    assert (second, second.name) == (Position(HARD), None)


@pytest.mark.parametrize(
    "value",
    [
        lists(),
        lists(blank=None),
        lists(blank=""),
        tuple(map(tuple, lists(blank=-1))),
        list(STAR),
        rows(),
        [int(cell) for cell in ZEROS],
        np.array(lists(), dtype=np.uint8),
        np.array(lists(blank=np.nan)),
        np.array(lists()).ravel(),
        list(np.array(lists())),
        {"grid": lists()},
        STAR.encode(),
        Position(STAR),
    ],
    ids=lambda value: type(value).__name__,
)
def test_python_values(value):
    assert as_position(value) == Position(STAR)


def test_what_is_not_exactly_one_puzzle(tmp_path):
    path = tmp_path / "one.txt"
    path.write_text(STAR)
    assert as_position(path).source == str(path)
    endless = []
    endless.append(endless)
    wrong = [None, 5, 1.5, [], {}, "", str(path), tmp_path / "none", [STAR, HARD], endless]
    wrong += [f"{STAR}\n{HARD}", np.zeros((8, 9)), np.full((9, 9), 1.5), [10**5000] * 81]
    for value in [*wrong, iter(int, 1), object()]:
        with pytest.raises(InputError):
            as_position(value)
