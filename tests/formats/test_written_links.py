"""What a player finds on opening a link or an ISS string of ours."""

import json
import re
from urllib.parse import unquote

import pytest

from sudoku_cp import InputError, convert
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.editors.lz_string import decompress
from tests.constraints.examples import EXAMPLE_KINDS, brute_force, example
from tests.samples import HARD, ROOT, STAR, STAR_SOLUTION

FIXTURES = ROOT / "tests" / "fixtures"


def written(text, form="fpuzzles"):
    """The link's content, once it is certain that all of it reads back as accounted for."""
    link = convert(text, form).text
    assert (as_position(link).unread, as_position(link).warnings) == ((), ())
    return json.loads(decompress(unquote(link[link.index("N4Ig") :]), 10**6))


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


def solutions_of(position):
    return set(brute_force(position))


def kinds_and_sizes():
    return [(kind, 6 if kind in ("anti-king", "non-consecutive") else 4) for kind in EXAMPLE_KINDS]


NOT_HELD = {
    "iss": set(),
    "sudokupad": {"rule", "any-of", "lunchbox", "rellik", "count-distinct"},
    "fpuzzles": {"rule", "any-of", "pairs", "pattern", "parity-line", "same-difference", "product"}
    | {"sum-line", "numbered-room", "counting-circles", "global-entropy"}
    | {"lunchbox", "rellik", "count-distinct"},
}
# Only some of these have a key or a look there.
PARTLY_HELD = {
    "iss": set(),
    "sudokupad": {"sum", "counting-circles"},
    "fpuzzles": {"sum", "lockout", "modular"},
}


@pytest.mark.parametrize("form", NOT_HELD)
@pytest.mark.parametrize(("kind", "size"), kinds_and_sizes())
def test_each_kind_survives_or_is_refused_by_name(form, kind, size):
    for seed in range(2):
        puzzle = example(kind, size, seed, givens=2 if size == 4 else 14)
        try:
            back = as_position(convert(puzzle, form).text)
        except InputError as error:
            back = error.cause
        if isinstance(back, str):
            assert kind in NOT_HELD[form] | PARTLY_HELD[form]
            assert re.search(f"'{form}' cannot hold .*{kind}", back)
        else:
            assert kind not in NOT_HELD[form]
            assert (back.unread, back.ignored, back.warnings) == ((), (), ())
            assert solutions_of(back) == solutions_of(puzzle)


@pytest.mark.parametrize(
    "text",
    [
        ".Shape~9x9.~R1C1_5~R2C2_1_2.Cage~12~R1C2~R1C3.Thermo~R3C1~R3C2.XSum~R4~~20",
        ".Shape~4x4.NoBoxes.Jigsaw~1112122233343444.AntiKing",
        ".Shape~6x6.Or.Cage~3~R1C1~R1C2.And.Thermo~R2C1~R2C2.Renban~R3C1~R3C2.End.End",
        ".Shape~9x9.Regex~MS4qOQ~_from%201%2E~R1C1~R1C2~R1C3",
    ],
)
def test_iss_gets_its_own_items(text):
    assert convert(text, "iss").text == text


@pytest.mark.parametrize(
    "more",
    [
        {"constraints": [{"kind": "sandwich", "row": 1, "sum": total} for total in (2, 3)]},
        {"constraints": [{"kind": "any-of", "constraints": ["diagonal", "anti-knight"]}]},
        {
            "constraints": [
                {"kind": "kropki", "cells": "A1 B1", "colour": "white", "value": 2},
                "kropki-negative",
            ]
        },
        {"constraints": [{"kind": "jigsaw", "regions": "1112122233343444"}], "blocks": "2x2"},
        {"blocks": "none", "puzzle": "1234" + "." * 12},
        {"size": 6, "blocks": "3x2", "puzzle": "123456345612" + "5" + "." * 17 + "6....."},
    ],
)
def test_iss_holds_what_its_items_would_change(more):
    puzzle = as_position(json.dumps({"sudoku-cp": 2, "size": 4, "puzzle": "." * 16} | more))
    assert solutions_of(as_position(convert(puzzle, "iss").text)) == solutions_of(puzzle)


