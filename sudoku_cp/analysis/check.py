"""Does the puzzle have exactly one solution?"""

from dataclasses import dataclass

from sudoku_cp.analysis.crosscheck import Checked, checked_solutions, disagreement, solves
from sudoku_cp.api.results import Result, origin
from sudoku_cp.board.cells import (
    BLANK,
    CELL_NAMES,
    DIGITS,
    clashes,
    describe_clash,
    differing_cells,
    obeys_rules,
)
from sudoku_cp.english import counted, listed
from sudoku_cp.errors import LimitError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict

# Proved by McGuire, Tugemann and Civario in 2012.
FEWEST_CLUES = 17
# Any longer run of blanks covers two whole rows of one band.
_LONGEST_GAP = 34
_MOST_MISPRINTS = 3


@dataclass(frozen=True, kw_only=True)
class CheckResult(Result):
    """`givens_verdict` is None without a player's work, and `key_matches` without an answer key."""

    verdict: Verdict
    solutions: tuple[str, ...]
    checked_by: tuple[str, ...]
    reasons: tuple[str, ...]
    givens_verdict: Verdict | None
    key_matches: bool | None


def check(
    puzzle: PuzzleLike, *, engine: str = "sat", timeout: float | None = DEFAULT_TIMEOUT
) -> CheckResult:
    """Prove that there is one solution, or none, or show two."""
    position, deadline = as_position(puzzle), Deadline(timeout)
    verdict, (solutions, engines) = attempt_verdict(position, engine, deadline)
    reasons = reasons_against_uniqueness(position)
    if reasons and verdict == "unique":
        raise disagreement(f"{engines[0]} says unique, but {reasons[0]}", position)
    if verdict in ("none", "unknown"):
        digits = position.digits
        reasons = [describe_clash(digits, clash) for clash in clashes(digits)] + reasons
    givens_verdict = None
    if position.has_work:
        givens_verdict, _ = attempt_verdict(position.without_work(), engine, deadline)
    return CheckResult(
        **origin(position),
        verdict=verdict,
        solutions=tuple(solutions),
        checked_by=engines,
        reasons=tuple(reasons),
        givens_verdict=givens_verdict,
        key_matches=key_matches(position),
    )


def attempt_verdict(position: Position, engine: str, deadline: Deadline) -> tuple[Verdict, Checked]:
    """The cross-checked verdict and its evidence, or `unknown` and none."""
    try:
        checked = checked_solutions(position, engine, deadline)
    except LimitError:
        return "unknown", Checked([], ())
    return checked.verdict, checked


def key_matches(position: Position) -> bool | None:
    """Whether the answer key is a solution of the puzzle as it was set."""
    key = position.answer_key
    return None if key is None else solves(key, position.without_work())


def misprint_hint(position: Position) -> str:
    """Where the answer key is a lawful grid that differs from a few givens: a sentence on those."""
    key, givens = position.answer_key, position.givens
    if key is None or not obeys_rules(key):
        return ""
    cells = [cell for cell in differing_cells(givens, key) if givens[cell] != BLANK]
    if not 0 < len(cells) <= _MOST_MISPRINTS:
        return ""
    keyed, given = (listed(f"{CELL_NAMES[c]}={grid[c]}" for c in cells) for grid in (key, givens))
    return f"The answer key is a valid grid with {keyed}, so {given} may be misprinted."


def reasons_against_uniqueness(position: Position) -> list[str]:
    """What rules out a single solution at a glance. Struck candidates void these arguments."""
    if position.banned:
        return []
    digits, reasons = position.digits, []
    if (clues := 81 - digits.count(BLANK)) < FEWEST_CLUES:
        reasons.append(f"it has {counted(clues, 'clue')}, and a unique puzzle needs {FEWEST_CLUES}")
    if len(missing := [digit for digit in DIGITS if digit not in digits]) > 1:
        reasons.append(f"{listed(missing)} appear nowhere, so they can be swapped in any solution")
    if BLANK * (_LONGEST_GAP + 1) in digits:
        gap = max(length for length in range(82) if BLANK * length in digits)
        reasons.append(
            f"a gap of {gap} blanks, over {_LONGEST_GAP}, covers two rows of one band, "
            "which can be swapped in any solution"
        )
    return reasons
