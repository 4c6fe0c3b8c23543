"""Printing: plain on a pipe, wrapped and coloured on a terminal."""

import errno
import os
import re
import shutil
import sys
import textwrap

import typer

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_COLOURED_WORD = re.compile(r"(?:\x1b\[[0-9;]*m)+(\w+)\x1b\[0m")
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
    # Escape codes take no room, so a coloured word is wrapped as so many NULs.
    words = (found[0] for found in _COLOURED_WORD.finditer(text))
    wrapped = textwrap.fill(
        _COLOURED_WORD.sub(lambda found: "\0" * len(found[1]), text),
        max(20, min(width() - 1, _WIDEST_PROSE)),
        subsequent_indent=indent and indent + "  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return re.sub("\0+", lambda _: next(words), wrapped)


def say(text: str) -> None:
    """Print a result."""
    typer.echo(text)


def tell(text: str) -> None:
    """Print a line that is no result: a warning, an error or a summary."""
    typer.echo(as_text(text), err=True)


def is_closed_pipe(error: BaseException | None) -> bool:
    """Windows reports a write to a pipe that nobody reads as an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def discard_output() -> None:
    """Keep Python's last flush of standard output from failing again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