@pytest.mark.parametrize(
    ("size", "constraint", "item"),
    [
        (6, {"kind": "entropic", "cells": "A1 B1 C1"}, "NFA~"),
        (6, {"kind": "pairs", "cells": "A1 B1 C1", "allowed": ["1 2"], "between": "all"}, "Pair~"),
        (6, {"kind": "little-killer", "first": "A6", "direction": "UR", "sum": 20}, "20~R1C6"),
        (6, {"kind": "little-killer", "first": "F6", "direction": "UL", "sum": 20}, "20~R1C1"),
        (12, {"kind": "little-killer", "first": "L10", "direction": "UL", "sum": 50}, "~RaCc"),
    ],
)
def test_iss_gets_no_item_that_it_would_refuse(size, constraint, item):
    record = {"sudoku-cp": 2, "size": size, "puzzle": "." * size**2, "constraints": [constraint]}
    assert item in convert(json.dumps(record), "iss").text


def test_a_list_of_iss_strings_reads_back_as_a_list():
    lines = [convert(each, "iss").text for each in (STAR, HARD, STAR)]
    assert list(read_input("\n".join(lines))) == list(map(as_position, (STAR, HARD, STAR)))


@pytest.mark.parametrize("form", ["fpuzzles", "sudokupad"])
def test_the_credits_survive_and_the_solution_is_found(form):
    stored = json.dumps({"sudoku-cp": 3, "name": "Star", "author": "A. Setter", "puzzle": STAR})
    back = as_position(convert(convert(stored, form).text, "json").text)
    assert (back.name, back.author, back.answer_key) == ("Star", "A. Setter", STAR_SOLUTION)


def test_a_puzzle_with_several_solutions_is_given_none():
    assert "solution" not in written(".Shape~4x4.Thermo~R1C1~R1C2")


def test_sudokupad_draws_and_states_what_f_puzzles_lacks():
    link = written(".Sum~12~R1C3~R1C4~R2C4.Cage~3~R5C1~R5C2.SumLine~9~R7C1~R7C2", "sudokupad")
    (cage,), (line,) = link["cage"], link["line"]
    assert (cage["value"], cage["unique"], line["lines"]) == ("12", False, [["R7C1", "R7C2"]])
    starts = [each.partition(":")[0] for each in link["ruleset"].splitlines()[-3:]]
    assert starts == ["Black cages", "Orange cages", "Orange lines"]


def test_a_line_with_parts_of_its_own_shows_where_it_starts():
    link = written(".EqualSum~R1C1~-~R1C2~R1C3", "sudokupad")
    assert [circle["cells"] for circle in link["circle"]] == [["R1C1"]]


def test_a_rule_that_was_added_is_added_to_the_setters_prose():
    file = {"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Normal sudoku rules apply."}
    prose = written(as_position(json.dumps(file)).with_rules("anti-knight"), "sudokupad")["ruleset"]
    assert re.fullmatch(r"Normal sudoku rules apply\.\n.*knight.*", prose)


def test_a_sentence_that_names_a_colour_which_is_not_drawn_is_replaced():
    line = {"lines": [["R1C1", "R1C2", "R1C3"]], "outlineC": "#FFA500", "width": 0.3}
    rules = "Normal sudoku rules apply. Orange lines are renban lines."
    link = written(
        json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "ruleset": rules, "line": [line]})
    )
    assert re.fullmatch(r"Normal sudoku rules apply\.\nPurple lines: a renban .*", link["ruleset"])


def test_a_drawing_that_is_only_described_is_not_restated():
    stored = json.dumps({"sudoku-cp": 3, "puzzle": STAR, "unread": ["3 grey circles"]})
    with pytest.raises(InputError, match=r"cannot hold what was not read \('3 grey circles'\)"):
        convert(stored, "sudokupad")


def test_what_was_unread_is_kept_or_refused():
    puzzle = as_position(
        json.dumps({"puzzle": STAR, "rules": "The four corners hold even digits."})
    )
    assert as_position(convert(puzzle, "sudokupad").text).unread == puzzle.unread != ()
    with pytest.raises(InputError, match="something unread"):
        convert(puzzle, "iss")


def test_the_first_version_of_our_key_in_a_link_opens():
    puzzle = as_position(FIXTURES / "sudokupad-v1.txt")
    assert (puzzle.rules, puzzle.unread) == (("parity-line", "product"), ())


@pytest.mark.parametrize("ours", [[], {"version": 2}, {"version": 1, "constraints": [{"kind": 1}]}])
def test_our_key_is_not_passed_over_when_damaged(ours):
    with pytest.raises(InputError, match="in the f-puzzles puzzle"):
        as_position(json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "sudoku-cp-drawn": ours}))
