"""Confinement: in one unit a digit fits only where a second unit crosses it.

The digit is then in the crossing, so it is nowhere else in the second unit. More widely, whatever
is a rival of all the candidates that a rule has left is false.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Literal

from sudoku_cp.constraints.houses import block_sides
from sudoku_cp.geometry.cells import Candidate, each_candidate
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.engine import Search
from sudoku_cp.techniques.fills import Slide, shifts, slides_of, tally

Within = Literal["block", "line"]
COMMON_RIVALS = Search("common_rival")


def confinement_search(within: Within) -> Search:
    return Search("confined", 0, partial(_units, within))


def confinements(within: Within, tables: Tables, undecided: int) -> Iterator[Deduction]:
    """Digits confined within a line (claiming), or within any other unit (pointing)."""
    return (_by_sliding if tables.is_plain else _rule_by_rule)(within, tables, undecided)


def common_rivals(tables: Tables, undecided: int) -> Iterator[Deduction]:
    """With blocks and lines alone, confinement has found all of these."""
    if not tables.is_plain:
        for rule, mask in enumerate(tables.rule_masks):
            if (options := undecided & mask) and (
                rivals := tables.common_rivals(options)
            ) & undecided:
                yield Deduction("Common Rival", "rival", (rule,), rivals & ~mask)


def _units(within: Within, tables: Tables) -> list[int]:
    is_line = within == "line"
    return [n for n, unit in enumerate(tables.units) if (unit.label in ("C", "R")) == is_line]


def _rule_by_rule(within: Within, tables: Tables, undecided: int) -> Iterator[Deduction]:
    masks, area = tables.rule_masks, tables.shape.area
    for rule in (
        tables.rule_for(u, d) for u in _units(within, tables) for d in tables.shape.digits
    ):
        if options := undecided & masks[rule]:
            for other in tables.rules_of[options.bit_length() - 1]:
                if other >= area and options & masks[other] == options != undecided & masks[other]:
                    yield _confinement(tables, rule, other)


def _by_sliding(within: Within, tables: Tables, undecided: int) -> Iterator[Deduction]:
    for line, segment, in_line, in_block in _directions(tables):
        segments = undecided
        for shift in segment.first:
            segments |= undecided >> shift
        segments &= segment.heads
        shares_line, shares_block = _in_company(segments, in_line), _in_company(segments, in_block)
        if within == "block":
            found, observed, cleared = shares_line & ~shares_block, "B", line
        else:
            found, observed, cleared = shares_block & ~shares_line, line, "B"
        for head in each_candidate(found):
            yield _at_segment(tables, head, observed, cleared)


@lru_cache(maxsize=4096)
def _at_segment(tables: Tables, head: Candidate, observed: str, cleared: str) -> Deduction:
    return _confinement(tables, tables.rule_of(head, observed), tables.rule_of(head, cleared))


def _confinement(tables: Tables, rule: int, other: int) -> Deduction:
    targets = tables.rule_masks[other] & ~tables.rule_masks[rule]
    return Deduction("Confinement", "confinement", (rule,), targets, (tables.rule_labels[other],))


@lru_cache(maxsize=16)
def _directions(tables: Tables) -> list[tuple[str, Slide, Slide, Slide]]:
    """A segment is the cells that a line shares with a block. For rows and then columns: the
    label, and what gathers the cells of a segment, the segments of a line, and those of a block."""
    size, slides = tables.shape.size, slides_of(tables)
    height, width = block_sides(tables.shape)

    def gathering(by: tuple[int, ...], heads: int) -> Slide:
        return Slide(by, (), heads, 1 + sum(1 << shift for shift in by))

    directions = []
    for line, across in (("R", shifts(size, height)), ("C", shifts(1, width))):
        in_line = gathering(slides[line].second, slides[line].heads)
        segment = gathering(slides[line].first, in_line.heads * in_line.spread)
        directions.append((line, segment, in_line, gathering(across, slides["B"].heads)))
    return directions


def _in_company(segments: int, unit: Slide) -> int:
    """The occupied segments whose unit has another one."""
    _, many = tally(segments, 0, unit.first)
    return segments & (many & unit.heads) * unit.spread
