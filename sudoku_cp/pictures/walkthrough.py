"""A page that steps through one solve."""

from typing import NamedTuple

from sudoku_cp.analysis.deducing import Solve
from sudoku_cp.analysis.moves import move_of
from sudoku_cp.english import sentence
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.replay import Moment, final_boards, moments
from sudoku_cp.notation.steps import Fill, Transcript
from sudoku_cp.pictures.drawing import Scene, elements, legend, scene_of
from sudoku_cp.pictures.report import Entry
from sudoku_cp.pictures.templating import fill_in
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.fills import explain_fill
from sudoku_cp.words.keys import Teller
from sudoku_cp.words.marks import Marks
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.transcript import closing_remark


class _Slide(NamedTuple):
    stage: int
    title: str
    steps: list[str]
    words: list[str]
    scene: Scene


def walkthrough(entry: Entry, verdict: Verdict, solve: Solve) -> str:
    position, account, transcript = entry.position, entry.account, solve.transcript
    say, givens = Phrases(position.ruleset), position.givens
    remark = closing_remark(transcript, verdict, finished=solve.finished)
    slides = [
        _Slide(0, "The diagnosis", [], account.advice, scene_of(position, account.marks)),
        *(_slide(say, moment, transcript, givens) for moment in moments(transcript)),
        _last_slide(say, transcript, givens, remark),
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
    return fill_in(
        "walkthrough.html",
        review=entry,
        first=slides[0],
        stages=transcript.stages,
        data={"pool": list(pool), "slides": data},
    )


def _slide(say: Phrases, moment: Moment, transcript: Transcript, givens: str) -> _Slide:
    number, move, board, placed, placed_at_start = moment
    state = transcript.stages[number - 1].state
    title = f"Stage {number}" + ("" if state == "open" else f" ({state})")
    if isinstance(move, Fill):
        reason = explain_fill(say, move, placed_at_start)
        steps, words = [say.step(move)], [reason.words]
        marks = Marks(
            "the fill",
            fills=1 << move.candidate,
            support=reason.witnesses,
            support_meaning="the digits that force it",
        )
    else:
        title += f": {move.technique}"
        steps, words = (
            list(map(say.step, move.steps)),
            Teller(say, Deadline()).tell(move_of(say.tables, move)),
        )
        marks = Marks(
            "eliminated",
            faults=move.targets,
            support=move.observed & board,
            support_meaning="observed",
        )
    return _Slide(
        number, title, steps, words, Scene(say.ruleset, givens, placed, board & ~placed, marks)
    )


def _last_slide(say: Phrases, transcript: Transcript, givens: str, remark: str) -> _Slide:
    board, placed = final_boards(transcript)
    scene = Scene(say.ruleset, givens, placed, board & ~placed)
    number, ending = len(transcript.stages) + 1, transcript.contradiction
    if ending is not None:
        filled = say.shape.every_plane * say.shape.cells_in(placed)
        marks = Marks("ruled out", faults=say.tables.rule_masks[ending.rule] & ~filled)
        words = [sentence(say.contradiction(ending)), "So the grid has no solution."]
        return _Slide(
            number, "Contradiction", [say.step(ending)], words, scene._replace(marks=marks)
        )
    if remark:
        return _Slide(number, "The end of the steps", [], [remark], scene)
    return _Slide(
        number, "Solved", [], ["No step was a guess, so this is the only solution."], scene
    )
