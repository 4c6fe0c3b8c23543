"""Simulated players, who each make the fills of a classic grid in an order of their own.

A player makes one of the hidden singles at random, and a naked single only where there is none.
Each digit that a unit lacks is a *lead*, and draws the eye the more the fewer places it has. The
*looks* that a fill takes are the leads over the *finds*: the hidden singles, those of the digit
just filled a second time, those in a block that pointing uncovers, and a little for naked singles.
"""

from sudoku_cp.geometry.cells import bits_of, each_candidate
from sudoku_cp.model.ruleset import CLASSIC
from sudoku_cp.native import has_native
from sudoku_cp.techniques.fills import shifts, tally

_PLAYERS = 80
# What a lead weighs, by its number of places.
_DRAW = (0, 5, 4, 3, 2, 1, 0, 0, 0, 0)
_NAKED_TO_A_FIND = 6
_AREA = CLASSIC.shape.area


def _where(rows: range, columns: range) -> int:
    cells = bits_of(9 * row + column for row in rows for column in columns)
    return cells * CLASSIC.shape.every_plane


_BLOCK_HEADS = _where(range(0, 9, 3), range(0, 9, 3))
# For rows and for columns: the steps along and across, and the first cells of segments and lines.
_DIRECTIONS = (
    (1, 9, _where(range(9), range(0, 9, 3)), _where(range(9), range(1))),
    (9, 1, _where(range(0, 9, 3), range(9)), _where(range(1), range(9))),
)


def mean_looks(undecided: int, slack: float) -> list[float]:
    """The looks of each fill up to the next lock, which is the same in any order. They never vary.

    `slack` is added to the finds, since a player who has none finds something else.
    """
    if has_native(__package__):
        from sudoku_cp.analysis.minutes import _native

        totals = _native.total_looks(undecided.to_bytes(92, "little"), _PLAYERS, slack)
    else:
        totals = _total_looks(undecided, slack)
    return [total / _PLAYERS for total in totals]


def _total_looks(undecided: int, slack: float) -> list[float]:
    """Twinned in c/module.c."""
    tables = CLASSIC.tables
    at_start = [(undecided & mask).bit_count() for mask in tables.rule_masks]
    totals, seed = [0.0] * _AREA, 1
    for _ in range(_PLAYERS):
        board, places, step, plane = undecided, at_start[:], 0, -1
        leads = sum(_DRAW[count] for count in places[_AREA:])
        singles = {rule for rule, count in enumerate(places) if count == 1}
        while singles:
            hidden = [rule for rule in singles if rule >= _AREA]
            finds = len(hidden) + sum(rule % 9 == plane for rule in hidden) + _uncovered(board)
            totals[step] += leads / (
                finds + (len(singles) - len(hidden)) / _NAKED_TO_A_FIND + slack
            )
            step, seed, offer = step + 1, seed * 48271 % 0x7FFFFFFF, sorted(hidden or singles)
            fill = board & tables.rule_masks[offer[seed % len(offer)]]
            struck = fill | board & tables.any_rivals(fill)
            board, plane = board ^ struck, (fill.bit_length() - 1) // _AREA
            for candidate in each_candidate(struck):
                for rule in tables.rules_of[candidate]:
                    places[rule] = left = places[rule] - 1
                    if rule >= _AREA:
                        leads += _DRAW[left] - _DRAW[left + 1]
                    if left <= 1:
                        singles ^= {rule}
    return totals[:step]


def _uncovered(board: int) -> int:
    """How many more hidden singles the blocks have after one round of pointing."""
    left = board
    for along, across, segment_heads, line_heads in _DIRECTIONS:
        segments = tally(board, 0, shifts(along, 3))[0] & segment_heads
        pointing = segments & _alone(*tally(segments, 0, shifts(across, 3))) * _three(across)
        lines = tally(pointing, 0, shifts(3 * along, 3))[0] & line_heads
        left &= ~((lines * _three(3 * along) & ~pointing) * _three(along))
    before, after = (_alone(*tally(*tally(each, 0, (1, 2)), (9, 18))) for each in (board, left))
    return after.bit_count() - before.bit_count()


def _alone(some: int, many: int) -> int:
    return some & ~many & _BLOCK_HEADS


def _three(step: int) -> int:
    return 1 | 1 << step | 1 << 2 * step
