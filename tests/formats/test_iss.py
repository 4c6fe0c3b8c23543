"""The constraint strings of Interactive Sudoku Solver."""

import json
import random
from urllib.parse import quote

import pytest

from sudoku_cp import InputError, count
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.geometry.cells import symbol_of
from sudoku_cp.model.fields import ruleset_from
from tests.samples import REFERENCE, ROOT, reference

GO_ON = Reading(ignore_unknown_rules=True)
PIECES = "000011001111222333222333444445455555"
MEANINGS = [
    (".AntiKnight..StrictXV", ["anti-knight", "xv-negative"]),
    (".Diagonal~-1", [{"kind": "diagonal", "direction": "falling"}]),
    (".Cage~0~R1C1~r2c2", [{"kind": "killer", "cells": "A1 B2"}]),
    (".Sum~4~R1C1~R2C4", [{"kind": "sum", "cells": "A1 D2", "sum": 4}]),
    (".Thermo~R2C1~R1C1", [{"kind": "thermo", "cells": "A2 A1"}]),
    (".Whisper~R1C1~R1C2", [{"kind": "whispers", "cells": "A1 B1", "gap": 5}]),
    (".Whisper~3~R1C1~R1C2", [{"kind": "whispers", "cells": "A1 B1", "gap": 3}]),
    (".Arrow~R1C2~R1C1~R2C1", [{"kind": "arrow", "bulb": "B1", "cells": "A1 A2"}]),
    (".PillArrow~2~R1C2~R1C1~R2C1~R3C1", [{"kind": "arrow", "bulb": "A1 B1", "cells": "A2 A3"}]),
    (
        ".V~R1C1~R2C2~R1C2~R5C5",
        [{"kind": "xv", "cells": cells, "sum": 5} for cells in ("A1 B1", "B1 B2")],
    ),
    (
        ".AntiConsecutive.BlackDot~R1C1~R1C2",
        ["non-consecutive", {"kind": "kropki", "cells": "A1 B1", "colour": "black"}],
    ),
    (".Quad~R1C2~3~1", [{"kind": "quadruple", "cells": "B1 C1 B2 C2", "digits": [1, 3]}]),
    (".Sandwich~0~C2", [{"kind": "sandwich", "column": "B", "sum": 0}]),
    (".LittleKiller~5~R5C1", [{"kind": "little-killer", "cells": "A5 B6", "sum": 5}]),
    (".LittleKiller~5~R1C2", [{"kind": "little-killer", "cells": "B1 A2", "sum": 5}]),
    (".LittleKiller~5~R2C6", [{"kind": "little-killer", "cells": "F2 E1", "sum": 5}]),
    (".LittleKiller~5~R6C5", [{"kind": "little-killer", "cells": "E6 F5", "sum": 5}]),
    (".Windoku", [{"kind": "extra-region", "cells": "B2 C2 D2 B3 C3 D3"}]),
    (".XSum~C2~~7", [{"kind": "x-sum", "side": "bottom", "column": "B", "value": 7}]),
    (".GreaterThan~R2C1~R1C1", [{"kind": "greater-than", "cells": "A2 A1"}]),
    (".Indexing~R~R1C1~R1C2", [{"kind": "indexer", "cells": "A1 B1", "index": "row"}]),
    (".SumLine~7~R1C1~R1C2~LOOP", [{"kind": "sum-line", "cells": "A1 B1", "sum": 7, "loop": True}]),
    (
        ".Pair~C~_up%20one~R1C1~R1C2",
        [{"kind": "pairs", "cells": "A1 B1", "allowed": ["1 2"], "name": "up one"}],
    ),
    (".Regex~MS4~R1C1~R1C2", [{"kind": "pattern", "cells": "A1 B1", "pattern": "1."}]),
    (
        ".Or.Cage~2~R1C1~R1C2.Thermo~R1C1~R1C2.End",
        [{"kind": "thermo", "cells": "A1 B1"}],
    ),
    (".Or.XSum~R1~~.Thermo~R1C1~R1C2.End", [{"kind": "thermo", "cells": "A1 B1"}]),
    (f".Jigsaw~{PIECES}", [{"kind": "jigsaw", "regions": PIECES}]),
]


