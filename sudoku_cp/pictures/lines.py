"""Breaking text into lines, where nothing does it for us: in an SVG, and in a PDF."""

import re
import unicodedata
from collections.abc import Callable

Measure = Callable[[str], float]


def wrapped(text: str, room: float, width_of: Measure, most: int | None = None) -> list[str]:
    """Lines that fit the room. A word that is too long is broken, and a text cut short."""
    lines = [""]
    for word in re.findall(r"[^ \t\r\n]+", text):
        if lines[-1] and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
            continue
        lines += [""] * bool(lines[-1])
        for character in word:
            lines += [""] * bool(lines[-1] and width_of(lines[-1] + character) > room)
            lines[-1] += character
    if most is not None and len(lines) > most:
        del lines[most:]
        while lines[-1] and width_of(f"{lines[-1]}...") > room:
            lines[-1] = lines[-1][:-1]
        lines[-1] += "..."
    return list(filter(None, lines))


def widest_in_ems(text: str) -> float:
    """A bound for the wide fonts of our pictures, as a viewer picks its own. Bold is 15% more."""
    return sum(map(_widest, text))


def _widest(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if character in " \N{NO-BREAK SPACE}.,:;'!|()fijlrtI":
        return 0.42
    if character in "mwMW@%" or not character.isascii():
        return 1.25 if character > "\uffff" else 1.05
    return 0.65 if character.islower() or character.isdigit() else 0.84
