"""A hint in words, up to the level that was asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku_cp.analysis.diagnosis.findings import Disproof
from sudoku_cp.analysis.hinting import Hint
from sudoku_cp.analysis.moves import move_of
from sudoku_cp.english import counted
from sudoku_cp.notation.steps import Fill
from sudoku_cp.words.fills import explain_fill
from sudoku_cp.words.keys import Teller
from sudoku_cp.words.marks import Marks, keys_marks
from sudoku_cp.words.mistakes import undoing, what_it_breaks
from sudoku_cp.words.moves import keys_to_show, title_of
from sudoku_cp.words.nudges import Nudge, nudges_toward, nudges_toward_mistake
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.verdicts import unsettled_text

LAST_LEVEL = 4


class Told(NamedTuple):
    """`words` are those of each of the hint's moves, at the last level."""

    lines: list[str]
    marks: Marks = Marks()
    words: Sequence[list[str]] = ()


def tell_hint(teller: Teller, hint: Hint, level: int, disproof: Disproof | None) -> Told:
    say = teller.say
    if hint.mistakes:
        return _tell_of_mistake(say, hint, level, disproof)
    if not hint.moves:
        return Told([_why_none(hint)])
    placed, move = say.shape.board_of(hint.position.digits), move_of(say.tables, hint.moves[0])
    lead = ["The grid has several solutions, but this much is forced."] * (
        hint.verdict == "multiple"
    )
    lead += ["Not every rule was read, but the stored solution confirms this step."] * bool(
        hint.verdict_as_read
    )
    lead += ["No fill is available, so work with the candidates."] * (hint.state == "locked")
    if level < LAST_LEVEL:
        return _nudged(lead, nudges_toward(say, move, placed), level)
    *keys, fill = (move_of(say.tables, each) for each in hint.moves)
    assert isinstance(fill.step, Fill)
    reason = explain_fill(say, fill.step, placed)
    words = [*map(teller.tell, keys), [reason.words]]
    shown, rest = keys_to_show(keys)
    lines = list(lead)
    for each, own in zip(shown if rest else [*keys, fill], words, strict=False):
        lines += [title_of(each), *(f"  {line}" for line in own)]
    if not keys:
        marks = Marks(
            "the fill",
            fill.places,
            support=reason.witnesses,
            support_meaning="the digits that force it",
        )
        return Told(lines, marks, words)
    return Told([*lines, rest] if rest else lines, keys_marks(say.tables, shown), words)


def _nudged(lead: list[str], nudges: list[Nudge], level: int) -> Told:
    marks = (
        Marks(area=nudges[-1].area, area_meaning="the cells") if level == len(nudges) else Marks()
    )
    return Told([*lead, *(nudge.text for nudge in nudges[:level])], marks)


def _tell_of_mistake(say: Phrases, hint: Hint, level: int, disproof: Disproof | None) -> Told:
    first, *others = hint.mistakes
    lead = [
        f"Your work has {counted(len(hint.mistakes), 'mistake')}." + " Here is one." * bool(others)
    ]
    if level < LAST_LEVEL:
        return _nudged(lead, nudges_toward_mistake(say, first), level)
    lines = [*lead, undoing(say, first), what_it_breaks(say, first, disproof)]
    return Told(lines, Marks("to take back", faults=1 << first.candidate))


def _why_none(hint: Hint) -> str:
    if hint.timed_out:
        return "The time ran out before a hint was found."
    if hint.verdict_as_read:
        return f"No hint is safe: {unsettled_text(hint.verdict_as_read)}."
    if hint.state == "solved":
        return "Solved: every cell is filled, and no rule is broken."
    if hint.verdict == "multiple":
        return "The grid has several solutions, and no blank cell is forced: only a guess goes on."
    fault = "It is the puzzle, not you: it" if hint.position.has_work else "The puzzle"
    return f"{fault} has no solution, so no hint can help."
