"""Where results go, and what is never lost on the way."""

import subprocess
import sys
from pathlib import Path

import pytest

import sudoku_cp
from sudoku_cp.api.minimize import minimize
from sudoku_cp.files import replacing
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


def test_of_two_runs_with_one_output_the_later_is_refused(cli, tmp_path):
    with replacing(tmp_path / "book.txt", force=False) as first:
        second = cli("generate", "-o", "book.txt", "--force")
        first.write("mine")
    assert (second.exit_code, "another run is writing" in second.stderr) == (2, True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


def test_a_file_that_appears_meanwhile_is_kept_and_so_is_ours(cli, tmp_path, monkeypatch):
    def interloper(*arguments, **options):
        (tmp_path / "out.txt").write_text("theirs")
        return minimize(*arguments, **options)

    monkeypatch.setattr("sudoku_cp.api.minimize.minimize", interloper)
    result = cli("minimize", STAR, "-o", "out.txt")
    (ours,) = tmp_path.glob("out-*.txt")
    assert (result.exit_code, ours.name in result.stderr) == (2, True)
    assert ((tmp_path / "out.txt").read_text(), len(ours.read_text())) == ("theirs", 82)


def test_running_out_of_memory_is_a_limit(cli, monkeypatch):
    def greedy(*_):
        raise MemoryError

    monkeypatch.setattr("sudoku_cp.api.check.attempt_verdict", greedy)
    monkeypatch.setattr("sudoku_cp.api.render.examine", greedy)
    for command in ("check", "render"):
        result = cli(command, STAR)
        assert (result.exit_code, "memory ran out" in result.stderr) == (3, True)
