"""What belongs to the grid above it: an answer key, a player's work, moves, and rules."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells import pairs
from sudoku_cp.formats.cells.spelling import EMPTY, filled, missing_marks, usual_rules
from sudoku_cp.formats.cursor import Outcome, amended, excerpt
from sudoku_cp.formats.doubts import Mention, only_solution
from sudoku_cp.formats.rules import (
    NOTHING,
    Stated,
    is_region_map,
    mentioned_rules,
    remarked_rules,
    tagged_rules,
)
from sudoku_cp.formats.runs import Part
from sudoku_cp.formats.text.named.saves import after_move, marks_position
from sudoku_cp.formats.text.parts import Found, Grid, Heading, Move, Remark, Statement
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

if TYPE_CHECKING:
    from sudoku_cp.formats.killers.layouts import Cages

_STATE, _MARKS = "[state]", "[pencilmarks]"
_PART_TITLE = r"(?i)(?:(?:the|initial|starting|given|givens|clues|grid|board|digits|solution)\W*)*"
_MOST_REMARKS = 20


class Entry(NamedTuple):
    """A part, and whether it is set out as in a book, where a key may stand far from its puzzle."""

    part: Part
    is_in_book: bool = False


def games_of(found: Iterator[Found], source: str | None) -> Iterator[Entry]:
    """Join each grid with what follows it, and pass everything else on.

    Rules that stand right under a grid are its own. Others head all the puzzles that follow, up to
    the next such heading.
    """
    game: _Game | None = None
    ruling, is_used = NOTHING, False  # The rules that head what follows.
    remarks, heading = NOTHING, Heading()  # What waits for the next grid.
    ahead: Found | None = None
    while (part := ahead or next(found, None)) is not None:
        ahead = None
        if isinstance(part, Heading):
            heading = part if part.name else heading._replace(section=part.section)
        elif isinstance(part, Remark):
            if game:
                game.note(part)
            elif len(remarks.unread + remarks.prose) < _MOST_REMARKS:
                remarks |= part.stated
        elif isinstance(part, Statement):
            if game and part.is_close and not part.starts_section and ruling is NOTHING:
                game.obey(part.stated)
            else:
                ruling, is_used = part.stated if is_used else ruling | part.stated, False
        elif isinstance(part, Move):
            if game:
                game.play(part)
        elif isinstance(part, Grid):
            if game and not heading.section and game.may_be_at(part):
                # Simple Sudoku copies the givens, the state and the pencil marks, with no titles.
                ahead = next(found, None)
                if isinstance(ahead, Grid) and _are_marks_of(part.position, ahead):
                    heading = Heading(section=_STATE)
            if not (game and game.takes(part, heading.section)):
                yield from [game.entry(is_before_untitled=not part.title)] if game else ()
                game = _Game(part, heading, source, ruling | remarks)
                remarks, is_used = NOTHING, True
            heading = Heading()
        else:
            yield from [game.entry()] if game else ()
            yield Entry(_under(ruling | remarks, part) if isinstance(part, Position) else part)
            game, remarks, is_used = None, NOTHING, True
    if game:
        game.obey(NOTHING if is_used else ruling)
        yield game.entry()


class _Game:
    """A puzzle that later parts may still add to."""

    def __init__(self, grid: Grid, heading: Heading, source: str | None, stated: Stated) -> None:
        self._is_drawn, self._has_marks, self._source = grid.is_drawn, bool(grid.marks), source
        self._is_iss, self._cages = grid.is_iss, grid.cages
        name = heading.name or _name_of(grid)
        self._outcome: Outcome
        try:
            if heading.section:
                raise InputError("this section of a saved game has no readable [Puzzle] above it")
            puzzle = grid.position
            if grid.marks:
                is_saved = (source or "").lower().endswith(".sdx")
                puzzle = marks_position(grid.marks, puzzle.ruleset, is_saved_game=is_saved)
            puzzle = replace(puzzle, name=name, source=source, line=grid.line)
            self._outcome = stated.on(_with_title(puzzle, grid) if grid.title else puzzle)
        except InputError as error:
            self._outcome = InputError(error.cause, source, grid.line, name)

    def entry(self, *, is_before_untitled: bool = False) -> Entry:
        self.obey(Stated(cages=self._cages) if self._cages else NOTHING)
        outcome, name = self._outcome, self._outcome.name or ""
        # A number on the first line, where no other grid has one, says how many there are.
        if (
            is_before_untitled
            and self._is_drawn
            and outcome.line == 2
            and name.isdigit()
            and name[0] != "0"
        ):
            outcome = amended(outcome, name=None)
        return Entry(outcome, self._is_drawn or _is_book_title(name))

    def obey(self, stated: Stated) -> None:
        if isinstance(self._outcome, Position):
            self._outcome = _under(stated, self._outcome)

    def note(self, remark: Remark) -> None:
        if isinstance(self._outcome, Position) and len(self._outcome.unread) < _MOST_REMARKS:
            self.obey(remark.stated)

    def play(self, move: Move) -> None:
        try:
            if isinstance(self._outcome, Position):
                self._outcome = after_move(self._outcome, move.text)
        except InputError as error:
            self._outcome = InputError(error.cause, self._source, move.line, self._outcome.name)

    def may_be_at(self, grid: Grid) -> bool:
        """Whether an untitled drawing could be the state of this puzzle."""
        puzzle, digits = self._outcome, grid.position.givens
        if grid.title or grid.marks or not (grid.is_drawn and self._is_drawn) or self._has_marks:
            return False
        return isinstance(puzzle, Position) and pairs.extends(digits, puzzle.givens)

    def takes(self, grid: Grid, section: str | None) -> bool:
        """Add the grid to this puzzle, if it is no puzzle of its own."""
        if isinstance(self._outcome, InputError):
            return section is not None
        is_whole = grid.position.size != self._outcome.size or grid.position.answer_key
        try:
            position = self._as_killer(self._outcome, grid)
            if position:
                self._cages = self._cages or grid.cages
            elif not (is_whole or grid.cages):
                position = self._with_grid(self._outcome, grid, section)
        except InputError as error:
            self._outcome = InputError(error.cause, self._source, grid.line, self._outcome.name)
            return True
        self._outcome = position or self._outcome
        return position is not None

    def _as_killer(self, puzzle: Position, grid: Grid) -> Position | None:
        """A killer's givens and key may stand above its cages, or below."""
        if grid.cages:
            return _with_cages_below(puzzle, grid, grid.cages)
        return _with_cells_below(puzzle, grid, self._cages) if self._cages else None

    def _with_grid(self, puzzle: Position, grid: Grid, section: str | None) -> Position | None:
        digits, title = grid.position.givens, _name_of(grid)
        if grid.is_iss != self._is_iss and not title:
            rules, cells = (puzzle, grid.position) if self._is_iss else (grid.position, puzzle)
            if _are_rules_for(rules, cells):
                return replace(
                    rules,
                    givens=cells.givens,
                    name=puzzle.name,
                    source=puzzle.source,
                    line=puzzle.line,
                )
        if section == _MARKS or (not self._has_marks and _are_marks_of(puzzle, grid)):
            self._has_marks = True
            return puzzle.with_marks(missing_marks(grid.marks or digits, puzzle.shape))
        if grid.marks or grid.position.banned or (grid.position.rules and not grid.is_drawn):
            return None
        if grid.is_drawn and is_region_map(digits) and not is_region_map(puzzle.givens):
            return Stated(regions=digits).on(puzzle)
        key = pairs.as_key_of(digits, puzzle.givens)
        # Two bare lines are two puzzles, whatever they hold.
        may_be_key = grid.is_drawn or (self._is_drawn and not title)
        is_key = pairs.is_lone_key_title(title) or (may_be_key and pairs.solves(key, puzzle.givens))
        if is_key and not (section or puzzle.answer_key):
            return replace(puzzle, answer_key=key)
        is_work = pairs.is_work_title(title) and pairs.extends(digits, puzzle.givens)
        if section == _STATE or (is_work and not self._has_marks):
            return puzzle.with_work(puzzle.with_givens(digits))
        return None


