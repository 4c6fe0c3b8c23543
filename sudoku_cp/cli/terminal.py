"""Printing: plain on a pipe, wrapped and coloured on a terminal."""

import os
import re
import shutil
import sys
import textwrap

import typer

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_WIDEST_PROSE = 100


def as_text(text: str) -> str:
    """Users' text on one line, with nothing left in it that a terminal would obey."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def width() -> int:
    return shutil.get_terminal_size().columns


def coloured(text: str, colour: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return typer.style(text, fg=colour, bold=True)


def prose(text: str) -> str:
    """A paragraph. Only a terminal gets line breaks, so that scripts can search for a phrase."""
    if not sys.stdout.isatty():
        return text
    indent = text[: len(text) - len(text.lstrip())]
    return textwrap.fill(
        text,
        max(20, min(width() - 1, _WIDEST_PROSE)),
        subsequent_indent=indent and indent + "  ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def say(text: str) -> None:
    """Print a result."""
    typer.echo(text)


def tell(text: str) -> None:
    """Print a line that is no result: a warning, an error or a summary."""
    typer.echo(as_text(text), err=True)


def discard_output() -> None:
    """Keep Python's last flush of standard output from failing again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
