"""Killers in the forms in which they are stored."""

import json
import random
from contextlib import suppress

import pytest

from sudoku_cp import InputError, Position, check, read
from sudoku_cp.formats import as_position, read_input
from tests.formats.killers import CAGE, FORMS, NINE_ONLY, beside, by_label, killer, letters
from tests.samples import STAR, STAR_SOLUTION

ALL = FORMS | NINE_ONLY
K = killer()


def cages_of(position):
    assert not position.unread
    cages = position.ruleset.constraints
    return sorted((it.sum, [divmod(cell, position.size) for cell in it.cells]) for it in cages)


def all_in(text):
    found = list(read_input(text))
    assert all(isinstance(each, Position) for each in found), found
    return found


def turned(k):
    return k._replace(cages=[(total, [it[::-1] for it in places]) for total, places in k.cages])


def mistyped(k):
    (total, places), *others = k.cages
    return k._replace(cages=[(total + (1 if total < 10 else -1), places), *others])


@pytest.mark.parametrize("form", ALL)
def test_each_form_is_read(form):
    for k in [K, killer(9, 1)] + [killer(6, 1)] * (form in FORMS):
        position = as_position(ALL[form](k))
        assert (position.size, cages_of(position)) == (k.size, sorted(k.cages))


@pytest.mark.parametrize("form", ["named", "indexes", "by label", "second grid", "json map"])
def test_a_small_one_needs_no_size(form):
    assert cages_of(as_position(FORMS[form](killer(4)))) == sorted(killer(4).cages)


