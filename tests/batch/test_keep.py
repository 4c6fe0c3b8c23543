"""The input's own columns and names come through, as text that stays text."""

import csv
import json
import os
import sys
from pathlib import Path

import pytest

from tests.batch.running import batch, csv_rows, json_rows
from tests.samples import STAR, STAR_SOLUTION

NOTES = ["007", "1.50", "a, b", 'say "hi"', "caf\u00e9", "a\\b", "", "two\nlines", "=1+1", "-3"]
NOTES += ["\u202eright to left", "a\u2028b"]


def write_table(size=12):
    with open("a.csv", "w", newline="", encoding="utf-8") as file:
        rows = [[row, STAR, STAR_SOLUTION, NOTES[row * len(NOTES) // size]] for row in range(size)]
        csv.writer(file).writerows([["id", "puzzle", "solution", "my note"], *rows])
    return [row[3] for row in rows]


@pytest.mark.parametrize("size", [len(NOTES), 600], ids=["short", "long"])
def test_kept_text_stays_text(size):
    notes = write_table(size)
    rows = json_rows("a.csv", "--keep", "my note,id")
    assert [(row["my note"] or "", row["id"]) for row in rows] == list(
        zip(notes, map(str, range(size)), strict=True)
    )
    safe = {"=1+1": "'=1+1", "-3": "'-3", NOTES[-2]: "\\u202eright to left", NOTES[-1]: "a\\u2028b"}
    rows = csv_rows(batch("a.csv", "--keep", "my note").stdout)
    assert [row["my note"] for row in rows] == [safe.get(note, note) for note in notes]


def test_a_name_that_we_use_too_gets_a_prefix():
    write_table()
    header = batch("a.csv", "--keep", "all").stdout.splitlines()[0]
    assert header.endswith(",verdict,solution,id,input_puzzle,input_solution,my note,error")


def test_standard_input_and_parquet():
    parquet = pytest.importorskip("pyarrow.parquet")
    notes = write_table(600)
    batch("-", "--keep", "all", "-o", "out.parquet", stdin=Path("a.csv").read_bytes())
    table = parquet.read_table("out.parquet")
    assert table["my note"].to_pylist() == [note or None for note in notes]
    assert table["id"].to_pylist() == list(map(str, range(600)))


def test_a_column_that_is_not_there_is_refused():
    write_table()
    assert "it has id, puzzle, solution, my note" in batch("a.csv", "--keep", "x", status=2).stderr


def test_a_column_that_comes_late_is_not_dropped_unseen():
    records = [{"puzzle": STAR, "tag": "a"}] * 400 + [{"puzzle": STAR, "late": "b"}]
    Path("a.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert "'late'" in json_rows("a.jsonl", "--keep", "all")[-1]["warning"]
    last = json_rows("a.jsonl", "--keep", "all,late")[-1]
    assert (last["tag"], last["late"], "warning" in last) == (None, "b", False)


def test_an_unreadable_row_keeps_its_name_and_columns():
    Path("a.csv").write_text(f"name,puzzle,page\nFine,{STAR},1\nTorn,{STAR[1:]},2\n")
    assert csv_rows(batch("a.csv", status=2).stdout)[1]["name"] == "Torn"
    torn = json_rows("a.csv", "--keep", "page", status=2)[1]
    assert list(torn) == ["source", "line", "name", "page", "error"]
    assert (torn["name"], torn["page"]) == ("Torn", "2")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file name that is not UTF-8")
def test_a_file_name_that_is_not_utf8_reaches_parquet():
    parquet = pytest.importorskip("pyarrow.parquet")
    name = os.fsdecode(b"caf\xe9 \\ud800 \xf0\x9f\x99\x82.txt")
    Path(name).write_text(STAR)
    batch(name, "-o", "out.parquet")
    sources = parquet.read_table("out.parquet")["source"].to_pylist()
    assert sources == ["caf\\udce9 \\ud800 \U0001f642.txt"]
