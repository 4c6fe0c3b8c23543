"""An editor's report on a file of puzzles, the faulty ones first."""

from sudoku_cp.analysis.review import Fault, Review
from sudoku_cp.english import sentence
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.symmetry import symmetry_of
from sudoku_cp.pictures.drawing import Scene, scene_of
from sudoku_cp.pictures.templating import fill_in
from sudoku_cp.words.diagnosis import account_of
from sudoku_cp.words.headings import caveats, label_of
from sudoku_cp.words.marks import Marks
from sudoku_cp.words.phrases import rules_in_full
from sudoku_cp.words.repair import edits_text
from sudoku_cp.words.verdicts import misprint_hint

_FAULTS: dict[Fault | None, str] = {
    None: "",
    "none": "no solution",
    "multiple": "several solutions",
    "unknown": "unknown",
    "wrong key": "wrong answer key",
    "mistakes": "mistakes in the work",
}


class Entry:
    """A review as a page shows it. `fault` is empty for a sound puzzle."""

    def __init__(self, review: Review) -> None:
        self.review, self.mending, self.solution = review, review.mending, review.solution
        self.position = review.diagnosis.position
        self.account = account_of(review.diagnosis)
        self.fault = _FAULTS[review.fault]
        self.title = label_of(self.position) or "Sudoku"

    @property
    def scene(self) -> Scene:
        position, shape = self.position, self.position.shape
        if self.review.fault != "wrong key" or not self.solution:
            return scene_of(position, self.account.marks)
        key = shape.board_of(position.answer_key or shape.empty_grid)
        marks = Marks(
            "where the key is not the solution", faults=key & ~shape.board_of(self.solution)
        )
        return Scene(position.ruleset, position.givens, key, 0, marks)

    @property
    def notes(self) -> list[str]:
        position = self.position
        notes = [*rules_in_full(position.ruleset), *map(sentence, caveats(position))]
        return list(filter(None, [*notes, misprint_hint(position)]))

    @property
    def pattern(self) -> str:
        givens = self.position.givens
        return f"{len(givens) - givens.count(BLANK)} clues, symmetry: {symmetry_of(givens)}"

    @property
    def rating(self) -> str:
        if self.review.rating is None:
            return ""
        difficulty, (value, hardest) = self.review.rating
        return f"{difficulty}, {value} ({hardest})"

    @property
    def best_repair(self) -> str:
        return edits_text(self.mending.repairs[0]) if self.mending else ""


def report(entries: list[Entry], unreadable: list[InputError]) -> str:
    return fill_in(
        "report.html",
        faulty=[each for each in entries if each.fault],
        sound=[each for each in entries if not each.fault],
        unreadable=unreadable,
    )