@pytest.mark.parametrize(
    "form", ["named", "counted", "by label", "second grid", "sumocue", "arrows"]
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_several_in_a_file_stay_apart(form, between):
    killers = [killer(9, seed) for seed in range(3)]
    found = all_in(between.join(map(ALL[form], killers)))
    assert list(map(cages_of, found)) == [sorted(k.cages) for k in killers]


@pytest.mark.parametrize("form", ["named", "counted", "by label", "in order", "second grid"])
@pytest.mark.parametrize(
    "layout",
    [
        "Monday\n{givens}\n\n{cages}\n\nSolution\n{key}",
        "Monday\n{cages}\nGivens:\n{givens}\n{line}",
        "Monday\n{givens}\n{cages}\n{key}",
    ],
)
def test_the_givens_the_key_and_the_name_go_with_the_cages(form, layout):
    parts = {"givens": K.drawn(K.givens), "key": K.drawn(K.solution, ""), "line": K.solution}
    position = as_position(layout.format(cages=FORMS[form](K), **parts))
    assert (position.givens.replace(".", "0"), position.answer_key) == (K.givens, K.solution)
    assert cages_of(position) == sorted(K.cages)
    assert position.name == "Monday" or form == "counted"


def test_givens_may_stand_beside_the_map():
    text = beside(K.drawn(K.givens, ""), letters(K)) + "\n" + by_label(K, "{}:{}", ", ")
    assert as_position(text).givens.replace(".", "0") == K.givens


def test_givens_may_stand_on_the_line_of_the_cages():
    position = as_position(f"{K.givens} {FORMS['one line'](K)}")
    assert (position.givens.replace(".", "0"), cages_of(position)) == (K.givens, sorted(K.cages))


def test_a_classic_puzzle_beside_a_killer_is_another_puzzle():
    found = all_in(f"{STAR}\n{FORMS['named'](K)}\n{STAR}")
    assert [each.rules for each in found] == [(), ("killer",), ()]


def test_a_record_keeps_its_other_fields():
    record = {"title": "Monday", "board": K.rows(K.givens), "solution": K.solution}
    record |= {"cages": K.listed(CAGE, "{i}"), "rules": "Digits in a cage add up to its sum."}
    for text in map(json.dumps, [record, [record], {"easy": [record]}, {"data": record}]):
        position = as_position(text)
        assert (position.name, position.answer_key) == ("Monday", K.solution)
        assert (position.givens.replace(".", "0"), cages_of(position)) == (
            K.givens,
            sorted(K.cages),
        )


@pytest.mark.parametrize("form", ["json objects", "json bare list", "json map", "json no sums"])
def test_a_list_of_killers_is_read(form):
    killers = [killer(9, seed) for seed in range(2)]
    values = [FORMS[form](k) for k in killers]
    for text in "\n".join(values), f"[{','.join(values)}]", f'{{"puzzles": [{",".join(values)}]}}':
        assert list(map(cages_of, all_in(text))) == [sorted(k.cages) for k in killers]


def test_a_table_may_have_a_killer_a_row(tmp_path):
    cages = json.dumps(K.listed(CAGE, "[{r},{c}]")).replace('"', '""')
    (path := tmp_path / "killers.csv").write_text(
        f'id,puzzle,cages\n7,{K.givens},"{cages}"\n8,{K.givens},"{cages}"\n'
    )
    assert [(it.name, cages_of(it)) for it in read(path)] == [(n, sorted(K.cages)) for n in "78"]


@pytest.mark.parametrize("field", ["solution", "givens"])
def test_the_key_or_the_givens_show_that_columns_come_first(field):
    more = "".join(d if cell % 2 else "0" for cell, d in enumerate(K.solution))
    grid = K.solution if field == "solution" else more
    record = {"cages": turned(K).listed(CAGE, "[{r},{c}]"), field: grid}
    assert cages_of(as_position(json.dumps(record))) == sorted(K.cages)


def test_a_letter_that_is_taken_for_a_row_is_pointed_out():
    assert "taken for its row" in as_position(FORMS["letter as row"](K)).warnings[0]
    assert as_position(FORMS["letter as column"](K)).warnings == ()


@pytest.mark.parametrize("form", ["named", "indexes", "in order", "second grid", "json bare list"])
def test_a_mistyped_sum_is_read_and_pointed_out(form):
    position = as_position(FORMS[form](mistyped(K)))
    assert cages_of(position) == sorted(mistyped(K).cages)
    assert "not 405" in position.warnings[0]


def test_a_mistyped_sum_has_no_solution():
    assert check(FORMS["named"](mistyped(killer(6)))).verdict == "none"


def test_cages_may_leave_cells_out_where_the_text_says_killer():
    position = as_position("Killer\n15: r1c1 r1c2 r2c1\n9: r5c4 r5c5")
    assert cages_of(position) == [(9, [(4, 3), (4, 4)]), (15, [(0, 0), (0, 1), (1, 0)])]


def test_a_list_that_has_lost_a_cage_is_pointed_out():
    position = as_position("Killer\n" + FORMS["named"](K._replace(cages=K.cages[1:])))
    assert position.warnings == (f"the cages cover only {81 - len(K.cages[0][1])} of the 81 cells",)


def test_a_list_is_not_ended_by_a_damaged_line():
    with pytest.raises(InputError, match="2 cages do not cover"):
        as_position("Killer\n3: r1c1 r1c2\n7: r2c1 r2c2\nnine: r3c1 r3c2\n8: r4c1 r4c2")


def test_a_few_cages_go_with_the_grid_above_or_below():
    cages, grid = "Cages\n8: r1c1 r1c2\n12: r9c1 r9c2", K.drawn(STAR)
    for text in f"{grid}\n{cages}", f"{cages}\n{grid}", f"{cages}\n\n{STAR}":
        position = as_position(text.replace("12:", f"{sum(map(int, STAR_SOLUTION[72:74]))}:"))
        assert (position.givens, len(position.ruleset.constraints)) == (STAR, 2)


def test_two_readings_are_named_and_a_key_settles_them():
    cages = [it for it in K.cages if all(0 < at < 8 for place in it[1] for at in place)]
    record = {"cages": K._replace(cages=cages).listed(CAGE, "[{r},{c}]")}
    with pytest.raises(InputError, match=r"counted from 0, or .* counted from 1, and a solution"):
        as_position(json.dumps(record))
    assert cages_of(as_position(json.dumps(record | {"solution": K.solution}))) == sorted(cages)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FORMS["named"](K._replace(cages=K.cages[:20])), "20 cages do not cover the grid"),
        ("Killer\n" + FORMS["named"](K._replace(cages=K.cages[:12] + K.cages[11:])), "after 12"),
        ("Killer\n7: r1c1 r1c2\n" + FORMS["named"](K._replace(cages=K.cages[:12])), "after 1 "),
        (FORMS["json objects"](K._replace(cages=K.cages + K.cages[:1])), "overlaps another"),
        (json.dumps({"cages": K.listed("[{cells}]", "{i}")}), "no sums"),
        (letters(K) + "\n" + by_label(K, "{}={}", " ")[:-6], "no sums fit"),
        (NINE_ONLY["sumocue"](K)[:-9], "needs 81 numbers"),
        (NINE_ONLY["arrows"](K)[:-1], "80 cells"),
        ("9" + "<" * 8 + "^" * 71 + ">", "from r9c9 lead to no sum"),
        ("9" + "<" * 8 + "^" * 70 + "><", "from r9c8 lead to no sum"),
        ("a killer of some sort\n", "no puzzle was found"),
        (f"{STAR} killer", "has the rule 'killer'"),
    ],
    ids=range(12),
)
def test_a_refusal_shows_how_to_type_one(text, cause):
    with pytest.raises(InputError, match=f"{cause}.*like '15: r1c1 r1c2 r2c1'"):
        as_position(text)


