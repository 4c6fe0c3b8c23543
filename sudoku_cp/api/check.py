"""Does the puzzle have exactly one solution?"""

from dataclasses import dataclass

from sudoku_cp.analysis.check import attempt_verdict, key_matches
from sudoku_cp.analysis.crosscheck import disagreement
from sudoku_cp.analysis.theorems import reasons_against_uniqueness
from sudoku_cp.api.results import Result, origin
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.solvers import DEFAULT_ENGINE
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.verdicts import reason_text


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
    puzzle: PuzzleLike, *, engine: str = DEFAULT_ENGINE, timeout: float | None = DEFAULT_TIMEOUT
) -> CheckResult:
    """Prove that there is one solution, or none, or show two."""
    position, deadline = as_position(puzzle), Deadline(timeout)
    verdict, (solutions, engines) = attempt_verdict(position, engine, deadline)
    reasons = list(map(reason_text, reasons_against_uniqueness(position)))
    if reasons and verdict == "unique":
        raise disagreement(f"{engines[0]} says unique, but {reasons[0]}", position)
    if verdict in ("none", "unknown"):
        say = Phrases(position.ruleset)
        reasons = [say.clash(clash) for clash in say.tables.clashes(position.digits)] + reasons
    givens_verdict = None
    if position.has_work:
        givens_verdict, _ = attempt_verdict(position.without_work(), engine, deadline)
    return CheckResult(
        **origin(position, verdict),
        verdict=verdict,
        solutions=tuple(solutions),
        checked_by=engines,
        reasons=tuple(reasons),
        givens_verdict=givens_verdict,
        key_matches=key_matches(position),
    )
