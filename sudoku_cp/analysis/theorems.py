"""What rules out a single solution at a glance. These are theorems about classic sudoku only."""

from typing import NamedTuple

from sudoku_cp.geometry.cells import BLANK, Digit, symbol_of
from sudoku_cp.model.position import Position

# Proved by McGuire, Tugemann and Civario in 2012.
FEWEST_CLUES = 17
# Any longer run of blanks covers two whole rows of one band.
LONGEST_GAP = 34


class TooFewClues(NamedTuple):
    clues: int


class MissingDigits(NamedTuple):
    digits: list[Digit]


class Gap(NamedTuple):
    blanks: int


Reason = TooFewClues | MissingDigits | Gap


def reasons_against_uniqueness(position: Position) -> list[Reason]:
    """Struck candidates void these arguments, as any other rule does."""
    if position.banned or not position.ruleset.is_classic:
        return []
    shape, grid = position.shape, position.digits
    reasons: list[Reason] = []
    if (clues := shape.area - grid.count(BLANK)) < FEWEST_CLUES:
        reasons.append(TooFewClues(clues))
    if len(missing := [digit for digit in shape.digits if symbol_of(digit) not in grid]) > 1:
        reasons.append(MissingDigits(missing))
    if BLANK * (LONGEST_GAP + 1) in grid:
        reasons.append(Gap(max(gap for gap in range(shape.area + 1) if BLANK * gap in grid)))
    return reasons


def clues_lacking(position: Position) -> int:
    """How many more clues it takes, at the very least, to make the grid unique."""
    too_few = [
        each for each in reasons_against_uniqueness(position) if isinstance(each, TooFewClues)
    ]
    return FEWEST_CLUES - too_few[0].clues if too_few else 0
