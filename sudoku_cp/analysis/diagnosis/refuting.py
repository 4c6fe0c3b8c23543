"""The steps from a broken grid to its contradiction, without the fills that play no part."""

from itertools import groupby

from sudoku_cp.analysis.deducing import Truth, check_steps, solve_by_rules
from sudoku_cp.analysis.diagnosis.report import Findings, Refutation
from sudoku_cp.board.candidates import REASONS, RIVALS, RULE_MASKS, RULES_OF
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.position import Position
from sudoku_cp.notation.printing import contradiction_line, key_lines, transcript_text
from sudoku_cp.notation.replay import moments
from sudoku_cp.notation.steps import Fill, Key, Step, Transcript


def refute(
    findings: Findings, position: Position, mistake: Clue | None, title: str, deadline: Deadline
) -> None:
    """Note the refutation of a position that has no solution, and show it under a title."""
    transcript, _ = solve_by_rules(position, Truth("none", 0, 0), deadline)
    ending = transcript.contradiction
    if ending is None:
        raise LimitError
    moves = _needed_moves(transcript, ending.rule)
    steps: list[Step] = [*transcript.given]
    lines: list[str] = []
    for move in moves:
        steps += move.steps if isinstance(move, Key) else [move]
        lines += key_lines(move, why=False) if isinstance(move, Key) else [str(move)]
    steps.append(ending)
    lines.append(contradiction_line(ending))
    _, checked = check_steps(position, steps, deadline)
    if not checked:
        raise LimitError

    start = transcript_text(Transcript(transcript.grid, transcript.given, ()))
    refutation = Refutation(
        None if mistake is None else str(mistake),
        tuple(map(str, steps[len(transcript.given) :])),
        "\n".join([start, *lines, ""]),
    )
    findings.note(refutations=(*findings.result.refutations, refutation))
    if mistake is None and not moves:
        return  # The clues clash outright, and the summary has said so.
    findings.advise(title)
    # On the screen, a run of fills shares a line.
    for are_fills, run in groupby(lines, lambda line: line[2] == "="):
        findings.advise(*(f"  {line}" for line in ([", ".join(run)] if are_fills else run)))


def _needed_moves(transcript: Transcript, empty_rule: int) -> list[Fill | Key]:
    """All up to the last key, as a key may start only where no fill is left; then the fills that
    lead to the empty rule, each with the one reason that it needs."""
    pending = list(moments(transcript))
    must_go, tail = RULE_MASKS[empty_rule], []
    while pending and isinstance(fill := pending[-1].move, Fill):
        board = pending.pop().board
        if must_go & board & RIVALS[fill.candidate]:
            rules = dict(zip(REASONS, RULES_OF[fill.candidate], strict=True))
            reason = min(fill.reasons, key=lambda r: (RULE_MASKS[rules[r]] & ~must_go).bit_count())
            must_go |= RULE_MASKS[rules[reason]]
            tail.append(Fill(fill.candidate, reason))
    return [*(moment.move for moment in pending), *reversed(tail)]
