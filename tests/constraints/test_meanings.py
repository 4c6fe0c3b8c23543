"""Each rule against a second, naive statement of it, and each gist against its rule."""

from collections import Counter
from itertools import accumulate, combinations, pairwise, permutations, product
from math import prod

import pytest

from sudoku_cp import Position
from sudoku_cp.model.fields import ruleset_from
from sudoku_cp.words.phrases import rules_in_full
from tests.constraints.examples import EXAMPLE_KINDS, ruled_grid

LINE = {"cells": "A1 B2 C3 D4 E5"}
LEFT = {"side": "left", "row": 1}


def is_cut_into(total, digits):
    reached = set(accumulate(digits))
    return sum(digits) % total == 0 and reached >= set(range(total, sum(digits), total))


def runs_differ(digits, length, group_of):
    return all(
        len({*map(group_of, digits[at : at + length])}) == length for at in range(6 - length)
    )


MEANINGS = [
    ("slow-thermo", LINE, lambda d: list(d) == sorted(d)),
    ("entropic", LINE, lambda d: runs_differ(d, 3, {1: 0, 2: 0, 3: 1, 4: 2, 5: 2}.get)),
    ("modular", LINE, lambda d: runs_differ(d, 3, lambda digit: digit % 3)),
    ("parity-line", LINE, lambda d: all((a + b) % 2 for a, b in pairwise(d))),
    ("zipper", LINE, lambda d: d[0] + d[4] == d[1] + d[3] == d[2]),
    ("zipper", {"cells": "A1 B2 C3 D4"}, lambda d: d[0] + d[3] == d[1] + d[2]),
    (
        "nabner",
        {"cells": "A1 B2 C3"},
        lambda d: all(abs(a - b) >= 2 for a, b in combinations(d[:3], 2)),
    ),
    (
        "same-difference",
        LINE,
        lambda d: all(abs(a - b) == abs(d[0] - d[1]) for a, b in pairwise(d)),
    ),
    ("sum-line", {**LINE, "sum": 6}, lambda d: is_cut_into(6, d)),
    (
        "sum-line",
        {**LINE, "sum": 6, "loop": True},
        lambda d: any(is_cut_into(6, d[at:] + d[:at]) for at in range(5)),
    ),
    ("double-arrow", LINE, lambda d: d[0] + d[4] == d[1] + d[2] + d[3]),
    (
        "lockout",
        LINE,
        lambda d: abs(d[0] - d[4]) >= 2 and all((x - d[0]) * (x - d[4]) > 0 for x in d[1:4]),
    ),
    (
        "lunchbox",
        {**LINE, "sum": 5},
        lambda d: (
            len({*d}) == 5
            and sum(d[d.index(1) + 1 : d.index(5)] + d[d.index(5) + 1 : d.index(1)]) == 5
        ),
    ),
    (
        "rellik",
        {"cells": "A1 B2", "sum": 5},
        lambda d: d[0] != d[1] and 5 not in (*d[:2], d[0] + d[1]),
    ),
    ("count-distinct", LINE, lambda d: d[0] == len({*d[1:]})),
    ("greater-than", {"cells": "B2 A1"}, lambda d: d[1] > d[0]),
    ("product", {**LINE, "product": 24}, lambda d: prod(d) == 24),
    ("counting-circles", LINE, lambda d: all(digit == n for digit, n in Counter(d).items())),
    (
        "pairs",
        {**LINE, "allowed": [[1, 2], [2, 1]]},
        lambda d: d in [(1, 2, 1, 2, 1), (2, 1, 2, 1, 2)],
    ),
    (
        "skyscraper",
        {**LEFT, "value": 3},
        lambda d: sum(digit == max(d[: at + 1]) for at, digit in enumerate(d)) == 3,
    ),
    ("x-sum", {**LEFT, "value": 8}, lambda d: sum(d[: d[0]]) == 8),
    ("numbered-room", {**LEFT, "value": 2}, lambda d: d[d[0] - 1] == 2),
    ("indexer", {"cells": "D1", "index": "column"}, lambda d: d[d[3] - 1] == 4),
]


@pytest.mark.parametrize(("kind", "fields", "means"), MEANINGS, ids=[it[0] for it in MEANINGS])
def test_a_kind_means_what_it_is_known_to(kind, fields, means):
    ruleset = ruleset_from({"size": 5, "constraints": [{"kind": kind, **fields}]})
    (constraint,), digits = ruleset.constraints, range(1, 6)
    scopes, is_row = constraint.scopes(ruleset.shape), kind == "indexer" or "side" in fields
    cells = range(5) if is_row else range(0, 25, 6)
    outcomes = set()
    for filling in permutations(digits) if is_row else product(digits, repeat=5):
        digit_in = dict(zip(cells, filling, strict=True))
        holds = all(constraint.holds([digit_in[cell] for cell in scope]) for scope in scopes)
        assert holds == means(filling), filling
        outcomes.add(holds)
    assert outcomes == {True, False}


def assert_equal_gists_have_equal_endings(constraint, shape, scope):
    kept = [it for it in product(shape.digits, repeat=len(scope)) if constraint.holds(it)]
    for known in range(1, len(scope)):
        endings, by_gist = {}, {}
        for filling in kept:
            endings.setdefault(filling[:known], set()).add(filling[known:])
        for start in product(shape.digits, repeat=known):
            own = endings.get(start, set())
            if constraint.holds([*start, *[0] * (len(scope) - known)]):
                assert by_gist.setdefault(constraint.gist(start), own) == own, start
            else:
                assert not own, start


# A sandwich's gist takes for granted that its row has no digit twice.
@pytest.mark.parametrize("kind", [kind for kind in EXAMPLE_KINDS if kind != "sandwich"])
def test_starts_with_one_gist_have_the_same_endings(kind):
    ruleset, _ = ruled_grid((kind,), 4, 0)
    for each in ruleset.constraints:
        if each.gist([1]) is not None:
            assert_equal_gists_have_equal_endings(
                each, ruleset.shape, each.scopes(ruleset.shape)[0]
            )


def test_a_choice_may_read_a_row_from_both_ends():
    clues = [{"kind": "x-sum", "side": side, "row": 1, "value": 6} for side in ("left", "right")]
    ruleset = ruleset_from({"size": 5, "constraints": [{"kind": "any-of", "constraints": clues}]})
    assert_equal_gists_have_equal_endings(*ruleset.constraints, ruleset.shape, range(5))


def test_sentences_state_the_real_values():
    position = Position("." * 81).with_constraints(
        {"kind": "whispers", "cells": "A1 B1", "gap": 3},
        {"kind": "whispers", "cells": "A2 B2"},
        {"kind": "kropki", "cells": "A5 B5", "colour": "black", "value": 3},
        {"kind": "non-consecutive", "except": ["H9 I9"]},
    )
    assert rules_in_full(position.ruleset) == [
        "Non-consecutive: cells that share a side, other than H9-I9, "
        "do not hold consecutive digits.",
        "Whispers, marked 3+: neighbours on a whispers line differ by at least 3.",
        "Whispers, marked 5+: neighbours on a whispers line differ by at least 5.",
        "Kropki: a black dot that shows 3 joins digits of which one is 3 times the other.",
    ]
