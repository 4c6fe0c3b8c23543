"""Grids are found in code, in markup and deep in records, and are told apart there."""

import json
import textwrap

import pytest

from sudoku_cp import InputError, Position, check, convert
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.options import Reading
from tests.formats.pastes import ZEROS, drawn, lists, nine, outcome, records, rows, sheet
from tests.formats.test_games import PLAYED, STATE
from tests.samples import HARD, STAR, STAR_SOLUTION, put, reference

CLUES = [(cell // 9, cell % 9, int(digit)) for cell, digit in enumerate(STAR) if digit != "."]
FROM_ONE = [(row + 1, column + 1, digit) for row, column, digit in CLUES]
WORKED = Position(STAR, PLAYED.entries)


def code(head, row, tail, between=", ", blank="0", cell="{}", end=",\n    "):
    cells = ([blank if each == "." else cell.format(each) for each in line] for line in rows())
    return head + end.join(row.replace("@", between.join(each)) for each in cells) + tail


def prefixed(prefix, text):
    return textwrap.indent(text, prefix)


TEXTS = {
    "prolog": code("problem(1, [", "[@]", "]).", ",", "_"),
    "c flat": code("int grid[81] = {", "@", "}; /* 27 */ run(grid, 9);"),
    "c nested": code("static int g[9][9] = {", "{@}", "};"),
    "c braces": code("{\n  ", "{@}", "\n};"),
    "c ragged": "int g[] = {\n" + textwrap.fill(", ".join(ZEROS), 50) + "\n};",
    "c chars": code("char b[9][9] = {", "{@}", "};", ",", "'.'", "'{}'"),
    "c with remarks": code("int g[9][9] = {", "{@}", "};", end=", // 1 row\n"),
    "java": code("solve(new int[][] {", "new int[] {@}", "});"),
    "kotlin": code("val g = listOf(", "listOf(@)", ")", blank="null"),
    "rust": code("let g = vec![", "vec![@]", "];", blank="None", cell="Some({})"),
    "lisp": code("(define g '(", "(@)", "))", " ", end="\n "),
    "matlab": code("A = [", "@", "];", " ", end=";\n"),
    "r": code("m <- matrix(c(", "@", "), 9, byrow = TRUE)", blank="NA"),
    "minizinc": code("start = [| ", "@", " |];", blank="_", end=" |\n"),
    "python call": f"print(solve({lists()}, 9))",
    "python wrapped": textwrap.fill(f"board = {lists()}", 70),
    "python strings": code("grid = (", '"@"', ")", "", end="\n        "),
    "python list of strings": code("run([", "'@'", "])", "", "."),
    "python long string": code('g = """', "@", '"""', "", end="\n"),
    "python escapes": code('g = "', "@", '"', "", end="\\n"),
    "python empty strings": code("b = [", "[@]", "]", blank='""', cell='"{}"'),
    "underscores in brackets": code("[", "[@]", "]", blank="_"),
    "rows in brackets": f"[\n{nine(ZEROS)}\n]",
    "numbered in brackets": f"[1, easy] {STAR}",
    **{
        f"wrapped at {n}": "\n".join(textwrap.wrap(STAR, n)) for n in (1, 7, 16, 27, 36, 64, 72, 80)
    },
    "spaced and wrapped": textwrap.fill(" ".join(ZEROS), 60),
    **{f"line of {mark!r}": STAR.replace(".", mark) for mark in "#Oo+@~^= "},
    **{f"rows of {mark}": nine(STAR.replace(".", mark)) for mark in "#o+@e"},
    "boxed with a letter": drawn(blank="o"),
    "latex sudoku": code("\\begin{sudoku}\n", "|@|.", "\n\\end{sudoku}", "|", " ", end="\n"),
    "latex tabular": code(
        "\\begin{tabular}{|c|c|c|}\n\\hline\n",
        r"@ \\ \hline",
        "\n\\end{tabular}",
        " & ",
        "",
        end="\n",
    ),
    "latex tikz": code("", r"\setrow @", "", "", "{ }", "{{{}}}", end="\n"),
    "xml rows": code(
        '<?xml version="1.0"?>\n<sudoku>\n', "<row>@</row>", "\n</sudoku>", "", end="\n"
    ),
    "xml on a line": code("<sudoku>", "<r>@</r>", "</sudoku>", " ", end=""),
    "xml text": f"<puzzle id='1'>{STAR}</puzzle>",
    "xml attribute": f'<?xml version="1.0"?>\n<a><b cells="{ZEROS}"/></a>',
    "html": code("<table>\n", "<tr>@</tr>", "</table>", "", "<td></td>", "<td>{}</td>", end="\n"),
    "html a cell a line": code(
        "<table>\n",
        "<tr>\n@\n</tr>",
        "</table>",
        "\n",
        "<td>&nbsp;</td>",
        '<td class="g">{}</td>',
        "\n",
    ),
    **{f"comments with {each}": prefixed(f"{each} ", drawn()) for each in ("#", "//")},
    "line in a comment": f"# {STAR}",
    "a whole program": f"#define N 9\nint digits[] = {{1,2,3,4,5,6,7,8,9}};\n\nrun({lists()});",
    "yaml": code("", "- [@]", "", end="\n"),
    "two dashes a blank": sheet(delimiter=" ", blank="--"),
    "xml cells": "\n".join('<cell row="{}" col="{}">{}</cell>'.format(*clue) for clue in CLUES),
    "triples": " ".join("{}{}{}".format(*clue) for clue in FROM_ONE),
    "triples from 0": "./solve " + " ".join("{}{}{}".format(*clue) for clue in CLUES),
    "triples on lines": "27\n" + "\n".join("{} {} {}".format(*clue) for clue in FROM_ONE),
    "triples in a table": "row,col,value\n" + "\n".join("{},{},{}".format(*each) for each in CLUES),
    "tuples": textwrap.fill(f"clues = {CLUES}".replace(", ", ",").replace("),", "), "), 60),
    "angles": "Clues = {" + ", ".join("<{},{},{}>".format(*clue) for clue in FROM_ONE) + "};",
    "facts": "\n".join("given({},{},{}).".format(*clue) for clue in FROM_ONE),
    "rc": ", ".join("r{}c{}={}".format(*clue) for clue in FROM_ONE),
    "dictionary": str({clue[:2]: clue[2] for clue in CLUES}),
    "json triples": json.dumps({"clues": FROM_ONE}),
    "json cells": json.dumps([{"row": r, "col": c, "value": d} for r, c, d in CLUES]),
    "json digits from 0": json.dumps([None if each == "." else int(each) - 1 for each in STAR]),
    "line with digits from 0": STAR.translate(str.maketrans("123456789", "012345678")),
    "grid in threes": " ".join(textwrap.wrap(ZEROS, 3)),
}


@pytest.mark.parametrize("name", TEXTS)
def test_the_grid_is_found_and_code_is_no_name(name):
    found = records(TEXTS[name] + "\n")
    assert outcome(found) == [STAR], [str(each) for each in found]
    assert found[0].name in (None, "[1, easy]")
    if "comment" not in name:
        assert outcome(records(f"{HARD}\n\n{TEXTS[name]}\n\n{nine(HARD)}")) == [HARD, STAR, HARD]


@pytest.mark.parametrize("name", ["prolog", "c flat", "lisp", "xml rows", "html", "wrapped at 36"])
def test_a_lost_cell_in_code_is_not_made_up_for(name):
    text = TEXTS[name]
    for place in (place for place, each in enumerate(text) if each in "2345678"):
        damaged = put(text, place, "7" + text[place])
        assert all(
            each == STAR or isinstance(each, int | None) for each in outcome(records(damaged))
        )


def test_counts_are_no_names():
    assert [each.name for each in records(f"2\n{nine()}\n\n{nine(HARD)}")] == [None, None]
    assert [each.name for each in records(f"1\n{nine()}\n2\n{nine(HARD)}")] == ["1", "2"]
    assert as_position(f"{STAR} 27 clues").name is None


def test_lists_that_are_blocks_are_not_taken_for_rows():
    bands = (rows(STAR_SOLUTION)[top : top + 3] for top in (0, 3, 6))
    by_block = "".join(row[at : at + 3] for band in bands for at in (0, 3, 6) for row in band)
    assert records(json.dumps(lists(by_block)))[0].cause.endswith(STAR_SOLUTION)


@pytest.mark.parametrize("name", ["triples", "rc", "c flat", "wrapped at 36", "html", "xml rows"])
def test_one_right_after_another(name):
    assert outcome(records(f"{TEXTS[name]}\n" * 3)) == [STAR] * 3


def test_puzzles_side_by_side():
    lines = zip(drawn().split("\n"), drawn(HARD).split("\n"), strict=True)
    found = records("Easy      Hard\n" + "\n".join(map("   ".join, lines)))
    assert [(each.name, each.givens) for each in found] == [("Easy", STAR), ("Hard", HARD)]


WRONG = put(STAR_SOLUTION, 0, "9")
PROMPT = f"Solve this one. Use 1 to 9.\n\n{drawn()}\n\nReply with the grid."


@pytest.mark.parametrize(
    "record",
    [
        {"grid": WRONG, "masked": STAR},
        {"puzzle": WRONG, "solution": STAR},
        {"board": lists(WRONG), "a": {"b": [{"c": lists()}]}},
        {"prompt": PROMPT, "completion": f"Here it is:\n{nine(WRONG)}"},
        {"question": PROMPT, "answer": nine(WRONG), "metadata": {"puzzle": lists(), "size": 9}},
        {"messages": [{"role": "user", "content": PROMPT}, {"role": "bot", "content": WRONG}]},
        [{"from": "human", "value": PROMPT}, {"from": "gpt", "value": nine(WRONG)}],
        {"data": {"start": {"rows": rows()}, "end": {"rows": rows(WRONG)}}},
        {"pair": [STAR, WRONG]},
        {"puzzle": STAR, "solved": False, "target": WRONG},
    ],
    ids=range(10),
)
def test_the_full_grid_of_a_record_is_its_key(record):
    position = as_position(json.dumps(record))
    assert (position, position.answer_key, position.warnings) == (Position(STAR), WRONG, ())


@pytest.mark.parametrize(
    "text",
    [
        f"const a = '{STAR}';\nconst solution = '{WRONG}';",
        f"<puzzle>{ZEROS}</puzzle>\n<answer>{WRONG}</answer>",
        f"{STAR}\n\n{drawn(WRONG)}",
        f"{nine()}\n{WRONG}",
        "\n".join(
            map("   ".join, zip(*(drawn(g, " ").split("\n") for g in (STAR, WRONG)), strict=True))
        ),
    ],
    ids=range(5),
)
def test_a_key_below_or_beside_its_puzzle(text):
    assert [(each.givens, each.answer_key) for each in records(text)] == [(STAR, WRONG)]


def test_a_mask_is_no_puzzle():
    mask = [[int(each != ".") for each in row] for row in rows()]
    assert outcome(records(json.dumps({"solution": STAR_SOLUTION, "mask": mask}))) == [1]
    assert as_position({"board": STATE, "fixed": mask}) == WORKED


def test_a_key_is_not_judged_in_place_of_a_damaged_puzzle():
    text = json.dumps({"input": [{"content": nine(ZEROS)[1:]}], "ideal": STAR_SOLUTION})
    assert outcome(records(text)) == [1]


def test_a_grid_that_is_passed_over_is_warned_of():
    found = records("puzzle,target\n" + f"{STAR},\n" * 60 + f"{STAR},{WRONG}\n{STAR},{WRONG[1:]}")
    assert found[60].answer_key == WRONG
    assert "'target' was passed over" in found[61].warnings[0]
    assert "'next'" in as_position({"puzzle": STAR, "next": HARD}).warnings[0]


def test_saves_of_apps():
    cells = [
        {"position": divmod(cell, 9), "value": int(digit), "fixed": given != ".", "earmarks": []}
        for cell, (given, digit) in enumerate(zip(STAR, STATE.replace(".", "0"), strict=True))
        if digit != "0" or cell < 2
    ]
    assert as_position(json.dumps({"cells": cells}, indent=1)) == WORKED
    boards = [
        {"uid": 1, "initialBoard": HARD},
        {"uid": 2, "initialBoard": ZEROS, "solvedBoard": WRONG},
    ]
    backup = {"savedGames": [{"uid": 2, "currentBoard": STATE}], "boards": boards}
    assert records(json.dumps(backup)) == [Position(HARD), WORKED]
    boards[0]["type"] = "Killer9x9"
    assert "'killer'" in records(json.dumps(backup))[0].cause
    for notes in ("0|4", "5|"):
        data = "".join(f"{d}|{notes}|{int(g == '.')}|" for g, d in zip(STAR, STATE, strict=True))
        game = f'<game cells_data="version: 4&#10;{data.replace(".", "0")}"/>'
        assert as_position(f'<opensudoku2 version="3">{game}</opensudoku2>') == WORKED


def test_a_link_with_two_characters_a_cell():
    masks = [
        1022 if d == "." else 1 << int(d) | (g != ".") for g, d in zip(STAR, STATE, strict=True)
    ]
    masks[0] ^= 1 << 3
    pairs = ("0123456789abcdefghijklmnopqrstuv"[n] for mask in masks for n in divmod(mask, 32))
    assert as_position("https://www.sudokuwiki.org/sudoku.htm?bd=" + "".join(pairs)) == PLAYED


def test_a_record_keeps_its_name_and_fields_though_it_is_unreadable():
    fields = {"id": "007", "puzzle": STAR[1:], "score": "1.50"}
    table = ",".join(fields) + "\n" + ",".join(fields.values())
    for text in (table, json.dumps(fields).replace('"1.50"', "1.50")):
        (error,) = read_input(text, Reading(keep_fields=True))
        assert (error.name, dict(error.fields)) == ("007", fields)
    for text in (f"Monday: {STAR[1:]}", f"Monday\n{nine()[1:]}"):
        assert records(text)[0].name == "Monday"


def test_reference_inputs():
    for line in reference("inputs/expected.jsonl").read_text().splitlines():
        expected = json.loads(line)
        found = records(str(reference("inputs") / expected["file"]))
        if "error" in expected:
            assert isinstance(found[0], InputError)
            assert expected["error"] in found[0].cause
            continue
        assert outcome(found) == expected["puzzles"], line
        assert list(convert(found[0]).entries) == expected.get("entries", []), line
        assert bool(found[0].answer_key) == expected.get("answer_key", False), line


@pytest.mark.parametrize(("head", "mark", "foot"), [("/*", " *", " */"), ("", "%", "")])
def test_a_grid_in_a_comment_of_source_code(head, mark, foot):
    rows = [f"{mark} {' '.join(STAR[start : start + 9])}" for start in range(0, 81, 9)]
    assert check("\n".join([head, *rows, foot])).puzzle == STAR
