import gzip
import json
import os
import shutil
from pathlib import Path

import pytest

from sudoku_cp.batch import chunks, resume, run
from sudoku_cp.formats.containers import text
from tests.batch.running import batch, write_book
from tests.samples import ROOT, STAR

FIXTURE = ROOT / "tests/fixtures/resume-v1"
STORED_RUN = ["book.txt", "-o", "out.csv", "--columns", "verdict,solution,givens"]


@pytest.fixture
def interrupt(monkeypatch):
    """Runs batch, with Ctrl-C once the given number of rows is done."""

    def interrupted(rows, *arguments):
        work = run.work

        def work_until(chunk, options):
            if chunk.first_row >= rows:
                raise KeyboardInterrupt
            return work(chunk, options)

        with monkeypatch.context() as patch:
            patch.setattr(run, "work", work_until)
            patch.setattr(chunks, "_MOST_ROWS", 7)
            assert "--resume" in batch(*arguments, "--jobs", 1, status=130).stderr

    return interrupted


@pytest.fixture
def stored_run():
    shutil.copytree(FIXTURE, ".", dirs_exist_ok=True)


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet"])
def test_a_run_broken_many_times_ends_with_the_same_bytes(suffix, interrupt):
    if suffix == "parquet":
        pytest.importorskip("pyarrow")
    write_book(Path("a.txt"), 120)
    Path("b.gz").write_bytes(gzip.compress(Path("a.txt").read_bytes()))
    Path("c.json").write_text(json.dumps([STAR] * 30))
    inputs, out = ["a.txt", STAR, "b.gz", "c.json"], Path(f"out.{suffix}")
    whole = batch(*inputs, "-o", f"whole.{suffix}", status=2)
    for rows in (0, 30, 119, 120, 200, 250):
        interrupt(rows, *inputs, "-o", out, "--resume")
    resumed = batch(*inputs, "-o", out, "--resume", status=2)
    assert out.read_bytes() == Path(f"whole.{suffix}").read_bytes()
    assert "from before" in resumed.stderr
    assert resumed.stderr.splitlines()[1:] == whole.stderr.splitlines()[1:]
    assert list(Path().glob("out*")) == [out]


@pytest.mark.usefixtures("stored_run")
def test_a_stored_version_1_run_resumes():
    """It was killed with half a row in the output, and half a line in the resume file."""
    assert "after 5 from before" in batch(*STORED_RUN, "--resume", status=2).stderr
    batch(*STORED_RUN, "-o", "whole.csv", status=2)
    assert Path("out.csv").read_bytes() == Path("whole.csv").read_bytes()


def edit(name, old, new):
    data = Path(name).read_bytes()
    assert old in data
    Path(name).write_bytes(data.replace(old, new))


@pytest.mark.usefixtures("stored_run")
@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        (lambda: edit("book.txt", b"3\n", b"4\n"), [], "book.txt has changed"),
        (lambda: edit("out.csv", b"unique", b"UNIQUE"), [], "out.csv has changed"),
        (lambda: os.truncate("out.csv", 100), [], "out.csv has changed"),
        (lambda: edit("out.csv.resume", b'"version": 1', b'"version": 4'), [], "version 4"),
        (lambda: edit("out.csv.resume", b'"rows": 5', b'"rows": "5"'), [], "damaged"),
        (lambda: os.truncate("out.csv.resume", 40), [], "damaged"),
        (None, [STAR], "inputs have changed"),
        (None, ["--columns", "count"], "--columns was"),
        (None, ["--engine", "sat"], "--engine was"),
        (None, ["--timeout", "5"], "--timeout was"),
        (None, ["--givens"], "--givens was"),
        (None, ["--rules", "diagonal"], "--rules was"),
        (None, ["-"], "standard input"),
    ],
)
def test_any_change_is_refused(change, options, words):
    if change:
        change()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert words in batch(*STORED_RUN, "--resume", *options, status=2).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_date_speaks_for_the_end_of_a_huge_input(interrupt, monkeypatch):
    monkeypatch.setattr(resume, "_CHECKED_BYTES", 100)
    write_book(Path("a.txt"), 20)
    interrupt(5, "a.txt", "-o", "out.csv")
    os.utime("a.txt", (0, 0))
    assert "a.txt has changed" in batch("a.txt", "-o", "out.csv", "--resume", status=2).stderr


