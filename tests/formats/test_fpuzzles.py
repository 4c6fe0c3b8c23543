"""f-puzzles and SudokuPad, read and written."""

import copy
import json
import random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_cp import InputError, check, convert
from sudoku_cp.formats import as_position
from sudoku_cp.formats.editors.lz_string import compress, decompress
from sudoku_cp.formats.options import Reading
from sudoku_cp.model.fields import ruleset_fields, ruleset_from
from tests.constraints.examples import EXAMPLE_KINDS, brute_force, example

GO_ON = Reading(ignore_unknown_rules=True)
KEY = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]


def puzzle(cells=None, size=4, **keys):
    grid = [[{} for _ in range(size)] for _ in range(size)]
    for place, fields in (cells or {}).items():
        grid[place // size][place % size] = fields
    return {"size": size, "grid": grid, **keys}


def packed(value):
    return compress(json.dumps(value))


def unpacked(link):
    return json.loads(decompress(link.partition("?load=")[2], 10**6))


def line(names, **more):
    return [{"lines": [names.split()], **more}]


def marked(names, **more):
    return [{"cells": names.split(), **more}]


CAGED = puzzle({0: {"value": 1, "given": True}}, killercage=marked("R1C2 R1C3", value="5"))
MEANINGS = [
    ({"diagonal+": True}, [{"kind": "diagonal", "direction": "rising"}]),
    ({"antiknight": True, "antiking": False, "xsum": []}, ["anti-knight"]),
    (
        {"cells": {1: {"parity": "Even"}, 4: {"parity": "Odd"}}, "odd": [{"cell": "R1C1"}]},
        [{"kind": "even-odd", "odd": "A1 A2"}, {"kind": "even-odd", "even": "B1"}],
    ),
    ({"killercage": marked("R2C1 R1C1")}, [{"kind": "killer", "cells": "A1 A2"}]),
    ({"killercage": marked("R1C1", value=3)}, [{"kind": "killer", "cells": "A1", "sum": 3}]),
    ({"extraregion": marked("R1C1 R2C3")}, [{"kind": "extra-region", "cells": "A1 C2"}]),
    ({"thermometer": line("R2C1 R1C2")}, [{"kind": "thermo", "cells": "A2 B1"}]),
    (
        {"arrow": marked("R1C1", lines=[["R1C1", "R1C2", "R1C3"], ["R1C1", "R2C3"]])},
        [{"kind": "arrow", "bulb": "A1", "cells": cells} for cells in ("B1 C1", "C2")],
    ),
    (
        {"difference": marked("R1C1 R1C2", value="2"), "nonconsecutive": True},
        [
            {"kind": "kropki", "cells": "A1 B1", "colour": "white", "value": 2},
            {"kind": "non-consecutive", "except": ["A1 B1"]},
        ],
    ),
    (
        {"ratio": marked("R2C1 R1C1", value="3"), "nonconsecutive": True, "negative": ["ratio"]},
        [
            {"kind": "kropki", "cells": "A1 A2", "colour": "black", "value": 3},
            {"kind": "non-consecutive", "except": ["A1 A2"]},
            {"kind": "ratio-negative", "except": ["A1 A2"], "ratios": [3]},
        ],
    ),
    (
        {"xv": marked("R1C1 R1C2", value="v"), "negative": ["xv"]},
        [{"kind": "xv", "cells": "A1 B1", "sum": 5}, {"kind": "xv-negative", "except": ["A1 B1"]}],
    ),
    ({"whispers": line("R1C1 R1C2")}, [{"kind": "whispers", "cells": "A1 B1", "gap": 2}]),
    ({"renban": line("R1C1 R1C2 R2C1 R1C1")}, [{"kind": "renban", "cells": "A1 B1 A2"}]),
    ({"palindrome": line("R1C2 R2C3")}, [{"kind": "palindrome", "cells": "B1 C2"}]),
    ({"betweenline": line("R1C1 R1C2 R1C3")}, [{"kind": "between", "cells": "A1 B1 C1"}]),
    (
        {"regionsumline": line("R1C2 R1C3 R2C3 R2C2")},
        [{"kind": "region-sum", "cells": "B1 C1 C2 B2", "lengths": [1, 2, 1]}],
    ),
    (
        {"sandwichsum": [{"cell": "R5C2", "value": "0"}, {"cell": "R3C0", "value": "5"}]},
        [{"kind": "sandwich", "column": "B", "sum": 0}, {"kind": "sandwich", "row": 3, "sum": 5}],
    ),
    (
        {"littlekillersum": [{"cell": "R4C5", "direction": "UL", "value": "7"}]},
        [{"kind": "little-killer", "cells": "D3 C2 B1", "sum": 7}],
    ),
    ({"dutchwhispers": line("R1C1 R1C2")}, [{"kind": "whispers", "cells": "A1 B1", "gap": 1}]),
    ({"lockout": line("R1C1 R1C2 R1C3")}, [{"kind": "lockout", "cells": "A1 B1 C1", "gap": 2}]),
    (
        {"entropicline": line("R1C1 R1C2")},
        [{"kind": "entropic", "cells": "A1 B1", "groups": ["1", "2 3", "4"]}],
    ),
    (
        {"skyscraper": [{"cell": "R2C5", "value": "3"}]},
        [{"kind": "skyscraper", "side": "right", "row": 2, "value": 3}],
    ),
    ({"boxindexer": marked("R1C2")}, [{"kind": "indexer", "cells": "B1", "index": "block"}]),
    ({"odd": [{"cell": "R2C1"}]}, [{"kind": "even-odd", "odd": "A2"}]),
    ({"maximum": [{"cell": "R1C2"}, {"cell": "R1C1"}]}, [{"kind": "min-max", "max": "A1 B1"}]),
    (
        {"quadruple": marked("R2C2 R2C3 R3C2 R3C3", values=[1, 1])},
        [{"kind": "quadruple", "cells": "B2 C2 B3 C3", "digits": [1, 1]}],
    ),
    (
        {"clone": marked("R1C1 R1C2", cloneCells=["R3C3", "R3C4"])},
        [{"kind": "clone", "cells": "A1 B1", "copy": "C3 D3"}],
    ),
]


@pytest.mark.parametrize(("keys", "constraints"), MEANINGS)
def test_each_key_has_its_meaning(keys, constraints):
    expected = ruleset_from({"size": 4, "constraints": constraints})
    for text in packed(puzzle(**keys)), json.dumps(puzzle(**keys), indent=2):
        position = as_position(text)
        assert (position.ruleset, position.warnings) == (expected, ())


@pytest.mark.parametrize(
    "wrap",
    [
        "https://www.f-puzzles.com/?load={}".format,
        "Try <https://f-puzzles.com/?load={}> and tell me".format,
        "https://sudokupad.app/fpuzzles{}?setting-nogrid=1".format,
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}".format,
        "https:/sudokupad.app/sudoku/fpuz{}".format,
        lambda text: f"https://sudokupad.app/fpuzzles{quote(text, safe='')}",
        lambda text: f"f-puzzles.com/?load={text.replace('+', ' ')}",
        lambda text: f"{text[:60]}\n{text[60:120]}\n{text[120:]}",
        lambda text: json.dumps({"name": "one", "puzzle": text}),
        "name,puzzle\none,https://www.f-puzzles.com/?load={}".format,
    ],
)
def test_a_payload_is_found_however_it_is_pasted(wrap):
    assert as_position(wrap(packed(CAGED))) == as_position(json.dumps(CAGED))


