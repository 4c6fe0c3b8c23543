"""Where puzzles come from: arguments, files and Python values."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from sudoku_cp.board.position import Position
from sudoku_cp.errors import InputError

PuzzleLike: TypeAlias = Position | str | os.PathLike[str] | Iterable[Any]


def as_position(puzzle: PuzzleLike) -> Position:
    if isinstance(puzzle, Position):
        return puzzle
    if isinstance(puzzle, os.PathLike):
        records = list(read_input(os.fspath(puzzle)))
    elif isinstance(puzzle, str):
        records = list(_read_lines(puzzle.splitlines(), None))
    else:
        rows = [row if isinstance(row, Iterable) else [row] for row in puzzle]
        return Position(
            "".join(str(cell or ".") for row in rows for cell in row).replace("-1", ".")
        )
    if len(records) != 1:
        raise InputError(f"expected one puzzle, found {len(records)}")
    if isinstance(records[0], InputError):
        raise records[0]
    return records[0]


def read_text_lines(path: str) -> Iterator[str]:
    try:
        with open(sys.stdin.fileno() if path == "-" else path, encoding="utf-8-sig") as file:
            yield from (line.rstrip("\n") for line in file)
    except OSError as error:
        raise InputError(str(error.strerror), path) from None


def read_input(argument: str, form: str | None = None) -> Iterator[Position | InputError]:
    if argument == "-" or os.path.exists(argument):
        return _read_lines(read_text_lines(argument), argument)
    return _read_lines(argument.splitlines(), "argument")


def _read_lines(lines: Iterable[str], source: str | None) -> Iterator[Position | InputError]:
    rows = ""
    for number, line in enumerate(lines, 1):
        text = line.strip().replace("0", ".")
        if not text or text.startswith("#"):
            continue
        if found := re.search(r"[1-9.]{81}", text):
            yield Position(found[0], source=source, line=number)
        elif re.fullmatch(r"[1-9.]{9}", text):
            rows += text
            if len(rows) == 81:
                yield Position(rows, source=source, line=number - 8)
                rows = ""
        elif re.fullmatch(r"[1-9a-z]+", text) and len(re.findall("[1-9]", text)) > 7:
            grid = re.sub("[a-z]", lambda gap: "." * (ord(gap[0]) - 96), text)
            yield Position(grid.ljust(81, "."), source=source, line=number)
        else:
            yield InputError("not a puzzle", source, number)
