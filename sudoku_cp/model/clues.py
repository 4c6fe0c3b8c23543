"""A position as a list of separate statements, so that some can be blamed, dropped or added."""

from collections.abc import Iterable
from typing import NamedTuple

from sudoku_cp.geometry.cells import Candidate, bits_of, each_candidate
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position


class Clue(NamedTuple):
    """A candidate that is filled in (`holds`) or struck out."""

    candidate: Candidate
    holds: bool = True

    def name(self, shape: Shape) -> str:
        return (shape.fill_name if self.holds else shape.erasure_name)(self.candidate)


def clues_in(shape: Shape, filled: int, struck: int = 0) -> list[Clue]:
    """The clues that state these two boards."""
    clues = [Clue(candidate) for candidate in each_candidate(filled)]
    return in_order(shape, clues + [Clue(each, holds=False) for each in each_candidate(struck)])


def clues_of(position: Position) -> list[Clue]:
    """Everything that the position states, the player's work included."""
    return clues_in(position.shape, position.shape.board_of(position.digits), position.banned)


def work_of(position: Position) -> list[Clue]:
    """The player's entries and erasures."""
    return clues_in(position.shape, position.shape.board_of(position.entries), position.erased)


def stating(position: Position, clues: Iterable[Clue]) -> Position:
    """The puzzle under the position's rules with just these clues. No two may fill one cell."""
    filled: list[Candidate] = []
    struck: list[Candidate] = []
    for candidate, holds in clues:
        (filled if holds else struck).append(candidate)
    return position.with_givens(position.shape.grid_of(bits_of(filled)), bits_of(struck))


def with_clues(position: Position, candidates: int) -> Position:
    """The position as a puzzle of its own, with these candidates given in its blank cells."""
    return position.with_givens(
        position.shape.grid_of(candidates, position.digits), position.banned
    )


def in_order(shape: Shape, clues: Iterable[Clue]) -> list[Clue]:
    """Fills before erasures, each by column letter and then row."""
    return sorted(
        clues, key=lambda c: (not c.holds, shape.by_column(shape.cell_of(c.candidate)), c.candidate)
    )


def clue_names(shape: Shape, clues: Iterable[Clue]) -> tuple[str, ...]:
    return tuple(clue.name(shape) for clue in clues)
