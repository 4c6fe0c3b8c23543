"""What the walkthrough shows for each move: its nudges, its pattern, and a net's cases."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku_cp.analysis.moves import Move
from sudoku_cp.analysis.moves.patterns import Link
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.notation.steps import Fill, Key
from sudoku_cp.pictures.drawing import Scene
from sudoku_cp.words.fills import explain_fill
from sudoku_cp.words.keys import Teller, ties_used
from sudoku_cp.words.keys.cases import Case, case_in_full, cases_of, causes_of
from sudoku_cp.words.keys.chains import eureka
from sudoku_cp.words.marks import Marks, key_marks
from sudoku_cp.words.moves import title_of
from sudoku_cp.words.nudges import nudges_toward
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.terms import Term


class View(NamedTuple):
    """A picture and its words."""

    scene: Scene
    words: Sequence[str | Term]


class Slide(NamedTuple):
    """A step. It has a view for each case of a net, and otherwise one."""

    stage: int
    title: str
    views: list[View]
    nudges: Sequence[View] = ()
    notation: Sequence[str] = ()


def move_slide(teller: Teller, stage: int, move: Move, before: Scene, placed: int) -> Slide:
    """`placed` are the digits that a fill's reasons go by."""
    say, step, nudges, told = teller.say, move.step, [], []
    for text, area in nudges_toward(say, move, placed):
        told.append(text)
        marks = Marks(area=area, area_meaning="look here")
        nudges.append(View(before._replace(marks=marks), list(told)))
    if isinstance(step, Fill):
        reason = explain_fill(say, step, placed)
        marks = Marks(
            "the fill",
            move.places,
            support=reason.witnesses,
            support_meaning="the digits that force it",
        )
        views, notation = [View(before._replace(marks=marks), [reason.words])], [say.step(step)]
    else:
        views, notation = _key_views(teller, move, step, before), list(map(say.step, step.steps))
        notation += [f"Eureka: {eureka(say, move)}"] if move.pattern.links else []
    return Slide(stage, title_of(move), views, nudges, notation)


def _key_views(teller: Teller, move: Move, key: Key, before: Scene) -> list[View]:
    say = teller.say
    whole = before._replace(marks=key_marks(say.tables, move))
    is_net = key.argument == "cases" and not whole.marks.forces
    if not (cases := cases_of(say, key, teller.deadline) if is_net else []):
        return [View(whole, teller.parts(key))]
    views, within = [], list[str]()
    for case in cases:
        within[case.depth :] = [f"{case.opening}:"]
        words = [*within[:-1], *case_in_full(say, case)]
        views.append(View(before._replace(marks=_case_marks(say, case)), words))
    ending = [f"So {say.struck(key.targets)}.", *ties_used(say, key)]
    if len(views) == 1:
        return [View(views[0].scene, [*views[0].words, *ending])]
    return [*views, View(whole, ["Every case ends in a contradiction.", *ending])]


def _case_marks(say: Phrases, case: Case) -> Marks:
    facts, forces, ending = list(case.facts), [], case.proof.ending
    for (_, options), node in case.proof.steps:
        causes = causes_of(say, facts, options & ~node)
        forces += [Link(cause, node) for cause in causes if not cause & node]
        facts.append(node)
    on = 0
    for node in facts:
        on |= node
    return Marks(
        "ruled out",
        faults=ending.claim.options & ~bits_of(ending.cases),
        accent=case.facts[-1],
        accent_meaning="supposed",
        support=bits_of(ending.cases),
        support_meaning="the next cases",
        forces=tuple(forces),
        on=on & ~case.facts[-1],
    )
