"""The quick path must read every file exactly as the general reader does."""

import gzip
import json
import random
from pathlib import Path

import pytest

from sudoku_cp.batch import blocks
from sudoku_cp.batch.plain import PlainRows
from sudoku_cp.batch.records import Reader
from sudoku_cp.errors import InputError
from sudoku_cp.formats import read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.solvers import kernel_name
from tests.batch.running import batch, json_rows
from tests.samples import STAR, STAR_SOLUTION, disguise, put, reference

NINE_ROWS = "\n".join(STAR[start : start + 9] for start in range(0, 81, 9))
ODD_LINES = [
    "",
    "  ",
    "# a remark",
    "// another",
    "Chapter two",
    "caf\u00e9 \u2028 \x85",
    STAR[1:],
    STAR + "1",
    STAR + " ",
    f"{STAR} ED=1.5",
    f"No. 7: {STAR}",
    f"{STAR},{STAR_SOLUTION}",
    f"#{STAR[1:]}",
    put(STAR, 40, "/"),
    put(STAR, 40, ":"),
    put(STAR, 40, ","),
    put(STAR, 40, "\r"),
    "1" * 79 + ".0",
    NINE_ROWS,
    NINE_ROWS[:40],
    f"Title\n{NINE_ROWS}\n{STAR_SOLUTION}",
    json.dumps({"puzzle": STAR, "name": "=json"}),
    f"[\n{STAR_SOLUTION}\n{STAR_SOLUTION}\n]",
    f"name,puzzle\nlate,{STAR}",
]
ODD_NAMES = [
    "",
    " a",
    "a ",
    "a b",
    "=1",
    "'=1",
    "-2",
    "a\\b",
    "a,b",
    "\u00e9",
    "#1",
    "/x",
    "n" * 70,
]
ODD_NAMES += ['"a, b"', '"a ""b"""', '"never closed', "a\tb", "//", "\x7f"]
ODD_KEYS = ["", "none", STAR, STAR_SOLUTION[1:], put(STAR_SOLUTION, 3, "0"), f'"{STAR_SOLUTION}"']
HEADERS = [
    ["puzzle", "solution"],
    ["solution", "puzzle"],
    ["id", "puzzle", "solution", "clues"],
    ["puzzle", "name"],
    ["rating", "puzzle"],
]


def described(record):
    if isinstance(record, InputError):
        return record.line, record.cause
    return record.line, record.givens, record.answer_key, record.name


def quickly(path, form=None):
    """The records as `described`, and how many came in runs."""
    records, lifted = [], 0
    for part in Reader(str(path), form):
        if not isinstance(part, PlainRows):
            records.append(described(part))
            continue
        lifted += part.size
        for row in range(part.size):
            grid, key, name = (column[row].tobytes().decode().strip("\0") for column in part[1:])
            records.append((part.first_line + row, grid, key or None, name or None))
    return records, lifted


def generally(path, form=None):
    return list(map(described, read_input(str(path), Reading(form))))


def random_text(rng):
    oddness = rng.choice([0, 0.02, 0.1, 0.4])
    grids = [disguise(STAR, rng).replace(".", rng.choice(".0")) for _ in range(4)]
    header, delimiter = rng.choice([*HEADERS, *[["puzzle"]] * 4]), rng.choice(",,;\t|")

    def field(column, oddness):
        usual, odd = {
            "puzzle": (grids, [*ODD_LINES, f'"{STAR}"', f" {STAR}"]),
            "solution": ([STAR_SOLUTION], ODD_KEYS),
        }.get(column, ([str(rng.randrange(2000))], ODD_NAMES))
        return rng.choice(odd if rng.random() < oddness else usual)

    def row(oddness=0):
        return delimiter.join(field(column, oddness) for column in header)

    def odd_line():
        spanning = delimiter.join(f'"a\n{row()}\n{row()}\nb"' for _ in header)
        return rng.choice([*ODD_LINES, spanning, row() + delimiter, delimiter.join(header)])

    lines = [odd_line() if rng.random() < oddness / 2 else row(oddness) for _ in range(60)]
    top = rng.choice([[], [], ["# A book", ""]]) + [delimiter.join(header)] * (len(header) > 1)
    return "\n".join([*top, row(), *lines]) + rng.choice(["", "\n", "\n\n"])


@pytest.mark.parametrize("seed", range(8))
def test_random_files_read_alike(seed, monkeypatch):
    rng, path, total, lifted = random.Random(seed), Path("book.txt"), 0, 0
    for _ in range(40):
        text = random_text(rng).replace("\n", rng.choice(["\n", "\n", "\r\n", "\r"]))
        encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"])
        data = text.encode(encoding, "replace")
        path.write_bytes(gzip.compress(data) if rng.random() < 0.2 else data)
        monkeypatch.setattr(blocks, "BLOCK_BYTES", rng.choice([700, 1000, 1 << 19]))
        form = rng.choice([None] * 6 + ["line", "csv", "rows"])
        records, in_runs = quickly(path, form)
        assert records == generally(path, form), text
        total, lifted = total + len(records), lifted + in_runs
    assert lifted > total / 3 or not kernel_name()


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", STAR),
        ("\ufeff# A book\r\n", STAR + "\r"),
        ("quizzes,solutions\n", f"{STAR},{STAR_SOLUTION}"),
        ("id;puzzle;solution;clues\n", f"No 12;{STAR};{STAR_SOLUTION};27"),
    ],
)
def test_plain_files_make_one_object_only(header, row):
    Path("book.txt").write_bytes((header + f"{row}\n" * 20_000).encode())
    records, lifted = quickly("book.txt")
    assert (len(records), lifted) == (20_000, 19_999 if kernel_name() else 0)


def test_every_reference_form_reads_alike():
    for path in reference("formats").iterdir():
        assert quickly(path)[0] == generally(path), path.name


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"# only a remark\n",
        b"just words\n",
        b"PK\x03\x04 an archive",
        gzip.compress(b"".join(f"{STAR} {n}\n{STAR}\n".encode() for n in range(300)))[:-300],
    ],
    ids=["empty", "remark", "prose", "zip", "cut gzip"],
)
def test_unreadable_files_read_alike(data):
    Path("book.txt").write_bytes(data)
    assert quickly("book.txt")[0] == generally("book.txt")
    assert "error" in json_rows("book.txt", "--columns", "givens", status=2)[-1]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_standard_input(pack):
    rows = json_rows(stdin=pack(f"{STAR}\n".encode() * 9))
    assert [(row["source"], row["line"]) for row in rows] == [("stdin", n + 1) for n in range(9)]


def test_empty_standard_input():
    assert "no puzzle" in batch("-", stdin="", status=2).stdout
