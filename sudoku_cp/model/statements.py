"""A puzzle's clues and constraints as one list, so that either can be blamed or dropped."""

from collections.abc import Collection, Iterable

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.clues import Clue, clues_of, stating
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.tables import HOUSE_LETTERS

Statement = Clue | Constraint


def optional_constraints(ruleset: Ruleset) -> dict[str, Constraint]:
    """By label. Rows, columns and blocks, even a jigsaw's, are what makes the grid a sudoku."""
    return {label: each for label, each in ruleset.labelled.items() if label not in HOUSE_LETTERS}


def statements_of(position: Position) -> list[Statement]:
    return [*clues_of(position), *optional_constraints(position.ruleset).values()]


def clues_among(statements: Iterable[Statement]) -> list[Clue]:
    return [each for each in statements if isinstance(each, Clue)]


def without(position: Position, dropped: Collection[Statement]) -> Position:
    """The puzzle that states all that the position does, but for these."""
    ruleset = position.ruleset
    kept = tuple(each for each in ruleset.constraints if each not in dropped)
    if len(kept) < len(ruleset.constraints):
        ruleset = Ruleset(ruleset.shape, kept)
    empty = Position(ruleset.shape.empty_grid, ruleset=ruleset)
    return stating(empty, [clue for clue in clues_of(position) if clue not in dropped])


def is_true_of(statement: Statement, grid: str, shape: Shape) -> bool:
    """Whether a full grid bears the statement out."""
    if isinstance(statement, Clue):
        return statement.holds == bool(shape.board_of(grid) >> statement.candidate & 1)
    digits = values_of(grid)
    return all(statement.holds([digits[c] for c in cells]) for cells in statement.scopes(shape))
