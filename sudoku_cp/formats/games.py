"""What belongs to the grid above it: an answer key, a player's work, moves, and rules."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Grid, Lines, Record, amended
from sudoku_cp.formats.pairs import (
    KEY_TITLE,
    as_key_of,
    extends,
    is_full,
    is_key_title,
    is_puzzle_title,
    is_work_title,
    solves,
)
from sudoku_cp.formats.rules import NOTHING, Stated, is_region_map, tagged_rules, under
from sudoku_cp.formats.saves import MARKS, STATE, Move, after_move, marks_position
from sudoku_cp.formats.spelling import EMPTY, filled, missing_marks
from sudoku_cp.formats.statements import Remark, Statement
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

Part: TypeAlias = Record | Grid | Move | Statement | Remark
_BETWEEN = Stated(
    warnings=("rules between two puzzles are taken for those below; a blank line above says so",)
)


def as_part(position: Position, above: str | None, *, has_more: bool) -> Position | Grid:
    """A puzzle on one line stands alone, unless its name or the title `above` it is a book's, or
    it `has_more` below it."""
    title = position.name or above
    if BLANK in position.givens:
        in_book = is_puzzle_title(title, numbered=not position.name) or is_work_title(title)
    else:
        in_book = is_key_title(title) or is_puzzle_title(title, numbered=True)
    if (in_book or has_more) and position.line and not (position.answer_key or position.banned):
        return Grid(position, position.line, title if in_book else position.name)
    return position


def assemble(parts: Iterable[Part], lines: Lines) -> Iterator[tuple[Record, bool]]:
    """Join each grid with the parts that follow it, and pass everything else on.

    Each record comes with whether it was such a grid. Rules that stand right under a grid are its
    own. Others head all the puzzles that follow, up to the next such heading.
    """
    game: _Game | None = None
    heading, remarks, is_used = NOTHING, NOTHING, False
    for part in parts:
        if isinstance(part, Grid) and remarks is not NOTHING:
            part, remarks = part._replace(position=remarks.on(part.position)), NOTHING
        elif isinstance(part, Position):
            part, remarks = remarks.on(part), NOTHING
        if isinstance(part, Remark):
            if game:
                game.warn(part.stated)
            elif remarks is NOTHING:
                remarks = part.stated
        elif isinstance(part, Statement):
            if game and part.starts_section and heading is NOTHING:
                game.warn(_BETWEEN)
                heading, is_used = part.stated | _BETWEEN, False
            elif game and part.is_close and heading is NOTHING:
                game.obey(part.stated)
            else:
                heading, is_used = part.stated if is_used else heading | part.stated, False
                lines.size = heading.size_or(lines.reading.size)
        elif isinstance(part, Move):
            if game and game.twin:
                yield game.record, True
                game = _Game(game.twin, lines, heading)
            if game:
                game.play(part)
        elif isinstance(part, Position) and game and game.takes_key(part):
            continue
        elif not isinstance(part, Grid):
            yield from game.finish() if game else ()
            game, is_used = None, True
            yield under(heading, part), False
        elif not (game and game.takes(part)):
            if game and not part.title:
                game.drop_count()
            if game and game.twin:
                yield game.record, True
                game = _Game(game.twin, lines, heading)
                if game.takes(part):
                    continue
            yield from game.finish() if game else ()
            game, is_used = _Game(part, lines, heading), True
    if game and not is_used:
        game.obey(heading)
    yield from game.finish() if game else ()


class _Game:
    """A puzzle that later parts may still add to."""

    def __init__(self, grid: Grid, lines: Lines, heading: Stated) -> None:
        self._lines, self._heading = lines, heading
        self._is_marks = bool(grid.marks)
        # The same grid again: this puzzle's state if pencil marks follow, and else the next puzzle.
        self.twin: Grid | None = None
        self.record: Record
        try:
            if grid.title in (STATE, MARKS):
                raise InputError("this section of a saved game has no readable [Puzzle] above it")
            puzzle = grid.position
            if grid.marks:
                is_saved = (lines.source or "").lower().endswith(".sdx")
                puzzle = marks_position(grid.marks, puzzle.ruleset, is_saved_game=is_saved)
            self.record = lines.placed(replace(puzzle, name=grid.title), grid.line)
        except InputError as error:
            self.record = lines.error(error.cause, grid.line, grid.title and grid.title.strip())
        self.obey(heading | tagged_rules(grid.title or ""))

    def finish(self) -> Iterator[tuple[Record, bool]]:
        yield self.record, True
        if self.twin:
            yield _Game(self.twin, self._lines, self._heading).record, True

    def takes(self, grid: Grid) -> bool:
        """Add the grid to this puzzle, if it is no puzzle of its own."""
        if isinstance(self.record, InputError):
            return grid.title in (STATE, MARKS)
        try:
            position = self._with_grid(self.record, grid)
        except InputError as error:
            self.record = self._lines.error(error.cause, grid.line, self.record.name)
            return True
        self.record = position or self.record
        return position is not None

    def takes_key(self, line: Position) -> bool:
        """A bare line right under a drawn grid is its key only if it solves it."""
        puzzle = self.record
        if isinstance(puzzle, InputError) or puzzle.answer_key or line.name or self.twin:
            return False
        if fits := solves(line.givens, puzzle.givens) and not line.rules:
            self.record = replace(puzzle, answer_key=line.givens)
        return fits

    def drop_count(self) -> None:
        """A number on the first line, where no other grid has one, says how many there are."""
        if self.record.line == 2 and re.fullmatch("[1-9][0-9]*", self.record.name or ""):
            self.record = amended(self.record, name=None)

    def obey(self, stated: Stated) -> None:
        if self.twin:
            self._heading |= stated
        else:
            self.record = under(stated, self.record)

    def warn(self, remark: Stated) -> None:
        if isinstance(self.record, Position) and not self.record.warnings:
            self.obey(remark)

    def play(self, move: Move) -> None:
        try:
            if isinstance(self.record, Position):
                self.record = after_move(self.record, move.text)
        except InputError as error:
            self.record = self._lines.error(error.cause, move.line, self.record.name)

    def _with_grid(self, position: Position, grid: Grid) -> Position | None:
        digits, shape = grid.position.givens, position.shape
        if grid.position.size != shape.size:
            return None
        if grid.title == MARKS:
            return position.with_marks(missing_marks(grid.marks or digits, shape))
        if grid.marks:
            cells = zip(position.digits, grid.marks, strict=True)
            agrees = all(digit in (BLANK, marks) and marks not in EMPTY for digit, marks in cells)
            if (grid.title and not is_work_title(grid.title)) or self._is_marks or not agrees:
                return None
            self.twin, self._is_marks = None, True
            return position.with_marks(missing_marks(grid.marks, shape))
        if self.twin:
            return None
        if is_region_map(digits) and not is_region_map(position.givens):
            return Stated(regions=digits).on(position)
        if grid.title == STATE:
            return position.with_work(position.with_givens(digits))
        key = as_key_of(digits, position.givens)
        is_titled = re.fullmatch(rf"{KEY_TITLE}(?<!s)\W*", grid.title or "")
        if position.answer_key is None and (is_titled or solves(key, position.givens)):
            return replace(position, answer_key=key)
        if self._is_marks or is_full(digits) or not extends(digits, position.givens):
            return None
        if digits == position.givens and not (grid.title or position.has_work):
            self.twin = grid
            return position
        if position.answer_key is None and _is_progress(grid, position):
            return position.with_work(position.with_givens(digits))
        return None


def _is_progress(grid: Grid, position: Position) -> bool:
    """Whether a grid that extends the puzzle is a player's, and not an easier puzzle in a book."""
    if is_work_title(grid.title):
        return True
    is_named = grid.title and (len(grid.title.split()) < 3 or re.search("[0-9]", grid.title))
    enough = max(position.size, position.shape.area // 6)
    return not is_named and filled(grid.position.givens) > filled(position.givens) >= enough
