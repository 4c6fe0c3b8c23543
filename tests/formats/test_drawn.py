"""Rules that are only drawn: each gets the rule that the prose states for it, or stays unread."""

import json
import random

import pytest

from sudoku_cp import check, convert
from sudoku_cp.formats import as_position
from sudoku_cp.model.position import Drawn
from tests.formats import test_fpuzzles as fp
from tests.formats.sudokupad import (
    BLUE,
    GREEN,
    GREY,
    KEY,
    PURPLE,
    arrow,
    cage,
    circle,
    dot,
    link,
    puzzle,
    shaded,
    square,
    stroke,
    text,
)

RENBAN = "Purple lines are renbans."
WHISPERS = "Neighbours on a green line differ by 3 or more."
THERMO = "Thermos rise from the bulb."
ARROW = "Arrows sum to their circles."
KILLER = "A cage shows the sum of its digits, which are different."
SAME_PARITY = [[a, b] for a in range(1, 7) for b in range(1, 7) if (a + b) % 2 == 0]
BULB = circle("r1c1", GREY)


def read(rules, *drawings, **notes):
    return as_position(link(puzzle(rules, *drawings, **notes)))


def rule(kind, cells=None, **fields):
    return {"kind": kind, **({"cells": cells.split()} if cells else {}), **fields}


