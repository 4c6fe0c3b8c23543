"""What belongs to the grid above it: an answer key, a saved game's state, pencil marks, moves."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from sudoku_cp.errors import InputError
from sudoku_cp.formats.books import KEY_TITLE, is_key_title, is_puzzle_title
from sudoku_cp.formats.cursor import Lines, Record, excerpt
from sudoku_cp.formats.grids import Grid
from sudoku_cp.formats.spelling import NINE, filled, marks_puzzle, missing_marks
from sudoku_cp.geometry.cells import BLANK, Cell, bits_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import CLASSIC

# A section's heading stands as the title of its grid. No real title has a line end.
_STATE, _MARKS = "[state]\n", "[pencilmarks]\n"
_MOVE = "I[0-9]{2,4}|E[0-9]{4,6}"
_STEP = r"(?:[0-9]+\W*\s)?\s*[A-I]+[1-9]+(?:,[A-I]+[1-9]+)*\s*(?:=|<>|:|/|≠)\s*[1-9]+\b"


class Move(NamedTuple):
    """A line of Simple Sudoku's move list, or a `(Given)` line of a transcript."""

    text: str
    line: int


Part: TypeAlias = Record | Grid | Move


def read_game_line(text: str, lines: Lines) -> list[Part] | None:
    """A line of a saved game or a transcript that is no row of a grid."""
    text = text.strip()
    if re.fullmatch(_MOVE, text) or (re.match(_STEP, text) and "(given)" in text.lower()):
        return [Move(text, lines.number)]
    if (heading := f"{text.lower()}\n") in (_STATE, _MARKS):
        lines.title = heading
    elif text.lower() in ("[colours]", "[colors]"):
        for _ in range(9):
            if re.fullmatch(r"[^#\[].{8,40}", (lines.peek() or "").strip()):
                lines.take()
    elif re.match(rf"{_STEP}|Stage [0-9]+:(?: *\(|$)|\(Contradiction\)", text) and len(text) < 400:
        lines.title = None
        return None if re.search("[0-9.]{60}", text) else []
    elif text.lower() != "[puzzle]":
        return None
    return []


def as_part(position: Position, above: str | None) -> Position | Grid:
    """A puzzle on one line stands alone, unless its name or the title `above` it is a book's."""
    title = position.name or above
    if BLANK in position.givens:
        in_book = is_puzzle_title(title, numbered=not position.name)
    else:
        in_book = is_key_title(title) or is_puzzle_title(title, numbered=True)
    if in_book and position.line and not (position.answer_key or position.banned):
        return Grid(list(position.givens), position.line, title)
    return position


def assemble(parts: Iterable[Part], lines: Lines) -> Iterator[tuple[Record, bool]]:
    """Join each grid with the parts that follow it, and pass everything else on.

    Each record comes with whether it was such a grid.
    """
    game: _Game | None = None
    for part in parts:
        if isinstance(part, Move):
            if game:
                game.play(part)
        elif not isinstance(part, Grid):
            if game:
                yield from game.finish()
                game = None
            yield part, False
        elif not (game and game.takes(part)):
            if game and game.successor:
                yield game.record, True
                game = _Game(game.successor, lines)
                if game.takes(part):
                    continue
            yield from game.finish() if game else ()
            game = _Game(part, lines)
    yield from game.finish() if game else ()


