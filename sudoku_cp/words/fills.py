"""A fill in words, with the digits on the grid that force it."""

from typing import NamedTuple

from sudoku_cp.english import listed, sentence
from sudoku_cp.geometry.cells import Candidate, Cell, bits_of, each_candidate
from sudoku_cp.model.tables import CELL_LABEL, Tables
from sudoku_cp.notation.steps import Fill
from sudoku_cp.words.phrases import Phrases, a_digit

# Lower is easier to see. Any other unit comes after these.
_EASE_OF_REASON = {"B": 0, "R": 1, "C": 2}
_EASE_OF_WITNESS = {"R": 0, "C": 1, "B": 2}


class FillReason(NamedTuple):
    """`witnesses` are the filled candidates that rule out the other options of `rule`."""

    rule: int
    witnesses: int
    words: str


class _Reach(NamedTuple):
    """Options that a filled candidate rules out, through its constraint of one label."""

    options: int
    witness: Candidate
    label: str


def explain_fill(say: Phrases, fill: Fill, placed: int) -> FillReason:
    """The easiest of the fill's reasons to see, given the digits on the grid."""
    shape, tables, candidate = say.shape, say.tables, fill.candidate
    # A fill that is the only place in some unit is rated, and so told, as a hidden single.
    in_units = [label for label in fill.reasons if label != CELL_LABEL]
    reasons = sorted(in_units, key=lambda label: _EASE_OF_REASON.get(label, 3)) or [CELL_LABEL]
    rules = [tables.rule_of(candidate, label) for label in reasons]
    # Each rule's other options in blank cells, and those of them that no digit accounts for.
    taken = shape.every_plane * shape.cells_in(placed) | 1 << candidate
    others = {rule: tables.rule_masks[rule] & ~taken for rule in rules}
    seen = tables.any_rivals(placed)
    rule = min(rules, key=lambda rule: (bool(others[rule] & ~seen), bool(others[rule])))
    reaches = _cover(tables, others[rule] & seen, placed)
    words = _in_cell if rule < shape.area else _in_unit
    text = words(say, candidate, rule, reaches, others[rule] & ~seen)
    return FillReason(rule, bits_of(each.witness for each in reaches), sentence(text))


def _cover(tables: Tables, options: int, placed: int) -> list[_Reach]:
    """A few filled candidates that rule out all the options."""
    reaches = [
        _Reach(options & rivals, witness, label)
        for witness in each_candidate(placed & tables.any_rivals(options))
        for label, rivals in sorted(
            tables.rivals_by_label(witness).items(), key=lambda way: _EASE_OF_WITNESS.get(way[0], 3)
        )
    ]
    chosen = []
    while options:
        best = max(reaches, key=lambda each: (each.options & options).bit_count())
        chosen.append(best._replace(options=best.options & options))
        options &= ~best.options
    return chosen


def _causes(say: Phrases, reaches: list[_Reach], *, in_cell: bool) -> list[str]:
    """First the units that hold a digit already, and then each tie."""
    shape, tables = say.shape, say.tables
    in_units = [each for each in reaches if each.label not in tables.tied]
    causes = []
    if in_units:
        units = {tables.unit_and_digit(tables.rule_of(w, label))[0] for _, w, label in in_units}
        digits = sorted({shape.digit_of(each.witness) for each in in_units})
        what = listed(digits) if in_cell else a_digit(digits[0])
        causes.append(f"{say.units(units)} already {'holds' if len(units) == 1 else 'hold'} {what}")
    for options, witness, label in reaches:
        if label in tables.tied:
            digits = list(map(shape.digit_of, each_candidate(options)))
            what = listed(digits) if in_cell else say.cells_in(options)
            causes.append(f"{say.fill(witness)} rules out {what} by {say.constraint(label)}")
    return causes


def _in_unit(say: Phrases, fill: Candidate, rule: int, reaches: list[_Reach], struck: int) -> str:
    unit, digit = say.unit_and_digit(rule)
    cell, causes = say.cell_of(fill), _causes(say, reaches, in_cell=False)
    if struck:
        causes.append(f"{digit} was struck from {say.cells_in(struck)}")
    if not causes:
        return f"{cell} is the last blank cell of {say.unit(unit)}, which lacks {a_digit(digit)}"
    return f"{', and '.join(causes)}, so {say.unit(unit)} has only {cell} left for its {digit}"


def _in_cell(say: Phrases, fill: Candidate, rule: int, reaches: list[_Reach], struck: int) -> str:
    shape, causes = say.shape, _causes(say, reaches, in_cell=True)
    if struck:
        verb = "was" if struck.bit_count() == 1 else "were"
        causes.append(f"{listed(shape.digits_at(struck, Cell(rule)))} {verb} struck earlier")
    return f"{', and '.join(causes)}, so {say.cell_of(fill)} can only be {shape.digit_of(fill)}"