def test_cells_hold_givens_work_and_given_marks():
    cells = {0: {"value": 1, "given": True}, 1: {"value": 2}, 15: {"givenPencilMarks": [1, 3]}}
    position = as_position(packed(puzzle(cells, title="Mine 😀", solution=KEY)))
    assert (position.givens[:3], position.entries[:3]) == ("1..", ".2.")
    assert position.without_work().candidates[-4:] == "1.3."
    assert (position.name, position.answer_key) == ("Mine 😀", "1234341221434321")


@pytest.mark.parametrize(
    ("regions", "blocks", "kinds"),
    [
        ([0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3], "none", ("jigsaw",)),
        ([3, 3, 2, 2, 3, 3, 2, 2, 1, 1, 0, 0, 1, 1, 0, 0], "2x2", ()),
        ([place // 4 for place in range(16)], "none", ()),
        ([0, 0, None, None] * 2 + [None] * 8, "none", ("extra-region",)),
    ],
)
def test_regions_replace_the_blocks(regions, blocks, kinds):
    position = as_position(packed(puzzle({at: {"region": r} for at, r in enumerate(regions)})))
    assert (ruleset_fields(position.ruleset)["blocks"], position.rules) == (blocks, kinds)
    assert as_position(convert(position, "fpuzzles").text) == position


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ({"sweeperline": line("R1C1 R1C2")}, "sweeperline"),
        ({"negative": ["quadruple"]}, "negative quadruple"),
        ({"killercage": marked("R1C1 R1C2", value="<6")}, "killercage with the value <6"),
        ({"killercage": marked("R1C1 R1C2", unique=False)}, "killercage with the field unique"),
        ({"cells": {3: {"shadow": 2}}}, "shadow"),
    ],
)
def test_an_unknown_rule_is_named_and_survives_a_round_trip(keys, name):
    text = packed(puzzle(**keys))
    with pytest.raises(InputError, match=f"'{name}'"):
        as_position(text)
    position = as_position(text, GO_ON)
    assert position.ignored[0] == name
    assert as_position(convert(position, "fpuzzles").text, GO_ON).ignored == position.ignored


