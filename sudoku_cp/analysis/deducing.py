"""A whole solve: the ladder, the solver's keys above it, and the checks on both."""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from sudoku_cp.analysis.crosscheck import disagreement, find_solutions, require_agreement
from sudoku_cp.analysis.last_resort import SolverKeys
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.notation.printing import step_text
from sudoku_cp.notation.steps import Step, Transcript
from sudoku_cp.proof.checker import BadStepError, StepChecker
from sudoku_cp.solvers.contract import Verdict, verdict_of
from sudoku_cp.techniques.planning import Goal, plan_keys
from sudoku_cp.techniques.quick import quick_solve
from sudoku_cp.techniques.stages import transcribe, transcript_start
from sudoku_cp.techniques.state import State

# The steps that were found as the time ran out must still be checked.
_CHECKING_SECONDS = 2.0


class Truth(NamedTuple):
    """What the solver knows: the candidates that are true in some solution, and in all."""

    verdict: Verdict
    possible: int
    forced: int

    def is_reached(self, state: State) -> bool:
        """Whether a solve has shown all that there is to show."""
        return state.broken if self.verdict == "none" else not self.forced & ~state.placed


class Solve(NamedTuple):
    """A checked transcript. It is not `finished` if the time ran out."""

    transcript: Transcript
    finished: bool


def truth_of(position: Position, deadline: Deadline) -> Truth:
    solutions = find_solutions(position, "kernel", 2, deadline)
    if len(solutions) == 1:
        board = position.shape.board_of(solutions[0])
        return Truth("unique", board, board)
    from sudoku_cp.solvers.queries import possible_candidates

    possible = possible_candidates(position, solutions, deadline) if solutions else 0
    # A caller may stop at this verdict, with no solve to hold it against.
    require_agreement(position, quick_solve(State.of(position)), possible)
    alone = [own for mask in position.shape.cell_masks if (own := possible & mask).bit_count() == 1]
    return Truth(verdict_of(len(solutions)), possible, sum(alone))


def attempt_solve(position: Position, deadline: Deadline) -> tuple[Verdict, Solve]:
    """The verdict, and as much of the solve as the time allows."""
    try:
        truth = truth_of(position, deadline)
    except LimitError:
        # With no solver to hold them against, give no steps.
        return "unknown", Solve(transcript_start(position), finished=False)
    return truth.verdict, solve_by_rules(position, truth, deadline)


def solve_by_rules(
    position: Position, truth: Truth, deadline: Deadline, goal: Goal | None = None
) -> Solve:
    """Steps that lead to the goal: by default, all that is forced, or the contradiction."""
    goal = goal or truth.is_reached
    last_resort = SolverKeys(position.ruleset, ~truth.possible, deadline)
    transcript = transcribe(
        position, partial(plan_keys, goal=goal, last_resort=last_resort, deadline=deadline)
    )
    end, checked = check_steps(position, transcript.steps(), deadline)
    require_agreement(position, end, truth.possible)
    if not checked:
        done = takewhile(
            lambda s: s.fills and end.placed >> s.fills[-1].candidate & 1, transcript.stages
        )
        return Solve(transcript._replace(stages=tuple(done), contradiction=None), finished=False)
    finished = goal(end)
    if not finished and deadline.remaining():
        raise disagreement("the solver has no key for what it knows to be forced", position)
    return Solve(transcript, finished)


def check_steps(
    position: Position, steps: Iterable[Step], deadline: Deadline
) -> tuple[State, bool]:
    """Pass our own steps through the step checker.

    Gives the state that they lead to, and whether there was time for them all.
    """
    extended = Deadline(deadline.remaining() + _CHECKING_SECONDS)
    checker = StepChecker(position.ruleset, position.digits, extended, keys_stand_alone=True)
    for step in steps:
        try:
            checker.accept(step)
        except BadStepError as error:
            detail = f"the step checker rejects {step_text(position.shape, step)}: {error}"
            raise disagreement(detail, position) from error
        except LimitError:
            return State(position.ruleset.tables, checker.possible, checker.filled), False
    return State(position.ruleset.tables, checker.possible, checker.filled), True
