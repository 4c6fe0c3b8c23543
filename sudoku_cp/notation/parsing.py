"""Reads transcripts: any rules, a grid, and its steps."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.fields import ruleset_from
from sudoku_cp.model.ruleset import CLASSIC, Ruleset
from sudoku_cp.notation.printing import TRANSCRIPT_VERSION
from sudoku_cp.notation.step_parsing import code_of, parse_step, shown
from sudoku_cp.notation.steps import Elimination, Step

_VERSION = re.compile(r"#\s*sp-notation:\s*([0-9]{1,9})\s*", re.IGNORECASE)
_SIZE = re.compile(r"SIZE ?: ?[0-9]+")
_SETTING = re.compile(r"\s*(size|blocks|rule)\s*:\s*([\w-]+)\s*(\{.*\})?\s*(?:#.*)?", re.IGNORECASE)
_CLASSIC_ROW = re.compile(r"[0-9.]{9}")
_LOOKS_LIKE_STEP = re.compile(r"[A-Z][0-9]+\s*(?:=|:|<>|/)")


@dataclass
class WrittenSolve:
    """A transcript as read. A line that is no step stands among the steps as an `InputError`."""

    line: int
    ruleset: Ruleset = CLASSIC
    rows: list[str] = field(default_factory=list)
    steps: list[tuple[int, Step | InputError]] = field(default_factory=list)

    @property
    def grid(self) -> str:
        return "".join(self.rows).replace("0", BLANK)

    @property
    def has_grid(self) -> bool:
        return len(self.rows) == self.ruleset.shape.size

    @property
    def struck(self) -> int:
        """The candidates that it takes as struck beforehand."""
        struck = 0
        for _, step in self.steps:
            if isinstance(step, Elimination) and not step.labels:
                struck |= self.ruleset.shape.board_with(step.cells, step.digits)
        return struck


def parse_transcripts(lines: Iterable[str], source: str | None = None) -> Iterator[WrittenSolve]:
    """Each transcript in the lines. A title may precede the first.

    Rules hold only for the grid right below them.
    """
    solve: WrittenSolve | None = None
    head = _Head()
    for number, text in enumerate(lines, 1):
        code = code_of(text)
        row = re.sub(r"[\s|]", "", code)
        try:
            if head.takes(text, code, number) or not code or code.startswith("```"):
                continue
            if head.is_open or (_CLASSIC_ROW.fullmatch(row) and (not solve or solve.has_grid)):
                if solve is not None:
                    yield _whole(solve, source)
                solve, head = WrittenSolve(number, head.ruleset()), _Head()
            if solve is None:
                _require_title(code, row)
            elif not solve.has_grid:
                _add_row(solve, row, text)
            else:
                _add_step(solve, number, text)
        except InputError as error:
            raise InputError(error.cause, source, error.line or number) from None
    if solve is not None:
        yield _whole(solve, source)
    if head.is_open:
        raise InputError("these rules have no grid below them", source, head.line)
    if solve is None:
        raise InputError("no transcript here: it starts with a grid of nine rows", source)


class _Head:
    """The lines above a grid that state its rules."""

    def __init__(self) -> None:
        self.line = 0
        self._is_marked = False
        self._fields: dict[str, Any] = {"size": CLASSIC.shape.size, "constraints": []}
        self._labels: dict[str, int] = {}

    @property
    def is_open(self) -> bool:
        return self.line > 0

    def takes(self, text: str, code: str, number: int) -> bool:
        if marked := _VERSION.fullmatch(text.strip().lstrip("\ufeff")):
            if int(marked[1]) > TRANSCRIPT_VERSION:
                raise InputError(f"version {marked[1]} needs a newer sudoku-cp")
            self._is_marked = int(marked[1]) > 1
            return True
        may_be_setting = self._is_marked or self.is_open or _SIZE.fullmatch(code)
        if not (may_be_setting and re.match("(?:SIZE|BLOCKS|RULE) ?:", code)):
            return False
        if not (setting := _SETTING.fullmatch(text)):
            raise InputError(f"{shown(text)} is not like 'size: 6' or 'rule: anti-knight'")
        self.line = self.line or number
        name, value = setting[1].lower(), setting[2].lower()
        if name != "rule":
            self._fields[name] = value
            return True
        try:
            own = json.loads(setting[3] or "{}")
        except (ValueError, RecursionError):
            raise InputError(f"the fields of the rule {value} are not JSON") from None
        kind = value.rstrip("0123456789")
        if kind != value:
            self._labels[value] = number
        self._fields["constraints"].append({**own, "kind": kind})
        return True

    def ruleset(self) -> Ruleset:
        if not self.is_open:
            return CLASSIC
        try:
            ruleset = ruleset_from(self._fields)
        except InputError as error:
            raise InputError(error.cause, line=self.line) from None
        # Numbers are given out in order, so any other would name another constraint in the steps.
        expected = [label for label in ruleset.labelled if label in self._labels]
        for place, (label, number) in enumerate(self._labels.items()):
            kind = label.rstrip("0123456789")
            before = sum(each.rstrip("0123456789") == kind for each in list(self._labels)[:place])
            if label not in expected or label != f"{kind}{before + 1}":
                raise InputError(f"{label}: several of a kind are numbered from 1", line=number)
        return ruleset


def _whole(solve: WrittenSolve, source: str | None) -> WrittenSolve:
    if not solve.has_grid:
        cause = f"the grid has {len(solve.rows)} rows, not {solve.ruleset.shape.size}"
        raise InputError(cause, source, solve.line)
    return solve


def _require_title(code: str, row: str) -> None:
    if _LOOKS_LIKE_STEP.search(code):
        raise InputError("the steps must follow a grid of nine rows")
    if re.fullmatch(r"[0-9.]{2,}", row):
        raise InputError(f"a row needs 9 cells, not {len(row)}")


def _add_row(solve: WrittenSolve, row: str, text: str) -> None:
    shape = solve.ruleset.shape
    if len(row) == shape.size and shape.spells(row.replace("0", BLANK)):
        solve.rows.append(row)
    elif row.strip("-+"):
        count = "nine" if shape.size == 9 else shape.size
        raise InputError(
            f"{shown(text)} is not row {len(solve.rows) + 1} of the grid, {count} digits"
        )


def _add_step(solve: WrittenSolve, number: int, text: str) -> None:
    try:
        step = parse_step(text, solve.ruleset)
    except InputError as error:
        solve.steps.append((number, error))
    else:
        if step is not None:
            solve.steps.append((number, step))