DRAWN = {
    "lines by colour, given by their corners": (
        f"{RENBAN} {WHISPERS}",
        [stroke("r1c1 r1c3 r2c4", PURPLE), stroke("r3c1 r4c2", GREEN)],
        [rule("renban", "r1c1 r1c2 r1c3 r2c4"), rule("whispers", "r3c1 r4c2", gap=3)],
    ),
    "a colour by another name": (
        "Lavender lines are renbans.",
        [stroke("r1c1 r1c2", "#E6E6FA")],
        [rule("renban", "r1c1 r1c2")],
    ),
    "lines by their usual colours": (
        "Renban lines hold consecutive digits. German whispers rules apply.",
        [stroke("r1c1 r1c2", PURPLE), stroke("r3c1 r4c2", GREEN)],
        [rule("renban", "r1c1 r1c2"), rule("whispers", "r3c1 r4c2", gap=3)],
    ),
    "one rule for lines of any colour": (
        "Each line reads the same both ways.",
        [stroke("r2c3 r3c4", PURPLE), stroke("r2c4 r3c3", GREEN)],
        [rule("palindrome", "r2c3 r3c4"), rule("palindrome", "r2c4 r3c3")],
    ),
    "lines of one parity, and sums in circles": (
        "Digits on a line have the same parity. A circle gives the sum of the 4 cells around it.",
        [stroke("r1c1 r1c2"), circle("r3c3 r4c4", side=0.6, text=12)],
        [
            rule("pairs", "r1c1 r1c2", name="same parity", allowed=SAME_PARITY),
            rule("sum", "r3c3 r3c4 r4c3 r4c4", sum=12),
        ],
    ),
    "digits for the first three cells": (
        "Digits outside the grid stand in the first three cells.",
        [text([-0.5, 0.5], "14"), text([-0.5, 0.5], "\N{LARGE CIRCLE}")],
        [rule("quadruple", "r1c1 r2c1 r3c1", digits=[1, 4])],
    ),
    "two rules on one line": (
        f"{WHISPERS} Green lines are palindromes.",
        [stroke("r2c3 r3c4 r4c3", GREEN)],
        [rule("whispers", "r2c3 r3c4 r4c3", gap=3), rule("palindrome", "r2c3 r3c4 r4c3")],
    ),
    "a branching renban": (
        RENBAN,
        [stroke("r1c1 r1c3", PURPLE), stroke("r1c2 r2c2", PURPLE)],
        [rule("renban", "r1c1 r1c2 r1c3 r2c2")],
    ),
    "a line in two strokes": (
        "Lines are palindromes.",
        [stroke("r2c3 r1c2"), stroke("r2c3 r3c4")],
        [rule("palindrome", "r1c2 r2c3 r3c4")],
    ),
    "a hollow line": (
        "White lines are renbans.",
        [stroke("r1c1 r1c2"), stroke("r1c1 r1c2", "#fff")],
        [rule("renban", "r1c1 r1c2")],
    ),
    "a region-sum loop": (
        "A blue line has the same sum in each box.",
        [stroke("r1c3 r1c4 r2c4 r2c3 r1c3", BLUE)],
        [rule("region-sum", "r1c4 r2c4 r2c3 r1c3")],
    ),
    "a thermometer drawn towards its bulb, with a branch": (
        THERMO,
        [stroke("r1c3 r1c1"), stroke("r2c2 r1c2"), BULB],
        [rule("thermo", "r1c1 r1c2 r1c3"), rule("thermo", "r1c2 r2c2")],
    ),
    "a slow thermometer with its bulb in the middle": (
        "Digits on a slow thermo never decrease from the bulb.",
        [stroke("r1c2 r1c1 r2c1"), BULB],
        [rule("slow-thermo", "r1c1 r2c1"), rule("slow-thermo", "r1c1 r1c2")],
    ),
    "an arrow that starts at its circle's rim, with a branch": (
        ARROW,
        [arrow([[0.78, 0.78], [1.5, 1.5], [1.5, 2.5]]), arrow("r2c2 r3c2"), circle("r1c1")],
        [rule("arrow", "r2c2 r2c3", bulb=["r1c1"]), rule("arrow", "r2c2 r3c2", bulb=["r1c1"])],
    ),
    "a pill": (
        ARROW,
        [arrow("r1c2 r4c5"), circle("r1c1 r1c2", width=1.8)],
        [rule("arrow", "r2c3 r3c4 r4c5", bulb=["r1c1", "r1c2"])],
    ),
    "a line through three circles": (
        "Digits on a line lie between those in its circles.",
        [stroke("r1c1 r1c5"), circle("r1c1"), circle("r1c3"), circle("r1c5")],
        [rule("between", "r1c1 r1c2 r1c3"), rule("between", "r1c3 r1c4 r1c5")],
    ),
    "a circle that is no bulb": (
        "Lines are renbans. Grey circles are odd, and squares are even.",
        [stroke("r1c1 r1c2"), BULB, square("r4c4")],
        [
            rule("renban", "r1c1 r1c2"),
            rule("even-odd", odd=["r1c1"]),
            rule("even-odd", even=["r4c4"]),
        ],
    ),
    "cages": (
        KILLER,
        [cage("r1c1 r1c2", "7"), cage("r2c3 r3c3")],
        [rule("killer", "r1c1 r1c2", sum=7), rule("killer", "r2c3 r3c3")],
    ),
    "cages with repeats": (
        "A cage shows the sum of its digits. Digits may repeat in a cage.",
        [cage("r2c3 r3c3 r3c4", 7)],
        [rule("sum", "r2c3 r3c3 r3c4", sum=7)],
    ),
    "dots and letters": (
        "A white dot joins consecutive digits. A black dot shows a 1:2 ratio. An X sums to 10.",
        [dot("r1c1 r1c2"), dot("r1c1 r2c1", "#000"), dot("r4c4 r4c5"), text("r4c4 r4c5", "X")],
        [
            rule("kropki", "r1c1 r1c2", colour="white"),
            rule("kropki", "r1c1 r2c1", colour="black"),
            rule("xv", "r4c4 r4c5", sum=10),
        ],
    ),
    "a negative rule": (
        "A white dot joins consecutive digits. All dots are given.",
        [dot("r1c1 r1c2")],
        [
            rule("kropki", "r1c1 r1c2", colour="white"),
            rule("non-consecutive", **{"except": [["r1c1", "r1c2"]]}),
        ],
    ),
    "signs": (
        "An inequality sign points to the smaller digit.",
        [text("r1c1 r1c2", "<"), text("r3c1 r4c1", ">", angle=90)],
        [rule("greater-than", "r1c2 r1c1"), rule("greater-than", "r3c1 r4c1")],
    ),
    "a quadruple": (
        "Digits in a circle stand in the four cells around it.",
        [circle("r1c1 r2c2", side=0.7), text([0.9, 1], "1 2"), text([1.1, 1], "5")],
        [rule("quadruple", "r1c1 r1c2 r2c1 r2c2", digits=[1, 2, 5])],
    ),
    "a clue beside a row": (
        "X-sum rules apply.",
        [text([1.5, 6.5], 9)],
        [rule("x-sum", side="right", row=2, value=9)],
    ),
    "a clue with a small arrow": (
        "Outside clues give the sum of the diagonal.",
        [arrow([[-0.2, 3.2], [-0.02, 3.02]]), text([-0.5, 3.5], "8")],
        [rule("little-killer", "r1c3 r2c2 r3c1", sum=8)],
    ),
    "a diagonal": (
        "No digit repeats on the marked diagonal.",
        [stroke([[6, 0], [0, 6]], BLUE), cage("r6c1 r5c2 r4c3 r3c4 r2c5 r1c6", hidden=True)],
        [rule("diagonal", direction="rising")],
    ),
    "a fortress in two colours, with its signs": (
        "A shaded cell is bigger than each adjacent white cell.",
        [*shaded("r1c1"), *shaded("r1c2", BLUE), stroke([[0.9, 0.4], [0.95, 0.5], [0.9, 0.6]])],
        [rule("min-max", max=["r1c1", "r1c2"])],
    ),
    "clones": (
        "The shaded regions are clones.",
        shaded("r1c1 r2c1 r3c4 r4c4"),
        [rule("clone", "r1c1 r2c1", copy=["r3c4", "r4c4"])],
    ),
    "an extra region in one rectangle": (
        "The shaded region holds 1-6 once.",
        [square("r2c2 r3c4", side=2, width=3)],
        [rule("extra-region", "r2c2 r2c3 r2c4 r3c2 r3c3 r3c4")],
    ),
    "the borders of the blocks": ("", [stroke([[0, 3], [6, 3], [6, 0]], "#000")], []),
}


