"""A page that steps through one solve."""

from collections.abc import Iterator

from sudoku_cp.analysis.explaining import Explained
from sudoku_cp.analysis.moves import move_of
from sudoku_cp.english import counted, sentence
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.replay import final_boards, moments
from sudoku_cp.notation.steps import Transcript
from sudoku_cp.pictures.drawing import SHAPES, Scene, elements, legend, scene_of
from sudoku_cp.pictures.report import Entry
from sudoku_cp.pictures.slides import Slide, View, move_slide
from sudoku_cp.pictures.templating import fill_in
from sudoku_cp.words.keys import Teller
from sudoku_cp.words.marks import Marks
from sudoku_cp.words.mistakes import undoing, what_it_breaks
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.terms import Term
from sudoku_cp.words.transcript import closing_remark

_HOW = "Hint nudges you toward the next step, a little more each time. Next shows the step."


def walkthrough(entry: Entry, solve: Explained, deadline: Deadline | None = None) -> str:
    """Where the work has mistakes, the solve is that of the mended grid."""
    teller = Teller(Phrases.of(entry.position), deadline or Deadline())
    slides = list(_slides(teller, entry, solve))
    # Most elements stand in many views, so each is sent once and named by its number.
    pool: dict[str, int] = {}

    def plain(view: View) -> dict[str, object]:
        return {
            "scene": [pool.setdefault(element, len(pool)) for element in elements(view.scene)],
            "legend": legend(view.scene.marks),
            "words": [part for part in view.words if isinstance(part, str)],
            "terms": [part.value for part in dict.fromkeys(view.words) if isinstance(part, Term)],
        }

    data = [
        slide._asdict()
        | {"views": list(map(plain, slide.views)), "nudges": list(map(plain, slide.nudges))}
        for slide in slides
    ]
    return fill_in(
        "walkthrough.html",
        review=entry,
        first=slides[0],
        words=plain(slides[0].views[0])["words"],
        stages=solve.transcript.stages,
        shapes=SHAPES,
        data={"pool": list(pool), "slides": data},
    )


def _slides(teller: Teller, entry: Entry, solve: Explained) -> Iterator[Slide]:
    say, transcript = teller.say, solve.transcript

    blank = scene_of(entry.position, Marks())

    def scene(board: int, placed: int) -> Scene:
        return blank._replace(placed=placed, candidates=board & ~placed)

    yield _opening(say, entry)
    if entry.review.diagnosis.mistakes:
        words = ["The rest of your work stands, and the solve goes on from here.", _HOW]
        yield Slide(0, "The mended grid", [View(scene(*final_boards(transcript.start())), words)])
    for stage, step, board, placed, placed_at_start in moments(transcript):
        move = move_of(say.tables, step)
        yield move_slide(teller, stage, move, scene(board, placed), placed_at_start)
    remark = closing_remark(solve)
    yield _ending(say, entry, transcript, scene(*final_boards(transcript)), remark)


def _opening(say: Phrases, entry: Entry) -> Slide:
    """It gives away no step of a sound puzzle."""
    found, position, account = entry.review.diagnosis, entry.position, entry.account
    if found.verdict == found.givens_verdict == "unique" and found.state != "solved":
        words = ["Your work so far holds no mistake."] * position.has_work
        view = View(scene_of(position, Marks()), [*words, _HOW, *entry.notes, Term.CANDIDATE])
        return Slide(0, "The puzzle", [view])
    title, words = "The diagnosis", [account.summary]
    if found.mistakes:
        title = f"{counted(len(found.mistakes), 'mistake')} to take back"
        disproofs = {each.mistake: each for each in found.disproofs}
        words += [
            f"{undoing(say, each)} {what_it_breaks(say, each, disproofs.get(each))}"
            for each in found.mistakes
        ]
    view = View(scene_of(position, account.marks), [*words, *entry.notes])
    return Slide(0, title, [view], notation=account.advice)


def _ending(say: Phrases, entry: Entry, transcript: Transcript, scene: Scene, remark: str) -> Slide:
    number, ending = len(transcript.stages) + 1, transcript.contradiction
    if ending is not None:
        shape = say.shape
        filled = shape.every_plane * shape.cells_in(scene.placed)
        marks = Marks("ruled out", faults=say.tables.rule_masks[ending.rule] & ~filled)
        if ending.broken:
            digits = scene.placed & shape.board_with(ending.broken.cells, shape.digits)
            marks = Marks("break the rule", faults=digits)
        words = [sentence(say.contradiction(ending)), "So the grid has no solution."]
        view = View(scene._replace(marks=marks), words)
        return Slide(number, "Contradiction", [view], notation=[say.step(ending)])
    if remark:
        return Slide(number, "The end of the steps", [View(scene, [remark])])
    words = ["No step was a guess, so this is the only solution."]
    if transcript.assumes_unique:
        words = ["Some steps relied on there being one solution, which the solver has proved."]
    elif entry.review.diagnosis.givens_verdict != "unique":
        words = ["This is the only solution that fits your work, though the puzzle has others."]
    return Slide(number, "Solved", [View(scene, words)])
