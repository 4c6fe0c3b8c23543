"""Rules in words. Each sentence is an applied rule, plainly no rule, or unread."""

import re

from sudoku_cp.model.position import Position

_ONLY_CLASSIC = r"(?i)\W*(?:(?:normal|standard|classic|regular) sudoku(?: rules)?(?: apply)?\W*)?"
_LONGEST_QUOTE = 160


def with_prose(position: Position, text: str) -> Position:
    """With each sentence that may say more than the position's rules in `unread`.

    Call it last, when the position has all its constraints and its answer key.
    """
    sentences = (" ".join(each.split()) for each in re.split(r"(?<=[.!?])\s+|\n", text))
    unread = (each for each in sentences if not re.fullmatch(_ONLY_CLASSIC, each))
    quotes = (each[:_LONGEST_QUOTE].encode(errors="replace").decode() for each in unread)
    return position.with_unread(*quotes)