@pytest.mark.parametrize(("rules", "drawings", "expected"), DRAWN.values(), ids=list(DRAWN))
def test_a_drawing_gets_the_rule_that_the_prose_states_for_it(rules, drawings, expected):
    position = read(rules, *drawings)
    assert position.unread == ()
    assert {*position.ruleset.constraints} == {
        *read("").with_constraints(*expected).ruleset.constraints
    }


@pytest.mark.parametrize(
    ("rules", "drawings", "unread"),
    [
        ("", [cage("r1c1 r1c2", 3)], "1 cage ('3')"),
        (RENBAN, [stroke("r1c1 r1c2", GREEN)], "1 green line"),
        (RENBAN, [stroke("r1c1 r2c3", PURPLE)], "1 purple line"),
        (RENBAN, [stroke([[0.5, 0.5], [0.5, 7.5]], PURPLE)], "1 purple line"),
        (RENBAN, [("lines", {"d": "M0 0L9 9"})], "1 shape"),
        ("Lines are renbans. Lines are palindromes.", [stroke("r1c1 r1c2", BLUE)], "1 blue line"),
        ("Lines are palindromes.", [stroke("r1c1 r1c3"), stroke("r1c2 r2c2")], "2 grey lines"),
        ("Lines are zippers.", [stroke("r1c1 r1c2 r2c2 r1c1")], "1 grey line"),
        (THERMO, [stroke("r1c1 r1c3")], "1 grey line"),
        (ARROW, [arrow("r1c1 r1c3")], "1 arrow"),
        (KILLER, [cage("r1c1 r1c2", "<7")], "1 cage ('<7')"),
        ("A cage shows its sum.", [cage("r1c1 r1c2")], "1 cage"),
        ("No digit repeats in a cage.", [cage("r1c1 r1c2", 7)], "1 cage ('7')"),
        ("A white dot joins consecutive digits.", [dot("r1c1 r1c2", "#f00")], "1 red dot"),
        ("X-sum rules apply.", [text([1.5, -1.5], 9)], "1 text ('9')"),
        ("The shaded regions are clones.", shaded("r1c1 r2c1 r4c4 r4c5"), "4 grey cells"),
        ("", [stroke([[1, 0], [1, 2]], "#000")], "1 black line"),
        ("", [cage("r1c1 r3c4", hidden=True)], "1 hidden cage"),
    ],
)
def test_a_drawing_in_doubt_is_unread(rules, drawings, unread):
    position = read(rules, *drawings)
    assert (position.rules, position.drawn, position.unread[-1]) == ((), (), unread)
    assert check(position).verdict == "unknown"