@pytest.mark.usefixtures("stored_run")
def test_an_unfinished_run_is_dropped_only_with_force():
    assert "unfinished" in batch(*STORED_RUN, status=2).stderr
    batch(STAR, "-o", "out.csv", "--force")
    assert len(Path("out.csv").read_text().splitlines()) == 2
    assert not Path("out.csv.resume").exists()


def test_a_stored_version_2_run_resumes():
    shutil.copytree(FIXTURE.with_name("resume-v2"), ".", dirs_exist_ok=True)
    arguments = ["book.csv", "--columns", "verdict,count,rules,rating", "--keep", "page"]
    resumed = batch(*arguments, "-o", "out.csv", "--resume")
    whole = batch(*arguments)
    assert "from before" in resumed.stderr
    assert Path("out.csv").read_bytes() == whole.stdout_bytes
    assert resumed.stderr.splitlines()[1:] == whole.stderr.splitlines()[1:]


def test_damage_far_from_the_end_is_seen(interrupt):
    write_book(Path("a.txt"), 200)
    interrupt(150, "a.txt", "-o", "out.csv")
    edit("out.csv", b"a.txt,2,", b"a.txt,7,")
    assert "out.csv has changed" in batch("a.txt", "-o", "out.csv", "--resume", status=2).stderr


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_an_old_output_stays_whole_until_the_new_one_is(suffix, interrupt):
    if suffix == "parquet":
        pytest.importorskip("pyarrow")
    write_book(Path("a.txt"), 40)
    out = Path(f"out.{suffix}")
    out.write_text("precious")
    interrupt(20, "a.txt", "-o", out, "--force")
    assert out.read_text() == "precious"
    assert "from before" in batch("a.txt", "-o", out, "--resume").stderr
    batch("a.txt", "-o", f"whole.{suffix}")
    assert out.read_bytes() == Path(f"whole.{suffix}").read_bytes()
    assert list(Path().glob("*out*")) == [out]


def test_rows_are_said_to_be_kept_only_if_they_are(interrupt):
    pytest.importorskip("distributed")
    write_book(Path("a.txt"), 40)
    interrupt(20, "a.txt", "-o", "out.csv")
    before = Path("out.csv").read_bytes()
    errors = batch("a.txt", "-o", "out.csv", "--force", "--scheduler", "no://", status=2).stderr
    assert ("kept" in errors, Path("out.csv").read_bytes()) == (False, before)


def test_a_stored_version_3_run_resumes():
    """Its rows are in a draft, beside the old output that they are to replace."""
    shutil.copytree(FIXTURE.with_name("resume-v3"), ".", dirs_exist_ok=True)
    assert "from before" in batch(*STORED_RUN, "--resume", status=2).stderr
    assert Path("out.csv").read_bytes() == batch("book.txt", *STORED_RUN[3:], status=2).stdout_bytes


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda: os.truncate("a.txt", 82 * 100), "a.txt changed during the run"),
        (lambda: Path("a.txt").write_text(f"{STAR}\n" * 600), "a.txt changed during the run"),
        (lambda: os.replace("a.txt.copy", "out.csv"), "changed by something else"),
    ],
)
def test_a_file_that_changes_during_the_run_is_noticed(change, words, monkeypatch):
    write_book(Path("a.txt"), 500)
    shutil.copy("a.txt", "a.txt.copy")
    monkeypatch.setattr(text, "BLOCK_BYTES", 82 * 50)
    work = run.work

    def work_and_change(chunk, options):
        if not chunk.first_row:
            change()
        return work(chunk, options)

    monkeypatch.setattr(run, "work", work_and_change)
    errors = batch("a.txt", "-o", "out.csv", "--jobs", 1, status=2).stderr
    assert (words in errors, "--resume" in errors) == (True, False)
