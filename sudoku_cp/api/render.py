"""Choosing the picture for what was asked."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, cast

from sudoku_cp.analysis.deducing import attempt_solve
from sudoku_cp.analysis.diagnosis import examine
from sudoku_cp.analysis.review import review
from sudoku_cp.api.diagnose import DiagnoseResult, diagnose_result
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.files import PathLike, replacing
from sudoku_cp.formats import PuzzleLike, as_position, read_file
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_choice
from sudoku_cp.model.position import Position
from sudoku_cp.pictures.poster import poster
from sudoku_cp.pictures.report import Entry, report
from sudoku_cp.pictures.walkthrough import walkthrough
from sudoku_cp.words.diagnosis import account_of

KINDS = ("svg", "html")


class Picture(NamedTuple):
    text: str
    diagnoses: list[DiagnoseResult]
    timed_out: bool


def render(
    puzzle: PuzzleLike | Iterable[Position],
    output: PathLike | None = None,
    *,
    to: str | None = None,
    force: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> str:
    """The text of a picture (`svg`) or a page (`html`), also written to `output` if given.

    `to` defaults to the output's suffix, or else to `svg`. For several puzzles, given as a `Path`
    or as positions, the page is an editor's report.
    """
    kind, records = kind_of(output, to), _records(puzzle)
    if output is None:
        return draw(records, kind, timeout).text
    inputs = [puzzle] if isinstance(puzzle, os.PathLike) else []
    with replacing(Path(output), force=force, inputs=inputs) as stream:
        text = draw(records, kind, timeout).text
        stream.write(text)
    return text


def kind_of(output: PathLike | None, to: str | None) -> str:
    if to is None:
        suffix = "svg" if output is None else Path(output).suffix[1:].lower()
        to = "html" if suffix == "htm" else suffix
    require_choice("kind of picture", to, KINDS)
    return to


def draw(records: Iterator[Position | InputError], kind: str, timeout: float | None) -> Picture:
    """Raises the `InputError` of a lone record that could not be read."""
    first = list(islice(records, 2))
    if len(first) == 1:
        if isinstance(first[0], InputError):
            raise first[0]
        return _draw_one(first[0], kind, Deadline(timeout))
    if kind == "svg":
        raise UsageError("an SVG shows one puzzle: for several, write an .html report")
    entries, unreadable = [], []
    for record in chain(first, records):
        if isinstance(record, InputError):
            unreadable.append(record)
        else:
            entries.append(Entry(review(record, Deadline(timeout))))
    return _picture(report(entries, unreadable), entries)


def _draw_one(position: Position, kind: str, deadline: Deadline) -> Picture:
    if kind == "svg":
        found = examine(position, deadline)
        account = account_of(found)
        return Picture(poster(found, account), [diagnose_result(found, account)], found.timed_out)
    entry = Entry(review(position, deadline))
    verdict, solve = attempt_solve(position, deadline)
    return _picture(walkthrough(entry, verdict, solve), [entry], timed_out=not solve.finished)


def _picture(text: str, entries: list[Entry], *, timed_out: bool = False) -> Picture:
    results = [diagnose_result(each.review.diagnosis, each.account) for each in entries]
    return Picture(text, results, timed_out or any(each.review.timed_out for each in entries))


def _records(puzzle: PuzzleLike | Iterable[Position]) -> Iterator[Position | InputError]:
    if isinstance(puzzle, os.PathLike):
        return read_file(puzzle)
    first = puzzle[0] if isinstance(puzzle, list | tuple) and puzzle else None
    # A row of a grid is a shorter string than a whole puzzle.
    is_list = isinstance(first, Position) or (isinstance(first, str) and len(first) >= 81)
    if is_list or isinstance(puzzle, Iterator):
        return map(as_position, cast(Iterable[PuzzleLike], puzzle))
    return iter([as_position(cast(PuzzleLike, puzzle))])
