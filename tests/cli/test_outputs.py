"""Where results go, and what is never lost on the way."""

import subprocess
import sys
from pathlib import Path

import pytest

import sudoku_cp
from tests.samples import GLOBE, ROOT, STAR

PROGRAM = [sys.executable, "-m", "sudoku_cp"]


@pytest.mark.parametrize("command", [["convert"], ["explain", "-"], ["render", "--to", "svg"]])
def test_a_file_on_standard_input_is_not_replaced(tmp_path, command):
    book = tmp_path / "book.txt"
    book.write_text(f"Star {STAR}\n")
    with book.open() as stdin:
        words = [*PROGRAM, *command, "-o", book, "--force"]
        run = subprocess.run(words, stdin=stdin, capture_output=True, text=True, cwd=ROOT)
    assert (run.returncode, book.read_text()) == (2, f"Star {STAR}\n")
    assert "is an input" in run.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_errors_alone_replace_nothing(cli, flags):
    Path("out").write_text("earlier")
    assert cli("convert", "typo.txt", "-o", "out", "--force", *flags).exit_code == 2
    assert Path("out").read_text() == "earlier"


def test_a_replaced_file_keeps_its_permissions(cli):
    Path("out").touch(0o600)
    before = Path("out").stat().st_mode
    cli("convert", STAR, "-o", "out", "--force")
    assert (Path("out").read_text(), Path("out").stat().st_mode) == (f"{STAR}\n", before)


@pytest.mark.parametrize("command", ["convert", "explain", "export", "render", "batch"])
def test_a_dash_is_standard_output(cli, command):
    assert cli(command, STAR, "-o", "-").stdout == cli(command, STAR).stdout != ""
    assert not Path("-").exists()


def test_a_closed_pipe_keeps_the_verdict_so_far(tmp_path):
    book = tmp_path / "book.txt"
    book.write_text("\n".join([GLOBE, *[STAR] * 5000]))
    with subprocess.Popen(
        [*PROGRAM, "check", book], stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_a_limit_may_be_any_whole_number(cli):
    (row,) = cli("repair", GLOBE, "--limit", 10**20, "--json").rows
    assert row["repairs"][0]["add"] == ["I8=3"]
    for analysis in (sudoku_cp.count, sudoku_cp.solve, sudoku_cp.repair, sudoku_cp.check_many):
        with pytest.raises(sudoku_cp.UsageError, match="whole number"):
            analysis([GLOBE], limit=2.5)
