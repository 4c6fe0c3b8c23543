"""Clues and constraints by name."""

from collections.abc import Iterable

from sudoku_cp.constraints import KINDS
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.english import listed
from sudoku_cp.geometry.naming import naming_cells
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.statements import Statement, optional_constraints
from sudoku_cp.words.phrases import Phrases


def statement_text(say: Phrases, statement: Statement) -> str:
    """`A3=7`, `the 14-cage at A1`, `the anti-knight rule`."""
    if isinstance(statement, Clue):
        return say.clue(statement)
    first, *others = [*statement.scopes(say.shape)] or [()]
    if not first or (others and KINDS[statement.kind].whole_grid):
        return f"the {statement.kind} rule"
    return statement.name_of(say.shape, first)


def statements_text(say: Phrases, statements: Iterable[Statement], last: str = "and") -> str:
    return listed((statement_text(say, each) for each in statements), last)


def statement_names(ruleset: Ruleset, statements: Iterable[Statement]) -> tuple[str, ...]:
    """For the fields of a result: `A3=7`, or a label and a name: `killer7: the 14-cage at A1`."""
    label_of: dict[Constraint, str] = {
        c: label for label, c in optional_constraints(ruleset).items()
    }
    with naming_cells("sp"):
        return tuple(
            each.name(ruleset.shape)
            if isinstance(each, Clue)
            else f"{label_of[each]}: {statement_text(Phrases(ruleset), each)}"
            for each in statements
        )
