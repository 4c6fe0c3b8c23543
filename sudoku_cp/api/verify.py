"""Checking a transcript or a certificate, with no solver."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from sudoku_cp.analysis.certificate import MANIFEST, certificate_flaw, read_claim
from sudoku_cp.api.results import Result, origin
from sudoku_cp.errors import InputError, LimitError
from sudoku_cp.files import PathLike
from sudoku_cp.formats import read_text_lines
from sudoku_cp.formats.cursor import split_lines
from sudoku_cp.formats.options import source_name
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.clues import clue_names, clues_in
from sudoku_cp.model.position import Position
from sudoku_cp.notation.parsing import WrittenSolve, parse_transcripts
from sudoku_cp.notation.printing import step_text
from sudoku_cp.proof.checker import BadStepError, StepChecker


@dataclass(frozen=True, kw_only=True)
class VerifyResult(Result):
    """`valid` is None if the time ran out. `complete` means that uniqueness is proved.

    A valid transcript that ends in a `contradiction` proves that there is no solution. Either
    claim is about the `puzzle` less the candidates that the evidence takes as `struck`. One that
    `assumes_unique` proves neither: its steps hold if the `puzzle` has exactly one solution.
    """

    kind: Literal["transcript", "certificate"]
    valid: bool | None = True
    complete: bool = False
    contradiction: bool = False
    assumes_unique: bool = False
    reason: str | None = None
    bad_line: int | None = None
    struck: tuple[str, ...] = ()


def verify(evidence: PathLike, *, timeout: float | None = DEFAULT_TIMEOUT) -> VerifyResult:
    """Check a transcript's text or file, or a certificate's folder.

    Of several transcripts, the result is that of the first invalid one, or else of the first
    incomplete one.
    """
    return min(
        verify_each(evidence, timeout),
        key=lambda each: (
            each.valid is not False,
            bool(each.valid),
            each.complete,
            not each.assumes_unique,
        ),
    )


def verify_each(evidence: PathLike, timeout: float | None) -> Iterator[VerifyResult]:
    name = os.fspath(evidence)
    if "\n" in name or "\r" in name:
        yield from _transcripts(split_lines(name), None, timeout)
    elif os.path.isdir(name):
        for folder in _certificate_folders(Path(name)):
            yield _certificate(folder, Deadline(timeout))
    elif os.path.basename(name) == MANIFEST:
        yield _certificate(Path(name).parent, Deadline(timeout))
    else:
        yield from _transcripts(read_text_lines(name), source_name(name), timeout)


def _certificate_folders(folder: Path) -> list[Path]:
    """The folder itself, and the numbered ones that `prove` writes for several puzzles."""
    inner = [path for path in folder.glob("[0-9]*") if path.name.isdecimal() and path.is_dir()]
    own = [folder] if (folder / MANIFEST).exists() or not inner else []
    return own + sorted(inner, key=lambda path: int(path.name))


def _certificate(folder: Path, deadline: Deadline) -> VerifyResult:
    claim = read_claim(folder)
    result = _result(
        "certificate", replace(claim.position, source=str(folder)), claim.position.banned
    )
    try:
        with deadline:
            flaw = certificate_flaw(folder, claim, deadline)
    except LimitError as error:
        return replace(result, valid=None, reason=str(error))
    if flaw is None:
        return replace(result, complete=True)
    return replace(result, valid=False, reason=flaw.reason, bad_line=flaw.line)


def _transcripts(
    lines: Iterable[str], source: str | None, timeout: float | None
) -> Iterator[VerifyResult]:
    return (_judge(solve, source, Deadline(timeout)) for solve in parse_transcripts(lines, source))


def _judge(solve: WrittenSolve, source: str | None, deadline: Deadline) -> VerifyResult:
    start = Position(solve.grid, ruleset=solve.ruleset, source=source, line=solve.line)
    result = _result("transcript", start, solve.struck)
    line = solve.line
    try:
        with deadline:
            checker = StepChecker(solve.ruleset, solve.grid, deadline)
            for line, step in solve.steps:
                if isinstance(step, InputError):
                    return replace(result, valid=False, reason=step.cause, bad_line=line)
                deadline.check()
                try:
                    checker.accept(step)
                except BadStepError as error:
                    reason = f"{step_text(start.shape, step)}: {error}"
                    return replace(result, valid=False, reason=reason, bad_line=line)
    except LimitError as error:
        return replace(result, valid=None, reason=f"{error} at line {line}")
    if checker.assumes_unique:
        return replace(result, assumes_unique=True)
    return replace(result, complete=checker.complete, contradiction=checker.contradicted)


def _result(
    kind: Literal["transcript", "certificate"], start: Position, struck: int
) -> VerifyResult:
    names = clue_names(start.shape, clues_in(start.shape, 0, struck))
    return VerifyResult(**origin(start), kind=kind, struck=names)