def test_cages_with_another_rule_are_not_taken_for_a_killers():
    cages = [cage | {"op": "*"} for cage in K.listed(CAGE, "{i}")]
    with pytest.raises(InputError, match="has the rule"):
        as_position(json.dumps({"puzzle": STAR, "cages": cages}))


@pytest.mark.parametrize(
    "rule",
    [
        "In each cage the digits sum to twice its number.",
        "The first cell of the last row is one.",
        "Цифры в углах сетки чётные.",
    ],
)
def test_a_sentence_that_may_change_the_rule_stays_unread(rule):
    assert as_position(f"Rules: {rule}\n\n{FORMS['named'](K)}").unread == (rule,)


def test_a_cage_among_the_constraints_is_kept_beside_the_others():
    more = {"constraints": [{"kind": "killer", "cells": "A1 I9"}]}
    position = as_position(json.dumps({"cages": K.listed(CAGE, "{i}"), **more}))
    assert len(position.ruleset.constraints) == len(K.cages) + 1


def test_cages_that_are_nested_too_deeply_are_an_error():
    with pytest.raises(InputError):
        as_position(f"id;cages\n1;{'[' * 900}{']' * 900}\n")


def test_the_compact_formats_have_diagonals_and_corners():
    assert as_position(NINE_ONLY["sumocue"](K).replace("::k", ":d:k")).rules == (
        "diagonal",
        "killer",
    )
    position = as_position("3" + "0" * 9 + "`" + "0" * 7 + "7<" + "0" * 7 + "^" + "0" * 53)
    assert cages_of(position) == [(3, [(0, 0), (1, 1)]), (7, [(2, 0), (2, 1), (3, 0)])]


def test_arrows_are_not_taken_for_the_marks_of_code():
    position = as_position(("9ABCDEFA<" + "0```````^" + "00```````") * 3)
    assert len(cages_of(position)) == 3 * 8


def damaged(text, rng):
    at, far = rng.randrange(len(text)), rng.choice([0, 1, 1, 3, 40])
    added = rng.choice(["", "", *"0129,:[]{}<^r-\n", "99999" * 2, "null", "²", text[at : at + 30]])
    return text[:at] + added + text[at + far :]


@pytest.mark.parametrize("form", list(ALL)[::3])
def test_damage_gives_a_puzzle_or_an_error(form):
    rng, text = random.Random(form), ALL[form](killer(6) if form in FORMS else K)
    for _ in range(3):
        with suppress(InputError):
            assert as_position(damaged(text, rng)).size
