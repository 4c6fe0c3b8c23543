"""`sudoku-cp diagnose`."""

from collections.abc import Iterator

from sudoku_cp.analysis.deducing import method_of
from sudoku_cp.analysis.diagnosis import Diagnosis, examine
from sudoku_cp.api.diagnose import diagnose_result
from sudoku_cp.api.playing import as_played
from sudoku_cp.cli import options, playing
from sudoku_cp.cli.grids import marked_grid
from sudoku_cp.cli.runner import Answer, Run, heading
from sudoku_cp.cli.status import outcome
from sudoku_cp.cli.terminal import prose
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.words.diagnosis import Account, account_of


def diagnose(
    inputs: options.Inputs = None,
    work: playing.Work = None,
    notes: playing.Notes = False,
    prefer: playing.Prefer = "simple",
    assume_unique: playing.AssumeUnique = False,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Say why a grid is stuck or broken, and what to do next.

    \b
    Example:
      sudoku-cp diagnose puzzle.txt --work my-attempt.txt
    """
    attempt, method = playing.read_work(work, reading), method_of(prefer, assume_unique)
    earlier: list[Position] = []

    def answer(position: Position) -> Answer:
        if run.answered == 1 and playing.goes_on_from(earlier[0], position):
            run.bar.tell("note: if the second grid is your progress, put it after --work")
        earlier[:], deadline = [position], Deadline(timeout)
        found = examine(as_played(position, attempt, notes=notes), deadline, method)
        account = account_of(found, deadline)
        result = diagnose_result(found, account)
        return Answer(result, lambda: _view(found, account), outcome(timed_out=result.timed_out))

    with Run(inputs, reading, as_json=as_json) as run:
        run.each(answer)


def _view(found: Diagnosis, account: Account) -> str:
    position, candidates = found.position, 0
    if found.varying:
        candidates = found.varying | bits_of(clue.candidate for clue in found.forced)
    elif found.state == "locked":
        candidates = position.board
    paragraphs = [
        prose(heading(position) + account.summary),
        marked_grid(position, account.marks, candidates),
        "\n".join(map(prose, [*account.advice, *_pointers(found)])),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _pointers(found: Diagnosis) -> Iterator[str]:
    """The commands and options that go on from here."""
    if found.givens_verdict == "none" and playing.may_be_work(found.position):
        yield playing.WORK_POINTER
    elif found.givens_verdict in ("none", "multiple"):
        yield f"For a repair, run `sudoku-cp repair{' --givens' * found.position.has_work}`."
    elif any(not mistake.holds for mistake in found.mistakes):
        yield playing.NOTES_POINTER
    if found.timed_out:
        yield "--timeout sets the time limit."
