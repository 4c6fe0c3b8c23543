"""One diagnosis as an SVG file, fit for print."""

from sudoku_cp.analysis.diagnosis import Diagnosis
from sudoku_cp.english import sentence
from sudoku_cp.pictures.drawing import scene_of
from sudoku_cp.pictures.lines import widest_in_ems, wrapped
from sudoku_cp.pictures.templating import fill_in
from sudoku_cp.words.diagnosis import Account
from sudoku_cp.words.headings import caveats
from sudoku_cp.words.phrases import Phrases, rules_in_full

# However small the grid, this is left for the words.
_NARROWEST = 520
# The same in ems, less the margin, for captions of 14 pixels and a bold title of 18.
_CAPTION_WIDTH, _TITLE_WIDTH = 35.5, 24


def poster(found: Diagnosis, account: Account) -> str:
    position, say = found.position, Phrases.of(found.position)
    notes = [*rules_in_full(position.ruleset), *map(sentence, caveats(position)), account.summary]
    caption = [line for note in notes for line in wrapped(note, _CAPTION_WIDTH, widest_in_ems)]
    keys = [step for key in found.keys for step in key.steps]
    if found.verdict == "unique" and (steps := list(map(say.step, [*keys, *found.fills]))):
        unbroken = (step.replace(" ", "\N{NO-BREAK SPACE}") for step in steps)
        caption += wrapped("; ".join(unbroken), _CAPTION_WIDTH, widest_in_ems, 4)
    return fill_in(
        "poster.svg",
        scene=scene_of(position, account.marks),
        narrowest=_NARROWEST,
        name=position.name,
        summary=account.summary,
        title=wrapped(position.name or "", _TITLE_WIDTH, widest_in_ems, 2),
        caption=caption,
    )
