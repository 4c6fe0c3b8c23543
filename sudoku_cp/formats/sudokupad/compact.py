"""The compact format, `scf`: a 9x9 grid, and a letter for each of a few rules."""

import re
import string

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.formats.editors.notes import label_of
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.model.position import Position

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_RULES = {"x": "diagonal", "w": "windoku"}
_AREA = 81


def compact_puzzle(text: str) -> Position:
    """A character's value gives a digit in its units, and the blanks after it in its tens."""
    givens, at = "", 0
    while len(givens) < _AREA and text[at : at + 1].isalnum() and text[at].isascii():
        blanks, digit = divmod(_ALPHABET.index(text[at]), 10)
        givens, at = givens + (str(digit) if digit else BLANK) + BLANK * blanks, at + 1
    if len(givens) < _AREA and text[at : at + 1] != "*":
        raise InputError("the SudokuPad link is cut short: copy the whole link")
    rules, labels = [], {}
    for flag in re.finditer(r"(?s)([ta])((?:[^*]|\*\*)*+)|[^*]", text[at:]):
        if flag[1]:
            labels[flag[1]] = label_of(flag[2].replace("**", "*"))
        elif flag[0] in _RULES:
            rules.append(_RULES[flag[0]])
        else:
            raise InputError(
                f"the SudokuPad link is damaged at {excerpt(text[at + flag.start() :])}"
            )
    position = Position(
        givens.ljust(_AREA, BLANK)[:_AREA], name=labels.get("t"), author=labels.get("a")
    )
    return position.with_rules({*rules}) if rules else position
