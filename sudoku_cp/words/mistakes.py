"""A wrong move in words: how to undo it, and what it breaks."""

from collections.abc import Sequence

from sudoku_cp.analysis.diagnosis.findings import Disproof
from sudoku_cp.analysis.moves import move_of
from sudoku_cp.english import counted, listed
from sudoku_cp.model.clues import Clue
from sudoku_cp.notation.steps import Fill, Key
from sudoku_cp.words.phrases import Phrases

_MOST_LISTED = 8


def undoing(say: Phrases, mistake: Clue) -> str:
    digit, cell = say.shape.digit_of(mistake.candidate), say.cell_of(mistake.candidate)
    return f"{'Take back' if mistake.holds else 'Restore'} the {digit} in {cell}."


def what_it_breaks(say: Phrases, mistake: Clue, disproof: Disproof | None) -> str:
    if disproof is None:
        return f"No solution has {say.clue(mistake)}, though it takes a long argument to show it."
    ending = say.contradiction(disproof.ending)
    if not disproof.moves:
        return f"With {say.clue(mistake)}, {ending}."
    return f"{say.clue(mistake)} leads to {moves_in_brief(say, disproof.moves)}; then {ending}."


def moves_in_brief(say: Phrases, moves: Sequence[Fill | Key]) -> str:
    """`F7=6, Pointing in D2 and D3, and D5=3`. Of many moves, their number and the first."""
    named = [
        say.fill(move.candidate)
        if isinstance(move, Fill)
        else f"{move_of(say.tables, move).pattern.name} ({say.struck(move.targets)})"
        for move in moves[:_MOST_LISTED]
    ]
    if len(moves) <= _MOST_LISTED:
        return listed(named)
    keys = sum(isinstance(move, Key) for move in moves)
    kinds = (("fill", len(moves) - keys), ("key", keys))
    return f"{listed(counted(n, noun) for noun, n in kinds if n)}, starting with {named[0]}"
