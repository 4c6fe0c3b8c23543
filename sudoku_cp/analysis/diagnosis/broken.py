"""A grid with no solution: is it the player or the puzzle, and which digits?"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.analysis.deducing import truth_of
from sudoku_cp.analysis.diagnosis.refuting import refute
from sudoku_cp.analysis.diagnosis.report import Findings, Marks
from sudoku_cp.board.candidates import bits_of, board_of, digit_of
from sudoku_cp.board.cells import CELL_NAMES, EMPTY_GRID, clashes, describe_clash
from sudoku_cp.english import counted, listed
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue, clue_names, clues_of, position_of, work_of
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver
from sudoku_cp.solvers.conflicts import minimal_conflict, smallest_corrections

_COUNTED = 1000
_CORRECTIONS_COMPARED = 20


class _Correction(NamedTuple):
    """Clues to drop. The fewer that the answer key confirms, and solutions left, the likelier."""

    confirmed: int
    solutions: int
    dropped: list[Clue]


def blame_work(findings: Findings, deadline: Deadline) -> None:
    """The puzzle has a solution, and the player's work has none."""
    position = findings.position
    puzzle, work = position.without_work(), work_of(position)
    if findings.result.givens_verdict == "unique":
        solution = board_of(find_solutions(puzzle, "sat", 1, deadline)[0])
        mistakes = [clue for clue in work if clue.holds != bool(solution >> clue.candidate & 1)]
        summary = (
            f"The puzzle is sound, but your work has {counted(len(mistakes), 'mistake')}: "
            f"{listed(mistakes)}."
        )
    else:
        mistakes = next(smallest_corrections(work, clues_of(puzzle), deadline))
        summary = (
            "The puzzle has several solutions, but none fits your work: "
            f"take back {listed(mistakes)}."
        )
    findings.note(summary=summary, mistakes=clue_names(mistakes), take_back=clue_names(mistakes))
    findings.marks = Marks("to take back", faults=bits_of(clue.candidate for clue in mistakes))
    findings.note(conflict=clue_names(minimal_conflict(clues_of(position), deadline)))
    findings.advise(f"Next: {_undoing(mistakes)}.")
    truth = truth_of(puzzle, deadline)
    sound = [clue for clue in work if clue not in mistakes]
    for mistake in mistakes:
        allowed = truth.possible if mistake.holds else ~truth.forced
        if allowed >> mistake.candidate & 1:
            title = f"{mistake} fits some solution, but not with the rest of your work:"
        else:
            title = f"With {mistake}, and the rest of your work put right:"
        refute(findings, puzzle.with_work(position_of([*sound, mistake])), mistake, title, deadline)


def _undoing(mistakes: Sequence[Clue]) -> str:
    entries = [clue for clue in mistakes if clue.holds]
    erased = [clue for clue in mistakes if not clue.holds]
    actions = [f"take back {listed(entries)}"] if entries else []
    for clue in erased:
        actions.append(f"restore the {digit_of(clue.candidate)} in {CELL_NAMES[clue.cell]}")
    return ", and ".join(actions)


def blame_clues(findings: Findings, deadline: Deadline) -> None:
    """The givens themselves have no solution."""
    puzzle = findings.position.without_work()
    clues = clues_of(puzzle)
    fault = "It is the puzzle, not you" if findings.position.has_work else "No solution"
    findings.note(summary=f"{fault}: the clues contradict each other.")
    conflict = minimal_conflict(clues, deadline)
    if len(conflict) == 2 and (clash := clashes(position_of(conflict).givens)):
        cause = describe_clash(puzzle.givens, clash[0])
    else:
        cause = f"the {len(conflict)} clues {listed(conflict)} cannot all hold"
    findings.note(summary=f"{fault}: {cause}.", conflict=clue_names(conflict))
    in_conflict = bits_of(clue.candidate for clue in conflict)
    findings.marks = Marks("in conflict", faults=in_conflict)

    corrections = _likeliest_corrections(puzzle, clues, deadline)
    best = corrections[0]
    findings.note(take_back=clue_names(best.dropped))
    outcome = "exactly one solution" if best.solutions == 1 else "several solutions"
    suspects = best.dropped
    if len(best.dropped) > 1:
        findings.advise(
            f"No single clue is to blame. The fewest to drop are {listed(best.dropped)}, "
            f"which leaves {outcome}."
        )
    else:
        culprits = [each.dropped[0] for each in corrections]
        findings.note(culprits=clue_names(culprits))
        suspects = culprits[: sum(each[:2] == best[:2] for each in corrections)]
        if len(suspects) == 1:
            findings.advise(
                f"The likeliest culprit is {suspects[0]}: dropping it leaves {outcome}."
            )
        else:
            findings.advise(
                f"The likeliest culprits are {listed(suspects)}: dropping any one leaves {outcome}."
            )
        if others := culprits[len(suspects) :]:
            findings.advise(f"Dropping {listed(others, 'or')} instead also makes it solvable.")
    findings.marks = Marks(
        "likeliest to be wrong",
        faults=bits_of(clue.candidate for clue in suspects),
        support=in_conflict,
        support_meaning="in the conflict",
    )
    findings.advise(
        "Next: compare the grid with its source, or let "
        f"`sudoku-cp repair{' --givens' * findings.position.has_work}` find the fewest edits."
    )
    refute(findings, puzzle, None, "The steps to a contradiction:", deadline)


def _likeliest_corrections(
    puzzle: Position, clues: list[Clue], deadline: Deadline
) -> list[_Correction]:
    stream = smallest_corrections(clues, (), deadline)
    first = next(stream)
    sets = [first, *islice(stream, None if len(first) == 1 else _CORRECTIONS_COMPARED)]
    solver, key = get_solver("kernel"), board_of(puzzle.answer_key or EMPTY_GRID)
    corrections = [
        _Correction(
            sum(key >> clue.candidate & 1 for clue in dropped if clue.holds),
            solver.count(position_of(set(clues) - set(dropped)), _COUNTED, deadline),
            dropped,
        )
        for dropped in sets
    ]
    return sorted(corrections, key=lambda each: each[:2])
