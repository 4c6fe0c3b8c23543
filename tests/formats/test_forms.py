"""Every form, as people really save it."""

import gzip
import io
import json
import sys

import pytest

from sudoku_cp.api.convert import convert
from sudoku_cp.errors import InputError
from sudoku_cp.formats import as_position, read_input, read_text_lines
from sudoku_cp.formats.cells.spelling import NINE
from sudoku_cp.geometry.cells import each_candidate
from tests.formats.pastes import FORMS, ZEROS, drawn, labelled, nine, outcome, records, sheet
from tests.samples import (
    EMPTY,
    HARD,
    SEVENTEEN,
    STAR,
    STAR_SOLUTION,
    reference,
    reference_cases,
)

FULL_WIDTH = str.maketrans("0123456789", "".join(map(chr, range(0xFF10, 0xFF1A))))


def each_line(pattern):
    return lambda text: "\n".join(pattern.format(line) for line in text.split("\n")).encode()


SAVES = {
    "plain": lambda text: f"{text}\n".encode(),
    "no final newline": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: f"{text}\n".replace("\n", "\r\n").encode(),
    "CR": lambda text: f"{text}\n".replace("\n", "\r").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "blank lines around": lambda text: f"\n \n\n{text}\n\n\n".encode(),
    "blank lines between": each_line("{}\n"),
    "title": lambda text: f"Sunday puzzle no. 1234, 25/12/2026\n{text}".encode(),
    "number and date": lambda text: f"2026-12-25\n1234\n{text}".encode(),
    "Windows title": lambda text: f"Café\n{text}".encode("cp1252" if "│" not in text else "utf-8"),
    "prose": lambda text: f"Hi, I am stuck at r4c5.\n\n{text}\n\nAny hints? Thanks, Al".encode(),
    "indented": each_line("    {}"),
    "indented by a tab": each_line("\t{}"),
    "trailing spaces": each_line("{}  "),
    "quoted": each_line("> {}"),
    "code fence": lambda text: f"```text\n{text}\n```\n".encode(),
    "forum tags": lambda text: f"[code]{text}[/code]".encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "full-width digits": lambda text: text.translate(FULL_WIDTH).encode(),
}

# Where what was added cannot be told from a field, the answer is a message.
REFUSED = {
    "sheet labelled": ["indented by a tab"],
    **{
        form: ["no-break spaces", "full-width digits"]
        for form in FORMS
        if "json" in form or form == "python"
    },
    "table with a grid in a field": ["indented by a tab", "forum tags"],
}


def is_refusal(found):
    return [type(each) for each in found] == [InputError]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_the_same_however_it_is_saved(form, tmp_path):
    path = tmp_path / "puzzle.txt"
    wrong = {}
    for name, save in SAVES.items():
        path.write_bytes(save(FORMS[form]))
        found = records(str(path))
        if found != [as_position(STAR)] and not (
            name in REFUSED.get(form, ()) and is_refusal(found)
        ):
            wrong[name] = [str(each) for each in found]
    assert wrong == {}
    assert as_position(FORMS[form]).givens == STAR


def test_forms_can_be_mixed_in_one_file():
    texts = [text for name, text in FORMS.items() if not name.startswith(("table", "opensudoku"))]
    text = "".join(f"Puzzle {number}\n{text}\n" for number, text in enumerate(texts))
    assert outcome(records(text)) == [STAR] * len(texts)


EMPTY_ROWS = [SEVENTEEN, SEVENTEEN[::-1], STAR[:36] + "." * 9 + STAR[45:], EMPTY[:80] + "1"]


@pytest.mark.parametrize("grid", EMPTY_ROWS)
def test_empty_rows_are_not_taken_for_rules_or_padding(grid):
    for text in (
        nine(grid.replace(".", "-")),
        drawn(grid, blank="-"),
        drawn(grid, blank="*"),
        drawn(grid, blank=" "),
        "\n".join(f"|{row}|" for row in sheet(grid, "|").split("\n")),
        sheet(grid),
        sheet(grid, "\t"),
        labelled(sheet(grid, "\t", cut=True), "\t"),
    ):
        assert outcome(records(f"{text}\n\n{text}")) == [grid, grid], text