def test_a_rule_that_the_stored_solution_breaks_is_not_applied():
    kept, broken = (read(KILLER, cage("r1c1 r1c2", total), solution=KEY) for total in (3, 4))
    assert (kept.rules, kept.unread) == (("killer",), ())
    assert (broken.rules, broken.unread) == ((), (KILLER, "1 cage ('4')"))


def test_only_a_stored_solution_bears_out_a_sentence_with_unknown_words():
    rules, line = "Each purple worm is a renban of sorts.", stroke("r1c1 r1c3", PURPLE)
    assert read(rules, line).rules == ()
    position = read(rules, line, solution=KEY)
    assert (position.rules, position.unread) == (("renban",), (rules,))
    assert check(position).verdict == "unknown"


def test_a_rule_that_any_grid_keeps_is_not_borne_out():
    rules = "Lines are for show, and boxes have the same sum anyhow."
    assert read(rules, stroke("r1c1 r1c3"), solution=KEY).rules == ()


def test_any_prose_beside_any_drawings_adds_only_what_the_stored_solution_keeps():
    rng, rows = random.Random(1), list(DRAWN.values())
    sentences = [*(each[0] for each in rows), "Zorp cuts a line into parts with a sum."]
    for _ in range(60):
        drawings = [it for _, own, _ in rng.sample(rows, 4) for it in own]
        position = read(" ".join(rng.sample(sentences, 6)), *drawings, solution=KEY)
        assert position.ruleset.allows(KEY)


def test_the_stored_solution_tells_two_shades_of_one_name_apart():
    rules = f"{RENBAN} Pink lines are palindromes."
    lines = stroke("r1c1 r1c3", PURPLE), stroke("r2c3 r3c4 r3c5", "#CDB1EC")
    assert read(rules, *lines).rules == ()
    assert read(rules, *lines, solution=KEY).rules == ("renban", "palindrome")


def test_what_each_drawing_was_taken_for_is_on_the_position():
    position = read(WHISPERS, stroke("r1c1 r1c2", GREEN), stroke("r4c1 r4c2", GREEN))
    assert position.drawn == (Drawn(2, "green line", "whispers", (("gap", 3),)),)


def test_the_drawings_of_f_puzzles_are_read_alike_and_written_back_as_rules():
    drawn = fp.puzzle(
        ruleset=f"{WHISPERS} {THERMO} Hats are odd.",
        line=fp.line("R1C1 R2C2", outlineC="#60C060") + fp.line("R4C1 R4C2", outlineC="#CCCCCC"),
        circle=fp.marked("R4C2", baseC="#CCCCCC", width=0.7, height=0.7),
        text=fp.marked("R3C3", value="^"),
    )
    position = as_position(json.dumps(drawn))
    expected = rule("whispers", "r1c1 r2c2", gap=3), rule("thermo", "r4c2 r4c1")
    assert position == as_position(json.dumps(fp.puzzle())).with_constraints(*expected)
    back = as_position(convert(position, "fpuzzles").text)
    assert (back, back.drawn) == (position, ())
    assert back.unread == position.unread == ("Hats are odd.", "1 text ('^')")
