"""A page that steps through one solve."""

from typing import NamedTuple

from sudoku_cp.analysis.diagnosis import Marks
from sudoku_cp.api.explain import attempt_solve, closing_remark
from sudoku_cp.board.candidates import EVERY_PLANE, RULE_MASKS, cells_in
from sudoku_cp.english import sentence
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.replay import Moment, final_boards, moments
from sudoku_cp.notation.steps import Fill, Transcript
from sudoku_cp.pictures.drawing import Scene, elements, legend, scene_of
from sudoku_cp.pictures.report import Review
from sudoku_cp.pictures.templating import fill_in
from sudoku_cp.words.fills import explain_fill
from sudoku_cp.words.keys import explain_key


class _Slide(NamedTuple):
    stage: int
    title: str
    steps: list[str]
    words: list[str]
    scene: Scene


def walkthrough(review: Review, deadline: Deadline) -> tuple[str, bool]:
    """The page, and whether the time allowed the whole solve."""
    diagnosis = review.diagnosis
    verdict, solve = attempt_solve(diagnosis.position, deadline)
    transcript, givens = solve.transcript, diagnosis.position.givens
    slides = [
        _Slide(0, "The diagnosis", [], list(diagnosis.result.advice), scene_of(diagnosis)),
        *(_slide(moment, transcript, givens) for moment in moments(transcript)),
        _last_slide(transcript, givens, closing_remark(verdict, solve)),
    ]
    # Most elements stand on many slides, so each is sent once and named by its number.
    pool: dict[str, int] = {}
    data = [
        {
            **slide._asdict(),
            "scene": [pool.setdefault(element, len(pool)) for element in elements(slide.scene)],
            "legend": legend(slide.scene.marks),
        }
        for slide in slides
    ]
    page = fill_in(
        "walkthrough.html",
        review=review,
        first=slides[0],
        stages=transcript.stages,
        data={"pool": list(pool), "slides": data},
    )
    return page, solve.finished


def _slide(moment: Moment, transcript: Transcript, givens: str) -> _Slide:
    number, move, board, placed, placed_at_start = moment
    state = transcript.stages[number - 1].state
    title = f"Stage {number}" + ("" if state == "open" else f" ({state})")
    if isinstance(move, Fill):
        reason = explain_fill(move, placed_at_start)
        steps, words = [str(move)], [reason.words]
        marks = Marks(
            "the fill",
            fills=1 << move.candidate,
            support=reason.witnesses,
            support_meaning="the digits that force it",
        )
    else:
        title += f": {move.technique}"
        steps, words = list(map(str, move.steps)), explain_key(move)
        marks = Marks(
            "eliminated",
            faults=move.targets,
            support=move.observed & board,
            support_meaning="observed",
        )
    return _Slide(number, title, steps, words, Scene(givens, placed, board & ~placed, marks))


def _last_slide(transcript: Transcript, givens: str, remark: str) -> _Slide:
    board, placed = final_boards(transcript)
    scene = Scene(givens, placed, board & ~placed)
    number, ending = len(transcript.stages) + 1, transcript.contradiction
    if ending is not None:
        marks = Marks(
            "ruled out", faults=RULE_MASKS[ending.rule] & ~(EVERY_PLANE * cells_in(placed))
        )
        words = [sentence(ending.cause), "So the grid has no solution."]
        return _Slide(number, "Contradiction", [str(ending)], words, scene._replace(marks=marks))
    if remark:
        return _Slide(number, "The end of the steps", [], [remark], scene)
    return _Slide(
        number, "Solved", [], ["No step was a guess, so this is the only solution."], scene
    )
