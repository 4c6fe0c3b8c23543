"""Whatever is written and can be read again is the same puzzle, or else is refused."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import sudoku_cp
from sudoku_cp import InputError, Position
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.registry import WRITERS, line_or_json, one_line
from sudoku_cp.model.fields import ruleset_from
from tests.formats.test_sizes import REGIONS, puzzle
from tests.samples import ROOT, STAR, STAR_SOLUTION

NAMES = [None, "Monday", "Diagonal", "X", "Killer 7", "6x6", "Rules: hyper", "Solution", '=a,"b']
CONSTRAINTS = [
    [],
    [],
    ["diagonal"],
    [{"kind": "diagonal", "direction": "rising"}],
    ["windoku", "global-entropy"],
    [{"kind": "jigsaw", "regions": REGIONS[9]}],
    [{"kind": "killer", "cells": "A1 B1", "sum": 8}, {"kind": "thermo", "cells": "A1 B1"}],
]


def random_position(rng):
    if rng.random() < 0.25:
        size, blocks = rng.choice([(4, None), (6, None), (6, (3, 2))])
        position = puzzle(size, blocks, share=rng.choice([0.25, 0.7]), seed=rng.random())
    else:
        ruleset = ruleset_from({"size": 9, "constraints": rng.choice(CONSTRAINTS)})
        givens = rng.choice([STAR, "." * 9 + STAR[9:]])
        position = Position(givens, ruleset=ruleset, answer_key=STAR_SOLUTION)
    key = position.answer_key
    wrong = position.board & ~position.shape.board_of(key)
    return replace(
        position,
        name=rng.choice(NAMES),
        answer_key=key if position.ruleset.allows(key) and rng.random() < 0.5 else None,
        excluded=rng.choice([0, 0, wrong & -wrong]),
        symbols=rng.choice(["", "", "012345678", "ABCDEFGHI"])[: position.size] or None,
        unread=rng.choice([(), (), ("The corners are even.",)]),
        ignored=rng.choice([(), (), (), ("fog", "A sentence, with a comma.")]),
    )


POSITIONS = [random_position(random.Random(seed)) for seed in range(40)]


def essence(position):
    rules = position.shape, set(position.ruleset.constraints)
    return position.givens, position.excluded, rules, position.unread


@pytest.mark.parametrize("form", sorted(WRITERS.keys() - {"canonical"}))
def test_every_writer(form):
    written = 0
    for position in POSITIONS:
        try:
            text = sudoku_cp.convert(position, form).text
        except InputError:
            assert form not in ("json", "csv")
            continue
        written, back = written + 1, as_position(text)
        if form in ("marks", "sukaku", "fpuzzles", "sudokupad", "iss"):
            # These may put the same demands in another way.
            as_regions = {"windoku": "extra-region"} if form == "sudokupad" else {}
            rules = tuple(as_regions.get(kind, kind) for kind in position.rules)
            assert (back.rules, bool(back.unread)) == (rules, bool(position.unread)), text
            assert sudoku_cp.count(back, limit=9).count == sudoku_cp.count(position, limit=9).count
        else:
            assert essence(back) == essence(position), text
    assert written


def test_the_default_form_and_one_line():
    for position in POSITIONS:
        for text in (one_line(position), sudoku_cp.convert(position, line_or_json(position)).text):
            back = as_position(text)
            assert (essence(back), back.ignored) == (essence(position), position.ignored), text


def require_same(path):
    found = list(read_input(path))
    assert [each for each in found if isinstance(each, InputError)] == []
    assert list(map(essence, found)) == list(map(essence, POSITIONS))
    assert [(each.name, each.ignored) for each in found] == [(p.name, p.ignored) for p in POSITIONS]
    assert [each.symbols for each in found] == [each.symbols for each in POSITIONS]
    assert all(p.ruleset.allows(p.answer_key) for p in found if p.answer_key)
    return found


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book.jsonl").write_text(
        "\n".join(sudoku_cp.convert(p, "json").text for p in POSITIONS)
    )
    return "book.jsonl"


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet"])
@pytest.mark.parametrize(
    "columns", ["verdict,solution", "verdict,size,rules,unread,warning,givens"]
)
def test_the_rows_of_batch(cli, book, suffix, columns):
    if suffix == "parquet":
        pytest.importorskip("pyarrow")
    cli("batch", book, "--columns", columns, "-o", f"out.{suffix}")
    verdicts = [sudoku_cp.check(each).verdict for each in require_same(f"out.{suffix}")]
    assert verdicts == [sudoku_cp.check(each).verdict for each in POSITIONS]


@pytest.mark.parametrize("command", ["check", "solve", "count", "convert", "hint", "diagnose"])
def test_the_json_of_a_command(cli, book, command):
    Path("out.jsonl").write_text(
        cli(command, book, "--json", *["--limit", "2"] * (command == "count")).stdout
    )
    for back, position in zip(require_same("out.jsonl"), POSITIONS, strict=True):
        # A solution that was found must not vouch for rules that were not read.
        assert not (position.unread and back.answer_key and not position.answer_key)


@pytest.mark.parametrize("command", ["rate", "explain", "minimize", "repair", "dedupe"])
def test_the_json_of_a_slower_command(cli, command):
    position = Position(STAR, excluded=int(command != "dedupe"), name="Diagonal")
    result = cli(command, sudoku_cp.convert(position, "json").text, "--json")
    back = as_position(result.stdout)
    assert (back, back.name, back.unread, back.warnings) == (position, "Diagonal", (), ())


def test_json_version_3_stays_readable():
    text = (ROOT / "tests" / "fixtures" / "position-v3.json").read_text("utf-8")
    position = as_position(text)
    assert (position.unread, position.ignored) == (("The corners are even.",), ("fog",))
    assert (position.symbols, position.author) == ("ABCD", "Bo")
    assert sudoku_cp.convert(position, "json").text == text.strip()


def test_a_version_that_went_through_a_data_frame_is_read():
    assert as_position('{"sudoku-cp": 2.0, "size": 4.0, "puzzle": "1.3............."}').size == 4


def test_the_warnings_of_version_2_are_now_unread():
    warnings = [
        "the rule fog was left out",
        "its rules in words are not read, and may say more than is applied: Corners are even.",
        "drawings that match no constraint are not applied: 2 circles",
    ]
    position = as_position(json.dumps({"sudoku-cp": 2, "puzzle": STAR, "warnings": warnings}))
    assert (position.unread, position.ignored) == (("Corners are even.", warnings[2]), ("fog",))
    assert position.warnings == ()
