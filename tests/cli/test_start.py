"""How the command starts and ends, on any platform. Windows is simulated."""

import errno
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer.core

from sudoku_cp.cli import app, progress, runner, terminal
from tests.samples import GLOBE, ROOT, STAR, STAR_SOLUTION


@pytest.mark.parametrize("words", [[], ["--timeout", "9"]])
def test_a_puzzle_may_start_with_a_dash(cli, words):
    (row,) = cli("check", *words, STAR.replace(".", "-"), "--json").rows
    assert (row["puzzle"], row["verdict"]) == (STAR, "unique")
    assert cli("check", "--no-such-option-here", STAR).exit_code == 2


def test_help_groups_the_commands_by_who_needs_them(cli):
    sections = re.findall(r"(?m)^For a (.*):\n((?:  .*\n)+)", cli("--help").stdout)
    listed = {who: re.findall(r"(?m)^  (\w+)", rows) for who, rows in sections}
    assert "diagnose" in listed["player"]
    assert sorted(name for names in listed.values() for name in names) == sorted(app.COMMANDS)


def test_wildcards_are_expanded_on_windows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a.txt", "b.txt"):
        Path(name).write_text(STAR)
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["sudoku-cp", "count", "*.txt"])
    with pytest.raises(SystemExit, match="0"):
        app.main()
    assert sorted(capsys.readouterr().out.splitlines()) == ["a.txt:1: 1", "b.txt:1: 1"]


@pytest.mark.parametrize(("platform", "status"), [("win32", 1), ("linux", 2)])
def test_a_closed_pipe_on_windows_keeps_the_verdict(cli, monkeypatch, platform, status):
    def closed(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(progress, "say", closed)
    pretended = SimpleNamespace(platform=platform, stdout=sys.stdout)
    monkeypatch.setattr(terminal, "sys", pretended)
    for module in (app, runner):
        monkeypatch.setattr(module, "discard_output", lambda: None)
    result = cli("check", GLOBE)
    assert (result.exit_code, "Invalid argument" in result.stderr) == (status, status == 2)


def test_ctrl_c_during_start_up_prints_no_traceback():
    code = """
import runpy, sys
class Interrupting:
    def find_spec(name, *_):
        if name == "typer":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting)
runpy.run_module("sudoku_cp", run_name="__main__")
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)
    assert (run.returncode, run.stderr) == (130, "interrupted\n")


def test_colour_takes_no_room_in_a_line(cli, monkeypatch):
    plain = cli("check", STAR).stdout
    monkeypatch.setenv("COLUMNS", str(len(plain)))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    on_a_terminal = SimpleNamespace(stdout=SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr(terminal, "sys", on_a_terminal)
    assert "\x1b[" in terminal.prose(terminal.coloured("unique", "green"))
    assert cli("check", STAR).stdout == plain


def test_a_full_grid_is_reported_as_full(cli):
    assert "already full" in cli("check", STAR_SOLUTION).stdout
    assert "already full" not in cli("check", STAR).stdout
