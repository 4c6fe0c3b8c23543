"""Rules in words. Each sentence is an applied rule, plainly no rule, or unread.

A sentence becomes `concepts`, its clauses become `claims` about `topics`, and `account` holds those
against the puzzle. All of that is loaded only when there is prose.
"""

from sudoku_cp.model.position import Position


def with_prose(position: Position, text: str) -> Position:
    """With the whole-grid rules that the text plainly adds, and what else it may say in `unread`.

    Call it last, when the position has all its constraints and its answer key.
    """
    if not text.strip():
        return position
    from sudoku_cp.formats.prose.account import accounted, parsed

    return accounted(position, parsed(text, position.ruleset), drawn=None)
