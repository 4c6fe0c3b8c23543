"""What an f-puzzles file holds beside its constraints: applied, plainly no rule, or unread."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sudoku_cp.english import counted
from sudoku_cp.formats.fpuzzles import drawings
from sudoku_cp.formats.fpuzzles.entries import Entry
from sudoku_cp.formats.prose.account import Prose, accounted
from sudoku_cp.formats.prose.lines import rules_of_lines
from sudoku_cp.geometry.cells import BLANK, values_of
from sudoku_cp.geometry.shape import shape_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset


def account_for(
    position: Position, prose: Prose, loose: Sequence[Entry], cells: Sequence[dict[str, Any]]
) -> tuple[Position, Sequence[Entry]]:
    """The position under its prose, and those of the `loose` drawings that became no constraint."""
    shaded = drawings.shadings(cells)
    if not prose.disowns_colours:
        position = position.with_unread(*drawings.unexplained(shaded, position.ruleset))
    position = position.with_unread(*_only_for_show(position, prose))
    colouring = {"shaded"} if shaded else set()
    if not position.unread and prose.is_understood:
        lines = rules_of_lines(position, prose, drawings.lines_by_colour(loose))
        with_lines = replace(position, ruleset=position.ruleset.adding(lines))
        # They are taken only where that leaves nothing in doubt.
        if lines and not (read := accounted(with_lines, prose, colouring)).unread:
            return read, []
    unread = [each for each in loose if not drawings.is_outline(each, position.ruleset)]
    drawn = {look for each in loose for look in drawings.DRAWINGS[each.key][1].split()}
    position = position.with_unread(*drawings.described(unread))
    return accounted(position, prose, drawn | colouring), loose


def _only_for_show(position: Position, prose: Prose) -> Iterator[str]:
    """The kinds that the prose leaves out, and most of whose marks the stored solution breaks.

    One broken mark among sound ones is a slip, and is left for the diagnosis to find.
    """
    key, shape = position.answer_key, position.shape
    if not key or prose.has_our_own or not Ruleset(shape_of(shape.size, None)).allows(key):
        return
    if any(given not in (BLANK, digit) for given, digit in zip(position.givens, key, strict=True)):
        return
    marks = Counter(each.kind for each in position.ruleset.constraints)
    digits = values_of(key)
    broken = Counter(
        each.kind
        for each in position.ruleset.constraints
        if each.look
        and not all(each.holds([digits[cell] for cell in scope]) for scope in each.scopes(shape))
    )
    for kind, number in broken.items():
        is_evidence = number > 1 or bool(prose.sentences)
        if 2 * number > marks[kind] and is_evidence and not prose.speaks_of(kind):
            yield f"{counted(number, f'{kind} constraint')} that the stored solution breaks"
