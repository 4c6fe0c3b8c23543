"""Every writer round-trips, or warns of what it cannot hold."""

import json
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sudoku_cp.api.convert import convert, read
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.formats import as_position
from sudoku_cp.model.position import Position
from tests.formats.pastes import CODE, ZEROS
from tests.samples import APPLE, EMPTY, HARD, STAR, STAR_SOLUTION, put

GIVENS_ONLY = ["line", "rows", "code", "solo", "grid", "csv", "exchange"]
CANDIDATES_ONLY = ["marks", "sukaku"]
WITH_WORK = ["sdk", "hodoku", "json", "sudokuwiki"]

seeded = settings(max_examples=60)


@st.composite
def grids(draw):
    """Any digits at all, from an empty grid to a full one."""
    rng = draw(st.randoms(use_true_random=True))
    cells = rng.sample(range(81), draw(st.sampled_from([0, 1, 2, 3, 5, 10, 17, 30, 57, 80, 81])))
    if draw(st.booleans()):
        cells = range(len(cells))
    return "".join(rng.choice("123456789") if cell in cells else "." for cell in range(81))


@st.composite
def games(draw):
    roles = draw(st.lists(st.sampled_from("ge..."), min_size=81, max_size=81))
    givens, entries = (
        "".join(d if role == wanted else "." for d, role in zip(STAR_SOLUTION, roles, strict=True))
        for wanted in "ge"
    )
    erased = sum(1 << candidate for candidate in draw(st.sets(st.integers(0, 728), max_size=60)))
    return Position(givens, entries).with_marks(erased)


@seeded
@given(grids())
def test_givens_round_trip(grid):
    for form in GIVENS_ONLY + WITH_WORK:
        result = convert(grid, form)
        assert as_position(result.text) == Position(grid), form
        assert result.warning is None


@seeded
@given(games())
@example(Position(EMPTY, STAR_SOLUTION[:18] + EMPTY[18:]).with_marks(1 << 400))
def test_work_round_trips_or_is_warned_of(position):
    has_empty_cell = any(position.candidates[at : at + 9] == "." * 9 for at in range(0, 729, 9))
    for form in WITH_WORK:
        result = convert(position, form)
        if has_empty_cell and form in ("sdk", "sudokuwiki"):
            assert "erased" in result.warning
        else:
            assert (as_position(result.text), result.warning) == (position, None), form
    for form in GIVENS_ONLY:
        result = convert(position, form)
        assert as_position(result.text) == position.without_work()
        assert bool(result.warning) == position.has_work


@seeded
@given(games())
@example(Position(EMPTY, erased=1 << 400))
def test_candidates_round_trip(position):
    for form in CANDIDATES_ONLY:
        result = convert(position, form)
        puzzle = as_position(result.text)
        # A last candidate comes back as a given, which strikes its digit from its peers.
        settled = Position(puzzle.givens, excluded=position.banned)
        assert puzzle.board == settled.board
        assert all(a in (".", b) for a, b in zip(position.digits, puzzle.givens, strict=True))
        assert bool(result.warning) == position.has_work
        assert as_position(convert(puzzle, "json").text) == puzzle


@seeded
@given(st.text(st.characters(categories="LMNPSZ"), min_size=1).filter(lambda name: name.split()))
def test_names_and_keys_round_trip(name):
    position = Position(STAR, name=" ".join(name.split()), answer_key=STAR_SOLUTION)
    for form in ("csv", "json"):
        back = as_position(convert(position, form).text)
        assert (back.name, back.answer_key) == (position.name, STAR_SOLUTION)
    assert as_position(convert(replace(position, name=name), "sdk").text) == position


@seeded
@given(st.randoms(use_true_random=True))
def test_every_spelling_of_a_gap(rng):
    code = ""
    for cell in HARD.rstrip(rng.choice([".", ""])):
        grows = cell == "." and code[-1:].isalpha() and code[-1] < "z" and rng.random() < 0.7
        code = code[:-1] + chr(ord(code[-1]) + 1) if grows else code + cell.replace(".", "a")
    assert as_position(code).givens == HARD


@pytest.mark.parametrize("form", ["hodoku", "json"])
def test_an_erasure_is_kept_though_a_wrong_entry_rules_it_out(form):
    position = as_position(f":0000:x:{put(STAR, 1, '+1')}:111::")
    assert position.erased == 1
    assert as_position(convert(position, form).text).erased == 1
    assert convert(position, "sdk").warning is None


def test_known_spellings():
    assert str(convert(APPLE, "code")) == "g13a1b3b8a37a1h2a613b31c9a6c31a8b683571294c483761147c358"
    assert convert(ZEROS, "code").text == CODE
    long_gap = "8139254672457689319673412851768593424zh3389274516"
    assert convert(long_gap, "code").text == long_gap
    assert convert(put(EMPTY, 0, "1"), "code").text == "1zzzb"
    assert convert(STAR, "solo").text.startswith("3x3:b8_6i4_3_1h")
    assert convert(STAR, "rows").text.split("\n")[:2] == ["008600000", "000043100"]
    assert convert(Position(STAR, name="=1+1"), "csv").text.endswith(f"\n'=1+1,{STAR},")
    assert "\na\\x1b\\u202eb," in convert(Position(STAR, name="a\x1b\u202eb"), "csv").text


def test_the_result():
    result = convert(f":0000:x:{put(STAR, 9, '+6')}:311::")
    assert (result.puzzle, result.entries, result.answer_key) == (STAR, ("A2=6",), None)
    assert result.candidates[:9] == "1.....7.9"
    assert "entries or the erased candidates" in result.warning
    assert as_position(json.dumps(result.to_dict())).candidates == result.candidates
    with pytest.raises(InputError, match="candidates of its own"):
        convert(Position(STAR, excluded=1), "line")
    with pytest.raises(UsageError, match="choose from"):
        convert(STAR, "opensudoku")


def test_read(tmp_path):
    path = tmp_path / "book.txt"
    with pytest.raises(InputError, match="no such file"):
        read(path)
    path.write_text(f"{STAR[1:]}\n{STAR}\n{HARD}\n")
    with pytest.raises(UsageError):
        read(path, form="yaml")
    puzzles = read(path)
    with pytest.raises(InputError, match=r"book\.txt:1: "):
        next(puzzles)
    errors = []
    assert [each.givens for each in read(str(path), on_error=errors.append)] == [STAR, HARD]
    assert [error.line for error in errors] == [1]
