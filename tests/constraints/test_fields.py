"""Constraints as a person types them."""

import pytest

import sudoku_cp
from sudoku_cp import InputError, Position
from sudoku_cp.model.fields import ruleset_fields, ruleset_from
from tests.constraints.examples import EXAMPLE_KINDS, ruled_grid


def ruleset_with(*constraints, size=9):
    return ruleset_from({"size": size, "constraints": list(constraints)})


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("killer", {"cells": "A1 J1"}, "'J1' is no cell of a 9x9 grid"),
        ("killer", {"cells": "A1 B1", "sum": 18}, "18-cage at A1 is impossible: .* is 3 to 17"),
        ("killer", {"cells": "A1 A1"}, "has A1 twice"),
        ("killer", {"cells": "A1", "total": 3}, "has no field 'total'"),
        ("killer", {"cells": "A1", "sum": 2.5}, "must be a whole number"),
        ("thermo", {"cells": []}, "needs cells"),
        ("arrow", {"bulb": "A1", "cells": "A1 B1"}, "shaft alone"),
        ("arrow", {"bulb": "A1 B1", "cells": "C1"}, "is impossible"),
        ("sandwich", {"row": 10, "sum": 5}, "'10' is no row"),
        ("sandwich", {"column": "C", "sum": 34}, "34-sandwich in column C is impossible"),
        ("little-killer", {"cells": "A1 B2", "sum": 9}, "to the edge"),
        ("kropki", {"cells": "A1 B1", "colour": "red"}, '"white" or "black"'),
        ("xv", {"cells": "A1 B1", "sum": 7}, "10 or 5"),
        ("quadruple", {"cells": "A1 B1 A2 B2", "digits": [10]}, "digits from 1 to 9"),
        ("clone", {"cells": "A1 B1", "copy": "A5"}, "a copy of 2 cells"),
    ],
)
def test_a_misfit_is_named(kind, fields, cause):
    with pytest.raises(InputError, match=cause):
        ruleset_with({"kind": kind, **fields})


@pytest.mark.parametrize("kind", EXAMPLE_KINDS)
def test_any_value_in_a_field_gives_a_verdict_or_an_input_error(kind):
    values = [None, True, -1, 0, 3, 10**9, 1.5, "", "A1", "A1 A1", "A1 C3 D4", [], [[]], [1], {}]
    entries = ruleset_fields(ruled_grid((kind,), 4, 0)[0])["constraints"]
    entry = next(each for each in entries if each["kind"] == kind)
    for field in entry:
        for value in values:
            try:
                ruleset = ruleset_with({**entry, field: value}, size=4)
            except InputError:
                continue
            assert sudoku_cp.check(Position("." * 16, ruleset=ruleset)).verdict != "unknown"


def test_a_dot_of_either_colour_lifts_a_negative_rule_but_not_non_consecutive():
    dot = {"kind": "kropki", "cells": "B1 A1", "colour": "white"}
    ruleset = ruleset_with("ratio-negative", "non-consecutive", "xv-negative", dot)
    exempt = {each.kind: each.exempt for each in ruleset.constraints if each.kind != "kropki"}
    assert exempt == {"non-consecutive": (), "ratio-negative": ((0, 1),), "xv-negative": ()}


def test_a_region_sum_line_is_cut_by_blocks_or_else_by_regions():
    line = {"kind": "region-sum", "cells": "A1 B1 C1 D1"}
    jigsaw = {"kind": "jigsaw", "regions": "1112 1222 3334 3444"}
    assert ruleset_with(line, size=4).constraints[-1].lengths == (2, 2)
    assert ruleset_with(line, jigsaw, size=4).constraints[-1].lengths == (3, 1)


def test_a_whole_number_may_be_written_as_pandas_writes_it():
    cage = {"kind": "killer", "cells": "A1 B1"}
    plain = ruleset_with({**cage, "sum": 9})
    assert ruleset_with({**cage, "sum": 9.0}) == ruleset_with({**cage, "sum": "9.0"}) == plain
