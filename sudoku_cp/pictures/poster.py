"""One diagnosis as an SVG file, fit for print."""

import textwrap

from sudoku_cp.analysis.diagnosis import Diagnosis
from sudoku_cp.pictures.drawing import scene_of
from sudoku_cp.pictures.templating import fill_in

# SVG text does not wrap by itself.
_CAPTION_WIDTH, _TITLE_WIDTH = 62, 44


def poster(diagnosis: Diagnosis) -> str:
    result = diagnosis.result
    caption = textwrap.wrap(result.summary, _CAPTION_WIDTH)
    if result.verdict == "unique" and (steps := result.key + result.opens or result.fills):
        caption += textwrap.wrap(
            "; ".join(step.replace(" ", "\N{NO-BREAK SPACE}") for step in steps),
            _CAPTION_WIDTH,
            max_lines=4,
            placeholder=" ...",
        )
    return fill_in(
        "poster.svg",
        scene=scene_of(diagnosis),
        result=result,
        title=textwrap.wrap(result.name or "", _TITLE_WIDTH, max_lines=2, placeholder="..."),
        caption=caption,
    )
