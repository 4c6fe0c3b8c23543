"""Sudoku in conjunctive normal form.

Variable `9 * cell + digit` says that the cell holds the digit. Certificates depend on this
numbering and on these clauses, so a change to either needs a new certificate version.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from sudoku_cp.board.candidates import members
from sudoku_cp.board.cells import BLANK, CELLS, DIGITS, UNITS
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.position import Position

Clause = Sequence[int]
VARIABLES = 729

# The variables of each rule, numbered as in `board.candidates`.
RULE_VARIABLES = (
    *([9 * cell + digit for digit in range(1, 10)] for cell in CELLS),
    *([9 * cell + digit for cell in unit] for unit in UNITS for digit in range(1, 10)),
)
_DIGIT_OF_VARIABLE = BLANK + DIGITS * 81


def variable_of(candidate: int) -> int:
    return candidate % 81 * 9 + candidate // 81 + 1


def literal_of(clue: Clue) -> int:
    return variable_of(clue.candidate) if clue.holds else -variable_of(clue.candidate)


def literals_of(position: Position) -> list[int]:
    """What the position states: its digits, then its struck candidates."""
    literals = [9 * cell + int(digit) for cell, digit in enumerate(position.digits) if digit != "."]
    return literals + [-variable_of(candidate) for candidate in members(position.banned)]


def grid_from(true_variables: Iterable[int]) -> str:
    """The grid that a model spells, given its true variables in order."""
    return "".join([_DIGIT_OF_VARIABLE[variable] for variable in true_variables])


@cache
def rule_clauses() -> tuple[Clause, ...]:
    """At least one of each rule's variables, then at most one, with no pair listed twice."""
    pairs = {pair for variables in RULE_VARIABLES for pair in combinations(variables, 2)}
    return (*RULE_VARIABLES, *((-first, -second) for first, second in sorted(pairs)))


def formula_of(position: Position) -> list[Clause]:
    """Clauses whose models are the solutions."""
    return [*rule_clauses(), *([literal] for literal in literals_of(position))]


def second_solution_formula(position: Position, solution: str) -> list[Clause]:
    """Clauses whose models are the solutions other than this one."""
    return [*formula_of(position), [-(9 * cell + int(solution[cell])) for cell in CELLS]]


def dimacs(clauses: Sequence[Clause], comments: Iterable[str]) -> str:
    lines = [f"c {comment}" for comment in comments]
    lines.append(f"p cnf {VARIABLES} {len(clauses)}")
    lines.extend(" ".join(map(str, [*clause, 0])) for clause in clauses)
    return "\n".join(lines) + "\n"
