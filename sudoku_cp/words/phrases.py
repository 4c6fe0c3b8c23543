"""The small phrases from which steps and verdicts are put in words."""

from collections.abc import Iterable

from sudoku_cp.board.candidates import RULE_MASKS, cell_of, cells_in, digit_of, digits_at, members
from sudoku_cp.board.cells import CELL_NAMES, UNIT_NAMES, cell_names
from sudoku_cp.english import counted as counted
from sudoku_cp.english import listed as listed
from sudoku_cp.english import sentence as sentence


def a_digit(digit: int | str) -> str:
    return f"{'an' if str(digit) == '8' else 'a'} {digit}"


def cells_listed(board: int, last: str = "and") -> str:
    return listed(cell_names(members(cells_in(board))), last)


def units_listed(units: Iterable[int]) -> str:
    """`columns B and C, row 4 and the centre block`."""
    names = [UNIT_NAMES[unit] for unit in sorted(set(units))]
    parts = []
    for kind in ("column", "row"):
        labels = [name.split()[1] for name in names if name.startswith(kind)]
        if labels:
            parts.append(f"{kind}{'s' if len(labels) > 1 else ''} {listed(labels)}")
    return listed(parts + [name for name in names if name.endswith("block")])


def unit_and_digit(rule: int) -> tuple[int, int]:
    """The unit and the digit of a rule that is not a cell's."""
    unit, plane = divmod(rule - 81, 9)
    return unit, plane + 1


def is_digit(candidate: int) -> str:
    return f"{CELL_NAMES[cell_of(candidate)]} is {digit_of(candidate)}"


def options_left(rule: int, options: int) -> str:
    """What a rule still allows: `A1 can be 1 or 2`, `in row 3, 7 fits in A3 and B3`."""
    if not options:
        return no_option(rule)
    if rule < 81:
        return f"{CELL_NAMES[rule]} can be {listed(digits_at(options, rule), 'or')}"
    unit, digit = unit_and_digit(rule)
    return f"in {UNIT_NAMES[unit]}, {digit} fits in {cells_listed(options & RULE_MASKS[rule])}"


def no_option(rule: int) -> str:
    if rule < 81:
        return f"{CELL_NAMES[rule]} has no candidate left"
    unit, digit = unit_and_digit(rule)
    return f"{digit} has no place in {UNIT_NAMES[unit]}"
