"""The steps from a broken grid to its contradiction, without the fills that play no part."""

from sudoku_cp.analysis.deducing import Truth, check_steps, solve_by_rules
from sudoku_cp.analysis.diagnosis.findings import Disproof
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.notation.replay import moments
from sudoku_cp.notation.steps import Contradiction, Fill, Key, Transcript


def disprove(position: Position, deadline: Deadline) -> Disproof:
    """The checked steps to the contradiction of a position that has no solution."""
    transcript, _ = solve_by_rules(position, Truth("none", 0, 0), deadline)
    ending = transcript.contradiction
    if ending is None:
        raise LimitError
    disproof = Disproof(transcript.start(), _needed_moves(transcript, ending), ending)
    _, checked = check_steps(position, [*transcript.given, *disproof.steps()], deadline)
    if not checked:
        raise LimitError
    return disproof


def _needed_moves(transcript: Transcript, ending: Contradiction) -> list[Fill | Key]:
    """All up to the last key, as a key may start only where no fill is left; then the fills that
    lead to the empty rule or the broken scope, each with the one reason that it needs."""
    tables, pending = transcript.ruleset.tables, list(moments(transcript))
    broken = ending.broken.cells if ending.broken else ()
    must_go, tail = 0 if broken else tables.rule_masks[ending.rule], []
    while pending and isinstance(fill := pending[-1].move, Fill):
        board = pending.pop().board
        is_in_scope = tables.shape.cell_of(fill.candidate) in broken
        if is_in_scope or must_go & board & tables.rivals[fill.candidate]:
            masks = {r: tables.rule_masks[tables.rule_of(fill.candidate, r)] for r in fill.reasons}
            reason = min(masks, key=lambda r: (masks[r] & ~must_go).bit_count())
            must_go |= masks[reason]
            tail.append(Fill(fill.candidate, (reason,)))
    return [*(moment.move for moment in pending), *reversed(tail)]
