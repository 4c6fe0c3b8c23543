"""A grid that has a solution: the next fill, or the keys that open one."""

from sudoku_cp.analysis.deducing import Truth, solve_by_rules
from sudoku_cp.analysis.diagnosis.report import Findings, Marks, Obstacle
from sudoku_cp.board.candidates import bits_of, cell_of
from sudoku_cp.board.cells import CELL_NAMES
from sudoku_cp.english import counted, listed
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.printing import key_lines
from sudoku_cp.notation.steps import Fill, Stage, Transcript
from sudoku_cp.techniques.state import State
from sudoku_cp.words.fills import explain_fill

_FILLS_IN_WORDS = 3


def find_next_step(findings: Findings, truth: Truth, deadline: Deadline) -> None:
    start, state = State.of(findings.position), findings.result.state
    if state == "solved":
        _conclude(findings, "Solved: every cell is filled, and no rule is broken.", Marks())
        return
    if truth.is_reached(start):
        findings.advise("No blank cell is forced, so no step can go further without a guess.")
        return
    solve = solve_by_rules(findings.position, truth, deadline, lambda at: at.placed != start.placed)
    if not solve.finished:
        _conclude(findings, "Locked: no fill is available.", Marks())
        raise LimitError
    stage = solve.transcript.stages[0]
    fills = sorted(stage.fills, key=_ease)
    if state == "locked":
        _locked(findings, stage, fills)
    else:
        _unlocked(findings, fills, start.placed)
    if state == "jammed":
        whole = solve_by_rules(findings.position, truth, deadline)
        if not whole.finished:
            raise LimitError
        _look_ahead(findings, whole.transcript)


def _ease(fill: Fill) -> tuple[int, bool, bool]:
    """More reasons are easier to spot, and a block is easier to scan than a line or a cell."""
    return -len(fill.reasons), "B" not in fill.reasons, fill.reasons == "N"


def _conclude(findings: Findings, summary: str, marks: Marks) -> None:
    """Lead with this, unless a fault of the puzzle already has the lead."""
    if findings.result.summary:
        findings.advise(summary)
        return
    if findings.position.has_work and findings.result.state != "solved":
        summary = f"{summary[:-1]}; your work so far holds no mistake."
    findings.note(summary=summary)
    findings.marks = marks


def _unlocked(findings: Findings, fills: list[Fill], placed: int) -> None:
    findings.note(fills=tuple(map(str, fills)))
    cell = CELL_NAMES[cell_of(fills[0].candidate)]
    if findings.result.state == "jammed":
        summary = f"Jammed: exactly one fill is available, in {cell}."
    elif len(fills) == 1:
        summary = f"Open: only {cell} is left to fill."
    else:
        summary = f"Open: {len(fills)} fills are available, the easiest in {cell}."
    marks = Marks(
        "can be filled now",
        fills=bits_of(fill.candidate for fill in fills),
        support=explain_fill(fills[0], placed).witnesses,
        support_meaning=f"the digits that force {cell}",
    )
    _conclude(findings, summary, marks)
    findings.advise("Next:")
    for fill in fills[:_FILLS_IN_WORDS]:
        findings.advise(f"  {fill}  # {explain_fill(fill, placed).words}")
    if rest := fills[_FILLS_IN_WORDS:]:
        findings.advise(f"Also available: {', '.join(map(str, rest))}.")


def _locked(findings: Findings, stage: Stage, fills: list[Fill]) -> None:
    steps = tuple(str(step) for key in stage.keys for step in key.steps)
    findings.note(key=steps, opens=tuple(map(str, fills)))
    observed = 0
    for key in stage.keys:
        observed |= key.observed
    techniques = listed(dict.fromkeys(key.technique for key in stage.keys))
    summary = (
        f"Locked: no fill is available, and it takes {counted(len(stage.keys), 'key')} "
        f"({techniques}) to open one."
    )
    marks = Marks(
        "loses a candidate",
        faults=sum(key.targets for key in stage.keys),
        support=observed & State.of(findings.position).undecided,
        support_meaning="observed",
    )
    _conclude(findings, summary, marks)
    findings.advise("Next:")
    for key in stage.keys:
        findings.advise(*(f"  {line}" for line in key_lines(key, why=True)))
    findings.advise(f"That opens {listed(fills)}.")


def _look_ahead(findings: Findings, transcript: Transcript) -> None:
    ahead, made = [], 0
    for number, stage in enumerate(transcript.stages, 1):
        if number > 1 and stage.state != "open":
            ahead.append(Obstacle(number, stage.state, made))
        made += len(stage.fills)
    findings.note(ahead=tuple(ahead))
    findings.advise(f"Ahead: {_forecast(ahead)}.")


def _forecast(ahead: list[Obstacle]) -> str:
    """The jams up to the first lock, that lock, and a count of the rest."""
    locks = [each for each in ahead if each.state == "locked"]
    jams = ahead[: ahead.index(locks[0])] if locks else ahead
    parts = [f"it jams again after {_fills(jams)}"] if jams else []
    if not locks:
        return f"{parts[0]}, and never locks" if jams else "no more jams, and no lock"
    parts.append(f"it locks after {_fills(locks[:1])}")
    later = (("jam", len(ahead) - len(jams) - len(locks)), ("lock", len(locks) - 1))
    if beyond := [counted(number, noun) for noun, number in later if number]:
        parts.append(f"beyond that, {listed(beyond)}")
    return "; ".join(parts)


def _fills(obstacles: list[Obstacle]) -> str:
    *others, last = (each.after_fills for each in obstacles)
    return listed([*others, counted(last, "fill")])
