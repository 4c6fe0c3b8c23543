"""One diagnosis as an SVG file, fit for print."""

import textwrap

from sudoku_cp.analysis.diagnosis import Diagnosis
from sudoku_cp.english import sentence
from sudoku_cp.notation.printing import steps_text
from sudoku_cp.pictures.drawing import scene_of
from sudoku_cp.pictures.templating import fill_in
from sudoku_cp.words.diagnosis import Account
from sudoku_cp.words.headings import caveats
from sudoku_cp.words.phrases import rules_in_full

# SVG text does not wrap by itself.
_CAPTION_WIDTH, _TITLE_WIDTH = 62, 44
# What such a line needs, however small the grid.
_NARROWEST = 520


def poster(found: Diagnosis, account: Account) -> str:
    position = found.position
    notes = [*rules_in_full(position.ruleset), *map(sentence, caveats(position)), account.summary]
    caption = [line for note in notes for line in textwrap.wrap(note, _CAPTION_WIDTH)]
    keys = [step for key in found.keys for step in key.steps]
    if found.verdict == "unique" and (steps := steps_text(position.shape, [*keys, *found.fills])):
        caption += textwrap.wrap(
            "; ".join(step.replace(" ", "\N{NO-BREAK SPACE}") for step in steps),
            _CAPTION_WIDTH,
            max_lines=4,
            placeholder=" ...",
        )
    return fill_in(
        "poster.svg",
        scene=scene_of(position, account.marks),
        narrowest=_NARROWEST,
        name=position.name,
        summary=account.summary,
        title=textwrap.wrap(position.name or "", _TITLE_WIDTH, max_lines=2, placeholder="..."),
        caption=caption,
    )
