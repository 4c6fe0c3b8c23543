"""Why a grid is stuck or broken, and what to do next."""

from sudoku_cp.analysis.check import attempt_verdict
from sudoku_cp.analysis.deducing import truth_of
from sudoku_cp.analysis.diagnosis.broken import blame_clues, blame_work
from sudoku_cp.analysis.diagnosis.report import (
    DiagnoseResult,
    Diagnosis,
    Findings,
    GridState,
    Marks,
)
from sudoku_cp.analysis.diagnosis.several import compare_solutions
from sudoku_cp.analysis.diagnosis.stuck import find_next_step
from sudoku_cp.api.results import origin
from sudoku_cp.errors import LimitError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.techniques.stages import available_fills, stage_state
from sudoku_cp.techniques.state import State

__all__ = ["DiagnoseResult", "Diagnosis", "Marks", "diagnose", "examine", "state_of"]


def diagnose(
    puzzle: PuzzleLike,
    *,
    work: PuzzleLike | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> DiagnoseResult:
    """The state of a grid, its cause, and the next step. `work` is the player's grid so far."""
    position = as_position(puzzle)
    if work is not None:
        position = position.with_work(as_position(work))
    return examine(position, Deadline(timeout)).result


def state_of(position: Position, verdict: Verdict) -> GridState:
    state = State.of(position)
    fills = available_fills(state)
    if fills is None or verdict == "none":
        return "broken"
    return stage_state(state, fills) if state.undecided else "solved"


def examine(position: Position, deadline: Deadline) -> Diagnosis:
    # The last part of the time is for putting what was found in words.
    deadline = deadline.share(0.9)
    verdict, checked = attempt_verdict(position, "sat", deadline)
    givens_verdict = verdict
    if position.has_work:
        givens_verdict, _ = attempt_verdict(position.without_work(), "sat", deadline)
    findings = Findings(
        position,
        DiagnoseResult(
            **origin(position),
            verdict=verdict,
            givens_verdict=givens_verdict,
            state=state_of(position, verdict),
            checked_by=checked.engines,
            count=len(checked.solutions),
            exact=verdict in ("unique", "none"),
        ),
    )
    try:
        _investigate(findings, deadline)
    except LimitError:
        findings.note(timed_out=True)
    if findings.result.timed_out:
        summary = findings.result.summary or f"The verdict is {verdict}: the time ran out."
        findings.note(summary=summary)
        findings.advise("The time limit cut this diagnosis short: a longer --timeout tells more.")
    return Diagnosis(findings.result, position, findings.marks)


def _investigate(findings: Findings, deadline: Deadline) -> None:
    verdict, givens_verdict = findings.result.verdict, findings.result.givens_verdict
    if "unknown" in (verdict, givens_verdict):
        raise LimitError
    if givens_verdict == "none":
        blame_clues(findings, deadline)
    elif verdict == "none":
        blame_work(findings, deadline)
    else:
        truth = truth_of(findings.position, deadline)
        if verdict == "multiple":
            compare_solutions(findings, truth, deadline)
        find_next_step(findings, truth, deadline)
        if givens_verdict == "multiple":
            findings.advise(
                "The puzzle itself is at fault, as its givens allow several solutions: "
                f"`sudoku-cp repair{' --givens' * findings.position.has_work}` finds clues to add."
            )