def test_an_empty_line_is_an_empty_row_of_a_cut_sheet():
    grid = STAR[:36] + "." * 9 + STAR[45:]
    assert as_position(sheet(grid, "\t", cut=True)).givens == grid


@pytest.mark.parametrize("text", [EMPTY, "0" * 81, nine(EMPTY), sheet(EMPTY), drawn(EMPTY, " ")])
def test_the_empty_grid(text):
    assert as_position(text).givens == EMPTY


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\n\n", "\nNext\n", "\n=====\n"])
@pytest.mark.parametrize("draw", [str, nine, drawn, sheet])
def test_many_puzzles_a_file(between, draw):
    grids = [STAR, HARD, STAR, *[SEVENTEEN] * 6]
    assert outcome(records(between.join(map(draw, grids)))) == grids


def test_each_puzzle_knows_its_place_and_name(tmp_path):
    path = tmp_path / "book.txt"
    path.write_text(
        f"# A book\n{STAR}\n{HARD} # Hard one\nApple: {STAR} 3.4\n\nGrid 04\n{nine()}\n{nine(HARD)}"
    )
    found = records(str(path))
    assert {each.source for each in found} == {str(path)}
    assert [(each.line, each.name) for each in found] == [
        (2, None),
        (3, "Hard one"),
        (4, "Apple"),
        (7, "Grid 04"),
        (16, None),
    ]


def test_items_of_a_json_list_have_their_own_lines():
    text = json.dumps([{"name": "é\u00a0", "puzzle": STAR}, {"puzzle": STAR[1:]}, HARD], indent=1)
    found = records(text)
    assert outcome(found) == [STAR, 6, HARD]
    assert (found[0].name, found[0].line, found[2].line) == ("é\u00a0", 2, 9)


def test_a_quoted_field_may_run_over_lines():
    found = records(f'puzzle,name\n{STAR},"two\nlines",\n{HARD},one,')
    assert [(each.line, each.name) for each in found] == [(2, "two\nlines"), (4, "one")]


def test_standard_input(monkeypatch):
    data = gzip.compress(f"{STAR}\r\n{ZEROS},{STAR_SOLUTION}".encode("utf-16"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert [(each.source, each.line, each.answer_key) for each in read_input("-")] == [
        ("stdin", 1, None),
        ("stdin", 2, STAR_SOLUTION),
    ]


def test_text_lines_are_decoded(tmp_path):
    path = tmp_path / "steps.txt"
    path.write_bytes("A1=1 N\r\n\rB2=é\n".encode("utf-16"))
    assert list(read_text_lines(path)) == ["A1=1 N", "", "B2=é"]


def test_reference_samples():
    for line in reference("formats/expected.jsonl").read_text().splitlines():
        expected = json.loads(line)
        found = records(str(reference("formats") / expected["file"]))
        if "error" in expected:
            assert "79 digits" in found[0].cause
            assert "leading zeros" in found[0].cause
            continue
        assert len(found) == expected["records"], line
        for position in found:
            if expected["givens_exact"]:
                assert position.givens == STAR, line
            assert all(a in (".", b) for a, b in zip(STAR, position.givens, strict=True)), line
            assert list(convert(position, "json").entries) == expected["entries"], line
            assert (
                list(map(NINE.erasure_name, each_candidate(position.banned))) == expected["erased"]
            ), line
            if "answer_key" in expected:
                assert position.answer_key == (STAR_SOLUTION if expected["answer_key"] else None)


def test_reference_cases_give_their_counts():
    from sudoku_cp import count

    for case in reference_cases():
        expected = 2000 if isinstance(case["solutions"], str) else case["solutions"]
        assert count(case["input"], limit=2000).count == expected, case["id"]


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("easy1000.csv", 1000),
        ("17clue.txt", 49158),
        ("top1465.txt", 1465),
        ("hardest11plus.txt", 48766),
        ("hardest1106.txt", 375),
        ("multiple-counts.txt", 10000),
        ("tdoku-counts.txt", 43),
        ("rated.txt", 999),
        ("hodoku-reglib.txt", 1112),
    ],
)
def test_reference_sets(name, size):
    found = records(str(reference(f"puzzles/{name}")))
    assert [each for each in found if isinstance(each, InputError)] == []
    assert len(found) == size