def _with_cages_below(puzzle: Position, killer: Grid, cages: "Cages") -> Position | None:
    is_its_own = filled(killer.position.givens) or _is_book_title(killer.title, numbered=True)
    if is_its_own or "killer" in puzzle.rules or not cages.go_with(puzzle, may_clash=True):
        return None
    diagonals = [each for each in killer.position.ruleset.constraints if each.kind != "killer"]
    blank = replace(
        puzzle, givens=puzzle.shape.empty_grid, ruleset=puzzle.ruleset.adding(diagonals)
    )
    return _with_cells(blank, puzzle)


def _with_cells_below(killer: Position, grid: Grid, cages: "Cages") -> Position | None:
    cells = grid.position
    is_bare = cells.size == killer.size and not (cells.rules or cells.banned or grid.marks)
    has_room = not (killer.answer_key if pairs.is_full(cells.givens) else filled(killer.givens))
    if is_bare and has_room and re.fullmatch(_PART_TITLE, grid.title or cells.name or ""):
        return (
            _with_cells(killer, cells) if cages.go_with(cells, may_clash=bool(grid.title)) else None
        )
    return None


def _with_cells(killer: Position, cells: Position) -> Position:
    if pairs.is_full(cells.givens):
        return replace(killer, answer_key=cells.givens)
    return replace(killer, givens=cells.givens, answer_key=killer.answer_key or cells.answer_key)


