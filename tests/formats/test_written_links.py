"""What a player finds on opening an f-puzzles link of ours."""

import json

import pytest

from sudoku_cp import convert
from sudoku_cp.formats import as_position
from sudoku_cp.formats.fpuzzles.lz_string import decompress


def written(text):
    """The link's content, once it is certain that all of it reads back as accounted for."""
    link = convert(text, "fpuzzles").text
    assert (as_position(link).unread, as_position(link).warnings) == ((), ())
    return json.loads(decompress(link.partition("?load=")[2].strip(), 10**6))


def test_each_gap_is_stated_and_drawn_apart():
    link = written(".Whisper~3~R1C1~R1C2.Whisper~6~R4C1~R4C2.Whisper~3~R7C1~R7C2")
    first, second, third = (line["outlineC"] for line in link["line"])
    assert first == third != second
    assert link["ruleset"].splitlines()[-2:] == [
        "Orange lines: neighbours on a whispers line differ by at least 3.",
        "Green lines: neighbours on a whispers line differ by at least 6.",
    ]


def test_given_marks_are_shown():
    link = written(".Shape~4x4.~R1C2_1_3")
    assert link["grid"][0][1] == {"givenPencilMarks": [1, 3], "centerPencilMarks": [1, 3]}
    assert "small digits" in link["ruleset"]


def test_a_negative_rule_spares_the_dots_in_words_too():
    prose = written(".StrictKropki.WhiteDot~R5C1~R6C1")["ruleset"]
    assert "Neighbours with no dot between them do not hold consecutive digits." in prose
    assert "Neighbours with no dot between them do not have a ratio of 2." in prose


def test_a_small_extra_region_is_a_cage_with_no_sum():
    region = {"kind": "extra-region", "cells": "A1 C2 D3"}
    link = written(json.dumps({"size": 4, "puzzle": "." * 16, "constraints": [region]}))
    assert link["killercage"] == [{"cells": ["R1C1", "R2C3", "R3C4"]}]
    assert "extraregion" not in link


@pytest.mark.parametrize(
    ("text", "drawings"),
    [
        (".DoubleArrow~R1C1~R1C2~R1C3", {"line": 1, "circle": 2}),
        (".Lockout~4~R1C1~R1C2~R1C3", {"line": 1, "rectangle": 2}),
        (".XSum~R1~9~", {"text": 2}),
        (".Indexing~C~R1C1~R2C1", {"cage": 2}),
    ],
)
def test_what_only_an_add_on_knows_is_also_drawn(text, drawings):
    link = written(text)
    assert {key: len(link[key]) for key in drawings} == drawings
