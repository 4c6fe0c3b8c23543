"""Transcripts in version 2 of SP Notation, which state their size and rules above the grid."""

import re
from dataclasses import replace

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, Outcome, tidy
from sudoku_cp.model.position import Position

_MARK = r"(?i)\s*+#\s*+sp-notation:\s*+(?!1\s*$)"
_ROW = r"[\s|]*+(?:[0-9A-G.][\s|]*+){4,16}$"
_STEP = r"(?i)\s*+(?:$|#(?!\s*+sp-notation)|stage |\(|(?:[0-9]++\W++)?[A-Z]++[0-9]\S*+ ?[=<:/]?)"
_MOST_HEAD_LINES = 2_000


def is_transcript(text: str) -> bool:
    return bool(re.match(_MARK, text))


def read_transcript(text: str, lines: Lines) -> list[Outcome]:
    """Its puzzle, with the `(Given)` eliminations. The other steps are passed over."""
    from sudoku_cp.notation.parsing import parse_transcripts

    first, kept, has_rows = lines.number, [text], False
    while (line := lines.peek()) is not None and len(kept) < _MOST_HEAD_LINES:
        is_row = bool(re.match(_ROW, tidy(line)))
        if (has_rows and not is_row) or is_transcript(line):
            break
        has_rows = is_row
        kept.append(tidy(lines.take() or ""))
    while (line := lines.peek()) is not None and _is_step(tidy(line)):
        lines.take()
        kept += [tidy(line)] * ("(given)" in line.lower())
    try:
        solve = next(parse_transcripts(kept), None)
        if solve is None:
            raise InputError("the transcript has no grid")
        if errors := [step.cause for _, step in solve.steps if isinstance(step, InputError)]:
            raise InputError(errors[0])
        position = Position(solve.grid, excluded=solve.struck, ruleset=solve.ruleset)
    except InputError as error:
        return [lines.error(error.cause, first + (error.line or 1) - 1)]
    return [replace(position, source=lines.source, line=first + solve.line - 1)]


def _is_step(line: str) -> bool:
    return bool(re.match(_STEP, line)) and not (
        re.match(_ROW, line) or re.search("[0-9.]{16}", line)
    )
