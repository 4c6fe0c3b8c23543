"""Every field of a record is applied, plainly no rule, or unread; and no guess gives a puzzle."""

import gzip
import json
import uuid
from pathlib import Path

import pytest

from sudoku_cp import InputError, Position, check
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.formats.records import kinds
from tests.formats.pastes import FORMS, ZEROS, candidates, lists, marks, outcome, records
from tests.formats.test_finding import TEXTS
from tests.samples import GLOBE, HARD, STAR, STAR_SOLUTION

ORDINARY = {
    "id": "123e4567-e89b-12d3-a456-426614174000",
    "sha256": "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
    "created_at": "2026-12-25T10:00:00.123456",
    "source": "https://example.org/killer-sudoku/archive?page=12",
    "difficulty": "killer",
    "symmetry": "diagonal",
    "diagonal_symmetry": True,
    "Naked Pairs": 2,
    "dots": 54,
    "num_cages": 0,
    "clues": 27,
    "unique": True,
    "split": "train",
    "techniques": ["X-Wing", "Naked Quadruple"],
    "steps": [{"type": "X-Wing", "cells": ["r1c1", "r1c5"]}],
    "mask": [[int(digit > 0) for digit in row] for row in lists()],
    "metadata": {"seed": 7, "size": 9, "author": {"name": "Ann"}, "tags": ["daily"]},
    "settings": {"timer": True, "antiknight": False},
}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def as_table(record):
    texts = (each if isinstance(each, str) else json.dumps(each) for each in record.values())
    return ",".join(record) + "\n" + ",".join('"' + each.replace('"', '""') + '"' for each in texts)


@pytest.mark.parametrize("write", [json.dumps, as_table])
def test_the_ordinary_columns_of_a_data_set_are_no_rules(write):
    loose = "." * 18 + STAR[18:]
    position = as_position(write({"puzzle": loose, **ORDINARY, "mask": None}))
    assert (position, position.unread, position.warnings) == (Position(loose), (), ())
    position = as_position(write({"puzzle": STAR, **ORDINARY}))
    assert (position, position.unread, position.warnings) == (Position(STAR), (), ())


@pytest.mark.parametrize("write", [json.dumps, as_table])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("dots", [["r1c1", "r1c2"]]),
        ("even", "A1 I9"),
        ("parity", "eo" * 40 + "e"),
        ("cage_map", [[cell // 2 for cell in range(9)]] * 9),
        ("anti_bishop", True),
        ("snakes", [{"cells": [[0, 0], [0, 1]]}]),
    ],
)
def test_a_field_that_may_be_a_rule_is_unread(write, name, value):
    for record in ({name: value}, {"settings": {name: value}}):
        assert as_position(write({"puzzle": STAR, **record})).unread == (f"the field {name!r}",)


def test_a_rule_among_the_settings_is_applied():
    position = as_position({"puzzle": STAR, "settings": {"antiknight": True}})
    assert (position.rules, position.unread) == (("anti-knight",), ())


def test_a_name_that_says_what_the_rules_do_draws_no_warning():
    position = as_position({"name": "Windoku", "puzzle": STAR, "constraints": ["windoku"]})
    assert (position.rules, position.unread, position.warnings) == (("windoku",), (), ())


def test_no_other_field_stands_in_for_an_empty_puzzle():
    for text in (
        json.dumps({"puzzle": "", "original": STAR}),
        json.dumps({"puzzle": None, "solution": STAR_SOLUTION}),
        f"id,puzzle,solution\n1,,{STAR_SOLUTION}",
    ):
        (error,) = records(text)
        assert "the puzzle is empty" in error.cause


def test_a_cut_line_is_no_small_puzzle():
    cut = "...12.......4..3"
    assert as_position(cut, Reading(size=4)).size == 4
    assert "--size 4" in records(cut)[0].cause
    assert "--size 4" in records(f"id,puzzle\n1,{HARD}\n2,{STAR}\n3,12.4.4.12.4.4..3")[2].cause


def test_a_rounded_puzzle_is_named():
    rounded = ZEROS[:17].ljust(81, "0")
    assert "rounded" in records(f"id,puzzle\n1,{rounded}")[0].cause
    assert outcome(records(f"id,puzzle\n1,{rounded.replace('0', '.')}")) == [
        STAR[:17].ljust(81, ".")
    ]


def test_a_size_that_is_stated_is_never_ignored():
    for text in (STAR, FORMS["rows"], FORMS["table"], FORMS["json"]):
        assert "size 6" in next(read_input(text, Reading(size=6))).cause
    assert "6 is stated" in records(json.dumps({"size": 6, "puzzle": STAR}))[0].cause


@pytest.mark.parametrize(
    "name",
    ["<b>Bold</b> <i>one</i>", "Easy; for kids", "Level = hard", 'Al\'s "pick"', "**A** b", "2048"],
)
def test_a_name_is_kept_whole(name):
    assert as_position(f"{STAR} {name}").name == name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Задача недели", "cp1251"),
        ("Лёгкая", "cp1251"),
        ("Café", "cp1252"),
        ("È difficile: 9×9 per €5", "cp1252"),  # noqa: RUF001
        ("Niño fácil", "cp1252"),
        ("Rätsel für Müller", "cp1252"),
        ("数独 │ 一", "utf-16"),
    ],
)
@pytest.mark.parametrize("above", [0, 300])
def test_names_in_other_encodings(name, encoding, above):
    Path("a.csv").write_text("name,puzzle\n" + f"a,{HARD}\n" * above + f"{name},{STAR}", encoding)
    assert records("a.csv")[-1].name == name