@pytest.mark.parametrize(
    ("keys", "unread"),
    [
        ({"ruleset": "Have fun!\nCorners are odd."}, ["Corners are odd."]),
        ({"cage": [{"value": "rules: Corners are odd."}]}, ["Corners are odd."]),
        (
            {"line": line("R1C1 R1C2", outlineC="#60C060"), "text": marked("R0C1", value="<")},
            ["1 green line", "1 outside clue ('<')"],
        ),
        ({"circle": marked("R1C1", baseC="#CCCCCC") * 3}, ["3 grey circles"]),
        ({"line": line("R1C1 R1C2", fromConstraint="Renban")}, ["1 line"]),
        ({"xv": marked("R1C1 R1C2")}, ["1 blank xv clue"]),
        ({"killercage": marked("R2C1 R2C2", value="Sum: 3")}, ["the text 'sum: 3'"]),
        ({"cage": [{"value": "antiqueen: true"}]}, ["the text 'antiqueen: true'"]),
        ({"metadata": {"rules": "Corners are odd."}}, ["Corners are odd."]),
        ({"metadata": {"antiqueen": True}}, ["the text 'antiqueen: True'"]),
        ({"grid": puzzle({5: {"c": "#D0D0FF"}, 6: {"c": "#D0D0FF"}})["grid"]}, ["2 blue cells"]),
    ],
)
def test_what_is_not_applied_is_unread_and_survives_a_round_trip(keys, unread):
    position = as_position(packed(CAGED | keys))
    assert (list(position.unread), position.warnings) == (unread, ())
    assert list(as_position(convert(position, "fpuzzles").text).unread) == unread


@pytest.mark.parametrize("keys", [{"fogofwar": ["R1C1"]}, {"cage": marked("R1C1", value="FOW")}])
def test_fog_is_no_rule_and_survives_a_round_trip(keys):
    position = as_position(packed(CAGED | keys))
    assert (position, position.unread, position.has_fog) == (as_position(packed(CAGED)), (), True)
    assert as_position(convert(position, "fpuzzles").text).has_fog