@pytest.mark.parametrize(("text", "constraints"), MEANINGS)
def test_each_item_has_its_meaning(text, constraints):
    expected = ruleset_from({"size": 6, "blocks": "2x3", "constraints": constraints})
    assert as_position(f"{text}.Shape~6x6").ruleset == expected


def test_regions_replace_the_blocks_only_on_request():
    expected = ruleset_from({"size": 6, "constraints": [{"kind": "jigsaw", "regions": PIECES}]})
    assert as_position(f".Shape~6x6.NoBoxes.Jigsaw~6x6~{PIECES}").ruleset == expected


def test_several_values_are_candidates_and_repeats_intersect():
    position = as_position(".Shape~16x16.~RgCa_16~R1C1_1_2_3~R1C2_4_5.~R1C1_2_3_4~R1C2_5_6")
    assert (position.givens[:2], position.givens[15 * 16 + 9]) == (".5", "G")
    assert position.candidates[:16] == ".23" + "." * 13


@pytest.mark.parametrize(
    "text",
    [
        "\n    .AntiKing .Thermo~R1C1~R1C2\n    .~R5C5_7\n",
        ".AntiKing\n# a remark\n\n.Thermo~R1C1\n~R1C2\n.~R5C5_7",
        ".AntiKing.Ther\nmo~R1C1~R1C2.~R5C5_\n7",
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKing.Thermo~R1C1~R1C2.~R5C5_7",
        "http://localhost/?x=1&q="
        + quote(".AntiKing.Thermo~R1C1~R1C2.~R5C5_7").replace("~", "%7E"),
        json.dumps({"puzzle": ".AntiKing\n.Thermo~R1C1~R1C2.~R5C5_7"}),
    ],
)
def test_a_string_is_found_however_it_is_pasted(text):
    assert as_position(text) == as_position(".AntiKing.Thermo~R1C1~R1C2.~R5C5_7")


def test_a_lone_flag_is_no_file_name():
    assert [each.rules for each in read_input(".AntiKing")] == [("anti-king",)]


@pytest.mark.parametrize(("within", "between"), [("", "\n"), ("\n", "\n\n")])
def test_strings_that_set_the_same_cell_are_a_list(within, between):
    text = between.join(f".Thermo~R1C1~R1C{n}{within}.~R5C5_{n}" for n in (2, 3, 4))
    assert [each.givens[40] for each in read_input(text)] == ["2", "3", "4"]


def test_a_list_may_have_gaps():
    text = (
        ".AntiKing.~R5C5_1\n.AntiKing.~R5C5_2\n\n# more\n.~R5C5_3.Windoku\n.~R5C5_4.Windoku\n"
        + "." * 81
    )
    assert [each.givens[40] for each in read_input(text)] == ["1", "2", "3", "4", "."]


def test_cages_that_overlap_are_no_list():
    assert len(as_position(".Cage~3~R1C1~R1C2\n.Cage~4~R1C2~R1C3").ruleset.constraints) == 2


@pytest.mark.parametrize(
    "text",
    [
        ".Thermo~R1C1~R1C2.~R5C5_1\n.Thermo~R2C1~R2C2.~R6C6_2",
        ".Thermo~R1C1~R1C2.Thermo~R3C1~R3C2\n.Thermo~R1C2~R1C3.Thermo~R5C1~R5C2",
    ],
)
def test_lines_that_could_as_well_be_a_list_are_refused(text):
    with pytest.raises(InputError, match="lines 1 to 2 could be one ISS puzzle or a list"):
        as_position(text)


def test_lines_of_different_kinds_are_one_puzzle():
    lines = [".Thermo~R1C1~R1C2.Thermo~R3C1~R3C2", ".Arrow~R1C1~R2C4.Arrow~R7C1~R8C4.~R5C5_1"]
    position = as_position("\n".join(lines))
    assert (position, position.warnings) == (as_position("".join(lines)), ())


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (".Sandwich~2~C3", ".Sandwich~3~C3"),
        (".Quad~R2C2~1~2", ".Quad~R2C2~3"),
        (".LittleKiller~3~R1C2", ".LittleKiller~6~R1C2"),
        (".Skyscraper~R2~9~", ".Skyscraper~R2~2~"),
    ],
)
def test_the_last_clue_in_a_place_wins(earlier, later):
    assert as_position(f".Shape~4x4{earlier}{later}") == as_position(f".Shape~4x4{later}")