def test_a_save_of_ksudoku():
    values, key = (
        grid.translate(str.maketrans(".123456789", "_bcdefghij")) for grid in (STAR, STAR_SOLUTION)
    )
    text = (
        '<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order="9" specific-type="Plain"/>\n'
        f"<values>{values}</values><solution>{key}</solution></puzzle></game></ksudoku>"
    )
    assert (as_position(text), as_position(text).answer_key) == (Position(STAR), STAR_SOLUTION)
    assert as_position(text.replace("Plain", "XSudoku")).rules == ("diagonal",)
    assert "'roxdoku'" in records(text.replace("Plain", "Roxdoku"))[0].cause


def test_pencil_marks_between_exclamation_marks():
    rows = (row.split() for row in marks(candidates()).split("\n"))
    text = "\n".join("! {} {} {} ! {} {} {} ! {} {} {} !".format(*row) for row in rows)
    assert as_position(text) == as_position(marks(candidates()))


def test_a_grid_and_a_constraint_string_are_one_puzzle():
    for text in (f"{STAR}\n\n.AntiKnight", f".AntiKnight\n\n{STAR}"):
        assert records(text) == [Position(STAR).with_rules("anti-knight")]
    assert len(records(f"{STAR}\n\n.AntiKnight.~R1C1_1")) == 2


def test_parquet_with_an_extension_type():
    pa, pq = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    if not hasattr(pa, "uuid"):
        pytest.skip("needs a later PyArrow")
    name = uuid.UUID(int=7)
    pq.write_table(pa.table({"id": pa.array([name.bytes], pa.uuid()), "puzzle": [STAR]}), "a")
    assert [(each.givens, each.name) for each in records("a")] == [(STAR, str(name))]


def test_a_grid_that_is_too_large_gets_one_error():
    row, gap = "12..5..8.", "   "
    samurai = [row + gap + row] * 6 + [row + "4.6" + row] * 3 + [gap * 2 + row] * 3
    samurai += samurai[8::-1]
    for text in (
        "\n".join(samurai),
        "\n".join(each.ljust(21) for each in samurai).replace(" ", "."),
    ):
        error, after = records(f"{text}\n\n{STAR}")
        assert ("samurai" in error.cause, after.givens) == (True, STAR)
    rows = (", ".join(str((row + at) % 25 + 1) for at in range(25)) for row in range(25))
    (error,) = records("x = [\n" + ",\n".join(rows) + "];")
    assert "25x25" in error.cause


def test_empty_lines_are_passed_over_in_bulk(tmp_path):
    (path := tmp_path / "a.gz").write_bytes(gzip.compress(b"\n" * 30_000_000 + STAR.encode(), 1))
    assert [each.line for each in records(str(path))] == [30_000_001]


def test_the_order_of_the_named_formats_does_not_matter(monkeypatch):
    def read_all():
        found = (each for text in (*FORMS.values(), *TEXTS.values()) for each in records(text))
        return [str(each) if isinstance(each, InputError) else each for each in found]

    before = read_all()
    monkeypatch.setattr(kinds, "FORMATS", kinds.FORMATS[::-1])
    assert read_all() == before


@pytest.mark.parametrize(
    ("field", "text", "grid", "verdict"),
    [
        ("rules", "Normal sudoku rules apply. Have fun!", GLOBE, "multiple"),
        ("description", "A gentle one with 25 given digits, for the train.", GLOBE, "multiple"),
        ("description", "Each row, column and box must hold the digits 1-9.", GLOBE, "multiple"),
        ("description", "The corner cells must be even.", GLOBE, "unknown"),
        ("description", "You must find each digit without a pencil.", STAR, "unique"),
    ],
)
def test_a_field_in_sentences(field, text, grid, verdict):
    assert check({"puzzle": grid, field: text}).verdict == verdict
