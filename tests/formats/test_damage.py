"""Damaged and ambiguous input is named, never misread, and leaves its neighbours alone."""

import gzip
import json
import random
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.options import MAX_DOCUMENT, MAX_DOCUMENT_LINES, MAX_LINE, Reading
from tests.formats.pastes import (
    CODE,
    FORMS,
    ZEROS,
    candidates,
    drawn,
    labelled,
    lists,
    marks,
    nine,
    outcome,
    records,
    rows,
    sheet,
)
from tests.formats.test_finding import TEXTS
from tests.formats.test_rules import PLACES
from tests.formats.test_sizes import SPELLINGS, puzzle
from tests.samples import HARD, STAR, STAR_SOLUTION, put


def with_row(text, index, row):
    lines = text.split("\n")
    lines[index : index + 1] = [row] if row else []
    return "\n".join(lines)


SIX = ["1.3..6", ".5.1..", "2..56.", "..4..1", "3.2...", ".4..12"]
SUKAKU = "123456789" * 81
WIKI = "https://www.sudokuwiki.org"

# The text, the line of the fault within it, and words of the cause.
DAMAGED = {
    "short line": (STAR[:80], 1, "80 cells"),
    "long line": (ZEROS + "1", 1, "82 cells"),
    "80 digits": (STAR_SOLUTION[:80], 1, "80 cells"),
    "80 with x": (STAR.replace(".", "x")[:80], 1, "80 cells"),
    "80 blanks": ("." * 80, 1, "80 cells"),
    "numbered": (f"#12 {STAR[:80]}", 1, "80 cells"),
    "half a line": (STAR[:40], 1, "40 cells"),
    "a stub": (ZEROS[:13], 1, "13 cells"),
    "letter": (put(ZEROS, 11, "O"), 1, "'O' at character 12 of the puzzle (cell C2)"),
    "sign": (put(STAR, 40, "%"), 1, "'%' at character 41"),
    "comma": (put(STAR, 40, ","), 1, "',' at character 41"),
    "space": (put(STAR, 70, " "), 1, "' ' at character 71"),
    "foreign digit": (put(STAR, 2, "\u0668"), 1, "cell C1"),
    "lost zeros": (ZEROS.lstrip("0"), 1, "leading zeros"),
    "lost zeros, as a float": (ZEROS.lstrip("0") + ".0", 1, "spreadsheet"),
    "scientific": ("8.6E+78", 1, "spreadsheet"),
    "long scientific": ("8.600000000043100e+78", 1, "spreadsheet"),
    "short key": (f"{STAR} {STAR_SOLUTION[1:]}", 1, "answer key has 80 cells"),
    "half a key": (f"{STAR} {STAR_SOLUTION[:40]}", 1, "answer key has 40 cells"),
    "rounded key": (f"{STAR},{STAR_SOLUTION[:15].ljust(81, '0')}", 1, "spreadsheet"),
    "two on a line": (f"{STAR} {HARD}", 1, "2 grids"),
    "nine joined": (STAR * 9, 1, "9 grids joined"),
    "sukaku": (put(SUKAKU, 10, "7"), 1, "character 11 of the Sukaku"),
    "80 spaced cells": (" ".join(ZEROS[:80]), 1, "80 cells"),
    "code overruns": (CODE + "c1", 1, "overruns"),
    "gaps overrun": ("zzzz1", 1, "overruns"),
    "zero in a code": (put(CODE, 5, "0"), 1, "'0' at character 6"),
    "sign in a code": (put(CODE, 31, "!"), 1, "'!' at character 32"),
    "space in a code": (CODE[:33] + " " + CODE[33:], 1, "space"),
    "solo variant": ("3x3x:b8_6i4_3_1h9_8_6", 1, "27 cells, not 81"),
    "solo size": ("2x3:b1_2c3d4", 1, "13 cells, not 36"),
    "solo seed": ("3x3#123456789012345", 1, "seed"),
    "solo zero": (FORMS["solo"].replace("8_6", "80", 1), 1, "stray '0'"),
    "solo cut": ("3x3:b8_6i4_3_1h9_8_6", 1, "27 cells"),
    "eight cells": (with_row(nine(), 3, "..7..4.2"), 4, "row 4 has 8 cells"),
    "eight cells first": (with_row(nine(ZEROS), 0, "00860000"), 1, "row 1 has 8 cells"),
    "ten cells": (with_row(drawn(), 2, "| . . . | . 4 3 | 1 . . . |"), 3, "row 2 has 10 cells"),
    "stray in a row": (with_row(nine(), 4, "5...l...7"), 5, "'l' in cell E5"),
    "row missing": (with_row(nine(), 4, None), 1, "8 rows"),
    "row missing, boxed": (with_row(drawn(), 5, None), 2, "8 rows"),
    "row twice": (nine() + "\n" + rows()[8], 1, "10 rows"),
    "cells run together": (
        with_row(sheet(blank=".", delimiter=" "), 0, ". . 86 . . . . . ."),
        1,
        "10 cells",
    ),
    "two digits in a field": (with_row(sheet(), 0, ",,86,,,,,,"), 1, "C1 holds '86'"),
    "sheet lost a field": (with_row(sheet(), 4, "5,,,1,,,,7"), 5, "row 5 has 8 cells"),
    "sheet lost a zero": (with_row(sheet(blank="0"), 0, "0,8,6,0,0,0,0,0"), 1, "8 cells"),
    "sheet rows run together": (
        FORMS["sheet at B2"].replace("3,,\n,2", "3,,,2") + "\n,1,,,,,,,,",
        2,
        "cells, not 9",
    ),
    "sheet with a word": (with_row(sheet(), 4, "5,,,,n/a,,,,7"), 5, "'n/a' in cell E5"),
    "marks lost a cell": (marks(candidates()).replace("1379 ", "", 1), 1, "row 1 has 8 cells"),
    "bad move": (nine() + "\nI996", 10, "'I996'"),
    "entry on a given": (nine() + "\nI025", 10, "C1"),
    "another state": (f"[Puzzle]\n{nine()}\n[State]\n{nine(put(STAR, 2, '7'))}", 12, "same puzzle"),
    "hodoku grid": (f":0000:x:{STAR[1:]}:::", 1, "80 cells"),
    "hodoku candidates": (f":0000:x:{STAR}:31::", 1, "'31'"),
    "json row": (json.dumps([*lists()[:8], [0] * 8]), 1, "row 9 of the puzzle has 8 cells"),
    "json value": (json.dumps([[10] * 9] * 9), 1, "cell A1 of the puzzle is '10'"),
    "json boolean": (json.dumps([[True] * 9] * 9), 1, "cell A1"),
    "six by six with a 7": ("\n".join(["1.3..7", *SIX[1:]]), 1, "cell F1 of the puzzle is '7'"),
    "six by six, a cell short": (with_row("\n".join(SIX), 2, "2..56"), 3, "5 cells, not 6"),
    "five by five": ("\n".join(row[:5] for row in SIX[:5]).replace("6", "."), 1, "--size 5"),
    "short line under its number": (f"Puzzle 3\n{STAR[:80]}", 2, "80 cells"),
    "json without a puzzle": ('{"level": 3}', 1, "no puzzle"),
    "json syntax": ('{\n"grid": [1,\n2 3]}', 3, "JSON is damaged"),
    "json cut": (json.dumps(lists())[:100], 1, "JSON is damaged"),
    "json item": (json.dumps({"puzzles": [{"puzzle": STAR[1:]}]}), 1, "item 1 of the list"),
    "json variant": (json.dumps({"grid": STAR, "cages": [{"sum": 3}]}), 1, "variant"),
    "json too deep": ("[" * 40 + "1" + "]" * 40, 1, "nested"),
    "json from the future": (json.dumps({"sudoku-cp": 4, "puzzle": STAR}), 1, "newer"),
    "variant prefix": (f"{WIKI}/sudoku.htm?bd=X9B{'01' * 81}", 1, "variant"),
    "variant page": (f"{WIKI}/SudokuX.aspx?bd={ZEROS}", 1, "variant"),
    "killer link": (f"https://example.org/killer/?p={ZEROS}", 1, "variant"),
    "packed link": ("https://sudokumaker.app/?puzzle=abc", 1, "damaged"),
    "link cut": (f"{WIKI}/sudoku.htm?bd={ZEROS[:70]}", 1, "70 cells"),
    "link with two": (f"https://example.org/?a={ZEROS}&b={HARD}", 1, "2 grids"),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_named_and_stays_in_its_record(name):
    text, line, cause = DAMAGED[name]
    with pytest.raises(InputError) as caught:
        as_position(text)
    assert cause in caught.value.cause
    assert caught.value.line == line
    assert outcome(records(f"{HARD}\n{text}\n{STAR}")) == [HARD, line + 1, STAR]
    assert outcome(records(f"{nine(HARD)}\n\n{text}\n\n{nine()}")) == [HARD, line + 10, STAR]


def test_grids_with_no_break_between_are_not_read_out_of_step():
    assert outcome(records(with_row(nine() + "\n" + nine(HARD), 3, None))) == [1]


@pytest.mark.parametrize("between", ["\n\n", "\n\n\n"])
def test_an_extra_row_in_a_double_spaced_grid(between):
    assert outcome(records(between.join([*rows()[:7], "004320000\n004320000", rows()[8]]))) == [1]


def test_row_numbers_are_not_read_as_a_column():
    assert outcome(records(with_row(FORMS["data frame"], 1, None))) == [2]
    narrow = "".join(row[:8] + "." for row in rows())
    assert as_position(labelled(sheet(narrow, "\t", cut=True), "\t")).givens == narrow


def test_a_stub_above_a_grid_is_not_one_of_its_rows():
    assert outcome(records(f"00860000\n{nine()}")) == [1]


def test_an_item_without_a_puzzle_is_not_skipped():
    text = json.dumps({"tags": [{"a": 1}], "all": [{"puzzle": STAR}, {"id": 2}, {"puzzle": HARD}]})
    assert outcome(records(text)) == [STAR, 1, HARD]


def test_a_row_missing_from_one_of_several_grids_in_bands():
    band = drawn(rule="", pattern="aaa aaa aaa").strip()
    assert outcome(records(f"{with_row(band, 1, None)}\n\n{band}")) == [1]


def test_bad_rows_of_a_table_leave_the_others():
    lines = [
        "name;quizzes;solutions",
        f"a;8,6E+78;{STAR_SOLUTION}",
        f"b;;{STAR_SOLUTION}",
        f'"c;{ZEROS};',
        f"d;{ZEROS};1,78693E+80",
        "e;#N/A;",
        ";;",
        f'"f\ng";{HARD};n/a',
        "17",
    ]
    found = records("\n".join(lines))
    assert outcome(found) == [2, 3, STAR, 5, 6, HARD, 10]
    assert "spreadsheet" in found[0].cause
    assert "answer key" in found[3].cause
    assert found[5].name == "f\ng"


@pytest.mark.parametrize("record", [{"grid": lists()}, lists()])
def test_a_cut_line_of_json_lines_leaves_the_others(record):
    line = json.dumps(record)
    for cut in (5, 30, 100, 101, 102, -1):
        assert outcome(records(f"{line}\n{line[:cut]}\n{line}")) == [STAR, 2, STAR]


@pytest.mark.parametrize(
    "word",
    ["apple", "top1465", "17clue", "p1", "9x9", "book2.txt", "a1b2c3.sdk", "no/such", "sudoku12"],
)
def test_a_word_is_not_a_code(word):
    (error,) = read_input(word)
    assert "no such file" in error.cause
    assert word in str(error)
    assert outcome(records(f"{word}\n{STAR}")) == [STAR]


@pytest.mark.parametrize(
    "prose",
    [
        "-" * 81,
        "*" * 81,
        "=" * 100,
        "Contents " + "." * 30 + " 12",
        "Made 2026-12-25T10:00:00.123456 by gen 1.2.3",
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        "id 123e4567-e89b-12d3-a456-426614174000",
        "http://forum.example.org/viewtopic.php?f=1&t=519",
        "[Easy] [1] of 200",
        "20110505",
        "0001",
        "12/200",
        "10.5/1.2/1.2",
        "*** 12 ***",
        "E13",
        f"# {HARD}",
    ],
)
def test_prose_with_digits_is_not_a_broken_puzzle(prose):
    assert outcome(records(f"{prose}\n{nine()}\n{prose}\n{STAR}")) == [STAR, STAR]


def test_from_overrides_detection():
    assert outcome(records("top1", "code")) == ["." * 51 + "1" + "." * 29]
    assert outcome(records(f"{STAR}\n{CODE}", "line")) == [STAR, 2]
    assert "'json'" in records(nine(), "json")[0].cause
    with pytest.raises(UsageError, match="choose from line"):
        read_input(STAR, Reading("yaml"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\n \n# nothing\n", "empty"),
        (b"just words\n", "no puzzle was found"),
        (b"puzzle,solution\n", "no puzzle was found"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x7fELF" + bytes(60), "not a text file"),
        (gzip.compress(STAR.encode())[:-12], "cannot be read"),
        (b"\x1f\x8b\x08\x00" + b"\xff" * 40, "cannot be read"),
        (b'<?xml version="1.0"?><svg/>', "no puzzle was found"),
        (b"<opensudoku><name></opensudoku>", "XML is damaged"),
        (b'<opensudoku>\n<game data="1|-|0|"/>\n</opensudoku>', "81 times"),
    ],
    ids=range(11),
)
def test_a_file_without_puzzles(content, cause, tmp_path):
    path = tmp_path / "book"
    path.write_bytes(content)
    (error,) = read_input(str(path))
    assert cause in error.cause
    assert error.source == str(path)


def test_a_folder(tmp_path):
    assert "folder" in records(str(tmp_path))[0].cause


def test_xml_entities_are_not_expanded(tmp_path):
    (tmp_path / "other").write_text(ZEROS)
    for value in (f'"{ZEROS}"', f'SYSTEM "{(tmp_path / "other").as_uri()}"'):
        text = f'<!DOCTYPE opensudoku [<!ENTITY p {value}>]><opensudoku><game data="&p;"/>'
        (error,) = records(text + "</opensudoku>")
        assert "entities are not expanded" in error.cause


@pytest.mark.parametrize(
    ("head", "piece", "times", "goes_on"),
    [
        ("", "1", MAX_LINE + 1, True),
        ("", "1", MAX_DOCUMENT + 1, False),
        ("puzzle,name\n" + STAR + ",a\n", "1", MAX_LINE + 1, True),
        ("", "[", 1_000_000, True),
        ("", "[\n", 1_000_000, False),
        ("[\n", f'"{"a" * 9997}",\n', MAX_DOCUMENT // 10_000 + 1, False),
        ("[\n", " 1,\n", MAX_DOCUMENT_LINES, False),
        ("<opensudoku>", "<a>", 1_000_000, False),
        ('<opensudoku><game data="', "1\n", MAX_LINE, False),
    ],
    ids=range(9),
)
def test_input_past_a_limit_is_refused(head, piece, times, goes_on, tmp_path):
    path = tmp_path / "big"
    path.write_text(f"{head}{piece * times}\n{HARD}")
    found = records(str(path))
    (error,) = [each for each in found if isinstance(each, InputError)]
    assert "limit" in error.cause
    assert outcome(found)[-1] == (HARD if goes_on else error.line)
    assert ("reading stops" in error.cause) != goes_on


def test_one_lost_or_added_cell_is_never_read_as_another_puzzle():
    # In these, every cell is written out, so the count gives the damage away.
    names = ["dots", "zeros", "annotated", "groups of nine", "rows", "boxed"]
    names += ["rows of x", "tight", "bands apart", "solo", "hodoku", "table", "sudokuwiki"]
    for name in names:
        text = FORMS[name]
        for place in (place for place, each in enumerate(text) if each in "123456789"):
            for damaged in (put(text, place, ""), put(text, place, "7" + text[place])):
                found = outcome(records(damaged))
                assert found, damaged
                assert all(each == STAR for each in found if isinstance(each, str)), damaged


PIECES = [*"\n\n\n\t ,;:|.0123456789-+*#\"'[]{}<>&%=/\\xuzIE\0\r\u0668\u00b2\ud800\ufeff"]
PIECES += [STAR, STAR_SOLUTION, "[State]\n", "[PencilMarks]\n", "\nA1<>3 (Given)\n", "\nE00003\n"]


@pytest.mark.parametrize("seed", range(4))
def test_fuzzed_input_gives_only_our_own_errors(seed):
    rng = random.Random(seed)
    texts = [*FORMS.values(), *(text for text, _, _ in DAMAGED.values()), marks(candidates())]
    texts += [
        *TEXTS.values(),
        *(spell(puzzle(size)) for spell in SPELLINGS.values() for size in (4, 12)),
    ]
    texts += [place("diagonal") for place in PLACES.values()]
    kinds = set()
    for _ in range(700):
        text = "\n".join(rng.choices(texts, k=rng.choice([1, 1, 2, 3])))
        for _ in range(rng.choice([1, 2, 4, 12])):
            start = rng.randrange(len(text) + 1)
            end = start + rng.choice([0, 1, 1, 2, 10, 80])
            text = text[:start] + rng.choice([*PIECES, "", text[start:end] * 2]) + text[end:]
        found = records(text + "\n", rng.choice([None, None, None, "code", "csv", "json"]))
        assert found, text
        for each in found:
            kinds.add(type(each).__name__)
            str(each).encode()
    assert kinds == {"Position", "InputError"}


HEADS = ["1", "", "[", "Rules: ", f"{STAR} ", f"puzzle,a\n{STAR},a\n"]
RUNS = [
    *" \t.01,;|-*#\"'[]{}<>(/\\=&+:ax",
    "1 ",
    "1,",
    "a ",
    "a,",
    "A1",
    "A1,",
    "<a",
    "/*",
    "123 ",
    "x ",
]
RUNS += [
    "1\n",
    "\n",
    "[1,\n",
    "{\n",
    "1234\n",
    ",,\n",
    "# 1\n",
    "Rules:\n",
    "<td>1</td>\n",
    "1 2 3\n",
]


@pytest.mark.parametrize("run", RUNS)
def test_the_time_for_each_byte_is_bounded(run):
    """Processor time against that of a short text, where a quadratic reader is twentyfold."""

    def cost(head, count):
        text = head + run * count + "x\n"
        start = time.process_time()
        assert records(text)
        return (time.process_time() - start) / count

    count = 40 if "\n" in run else 800 // len(run)
    for head in ("1", random.Random(run).choice(HEADS)):
        cost(head, count)  # It loads the readers.
        assert cost(head, 20 * count) < 6 * cost(head, count) + 0.02 / count, head


LEAVES = st.sampled_from([None, True, 0, 5, -1, 1.5, "", "A2=6", "A1<>3", "\ud800", STAR, SUKAKU])
KEYS = st.sampled_from(
    ["puzzle", "grid", "solution", "name", "entries", "erased", "candidates", "a"]
)
VALUES = st.recursive(
    LEAVES | st.sampled_from([lists(), lists(STAR_SOLUTION), rows(), list(ZEROS)]),
    lambda inner: st.lists(inner, max_size=10) | st.dictionaries(KEYS, inner),
    max_leaves=15,
)


@settings(max_examples=400)
@given(VALUES)
def test_any_json_value_gives_records_or_our_own_errors(value):
    found = records(json.dumps(value) + "\n")
    assert found
    try:
        position = as_position(value)
    except InputError:
        return
    assert position in found
