"""A position as a list of separate statements, so that some can be blamed, dropped or added."""

from collections.abc import Iterable
from typing import NamedTuple

from sudoku_cp.board.candidates import (
    bits_of,
    board_of,
    erasure_name,
    fill_name,
    grid_of,
    members,
)
from sudoku_cp.board.cells import DIGITS, by_column
from sudoku_cp.model.position import Position


class Clue(NamedTuple):
    """A candidate that is filled in (`holds`) or struck out."""

    candidate: int
    holds: bool = True

    @property
    def cell(self) -> int:
        return self.candidate % 81

    def __str__(self) -> str:
        return fill_name(self.candidate) if self.holds else erasure_name(self.candidate)


def _clues(grid: str, struck: int) -> list[Clue]:
    return in_order(
        [Clue(candidate) for candidate in members(board_of(grid))]
        + [Clue(candidate, holds=False) for candidate in members(struck)]
    )


def clues_of(position: Position) -> list[Clue]:
    """Everything that the position states, the player's work included."""
    return _clues(position.digits, position.banned)


def work_of(position: Position) -> list[Clue]:
    """The player's entries and erasures."""
    return _clues(position.entries, position.erased)


def position_of(clues: Iterable[Clue]) -> Position:
    """The puzzle that states just these clues. No two may fill the same cell."""
    filled: list[int] = []
    struck: list[int] = []
    for candidate, holds in clues:
        (filled if holds else struck).append(candidate)
    return Position(grid_of(bits_of(filled)), excluded=bits_of(struck))


def with_clues(position: Position, candidates: int) -> Position:
    """The position as a puzzle of its own, with these candidates given in its blank cells."""
    grid = list(position.digits)
    for candidate in members(candidates):
        grid[candidate % 81] = DIGITS[candidate // 81]
    return Position("".join(grid), excluded=position.banned)


def in_order(clues: Iterable[Clue]) -> list[Clue]:
    """Fills before erasures, each by column letter and then row."""
    return sorted(clues, key=lambda clue: (not clue.holds, by_column(clue.cell), clue.candidate))


def clue_names(clues: Iterable[Clue]) -> tuple[str, ...]:
    return tuple(map(str, clues))
