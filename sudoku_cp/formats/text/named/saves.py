"""Saved games and transcripts: their sections, their pencil marks and their moves."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import EMPTY, NINE, NO_MARKS, marks_puzzle, missing_marks
from sudoku_cp.formats.cursor import Lines, excerpt
from sudoku_cp.formats.text.parts import Heading, Move
from sudoku_cp.geometry.cells import BLANK, Cell, bits_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_SECTIONS = ("[puzzle]", "[state]", "[pencilmarks]", "[colours]", "[colors]")
_STAGE = r"Stage [0-9]+:(?: *\(|$)|\(Contradiction\)"
_MOVE = "I[0-9]{2,4}|E[0-9]{4,6}"
_RUN = "[A-I]++[1-9]++"
_STEP = rf"(?:[0-9]++[^\w\s]*+\s\W*+)?{_RUN}(?:,{_RUN})*+\s*+(?:=|<>|:|/|≠)\s*+[1-9]++\b"


def is_game_line(text: str) -> bool:
    """Whether it is a line of a saved game or a transcript, other than a row of its grid."""
    text = text.strip()
    if text.lower() in _SECTIONS or (text[:2] == "#D" and not text[2:3].islower()):
        return True
    is_step = re.match(f"(?:{_MOVE})$|{_STEP}|{_STAGE}", text[:400])
    return bool(is_step) and not re.search("[0-9.]{60}", text)


def read_game_line(text: str, lines: Lines) -> list[Move | Heading]:
    text, section = text.strip(), text.strip().lower()
    if text.startswith("#D"):
        return [Heading(name=lines.raw.partition("#D")[2].strip() or None)]
    if section in ("[state]", "[pencilmarks]"):
        return [Heading(section=section)]
    if section.startswith("[colo"):
        lines.skip(len([*takewhile(lambda row: row[:1] not in "#[", lines.upcoming(9))]))
    elif re.fullmatch(_MOVE, text) or "(given)" in section:
        return [Move(text, lines.number)]
    elif section != "[puzzle]":
        lines.title = None
    return []


def marks_position(cells: Sequence[str], ruleset: Ruleset, *, is_saved_game: bool) -> Position:
    """Pencil marks are the puzzle, unless they are SudoCue's, where `u6` is an entry."""
    shape = ruleset.shape
    for name, cell in zip(shape.cell_names, cells, strict=True):
        if len(cell) > 1 and not EMPTY.isdisjoint(cells):
            raise InputError(
                f"cell {name} holds {excerpt(cell)}, but the grid has blanks, so it is not pencil "
                "marks: is a separator missing?"
            )
        if cell not in EMPTY and cell != NO_MARKS and cell.lstrip("u").strip(shape.symbols):
            raise InputError(f"cell {name} holds {excerpt(cell)}, not digits up to {shape.size}")
    if not is_saved_game and not any(cell[0] == "u" for cell in cells):
        return marks_puzzle(cells, ruleset)
    entries = "".join(cell[1] if cell[0] == "u" else BLANK for cell in cells)
    givens = "".join(cells[at] if _is_given(cells, at, ruleset) else BLANK for at in shape.cells)
    return Position(givens, entries, ruleset=ruleset).with_marks(missing_marks(cells, shape))


def _is_given(cells: Sequence[str], cell: Cell, ruleset: Ruleset) -> bool:
    """In .sdx a given looks like a last candidate, but only a given is struck from its peers."""
    tables = ruleset.tables
    peers = (cells[peer] for unit in tables.units_of[cell] for peer in tables.units[unit].cells)
    lone = len(cells[cell]) == 1
    return lone and not any(
        cells[cell] in peer for peer in peers if len(peer) > 1 and peer[0] != "u"
    )


def after_move(position: Position, move: str) -> Position:
    if position.size != 9:
        raise InputError(f"the move {excerpt(move)} is for a 9x9 grid")
    if not move[1:].isdigit():
        from sudoku_cp.notation.step_parsing import parse_step
        from sudoku_cp.notation.steps import Elimination

        step = parse_step(move)
        if not isinstance(step, Elimination):
            return position
        gone = bits_of(
            NINE.candidate(Cell(cell), int(d)) for cell in step.cells for d in step.digits
        )
        return replace(position, excluded=position.excluded | gone)
    found = re.fullmatch("I([0-7][0-9]|80)([0-9])|E([0-7][0-9]|80)00([1-9])", move)
    if not found:
        raise InputError(f"the move {excerpt(move)} is damaged: it should be like I096 or E00003")
    if found[3]:
        gone = 1 << NINE.candidate(Cell(int(found[3])), int(found[4]))
        return replace(position, erased=position.erased | gone)
    cell, entries = int(found[1]), position.entries
    digit = found[2].replace("0", BLANK)
    return replace(position, entries=entries[:cell] + digit + entries[cell + 1 :])


def write_sdk(position: Position) -> str:
    lines = [f"#D {' '.join(position.name.split())}"] if position.name else []
    if not (position.has_work or position.excluded):
        return "\n".join(lines + NINE.rows_of(position.givens))
    digits, board = position.digits, position.board
    lines += ["[Puzzle]", *NINE.rows_of(position.givens), "[State]", *NINE.rows_of(digits)]
    if position.banned:
        marks = [
            NINE.symbols_at(board, cell) if digits[cell] == BLANK else "" for cell in NINE.cells
        ]
        lines += ["[PencilMarks]", *(",".join(marks[row : row + 9]) for row in range(0, 81, 9))]
    return "\n".join(lines)