def test_a_stored_solution_of_other_digits_gets_a_warning():
    (warning,) = as_position(packed(CAGED | {"solution": [0, 1, 2, 3] * 4})).warnings
    assert "not a full grid" in warning


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("antiknight: true", ("anti-knight",)),
        ("AntiKing: true", ("anti-king",)),
        ("antiking: false", ()),
    ],
)
def test_a_rule_in_the_text_of_a_cage_is_applied(text, rules):
    position = as_position(packed(puzzle(cage=[{"cells": [], "value": text}])))
    assert (position.rules, position.unread) == (rules, ())
    assert as_position(convert(position, "fpuzzles").text) == position


@pytest.mark.parametrize(
    "keys",
    [
        {
            "ruleset": "Normal Sudoku rules apply.",
            "renban": line("R1C1 R1C2"),
            "line": line("R1C2 R1C1"),
        },
        {"cage": [{"value": "author: Me"}, {"value": "msgcorrect: Well done"}]},
        {"metadata": {"title": "T", "author": "A", "rules": "Normal sudoku rules apply."}},
        {"cells": {0: {"_region": 1}}, "_editor": "mine"},
        {"cells": {0: {"givenPencilMarks": [1, 2]}}, "ruleset": "Have fun!"},
        {"cells": {0: {"c": "#A8A8A8"}}, "maximum": [{"cell": "R1C1"}]},
        {"cells": {0: {"c": "#FFFFFF", "highlight": "#FFA0A0"}}},
        {"extraregion": marked("R1C1 R2C3"), "cage": marked("R2C3 R1C1")},
    ],
)
def test_what_only_repeats_the_rules_is_not_unread(keys):
    position = as_position(packed(puzzle(**keys)))
    assert (position.unread, position.warnings) == ((), ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://f-puzzles.com/?id=y7abc123", "'y7abc123', which needs the network"),
        ("https://sudokupad.app/someone/my-puzzle", "needs the network"),
        ("https://sudokupad.app/fpuzzles1234", "needs the network"),
        (f"https://sudokupad.app/scl{packed({'cells': [[{}]] * 9})}", "9 rows of 1 cells"),
        (f"https://sudokupad.app/scf{'1' * 40}", "cut short"),
        (packed(CAGED)[:-20], "cut short"),
        (f"{packed(CAGED)} {packed(CAGED)}", "several puzzles"),
        (compress('{"grid":' + "[" * 5000), "JSON"),
        (packed(CAGED | {"size": 3}), "sizes run from 4"),
        (packed(CAGED | {"size": 6}), "not 6 rows of 6 cells"),
        (packed(puzzle({5: {"value": 5}})), "R2C2: '5' is not a digit from 1 to 4"),
        (packed(puzzle({5: {"region": 3}})), "has 3 cells, not 4"),
        (packed(puzzle(thermometer=line("R1C1 R1C5"))), "thermometer 1: R1C5 is off the 4x4 grid"),
        (packed(puzzle(killercage=marked("R1C1 R1C2", value="8"))), "8-cage at A1 is impossible"),
        (packed(puzzle(antiknight="false")), "true or false"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_has_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        as_position(text)


def test_a_compression_bomb_is_stopped():
    # After one letter, each code is the newest word and one letter more.
    codes = [(0, 2), (ord("a"), 8), *((code, code.bit_length()) for code in range(4, 30_000))]
    bits = "".join(f"{code:0{width}b}"[::-1] for code, width in codes)
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    bomb = "".join(letters[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))
    with pytest.raises(InputError, match="limit of 1,000,000 characters"):
        as_position(f"https://f-puzzles.com/?load={bomb}")


def test_damage_anywhere_is_an_input_error():
    rng, outcomes = random.Random(1), set()
    odd = [None, True, 0, -1, 2, 1.5, 10**30, "", "x", "R1C1", "R0C0", [], [[]], {}, [{}], ["R1C1"]]
    for _ in range(400):
        value = copy.deepcopy(CAGED | rng.choice(MEANINGS)[0] | {"solution": KEY, "title": "t"})
        holder, place = value, rng.choice(list(value))
        while isinstance(inner := holder[place], list | dict) and inner and rng.random() < 0.8:
            holder = inner
            place = rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        holder[place] = rng.choice(odd)
        try:
            position = as_position(packed(value), GO_ON)
            back = as_position(convert(position, "fpuzzles").text, GO_ON)
            # A small extra region comes back as a cage.
            outcomes.add(back == position or brute_force(back) == brute_force(position))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@given(st.text(st.sampled_from("ab{é€😀")))
def test_packing_keeps_any_text(text):
    assert decompress(compress(text), 10**6) == text


def test_packing_is_that_of_the_javascript_library():
    assert compress('{"size":4,"title":"é😀"}') == "N4IgzglgXgpiBcAWANCALhNAbO8QEvBeDcAA9kAXyA=="


# The format has no key for these, or none for some of their values.
SELDOM_HELD = {
    *("sum", "global-entropy", "modular", "parity-line", "same-difference", "sum-line", "lockout"),
    *("numbered-room", "product", "counting-circles", "pairs", "pattern", "rule", "any-of"),
    *("lunchbox", "rellik", "count-distinct"),
}


@pytest.mark.parametrize("kind", EXAMPLE_KINDS)
def test_a_round_trip_keeps_the_solutions(kind):
    held = 0
    for size, givens, seed in [(4, 0, 0), (4, 1, 1), (4, 1, 2), (6, 16, 0)]:
        position = example(kind, size, seed, givens)
        try:
            back = as_position(convert(position, "fpuzzles").text)
        except InputError as error:
            assert kind in SELDOM_HELD, error  # noqa: PT017
            assert "cannot hold" in str(error)  # noqa: PT017
            continue
        assert (sorted(brute_force(back)), back.warnings) == (sorted(brute_force(position)), ())
        held += 1
    assert held or kind in SELDOM_HELD


def test_a_sum_within_a_row_is_written_as_a_cage():
    link = convert(".Shape~4x4.Sum~5~R1C1~R1C3", "fpuzzles").text
    assert unpacked(link)["killercage"] == marked("R1C1 R1C3", value="5")


@pytest.mark.parametrize(
    ("text", "what"),
    [
        (".Sum~5~R1C1~R2C4", "the sum of 5 at A1"),
        (".AntiConsecutive.BlackDot~R1C1~R1C2", "this non-consecutive rule"),
        (".~R1C1_1~R1C1_2", "a cell with no candidates"),
    ],
)
def test_what_a_link_cannot_hold_is_refused(text, what):
    with pytest.raises(InputError, match=f"cannot hold {what}"):
        convert(text, "fpuzzles")


def test_a_link_keeps_what_the_setter_wrote_and_drew():
    keys = {"title": "Mine", "author": "Me", "ruleset": "Long. " * 300, "circle": marked("R1C1")}
    source = puzzle({0: {"value": 1, "given": True, "c": "#FFA0A0"}}, solution=KEY, **keys)
    assert unpacked(convert(packed(source), "fpuzzles").text) == source


def test_a_link_states_and_draws_the_rules_for_a_player():
    written = unpacked(convert(".AntiKnight.Renban~R1C1~R1C2", "fpuzzles").text)
    assert "knight's move" in written["ruleset"]
    assert written["line"][0]["lines"] == [["R1C1", "R1C2"]]


def test_a_stored_solution_is_checked():
    cells = {at: {"value": digit, "given": True} for at, digit in enumerate(KEY) if at}
    assert check(packed(puzzle(cells, solution=KEY))).key_matches
    assert not check(packed(puzzle(cells, solution=[*KEY[1:], 2]))).key_matches
