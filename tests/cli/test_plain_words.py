"""The quick reading of a command line gives what Typer gives, or leaves the line to Typer."""

import functools
import inspect
import random
from pathlib import Path
from typing import get_args

import pytest
import typer
from typer.testing import CliRunner

from sudoku_cp.cli import app
from sudoku_cp.cli.plain_words import plain_arguments

VALUES = ["a.txt", "b c", "0", "1", "4", "17", "2.5", "007", "inf", "-1", "-", "", "x,y", "٣"]


def by_typer(command, words):
    passed = {}
    parser = typer.Typer(add_completion=False)
    parser.command()(functools.wraps(command)(lambda **given: passed.update(given)))
    return passed if CliRunner().invoke(parser, words).exit_code == 0 else None


@pytest.mark.parametrize("name", app._QUICK)
def test_it_agrees_with_typer(name):
    command, rng, read = app._command(name), random.Random(name), 0
    flags = [
        flag
        for parameter in inspect.signature(command).parameters.values()
        for declared in get_args(parameter.annotation)[1:]
        for flag in (declared.default, *(declared.param_decls or ()))
        if isinstance(flag, str)
    ]
    for _ in range(80):
        pairs = [[rng.choice(flags), rng.choice(VALUES)] for _ in range(rng.randint(0, 3))]
        words = ["in.txt", *(word for pair in pairs for word in pair[: rng.choice([1, 2, 2, 2])])]
        if quick := plain_arguments(command, words):
            assert repr(sorted(quick.items())) == repr(sorted(by_typer(command, words).items()))
            read += len(words) > 1
    assert read > 10


def test_the_usual_run_of_batch_needs_no_parser():
    words = ["in.txt", "-o", "out.csv", "--jobs", "1", "--force", "--columns", "verdict"]
    arguments = plain_arguments(app._command("batch"), words)
    assert (arguments["path"], arguments["jobs"]) == (Path("out.csv"), 1)


@pytest.mark.parametrize("words", [[], ["a", "--help"], ["a", "--jobs", "0"], ["a", "-o"], ["*"]])
def test_help_and_errors_are_left_to_typer(words):
    assert plain_arguments(app._command("batch"), words) is None
