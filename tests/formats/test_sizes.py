"""Sizes from 4 to 16, and the rules that go with a puzzle, in every form."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

import sudoku_cp
from sudoku_cp import InputError, Position
from sudoku_cp.formats import as_position, read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.formats.registry import WRITERS, one_line
from sudoku_cp.geometry.cells import SYMBOLS, values_of
from sudoku_cp.geometry.shape import usual_blocks
from sudoku_cp.model.fields import ruleset_from
from tests.formats.pastes import outcome, records
from tests.samples import HARD, ROOT, SEVENTEEN, STAR, disguise, reference

SIZES = [4, 6, 8, 9, 10, 12, 14, 15, 16]
REGIONS = {
    4: "1112132233243444",
    5: "1112211322433324435544555",
    9: "111122333112222333111222333444555666444555666444555666777888999777888999777888999",
}


def puzzle(size, blocks=None, share=0.45, seed=0, constraints=()):
    """A shifted pattern with some of its digits, and the pattern as its key."""
    height, width = blocks or usual_blocks(size) or (1, size)
    rng = random.Random(seed)
    symbols = rng.sample(SYMBOLS[:size], size)
    key = "".join(
        symbols[(row % height * width + row // height + column) % size]
        for row in range(size)
        for column in range(size)
    )
    kept = rng.sample(range(size * size), round(share * size * size))
    givens = "".join(symbol if cell in kept else "." for cell, symbol in enumerate(key))
    fields = {"size": size, "constraints": list(constraints)}
    ruleset = ruleset_from(fields | ({"blocks": "{}x{}".format(*blocks)} if blocks else {}))
    return Position(givens, ruleset=ruleset, answer_key=key)


def numbers(position, grid=None):
    values = list(values_of(grid or position.givens))
    return [values[start : start + position.size] for start in range(0, len(values), position.size)]


def table(position, spell, between):
    return "\n".join(between.join(map(spell, row)) for row in numbers(position))


def boxed(position, spell, bar=" | "):
    height, width = position.shape.blocks
    lines = []
    for number, row in enumerate(numbers(position)):
        blocks = (row[start : start + width] for start in range(0, position.size, width))
        lines += ["+" + "-" * 20] * (number % height == 0)
        lines.append(f"| {bar.join(' '.join(map(spell, block)) for block in blocks)} |")
    return "\n".join(lines)


def symbol(digit):
    return f".{SYMBOLS}"[digit]


SPELLINGS = {
    "line": lambda p: p.givens,
    "zeros": lambda p: p.givens.replace(".", "0"),
    "lower case": lambda p: f"No. 3: {p.givens.lower()} 2.5",
    "line with key": lambda p: f"{p.givens},{p.answer_key}",
    "rows": lambda p: table(p, symbol, ""),
    "rows of zeros": lambda p: "Monday\n" + table(p, symbol, "").replace(".", "0"),
    "rows and key": lambda p: "\n".join(
        map("\n".join, map(p.shape.rows_of, [p.givens, p.answer_key]))
    ),
    "slashes": lambda p: "/".join(p.shape.rows_of(p.givens)),
    "numbers": lambda p: table(p, "{:2}".format, " "),
    "numbers and dots": lambda p: table(p, lambda digit: str(digit or "."), " "),
    "flat numbers": lambda p: " ".join(map(str, values_of(p.givens))),
    "sheet": lambda p: table(p, lambda digit: str(digit or ""), ","),
    "boxed": lambda p: boxed(p, symbol),
    "boxed spaces": lambda p: boxed(p, lambda digit: symbol(digit).replace(".", " ")),
    "boxed numbers": lambda p: boxed(p, lambda digit: f"{digit or '.':>2}"),
    "json": lambda p: json.dumps({"grid": numbers(p), "solution": numbers(p, p.answer_key)}),
    "json flat": lambda p: json.dumps(list(values_of(p.givens))),
    "json rows": lambda p: json.dumps({"x": p.shape.rows_of(p.givens)}),
    "json line": lambda p: json.dumps({"a": p.givens, "b": p.answer_key}),
    "python rows": lambda p: "\n".join(map(str, numbers(p))),
    "numpy": lambda p: str(np.array(numbers(p))),
    "source": lambda p: f"solve({numbers(p)}, 1)".replace("], ", "],\n  "),
    "table": lambda p: f"id,puzzle,solution\n1,{p.givens},{p.answer_key}",
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_size_in_every_spelling(name):
    for size in SIZES:
        for seed in range(3):
            position = puzzle(size, seed=seed, share=0.6 if size == 4 else 0.45)
            text = SPELLINGS[name](position)
            assert records(text + "\n") == [position], text
            assert as_position(text).answer_key in (None, position.answer_key)
            if name != "table":
                assert records(f"{text}\n\n{STAR}\n\n{text}") == [
                    position,
                    Position(STAR),
                    position,
                ]


def test_other_symbols_are_kept():
    position = puzzle(16)
    for symbols in ("0123456789ABCDEF", "ABCDEFGHIJKLMNOP"):
        line = position.givens.translate(str.maketrans(SYMBOLS, symbols))
        for text in (line, "\n".join(position.shape.rows_of(line))):
            found = as_position(text)
            assert found == position
            assert (found.symbols, found.warnings) == (symbols, ())


@pytest.mark.parametrize(("size", "blocks"), [(6, (3, 2)), (8, (4, 2)), (12, (4, 3)), (12, (2, 6))])
def test_a_drawing_shows_its_blocks(size, blocks):
    position = puzzle(size, blocks)
    assert as_position(boxed(position, symbol)) == position
    rows = position.shape.rows_of(position.givens)
    bands = ("\n".join(rows[start : start + blocks[0]]) for start in range(0, size, blocks[0]))
    assert as_position("\n\n".join(bands)) == position


def test_blocks_that_clash_one_way_and_not_the_other():
    position = puzzle(6, (3, 2), share=0.8)
    assert "blocks=3x2" in records(json.dumps(numbers(position)))[0].cause
    assert as_position(f"{position.givens} blocks=3x2") == position


def test_a_cut_line_is_never_a_smaller_puzzle():
    assert outcome(records(f"{STAR}\n{puzzle(4, share=0.6).givens}")) == [STAR, 2]
    rng = random.Random(1)
    for grid in (STAR, HARD, SEVENTEEN) * 150:
        line = disguise(grid, rng)
        for cut in (
            line[:16],
            line[:25],
            line[:36],
            line[:49],
            line[:64],
            line[-64:].replace(".", "0"),
        ):
            assert outcome(records(f"{STAR}\n{cut}\n{STAR}")) == [STAR, 2, STAR], cut


@pytest.mark.parametrize("position", [puzzle(4, share=0), puzzle(6, share=0.1), puzzle(7)])
def test_a_size_in_doubt_names_the_flag(position):
    assert f"--size {position.size}" in records(position.givens)[0].cause
    assert list(read_input(position.givens, Reading(size=position.size))) == [position]
    assert as_position(f"{position.givens} {position.size}x{position.size}") == position
    assert as_position({"size": position.size, "puzzle": position.givens}) == position


VARIANTS = [
    *(puzzle(size, share=share) for size in (4, 6, 7) for share in (0, 0.2, 1)),
    *(puzzle(size, share=share) for size in (12, 16) for share in (0.2, 1)),
    puzzle(6, (3, 2), constraints=["anti-king"]),
    puzzle(9, constraints=["diagonal", "windoku", "disjoint-groups", "non-consecutive"]),
    puzzle(9, constraints=[{"kind": "diagonal", "direction": "rising"}]),
    puzzle(9, constraints=[{"kind": "extra-region", "cells": ["A1", "E5"]}]),
    *(
        puzzle(size, constraints=[{"kind": "jigsaw", "regions": regions}, *more])
        for size, regions in REGIONS.items()
        for more in ([], ["diagonal"], ["anti-knight"])
    ),
]


@pytest.mark.parametrize("position", VARIANTS, ids=range(len(VARIANTS)))
def test_a_form_holds_the_rules_or_refuses(position):
    written = {}
    for form in WRITERS.keys() - {"marks", "sukaku", "fpuzzles", "sudokupad", "iss"}:
        try:
            written[form] = sudoku_cp.convert(position, form).text
        except InputError as error:
            assert form == "canonical" or "--to json" in error.cause  # noqa: PT017
    assert [form for form, text in written.items() if as_position(text) != position] == []
    assert {"json", "csv"} <= written.keys()
    assert {"line", "rows", "grid"} <= written.keys() or "extra-region" in position.rules
    assert records(f"{one_line(position)}\n{STAR}") == [position, Position(STAR)]


@pytest.mark.parametrize("form", [None, "csv", "rows", "grid"])
def test_convert_keeps_the_puzzles_of_a_mixed_file_apart(cli, form):
    positions = [each for each in VARIANTS if not form or "extra-region" not in each.rules]
    positions = [each for position in positions for each in (position, Position(STAR))]
    positions = [each for each in positions if "." in each.givens]
    result = cli(
        "convert", *["--to", form] * bool(form), stdin="\n\n".join(map(one_line, positions))
    )
    assert records(result.stdout) == positions


@pytest.mark.parametrize("blank", ".0-*_")
def test_tagged_lines_one_below_the_other(blank):
    for position in VARIANTS:
        line = one_line(position)
        line = line if line[0] == "{" else line.replace(".", blank)
        if blank == "." or position.givens.strip("."):
            for count in (2, 3, position.size):
                assert records(f"{line}\n" * count) == [position] * count, line


@pytest.mark.parametrize("form", ["marks", "sukaku"])
def test_candidates_of_another_size(form):
    position = puzzle(6, share=0.1, constraints=["diagonal"])
    position = replace(position, excluded=1 << position.givens.index("."))
    assert as_position(sudoku_cp.convert(position, form).text) == position


def test_json_version_2_stays_readable():
    text = (ROOT / "tests" / "fixtures" / "position-v2.json").read_text("utf-8")
    position = as_position(text)
    assert (position.size, position.rules) == (4, ("jigsaw", "diagonal", "extra-region"))
    assert (position.entries[1], position.erased, position.name) == ("2", 1 << 2 * 16 + 2, "Small")
    assert sudoku_cp.convert(position, "json").text == text.strip()


def test_a_transcript_keeps_its_rules():
    for position in (puzzle(12, share=0.8), puzzle(6, (3, 2), share=0.7)):
        position = replace(
            position, excluded=position.board & ~position.shape.board_of(position.answer_key)
        )
        text = sudoku_cp.explain(position).transcript
        assert records(f"{text}\n{STAR}\n{text}") == [position, Position(STAR), position]
    text = "# sp-notation: 2\nsize: 4\nrule: anti-king\n0000\n0100\n0000\n0000\n"
    assert as_position(text).rules == ("anti-king",)
    assert "toroidal" in records(text.replace("anti-king", "toroidal"))[0].cause


def test_solo_walls():
    # Across, then down the columns, then the last wall.
    position = as_position("4jxdb:1o,b__b__caa_aaa")
    assert position.ruleset == VARIANTS[-8].ruleset
    assert as_position("2x2m2du:a2n").givens == ".2" + "." * 14
    assert "walls" in records("4j:p,abc")[0].cause


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_killer_as_a_solo_id(size):
    position = puzzle(size, share=0)
    rows, names = numbers(position, position.answer_key), position.shape.cell_names
    cages = [
        {"kind": "killer", "cells": names[size * row :][part], "sum": sum(rows[row][part])}
        for part in (slice(0, 2), slice(2, size))
        for row in range(size)
    ]
    killer = puzzle(size, share=0, constraints=cages)
    back = as_position(sudoku_cp.convert(killer, "solo").text)
    assert set(back.ruleset.constraints) == set(killer.ruleset.constraints)
    with pytest.raises(InputError, match="cannot hold"):
        sudoku_cp.convert(puzzle(size, constraints=cages[1:]), "solo")


def test_reference_variants():
    for line in reference("variants/corpus.jsonl").read_text().splitlines():
        row = json.loads(line)
        if row["format"] in ("solo", "line"):
            rules = tuple((row.get("rules") or "").replace(",", " ").split())
            position = as_position(
                row["input"], Reading(rules=rules, size=4 if len(row["input"]) == 16 else None)
            )
            solution = "".join(map(symbol, row["solution"]))
            assert position.ruleset.allows(solution), row["id"]
            assert all(a in (".", b) for a, b in zip(position.givens, solution, strict=True))
            assert as_position(one_line(position)) == position


@pytest.mark.parametrize("size", [4, 6, 8, 12])
@pytest.mark.parametrize("form", ["line", "rows", "grid"])
def test_many_puzzles_with_no_break_between(size, form):
    positions = [puzzle(size, seed=seed) for seed in range(7)]
    text = "\n".join(sudoku_cp.convert(each, form).text for each in positions)
    assert records(text) == positions