class _Game:
    """A puzzle that later parts may still add to."""

    def __init__(self, grid: Grid, lines: Lines) -> None:
        self._lines = lines
        self._is_marks = _is_marks(grid)
        # A grid that is this puzzle's state if pencil marks follow it, and else the next puzzle.
        self.successor: Grid | None = None
        self.record: Record
        try:
            puzzle = _puzzle(grid, (lines.source or "").lower().endswith(".sdx"))
            self.record = lines.placed(replace(puzzle, name=grid.title), grid.line)
        except InputError as error:
            self.record = lines.placed(error, grid.line)

    def finish(self) -> Iterator[tuple[Record, bool]]:
        yield self.record, True
        if self.successor:
            yield _Game(self.successor, self._lines).record, True

    def takes(self, grid: Grid) -> bool:
        """Add the grid to this puzzle, if it is no puzzle of its own."""
        if isinstance(self.record, InputError):
            return grid.title in (_STATE, _MARKS)
        try:
            position = self._with_grid(self.record, grid)
        except InputError as error:
            self.record = self._lines.placed(error, grid.line)
            return True
        self.record = position or self.record
        return position is not None

    def play(self, move: Move) -> None:
        try:
            if isinstance(self.record, Position):
                self.record = _after_move(self.record, move.text)
        except InputError as error:
            self.record = self._lines.placed(error, move.line)

    def _with_grid(self, position: Position, grid: Grid) -> Position | None:
        if grid.title == _MARKS:
            return replace(position, erased=missing_marks(grid.cells))
        if _is_marks(grid):
            state = "".join(self.successor.cells) if self.successor else position.digits
            agrees = all(
                digit in (BLANK, marks) for digit, marks in zip(state, grid.cells, strict=True)
            )
            if grid.title or self._is_marks or not agrees or BLANK in grid.cells:
                return None
            self.successor, self._is_marks = None, True
            return position.with_work(Position(state, erased=missing_marks(grid.cells)))
        if self.successor:
            return None
        digits = "".join(grid.cells)
        if grid.title == _STATE:
            return position.with_work(Position(digits))
        givens = filled(position.givens)
        shared = sum(BLANK != a == b for a, b in zip(position.givens, digits, strict=True))
        # A key with a misprint still shares most givens; an unrelated grid shares one in nine.
        fits = (
            BLANK not in digits
            and givens < 81
            and (shared == givens or 2 * shared > max(givens, 12))
        )
        if position.answer_key is None and (
            fits or re.fullmatch(rf"{KEY_TITLE}(?<!s)\W*", grid.title or "")
        ):
            return replace(position, answer_key=digits)
        if shared == givens and not (grid.title or self._is_marks or position.has_work):
            self.successor = grid
            return position
        return None


def _is_marks(grid: Grid) -> bool:
    return any(len(cell) > 1 for cell in grid.cells)


def _puzzle(grid: Grid, is_saved_game: bool) -> Position:
    cells = grid.cells
    if grid.title in (_STATE, _MARKS):
        raise InputError("this section of a saved game has no readable [Puzzle] above it")
    if not _is_marks(grid):
        return Position("".join(cells))
    if BLANK in cells:
        cell = next(cell for cell in NINE.cells if len(cells[cell]) > 1)
        raise InputError(
            f"cell {NINE.cell_names[cell]} holds {excerpt(cells[cell])}, but the grid has blanks, "
            "so it is not pencil marks: is a separator missing?"
        )
    if not is_saved_game and not any(cell[0] == "u" for cell in cells):
        return marks_puzzle(cells)
    entries = "".join(cell[1] if cell[0] == "u" else BLANK for cell in cells)
    givens = "".join(cells[cell] if _is_given(cells, cell) else BLANK for cell in NINE.cells)
    return Position(givens, entries, missing_marks(cells))


def _is_given(cells: list[str], cell: int) -> bool:
    """In .sdx a given looks like a last candidate, but only a given is struck from its peers."""
    units = (unit.cells for unit in CLASSIC.tables.units if cell in unit.cells)
    peers = (cells[peer] for unit in units for peer in unit)
    lone = len(cells[cell]) == 1
    return lone and not any(
        cells[cell] in peer for peer in peers if len(peer) > 1 and peer[0] != "u"
    )


def _after_move(position: Position, move: str) -> Position:
    if not re.fullmatch(_MOVE, move):
        from sudoku_cp.notation.parsing import parse_step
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
