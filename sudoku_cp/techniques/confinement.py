"""Confinement: in one unit a digit fits only where a second unit crosses it.

The digit is then in the crossing, so it is nowhere else in the second unit.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from sudoku_cp.board.candidates import EVERY_PLANE, REASONS, RULE_MASKS, RULES_OF, bits_of, members
from sudoku_cp.board.cells import CELLS
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.state import BLOCK_HEADS, COLUMN_HEADS, ROW_HEADS

# A segment is the three cells that a line shares with a block. For rows and then columns: the
# letter, the distance between a segment's cells, the distance to the next segment of the block,
# the first cells of the lines, and the first cells of the segments.
_DIRECTIONS = (
    ("R", 1, 9, ROW_HEADS, EVERY_PLANE * bits_of(cell for cell in CELLS if cell % 3 == 0)),
    ("C", 9, 1, COLUMN_HEADS, EVERY_PLANE * bits_of(cell for cell in CELLS if cell % 27 < 9)),
)


def confinements(within: Literal["block", "line"], undecided: int) -> Iterator[Deduction]:
    """Digits confined within a block (pointing) or within a line (claiming)."""
    for line, along, across, line_heads, segment_heads in _DIRECTIONS:
        segments = (undecided | undecided >> along | undecided >> 2 * along) & segment_heads
        shares_line = _in_company(segments, 3 * along, line_heads)
        shares_block = _in_company(segments, across, BLOCK_HEADS)
        if within == "block":
            found, observed, cleared = shares_line & ~shares_block, "B", line
        else:
            found, observed, cleared = shares_block & ~shares_line, line, "B"
        for head in members(found):
            yield _confinement(head, observed, cleared)


@cache
def _confinement(head: int, observed: str, cleared: str) -> Deduction:
    rule, other = (RULES_OF[head][REASONS.index(kind)] for kind in (observed, cleared))
    targets = RULE_MASKS[other] & ~RULE_MASKS[rule]
    return Deduction("Confinement", "confinement", (rule,), targets, cleared)


def _in_company(segments: int, step: int, heads: int) -> int:
    """The occupied segments whose unit has another one."""
    second, third = segments >> step, segments >> 2 * step
    crowded = (segments & (second | third) | second & third) & heads
    return segments & (crowded | crowded << step | crowded << 2 * step)
