"""A fill in words, with the digits on the grid that force it."""

from typing import NamedTuple

from sudoku_cp.board.candidates import (
    EVERY_PLANE,
    PLANE_MASKS,
    REASONS,
    RIVALS,
    RULE_MASKS,
    RULES_OF,
    any_rivals,
    cell_of,
    cells_in,
    digit_of,
    digits_at,
    members,
)
from sudoku_cp.board.cells import CELL_NAMES, UNIT_NAMES, UNITS_OF
from sudoku_cp.notation.steps import Fill
from sudoku_cp.words.phrases import (
    a_digit,
    cells_listed,
    listed,
    sentence,
    unit_and_digit,
    units_listed,
)


class FillReason(NamedTuple):
    """`witnesses` are the filled candidates that rule out the other options of `rule`."""

    rule: int
    witnesses: int
    words: str


def explain_fill(fill: Fill, placed: int) -> FillReason:
    """The easiest of the fill's reasons to see, given the digits on the grid."""
    candidate = fill.candidate
    rules = [RULES_OF[candidate][REASONS.index(kind)] for kind in "BRCN" if kind in fill.reasons]
    # Each rule's other options in blank cells, and those of them that no digit accounts for.
    others = {
        rule: RULE_MASKS[rule] & ~(EVERY_PLANE * cells_in(placed) | 1 << candidate)
        for rule in rules
    }
    seen = any_rivals(placed)
    rule = min(rules, key=lambda rule: (bool(others[rule] & ~seen), bool(others[rule])))
    struck = others[rule] & ~seen
    pool = placed if rule < 81 else placed & PLANE_MASKS[candidate // 81]
    witnesses, units = _cover(others[rule] & seen, pool)
    words = _in_cell if rule < 81 else _in_unit
    return FillReason(rule, witnesses, sentence(words(candidate, rule, witnesses, units, struck)))


def _cover(options: int, placed: int) -> tuple[int, list[int]]:
    """A few filled candidates that rule out all the options, and the units through which."""
    reaches = [
        (options & RIVALS[witness] & RULE_MASKS[80 + 9 * unit + digit_of(witness)], witness, unit)
        for witness in members(placed)
        for unit in reversed(UNITS_OF[cell_of(witness)])
    ]
    witnesses = 0
    units: list[int] = []
    while options:
        reach, witness, unit = max(reaches, key=lambda each: (each[0] & options).bit_count())
        options &= ~reach
        witnesses |= 1 << witness
        units.append(unit)
    return witnesses, units


def _already_hold(units: list[int], what: str) -> list[str]:
    verb = "holds" if len(set(units)) == 1 else "hold"
    return [f"{units_listed(units)} already {verb} {what}"] if units else []


def _in_unit(candidate: int, rule: int, witnesses: int, units: list[int], struck: int) -> str:
    unit, digit = unit_and_digit(rule)
    cell = CELL_NAMES[cell_of(candidate)]
    causes = _already_hold(units, a_digit(digit))
    if struck:
        causes.append(f"{digit} was struck from {cells_listed(struck)}")
    if not causes:
        return f"{cell} is the last blank cell of {UNIT_NAMES[unit]}, which lacks {a_digit(digit)}"
    return f"{', and '.join(causes)}, so {UNIT_NAMES[unit]} has only {cell} left for its {digit}"


def _in_cell(candidate: int, rule: int, witnesses: int, units: list[int], struck: int) -> str:
    causes = _already_hold(units, listed(map(digit_of, members(witnesses))))
    if struck:
        verb = "was" if struck.bit_count() == 1 else "were"
        causes.append(f"{listed(digits_at(struck, rule))} {verb} struck earlier")
    return f"{', and '.join(causes)}, so {CELL_NAMES[rule]} can only be {digit_of(candidate)}"
