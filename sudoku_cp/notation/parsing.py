"""Reads transcripts: our own, and the dialects of SP Notation's author."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sudoku_cp.board.candidates import REASONS, candidate_at
from sudoku_cp.board.cells import BLANK, CELL_BY_NAME
from sudoku_cp.errors import InputError
from sudoku_cp.notation.steps import Contradiction, Elimination, Fill, Observation, Step

# A transcript with no `# sp-notation: N` comment is version 1.
TRANSCRIPT_VERSION = 1

_VERSION = re.compile(r"#\s*sp-notation:\s*([0-9]{1,9})\s*", re.IGNORECASE)
_STAGE = re.compile(r"STAGE\s*[0-9]+\s*:?")
_TAG = re.compile(r"\(\s*(JAMMED|LOCKED|THE KEY|GIVEN|CONTRADICTION)\s*\)")
_NUMBER = re.compile(r"[0-9]+[.):]?\s*(?=[A-Z]|$)")
_RUN = r"(?:[A-I][1-9]{1,9}|[A-I]{2,9}[1-9])"
_STEP = re.compile(rf"({_RUN}(?:\s*,\s*{_RUN})*)\s*(=|:|<>|/|≠)\s*([1-9]{{1,9}})\s*([BCNR]{{0,4}})")
_ROW = re.compile(r"[0-9.]{9}")
_LOOKS_LIKE_STEP = re.compile(r"[A-Z][0-9]+\s*(?:=|:|<>|/)")


@dataclass
class WrittenSolve:
    """A transcript as read. A line that is no step stands among the steps as an `InputError`."""

    line: int
    rows: list[str] = field(default_factory=list)
    steps: list[tuple[int, Step | InputError]] = field(default_factory=list)

    @property
    def grid(self) -> str:
        return "".join(self.rows).replace("0", BLANK)


def parse_step(text: str) -> Step | None:
    """The step on one line, or None for a blank line, a comment or a stage's heading."""
    line = _code(text)
    tags = set(_TAG.findall(line))
    line = _TAG.sub("", line).strip()
    if number := _NUMBER.match(line):
        if number.end() == len(line) and not tags:
            raise InputError(f"{_shown(text)} is a step's number with no step")
        line = line[number.end() :]
    if not line or _STAGE.fullmatch(line):
        return Contradiction() if "CONTRADICTION" in tags else None
    match = _STEP.fullmatch(line)
    if not match or "CONTRADICTION" in tags:
        raise InputError(f"{_shown(text)} is not a step like 'A3=7 BR', 'AB6:3 B' or 'G6<>12 B'")
    runs, operator, digits, letters = match.groups()
    cells, digits = _cells(runs), "".join(sorted(set(digits)))
    letters = "".join(letter for letter in REASONS if letter in letters)
    if operator not in "=:":
        if bool(letters) == ("GIVEN" in tags):
            raise InputError(f"{_shown(text)} needs either its letters or the tag (Given)")
        return Elimination(cells, digits, letters)
    if "GIVEN" in tags:
        raise InputError(f"{_shown(text)} is tagged (Given), which only an elimination can be")
    if operator == ":":
        if len(letters) != 1:
            raise InputError(f"{_shown(text)} needs exactly one of the letters B, C, N and R")
        return Observation(cells, digits, letters)
    if len(cells) > 1 or len(match[3]) > 1:
        raise InputError(f"{_shown(text)} fills more than one cell or digit")
    return Fill(candidate_at(cells[0], int(digits)), letters)


def parse_transcripts(lines: Iterable[str], source: str | None = None) -> Iterator[WrittenSolve]:
    """Each transcript in the lines: nine rows, then its steps. A title may precede the first."""
    solve: WrittenSolve | None = None
    for number, text in enumerate(lines, 1):
        _require_known_version(text, source, number)
        code = _code(text)
        row = re.sub(r"[\s|]", "", code)
        if _ROW.fullmatch(row):
            if solve is None or len(solve.rows) == 9:
                if solve is not None:
                    yield solve
                solve = WrittenSolve(number)
            solve.rows.append(row)
        elif not code or code.startswith("```"):
            continue
        elif solve is None:
            if _LOOKS_LIKE_STEP.search(code):
                raise InputError("the steps must follow a grid of nine rows", source, number)
            if re.fullmatch(r"[0-9.]{2,}", row):
                raise InputError(f"a row needs 9 cells, not {len(row)}", source, number)
        elif len(solve.rows) < 9:
            if row.strip("-+"):
                cause = f"{_shown(text)} is not row {len(solve.rows) + 1} of the grid, nine digits"
                raise InputError(cause, source, number)
        else:
            _add_step(solve, number, text)
    if solve is None:
        raise InputError("no transcript here: it starts with a grid of nine rows", source)
    if len(solve.rows) < 9:
        raise InputError(f"the grid has {len(solve.rows)} rows, not 9", source, solve.line)
    yield solve


def _add_step(solve: WrittenSolve, number: int, text: str) -> None:
    try:
        step = parse_step(text)
    except InputError as error:
        solve.steps.append((number, error))
    else:
        if step is not None:
            solve.steps.append((number, step))


def _require_known_version(text: str, source: str | None, number: int) -> None:
    marked = _VERSION.fullmatch(text.strip())
    if marked and int(marked[1]) > TRANSCRIPT_VERSION:
        raise InputError(f"version {marked[1]} needs a newer sudoku-cp", source, number)


def _code(text: str) -> str:
    """The line without its comment, in capitals, with typographic characters made plain."""
    plain = unicodedata.normalize("NFKC", text.partition("#")[0])
    return " ".join(plain.replace("\ufeff", "").upper().split())


def _cells(runs: str) -> tuple[int, ...]:
    cells = {
        CELL_BY_NAME[column + row]
        for run in runs.split(",")
        for column in filter(str.isalpha, run)
        for row in filter(str.isdigit, run)
    }
    return tuple(sorted(cells))


def _shown(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 40 else f"{text[:40]}...")
