"""An editor's report on a file of puzzles, the faulty ones first."""

from typing import NamedTuple

from sudoku_cp.analysis.check import key_matches, misprint_hint
from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.analysis.diagnosis import Diagnosis, examine
from sudoku_cp.analysis.diagnosis.report import Marks
from sudoku_cp.analysis.rate import difficulty_of, rating_of
from sudoku_cp.analysis.repair import RepairResult, repair
from sudoku_cp.api.results import label_of
from sudoku_cp.board.candidates import board_of
from sudoku_cp.board.cells import BLANK
from sudoku_cp.errors import InputError, LimitError
from sudoku_cp.geometry.symmetry import symmetry_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.pictures.drawing import Scene, scene_of
from sudoku_cp.pictures.templating import fill_in

_FAULTS = {"none": "no solution", "multiple": "several solutions", "unknown": "unknown"}


class Review(NamedTuple):
    """All that a page says about one puzzle. `fault` is empty for a sound one."""

    diagnosis: Diagnosis
    fault: str
    mending: RepairResult | None
    rating: str
    solution: str
    timed_out: bool

    @property
    def title(self) -> str:
        return label_of(self.diagnosis.position) or "Sudoku"

    @property
    def scene(self) -> Scene:
        position = self.diagnosis.position
        if self.fault != "wrong answer key" or not self.solution:
            return scene_of(self.diagnosis)
        key = board_of(position.answer_key or BLANK * 81)
        marks = Marks("where the key is not the solution", faults=key & ~board_of(self.solution))
        return Scene(position.givens, key, 0, marks)

    @property
    def hint(self) -> str:
        return misprint_hint(self.diagnosis.position)

    @property
    def pattern(self) -> str:
        givens = self.diagnosis.position.givens
        return f"{81 - givens.count(BLANK)} clues, symmetry: {symmetry_of(givens)}"


def review(position: Position, deadline: Deadline) -> Review:
    diagnosis = examine(position, deadline.share(0.5))
    result, puzzle = diagnosis.result, position.without_work()
    fault, mending, rating = _FAULTS.get(result.givens_verdict, ""), None, ""
    solution, timed_out = "", result.timed_out
    if result.givens_verdict == "unique":
        if key_matches(position) is False:
            fault = "wrong answer key"
        elif result.mistakes:
            fault = "mistakes in the work"
        try:
            (solution,) = find_solutions(puzzle, "sat", 1, deadline)
            value, hardest = rating_of(puzzle, board_of(solution), deadline.share(0.5))
            rating = f"{difficulty_of(puzzle)}, {value} ({hardest})"
        except LimitError:
            timed_out = True
    elif result.givens_verdict != "unknown":
        mending = repair(puzzle, limit=1, timeout=deadline.remaining() / 2)
        timed_out |= mending.timed_out
    return Review(diagnosis, fault, mending, rating, solution, timed_out)


def report(reviews: list[Review], unreadable: list[InputError]) -> str:
    return fill_in(
        "report.html",
        faulty=[each for each in reviews if each.fault],
        sound=[each for each in reviews if not each.fault],
        unreadable=unreadable,
    )
