"""The rows of `dedupe`, for files of any size."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from sudoku_cp.analysis.bulk import is_bare
from sudoku_cp.api.dedupe import Sieve, why_incomparable
from sudoku_cp.arrays import Flags, Piece, Rows, text_of
from sudoku_cp.batch.chunks import Backlog, Chunk, Place
from sudoku_cp.batch.inputs import Input
from sudoku_cp.batch.puzzles import Puzzles
from sudoku_cp.errors import InputError, place
from sudoku_cp.formats.cells.pairs import is_key_title, is_work_title
from sudoku_cp.formats.cursor import tidy
from sudoku_cp.formats.registry import one_line, table_field, writer_named
from sudoku_cp.formats.vocabulary import may_name_rules
from sudoku_cp.model.position import Position

_LONGEST_NAME = 60


class Deduping:
    def __init__(self, as_json: bool, warn: Callable[[str], None]) -> None:
        self.puzzles = self.repeats = self.unreadable = 0
        self._as_json, self._warn = as_json, warn
        self._sieve = Sieve()

    def pieces(self, inputs: Sequence[Input]) -> Iterator[tuple[int, str | InputError]]:
        """Lines to write and errors to report, in order, each with the bytes read by then."""
        backlog = Backlog(inputs, Place(), 0)
        while chunk := backlog.take():
            backlog.settle(chunk, chunk.size, 0)
            yield from ((chunk.bytes_done[1], piece) for piece in self._pieces_of(chunk))

    def _pieces_of(self, chunk: Chunk) -> Iterator[str | InputError]:
        puzzles, sieve = Puzzles(chunk.parts), self._sieve
        errors = dict(puzzles.errors)
        for row in {*puzzles.beyond, *puzzles.warnings}:
            if cause := why_incomparable(position := puzzles.whole(row)):
                cause += "" if self._as_json else ": it is kept all the same"
                errors[row] = InputError(cause, chunk.source, position.line, position.name)
        has_form = np.ones(puzzles.size, bool)
        has_form[list(errors)] = False
        sieve.note(puzzles.givens[has_form], sieve.marks(chunk.source, puzzles.lines[has_form]))
        is_kept = puzzles.is_readable.copy()
        is_kept[has_form] = sieve.is_first
        self.puzzles += int(puzzles.is_readable.sum())
        self.unreadable += len(puzzles.errors)
        self.repeats += int((~sieve.is_first).sum())
        if self._as_json:
            places = iter(range(puzzles.size))
            for row in range(puzzles.size):
                if row in errors:
                    yield errors[row]
                else:
                    position = replace(puzzles.whole(row), source=chunk.source)
                    yield json.dumps(sieve.result(next(places), position).to_dict())
        else:
            yield from (errors[row] for row in sorted(errors))
            if text := "".join(_lines(puzzles, is_kept)):
                yield text.removesuffix("\n")
        for row, warning in puzzles.warnings.items():
            self._warn(f"{place(chunk.source, puzzles.lines.item(row))}: {warning}")


def _lines(puzzles: Puzzles, is_kept: Flags) -> Iterator[str]:
    """Plain rows are written a stretch at a time, and the others one by one."""
    keys, names = puzzles.keys, puzzles.names.plain
    named = np.flatnonzero(puzzles.names.is_plain & is_kept).tolist()
    odd = (row for row in named if _is_odd(text_of(names[row])))
    others = sorted({*puzzles.positions, *puzzles.errors, *odd})
    for before, after in pairwise([-1, *others, puzzles.size]):
        if before in puzzles.errors:
            yield _text_of(puzzles.errors[before])
        elif before >= 0 and is_kept[before]:
            yield _line_of(puzzles.games.get(before) or puzzles.whole(before)) + "\n"
        if len(rows := np.flatnonzero(is_kept[before + 1 : after]) + before + 1):
            pieces: list[Piece] = [puzzles.givens[rows]]
            for mark, texts in ((b",", keys[rows]), (b" # ", names[rows])):
                if texts.size:
                    pieces += [(texts[:, :1] != 0) * np.frombuffer(mark, np.uint8), texts]
            yield b"".join(Rows([*pieces, b"\n"], len(rows)).texts()).decode()


def _line_of(position: Position) -> str:
    """Our JSON, where a line cannot hold all of it."""
    key, name = position.answer_key, position.name
    has_warning = position.warnings or position.ignored
    if not (key or name or has_warning):
        return (
            one_line(position) if position.size > 4 or position.has_work else table_field(position)
        )
    if has_warning or not is_bare(position) or _is_odd(name or ""):
        return writer_named("json")(position)
    return position.givens + f",{key}" * bool(key) + f" # {name}" * bool(name)


def _text_of(error: InputError) -> str:
    """A record that cannot be read is passed on, so that it can be mended there."""
    if error.line is None:
        return ""
    text = error.text or json.dumps(dict(error.fields) or error.to_dict())
    return f"\n{text}\n\n" if "\n" in text else f"{text}\n"


def _is_odd(name: str) -> bool:
    """Whether it could be taken for something else beside a grid."""
    if (
        not name.isprintable()
        or len(name) > _LONGEST_NAME
        or (not name.isascii() and name != tidy(name))
    ):
        return True
    is_whole = name == name.strip() and not any(sign in name for sign in "`[<\x1a")
    return not is_whole or may_name_rules(name) or is_key_title(name) or is_work_title(name)
