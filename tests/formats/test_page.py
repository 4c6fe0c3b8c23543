"""The examples and figures of docs/formats.md."""

import re

import pytest

from sudoku_cp.formats import as_position
from sudoku_cp.formats.options import MAX_DOCUMENT, MAX_LINE, MAX_NESTING
from sudoku_cp.formats.registry import FORMS
from tests.samples import ROOT, STAR, STAR_SOLUTION, brute_force

PAGE = (ROOT / "docs" / "formats.md").read_text("utf-8")
EXAMPLES = re.findall(r"(?s)```text\n(.*?)```", PAGE)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_is_the_same_puzzle(example):
    position = as_position(example)
    assert all(a in (".", b) for a, b in zip(STAR, position.givens, strict=True))
    assert brute_force(position.digits) == [STAR_SOLUTION]


def test_every_form_and_limit_is_on_the_page():
    assert len(EXAMPLES) >= len(FORMS)
    assert [name for name in FORMS if f"`{name}`" not in PAGE] == []
    for limit in (
        f"{MAX_LINE:,} characters",
        f"{MAX_DOCUMENT:,} characters",
        f"{MAX_NESTING} levels",
    ):
        assert limit in PAGE