def test_a_clue_replaces_none_at_the_other_end_or_in_another_group():
    both = as_position(".XSum~R2~9~12")
    assert as_position(".XSum~R2~9~.XSum~R2~~12") == both
    assert len(as_position(".Sandwich~2~C3.And.Sandwich~3~C3.End").ruleset.constraints) == 2


def test_our_counts_are_those_of_iss():
    """The strings and their counts are from scripts/compare_with_iss.py --record."""
    for line in (ROOT / "tests" / "fixtures" / "iss-counts.txt").read_text("ascii").splitlines():
        expected, text = line.split()
        assert count(text, limit=5000).count == int(expected), text


def test_most_examples_of_iss_are_read_and_keep_their_solutions():
    read = 0
    for line in reference("links/iss.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        try:
            position = as_position(row["input"])
        except InputError:
            continue
        read += 1
        if position.size <= 9 and len(row.get("solution", "")) == position.shape.area:
            assert position.ruleset.allows(row["solution"]), row["title"]
    assert read >= 170


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (".FullRank~C1~2~", "FullRank"),
        (".AntiTaxicab", "AntiTaxicab"),
        (".Or.And.~R1C1_1.FullRank~C1~2.End.Thermo~R1C1~R1C2.End", "FullRank"),
    ],
)
def test_an_unknown_rule_is_named_and_nothing_in_it_is_applied(text, name):
    with pytest.raises(InputError, match=f"'{name}'"):
        as_position(f"{text}.~R9C9_1")
    position = as_position(f"{text}.~R9C9_1", GO_ON)
    assert (position, position.ignored) == (as_position(".~R9C9_1"), (name,))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".Shape~9x9~0-8", "other digits"),
        (".Shape~6x8", "not a square"),
        (".Shape~6x6.Shape~4x4", "two shapes"),
        (".Thermo~R1C1~R1Ca", "'R1Ca' is no cell of a 9x9 grid"),
        (".Cage~18~R1C1~R1C2", "impossible"),
        (".~R1C1_10", "10 is not a digit"),
        (".Quad~R9C1~1", "off the grid"),
        (".X~R1C1~R2C2", "side by side"),
        (".Diagonal~2", "arguments"),
        (".AntiKing.End", "closes nothing"),
        (".Or.Thermo~R1C1~R1C2", "no .End for its .Or"),
        (".And" * 30 + ".~R1C1_1" + ".End" * 30, "limit of 10 levels"),
        (".NFA~Ug~_~R1C1", "cut short"),
        (".StrictXV.Or.X~R1C1~R1C2.V~R1C1~R1C2.End", "unclear whether a mark"),
        (".Jigsaw~0011", "4 cells, not 81"),
    ],
)
def test_bad_input_has_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        as_position(text)


def test_damage_anywhere_is_an_input_error():
    rng, outcomes = random.Random(1), set()
    for _ in range(1000):
        text = list(".Shape~6x6.~R1C1_1" + rng.choice(MEANINGS)[0] + rng.choice(MEANINGS)[0])
        at = rng.randrange(1, len(text))
        text[at : at + rng.randrange(6)] = rng.choices(".~~_-0129RCgx²", k=rng.randrange(3))
        try:
            outcomes.add(as_position("".join(text), GO_ON).ruleset.tables is not None)
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def variant_rows(name):
    path = REFERENCE / "variants" / name
    if not path.exists():
        pytest.skip("the reference puzzles are not here")
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [row for row in rows if row["format"] in ("iss", "fpuzzles")]


def test_published_puzzles_keep_their_solutions_or_are_refused():
    for row in variant_rows("corpus.jsonl"):
        position = as_position(row["input"], GO_ON if row.get("exotic") else Reading())
        if row["solutions"] == 1:
            solution = "".join(map(symbol_of, row["solution"]))
            assert position.ruleset.allows(solution), row["id"]
            assert not position.shape.board_of(solution) & ~position.board, row["id"]
    for row in variant_rows("prose-rules.jsonl"):
        assert as_position(row["input"]).unread, row["id"]
