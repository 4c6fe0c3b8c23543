"""The links of SudokuPad and Sudoku Maker, whole and damaged."""

import copy
import json
import random

import pytest

from sudoku_cp import InputError, Position, check
from sudoku_cp.formats import as_position
from sudoku_cp.formats.editors.lz_string import compress
from tests.formats.sudokupad import GREEN, KEY, cage, link, puzzle, stroke
from tests.formats.test_drawn import DRAWN, KILLER, WHISPERS, rule
from tests.samples import STAR

EMPTY = as_position(link(puzzle()))
ABBREVIATED = (
    "{id:'x',ca:[{v:'title: Bo\\'s {a:t,} [,]'},{v:'rules: Purple lines are renbans.'},"
    "{v:'solution: 1234341221434321'}],ce:[[{v:1},,,],[,,,],[,,{v:4},],[,,,]],"
    "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],"
    "[[2,2],[2,3],[3,2],[3,3]]],l:[{wp:[[0.5,0.5],[0.5,2.5]],c:f067f0,th:10}],"
    "o:[{ct:[-0.5,0.5],te:123456,r:t,c2:#F,c1:#0}]}"
)


def compact(grid):
    """A character for each digit, with no blanks run together."""
    return "scf" + grid.replace(".", "0")


def maker(*constraints, **fields):
    regions = [row // 2 * 2 + column // 3 for row in range(6) for column in range(6)]
    own = [{"type": 0}, {"type": 1, "regions": regions}, *constraints]
    inner = {"size": 6, "cells": [{} for _ in range(36)], "constraints": own}
    return {"formatVersion": "1.5.0", "puzzle": inner | fields}


def maker_link(record):
    return "https://sudokumaker.app/?puzzle=" + compress(json.dumps(record)).replace("/", "-")


@pytest.mark.parametrize(
    "prefix",
    ["https://sudokupad.app/scl", "app.crackingthecryptic.com/sudoku/?puzzleid=ctc", "scl"],
)
def test_sudokupads_own_format_is_read_in_any_link_and_as_json(prefix):
    made = puzzle(KILLER, cage("r1c1 r1c2", 3), title="Two", author="Bo", solution=KEY)
    made["cells"][5][5] = {"value": "2"}
    position = as_position(link(made, prefix))
    assert (position.givens, position.rules) == ("." * 35 + "2", ("killer",))
    assert (position.name, position.author, position.answer_key) == ("Two", "Bo", KEY)
    assert as_position(json.dumps(made)) == position


def test_abbreviated_json_is_read():
    position = as_position(link(ABBREVIATED))
    assert as_position(link(ABBREVIATED, prefix="")) == position
    assert (position.givens, position.rules) == ("1.........4.....", ("renban",))
    assert (position.name, position.answer_key) == ("Bo's {a:t,} [,]", "1234341221434321")
    assert position.unread == ("1 outside clue ('123456')",)


def test_a_margin_holds_outside_clues():
    rows = ["?" * 8, *(f"?{KEY[at : at + 6]}?" for at in range(0, 36, 6)), "?" * 8]
    made = puzzle("Sandwich rules apply.", margin=1, solution="".join(rows))
    made["cells"][1][0], made["cells"][1][1] = {"value": 14}, {"value": 1}
    position = as_position(link(made))
    sandwich = rule("sandwich", row=1, sum=14)
    assert position.ruleset == EMPTY.with_constraints(sandwich).ruleset
    assert (position.givens, position.answer_key, position.unread) == ("1" + "." * 35, KEY, ())


def test_regions_may_be_irregular_or_only_drawn():
    made = puzzle()
    first, second = made["regions"][:2]
    first[2], second[3] = second[3], first[2]
    assert as_position(link(made)).rules == ("jigsaw",)
    borders = [[0, 3], [6, 3]], [[2, 0], [2, 6], [4, 6], [4, 0]]
    drawn = as_position(link(puzzle("", *map(stroke, borders)) | {"regions": []}))
    assert (drawn, drawn.unread) == (EMPTY, ())
    assert as_position(link(puzzle() | {"regions": []})).unread == ("a grid without regions",)


def test_a_border_is_followed_only_as_far_as_the_grid_goes():
    assert as_position(link(puzzle("", *[stroke([[0, 0], [0, 999]] * 50)] * 50))).unread == ()


def test_notes_are_applied_or_unread():
    position = as_position(link(puzzle(antiknight=True, bgimage="a.png") | {"tiles": [1]}))
    assert position.rules == ("anti-knight",)
    assert position.unread == ("the text 'tiles: 1'", "the text 'bgimage: a.png'")


def test_fog_stops_no_verdict():
    prose = "Fog covers the grid. A correct digit lifts the fog around it."
    for text in link(puzzle(prose) | {"foglight": [[0, 0]]}), maker_link(maker({"type": 4000})):
        assert (as_position(text).has_fog, check(text).verdict) == (True, "multiple")


def test_the_compact_format_is_read():
    assert as_position(f"https://sudokupad.app/{compact(STAR)}") == Position(STAR)
    position = as_position("sudokupad.app/scf" + "o" * 13 + "M*xwtA**B*aBo")
    assert (position.givens, position.rules) == ("." * 78 + "2..", ("diagonal", "windoku"))
    assert (position.name, position.author) == ("A*B", "Bo")


MADE = [
    ({"type": 11}, [rule("diagonal", direction="rising")]),
    ({"type": 13, "disabled": True}, []),
    ({"type": 101, "cells": [7]}, [rule("even-odd", odd=["r2c2"])]),
    ({"type": 103, "cells": [0, 7]}, [rule("min-max", min=["r1c1", "r2c2"])]),
    (
        {"type": 200, "clues": [{"edge": 7, "value": 1}], "negative": [1]},
        [
            rule("kropki", "r1c2 r2c2", colour="white"),
            rule("non-consecutive", **{"except": [["r1c2", "r2c2"]]}),
        ],
    ),
    ({"type": 202, "clues": [{"edge": 13, "value": 5}]}, [rule("xv", "r2c1 r2c2", sum=5)]),
    ({"type": 300, "slow": True, "thermometers": [[1, 0]]}, [rule("slow-thermo", "r1c2 r1c1")]),
    ({"type": 301, "cages": [{"cells": [0, 6], "value": 0}]}, [rule("killer", "r1c1 r2c1")]),
    ({"type": 302, "groups": [[0, 9]]}, [rule("clone", "r1c1", copy=["r2c4"])]),
    (
        {"type": 303, "clues": [{"corner": 8, "digits": [4]}]},
        [rule("quadruple", "r1c1 r1c2 r2c1 r2c2", digits=[4])],
    ),
    ({"type": 401, "lines": [[0, 1]], "minDifference": 2}, [rule("whispers", "r1c1 r1c2", gap=2)]),
    ({"type": 406, "lines": [[0, 1]], "groups": [42, 84]}, [rule("parity-line", "r1c1 r1c2")]),
    (
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]},
        [rule("arrow", "r1c2 r1c3", bulb=["r1c1"])],
    ),
    (
        {"type": 500, "clues": [{"outerCell": 3, "value": 7, "diagonal": 1}]},
        [rule("little-killer", "r1c2 r2c1", sum=7)],
    ),
    (
        {"type": 503, "clues": [{"outerCell": 16, "value": 2}]},
        [rule("skyscraper", side="left", row=2, value=2)],
    ),
    ({"type": 601, "cells": [0]}, [rule("indexer", "r1c1", index="column")]),
    (
        {
            "type": 2000,
            "lines": [[{"x": x, "y": 0.5} for x in (0.5, 1, 1.5)]],
            "style": {"color": GREEN},
        },
        [rule("whispers", "r1c1 r1c2", gap=3)],
    ),
    (
        {
            "type": 2002,
            "params": [{"type": "ellipse", "rx": 0.2, "ry": 0.2}],
            "symbols": [[1, 0.5]],
        },
        [rule("kropki", "r1c1 r1c2", colour="white")],
    ),
]
PROSE = {2000: WHISPERS, 2002: "A white dot joins consecutive digits."}


