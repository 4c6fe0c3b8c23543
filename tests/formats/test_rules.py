"""A rule that stands beside a grid is applied, refused by name, or shown. It is never dropped."""

import json

import pytest

import sudoku_cp
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.options import Reading
from tests.formats.pastes import CODE, ZEROS, drawn, lists, nine, records
from tests.formats.test_sizes import REGIONS
from tests.samples import HARD, STAR, STAR_SOLUTION

LOOSE = "." * 18 + STAR[18:]
PLACES = {
    "tag": f"{STAR} {{}}".format,
    "tag in brackets": f"{ZEROS} [{{}}]".format,
    "tag after a key": f"{STAR},{STAR_SOLUTION},{{}}".format,
    "tag and name": f"{STAR}\t{{}} # Monday".format,
    "setting": f"{STAR} ED=1.5 variant={{}}".format,
    "label": f"{{}}: {STAR}".format,
    "after a code": f"{CODE} {{}}".format,
    "line above": f"Rules: {{}}\n{STAR}".format,
    "line below": f"{STAR}\nVariant: {{}}".format,
    "comment": f"# variant: {{}}\n\n{nine()}".format,
    "under a grid": f"{drawn()}\n{{}}".format,
    "list under a grid": f"{drawn()}\n\nRules:\n- classic\n- {{}}".format,
    "column": f"puzzle;Variant\n{STAR};{{}}".format,
    "type column": f"type,puzzle\n{{}},{STAR}".format,
    "field": lambda rule: json.dumps({"grid": lists(), "variant": rule}),
    "list": lambda rule: json.dumps({"puzzle": STAR, "rules": ["classic", rule]}),
    "objects": lambda rule: json.dumps({"puzzle": STAR, "constraints": [{"type": rule}]}),
    "switches": lambda rule: json.dumps({"puzzle": STAR, "rules": {rule: True, "killer": False}}),
    "flag": lambda rule: json.dumps({"puzzle": STAR, rule: True}),
    "further up": lambda rule: json.dumps({"variant": rule, "puzzles": [{"grid": STAR}]}),
    "further down": lambda rule: json.dumps({"grid": STAR, "meta": {"variant": rule}}),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_rule_is_applied_or_refused(place):
    for word, kind in [
        ("diagonal", "diagonal"),
        ("Anti Knight", "anti-knight"),
        ("hyper", "windoku"),
    ]:
        assert as_position(PLACES[place](word)) == as_position(STAR).with_rules(kind)
    text = PLACES[place]("toroidal")
    (error,) = records(text)
    assert "'toroidal'" in error.cause
    assert "--ignore-unknown-rules" in error.cause
    (position,) = read_input(text, Reading(ignore_unknown_rules=True))
    assert (position, position.ignored) == (as_position(STAR), ("toroidal",))


@pytest.mark.parametrize("place", ["setting", "line above", "column", "field", "list", "switches"])
def test_where_rules_are_stated_no_word_is_passed_over(place):
    assert "'zigzag'" in records(PLACES[place]("zigzag"))[0].cause
    position = as_position(PLACES[place]("standard"))
    assert (position.ruleset.is_classic, position.warnings) == (True, ())


@pytest.mark.parametrize("place", ["line above", "line below", "column", "field", "list"])
def test_prose_that_is_not_applied_is_unread(place):
    prose = "Digits on a grey line must differ by five"
    result = sudoku_cp.check(PLACES[place](prose))
    assert (result.verdict, result.verdict_as_read) == ("unknown", "unique")
    assert prose in result.unread[0]
    position = as_position(PLACES[place](prose), Reading(ignore_unknown_rules=True))
    assert (position.unread, position.ignored) == ((), result.unread)


def test_a_name_is_no_rule():
    position = as_position(f"{STAR} # Killer of the week")
    assert (position.rules, position.name) == ((), "Killer of the week")
    assert (position.unread, position.warnings) == ((), ())
    for text in (
        f"{STAR} Box 9",
        f"Puzzle X\n{nine()}",
        f"Naked Quadruple: {STAR}",
        f"x = '{STAR}'",
        json.dumps({"grid": STAR, "region": "Asia"}),
    ):
        assert (as_position(text).rules, as_position(text).unread) == ((), ())


def test_prose_around_a_grid_that_states_a_rule():
    for text in (
        f"{nine()}\nBoth main diagonals also contain 1 to 9.",
        f"{STAR}\n\nCells a knight's move apart differ",
        json.dumps({"grid": STAR, "description": "Easy. Both diagonals must hold 1 to 9."}),
    ):
        position = as_position(text)
        assert position.unread or position.rules, text


@pytest.mark.parametrize(
    "write",
    [
        "This one has two diagonals.\nGood luck!\n{}".format,
        "{} # Killer of the week".format,
        lambda grid: f"X\n{nine(grid)}",
        lambda grid: f"grid = {lists(grid)}\nsolve(grid, diagonal=True)",
        lambda grid: json.dumps({"name": "Diagonal", "puzzle": grid}),
        '<opensudoku><name>X-Sudoku</name><game data="{}"/></opensudoku>'.format,
    ],
    ids=range(6),
)
def test_a_mention_of_a_variant_counts_only_where_the_puzzle_needs_more_rules(write):
    whole, loose = (sudoku_cp.check(write(grid)) for grid in (STAR, LOOSE))
    assert (whole.verdict, whole.rules, whole.unread, whole.warnings) == ("unique", (), (), ())
    assert (loose.verdict, loose.verdict_as_read) == ("unknown", "multiple")
    assert not as_position(write(LOOSE), Reading(rules=("diagonal",))).unread


def test_a_title_is_a_rule_unless_it_may_as_well_be_a_name():
    assert as_position(f"Anti Knight sudoku 12\n{drawn(LOOSE)}").rules == ("anti-knight",)
    assert "'toroidal'" in records(f"Toroidal\n{drawn()}")[0].cause
    assert "'#D Diagonal' for the name" in records(f"Diagonal\n{drawn()}")[0].cause
    position = as_position(f"#D Diagonal\n{nine(LOOSE)}")
    assert (position.name, position.rules, position.unread) == ("Diagonal", (), ())
    found = records("\n\n".join(f"{title}\n{nine()}" for title in ("IX", "X", "XI")))
    assert [(each.name, each.rules) for each in found] == [("IX", ()), ("X", ()), ("XI", ())]


def test_switches():
    text = f"- puzzle: {STAR}\n  diagonal: true\n- puzzle: {HARD}\n  diagonal: false"
    assert [(each.rules, each.warnings) for each in records(text)] == [
        (("diagonal",), ()),
        ((), ()),
    ]
    assert as_position(f"puzzle,is_x\n{STAR},1").rules == ("diagonal",)
    for off in ("diagonal=false", "no diagonals", "killer: 0"):
        assert as_position(f"{STAR} {off}") == as_position(STAR)
    assert as_position(f"{STAR} NC").rules == ("non-consecutive",)
    assert "inequalities" in records(json.dumps({"grid": STAR, "inequalities": [[0, 1]]}))[0].cause


def test_a_heading_holds_until_the_next_and_a_tag_for_one_grid():
    text = f"Rules: anti-king\n{STAR}\nNo. 2\n{nine(HARD)}\n\nRules: none\n{STAR}"
    assert [each.rules for each in records(text)] == [("anti-king",), ("anti-king",), ()]
    text = f"{nine()}\nRules: windoku\n{nine(HARD)}\n{STAR} X"
    assert [each.rules for each in records(text)] == [("windoku",), (), ("diagonal",)]


def test_rules_in_the_middle_of_a_list_of_lines():
    found = records(f"{STAR}\n{HARD}\n# variant: diagonal\n{STAR}\n{HARD}")
    assert [each.rules for each in found] == [(), (), ("diagonal",), ("diagonal",)]
    found = records(f"{STAR}\nVariant: diagonal\n{HARD}\nVariant: windoku")
    assert [each.rules for each in found] == [("diagonal",), ("windoku",)]


def test_a_kind_without_fields_may_be_just_its_name():
    assert as_position({"puzzle": STAR, "constraints": ["xv-negative"]}).rules == ("xv-negative",)


def test_maps_of_regions():
    regions = REGIONS[9]
    from_zero = [
        [int(mark) - 1 for mark in regions[start : start + 9]] for start in range(0, 81, 9)
    ]
    texts = [
        f"{STAR}|{regions}",
        f"{STAR}|{regions}|",
        f"{STAR} {regions} {STAR_SOLUTION}",
        f"{STAR} {regions.translate(str.maketrans('123456789', 'abcdefghi'))}",
        f"{nine()}\n\nRegions\n{nine(regions)}",
        f"puzzle,shapes\n{STAR},{regions}",
        json.dumps({"puzzle": STAR, "regions": from_zero, "variant": "jigsaw"}),
        json.dumps({"puzzle": STAR, "shapes": regions}),
    ]
    (position,) = set(map(as_position, texts))
    assert (position.givens, position.rules, position.shape.blocks) == (STAR, ("jigsaw",), None)
    assert as_position(f"{STAR}|{regions}|H") == position.with_rules("windoku")
    assert as_position(f"{STAR}||X").rules == ("diagonal",)
    assert "Andoku's P" in records(f"{STAR}||P")[0].cause
    assert "10 cells, not 9" in records(f"{STAR}|{regions.replace('2', '1', 1)}")[0].cause
    blocks = "".join(str(row // 3 * 3 + column // 3) for row in range(9) for column in range(9))
    assert as_position(f"{STAR}|{blocks}") == as_position(STAR)


@pytest.mark.parametrize("rows", [1, 400])
def test_a_field_beyond_the_header_is_not_dropped_in_silence(cli, tmp_path, rows):
    sound = f"1,{STAR},,\n" * rows
    (tmp_path / "a.csv").write_text(f"id,puzzle\n{sound}2,{STAR},diagonal\n{sound}")
    unread = [row.get("unread") for row in cli("batch", "a.csv", "--json").rows]
    assert unread.pop(rows) == ["'diagonal', beyond the header"]
    assert not any(unread)