def _name_of(grid: Grid) -> str | None:
    """The words above a line are more often about the whole list."""
    if grid.is_drawn:
        return grid.title
    is_its_own = _is_book_title(grid.title, numbered=True) or pairs.is_work_title(grid.title)
    return grid.position.name or (grid.title if is_its_own else None)


def _is_book_title(title: str | None, *, numbered: bool = False) -> bool:
    return pairs.is_key_title(title) or pairs.is_puzzle_title(title, numbered=numbered)


def _are_rules_for(string: Position, grid: Position) -> bool:
    """ISS reads a grid and a constraint string as one puzzle. So do we, if the string needs it."""
    is_bare = grid == Position(grid.givens, ruleset=usual_rules(grid.size)) and BLANK in grid.givens
    return is_bare and not filled(string.givens) and not only_solution(string)


def _are_marks_of(puzzle: Position, grid: Grid) -> bool:
    if len(grid.marks) != puzzle.shape.area or (grid.title and not pairs.is_work_title(grid.title)):
        return False
    cells = zip(puzzle.digits, grid.marks, strict=True)
    return all(digit in (BLANK, marks) and marks not in EMPTY for digit, marks in cells)


def _with_title(puzzle: Position, grid: Grid) -> Position:
    """A drawing's title may be a tag like `anti-knight`, or a name that only looks like one."""
    title = grid.title or ""
    if not grid.is_drawn:
        return remarked_rules(title).on(puzzle)
    if title in ("X", "x"):
        doubt = "the title 'X' is taken for a numeral; the line 'Rules: X' would mean diagonals"
        return puzzle.with_unread(Mention(doubt))
    stated = tagged_rules(title)
    if stated == mentioned_rules(title):
        stated = remarked_rules(title)
    ruled = stated.on(puzzle)
    solution = only_solution(puzzle) if stated.kinds and not stated.regions else None
    if solution and ruled.shape is puzzle.shape and not ruled.ruleset.allows(solution):
        raise InputError(
            f"as a name, the title {excerpt(title)} leaves one solution, and as a rule none: write "
            f"'#D {title[:40]}' for the name, or 'Rules: {title[:40]}' for the rule"
        )
    return ruled


def _under(stated: Stated, position: Position) -> Outcome:
    try:
        return stated.on(position)
    except InputError as error:
        return InputError(error.cause, position.source, position.line, position.name)