def made_with(entry):
    return maker(entry, comment=PROSE.get(entry["type"], ""))


@pytest.mark.parametrize(("entry", "expected"), MADE, ids=[str(each["type"]) for each, _ in MADE])
def test_sudoku_makers_constraints_are_read(entry, expected):
    position = as_position(maker_link(made_with(entry)))
    assert (position, position.unread) == (EMPTY.with_constraints(*expected), ())
    assert as_position(json.dumps(made_with(entry))) == position


def test_the_setters_digits_are_work_or_else_the_stored_solution():
    cells = [{"value": int(digit), "given": not at} for at, digit in enumerate(KEY)]
    full, begun = (as_position(maker_link(maker(cells=each))) for each in (cells, cells[:2]))
    assert (full.digits, full.answer_key) == ("1" + "." * 35, KEY)
    assert (begun.givens[:2], begun.digits[:3], begun.answer_key) == ("1.", "12.", None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (maker({"type": 1000, "definition": {"name": "Odd one"}}), r"custom code \(Odd one\)"),
        (maker({"type": 405, "lines": [[0, 1, 2]]}), "sequence lines"),
        (maker({"type": 406, "lines": [[0, 1]], "groups": 1}), "must be a list"),
        (maker({"type": 401, "lines": [[0, 1]], "minDifference": []}), "a whole number"),
        (maker({"type": 77}), "type 77"),
        (maker({"type": 404, "singleRegionTotals": True}), "region-sum with singleRegionTotals"),
        (maker({"type": 202, "negative": [5]}), "other sums than 5 and 10"),
        (maker({"type": 400, "lines": [[0, 36]]}), "cell 36 is off"),
        (maker(type="custom", width=6, height=6), "digits 1 to 9"),
        (maker(type="custom", width=6, height=6, maxDigit=6), "rows and columns"),
        ("https://sudokupad.app/abc123defg", "needs the network.*the long link"),
        (link(ABBREVIATED[:90]), "damaged"),
        (link("{a:'" + "\\'" * 20_000), "damaged"),
        (link("{ce:" + "[" * 20_000), "damaged"),
        (link(puzzle("", stroke([[0, 0], [0, 1e12]]))), "up to 1,000"),
        (link(puzzle("", *[stroke("r1c1 r1c2"), cage("r1c1")] * 1001)), "limit of 2,000"),
        (link(puzzle() | {"regions": [[[0, 0]]]}), "do not divide"),
        (f"{compact(STAR)}*q", "damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 40 else "",
)
def test_what_cannot_be_read_is_refused_by_its_name(text, cause):
    with pytest.raises(InputError, match=cause):
        as_position(text if isinstance(text, str) else maker_link(text))


JUNK = [None, True, 0, -1, 1, 3, 0.5, 6.5, 999, 10**30, float("nan"), "", "7", "é", [], {}, [[]]]


def mutated(record, rng):
    """With a few of its values replaced, dropped or doubled."""
    record = copy.deepcopy(record)
    for _ in range(rng.randrange(1, 4)):
        parent, key = None, None
        value = record
        while isinstance(value, dict | list) and value and (parent is None or rng.random() < 0.85):
            keys = list(value) if isinstance(value, dict) else range(len(value))
            parent, key = value, rng.choice(keys)
            value = value[key]
        if (roll := rng.random()) < 0.15:
            del parent[key]
        elif roll < 0.3 and isinstance(parent, list):
            parent.append(copy.deepcopy(value))
        else:
            parent[key] = copy.deepcopy(rng.choice(JUNK))
    return record


def damaged_links(rng):
    pads = [puzzle(rules, *drawings) for rules, drawings, _ in DRAWN.values()]
    while True:
        yield link(mutated(rng.choice(pads), rng))
        yield maker_link(mutated(made_with(rng.choice(MADE)[0]), rng))
        for text, as_link in (ABBREVIATED, link), (compact(STAR) + "*xtA", str):
            at = rng.randrange(3, len(text))
            yield as_link(
                text[:at] + rng.choice("'\"\\,:[]{}#t0*é") + text[at + rng.randrange(9) :]
            )


def test_a_damaged_link_is_read_or_refused():
    outcomes = set()
    for _, text in zip(range(400), damaged_links(random.Random(1)), strict=False):
        try:
            outcomes.add(type(as_position(text)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {Position, InputError}


def test_the_commands_say_what_drawings_were_taken_for_and_that_there_is_fog(cli):
    drawn = link(
        puzzle("Green lines are renbans.", stroke("r1c1 r1c2", GREEN)) | {"foglight": [[0, 0]]}
    )
    assert "Read from the drawings: 1 green line: renban." in cli("check", drawn).stdout
    for command in ("check", "hint", "explain"):
        assert "fog, which the steps ignore" in cli(command, drawn).output
