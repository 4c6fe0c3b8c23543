"""Repairs in words."""

from sudoku_cp.analysis.repair import Edits, Mending
from sudoku_cp.english import counted
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.position import Position
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.statements import statement_text
from sudoku_cp.words.verdicts import misprint_hint

_KEY_LABELS = {True: "agrees with the answer key", False: "needs a new answer key"}


def edits_text(edits: Edits) -> str:
    say = Phrases(edits.puzzle.ruleset)
    changed_to = edits.changes
    parts = [
        f"change {say.clue(clue)} to {say.shape.digit_of(changed_to[clue].candidate)}"
        if isinstance(clue, Clue) and clue in changed_to
        else f"drop {statement_text(say, clue)}"
        for clue in edits.remove
    ]
    if edits.new_clues:
        parts.append(f"add {say.clues(edits.new_clues)}")
    merits = [_KEY_LABELS[edits.key_matches]] if edits.key_matches is not None else []
    merits += ["symmetric"] if edits.symmetric else []
    return ", ".join(parts) + (f" ({', '.join(merits)})" if merits else "")


def repair_summary(position: Position, mending: Mending) -> str:
    return f"{_outcome(Phrases(position.ruleset), mending)} {misprint_hint(position)}".rstrip()


def _outcome(say: Phrases, mending: Mending) -> str:
    if mending.timed_out:
        return f"The verdict is {mending.verdict}, and the time ran out before any more was known."
    if mending.verdict == "unique":
        spare = "It is minimal: every clue is needed."
        if mending.redundant:
            spare = f"Redundant clues, of which any one could go: {say.clues(mending.redundant)}."
        return f"The puzzle is unique, and needs no repair. {spare}"
    if mending.edits is None:
        return "No grid fits these regions, so no change of the clues can mend the puzzle."
    fault = "no solution" if mending.verdict == "none" else "several solutions"
    proof = "which is proved to be the fewest"
    if not mending.fewest:
        proof = f"the best found: the fewest is not proved, but is at least {mending.bound}"
    words = (
        f"The puzzle has {fault}. Making it unique takes {counted(mending.edits, 'edit')}, {proof}."
    )
    if (first := mending.repairs[0].size) > mending.edits:
        words += f" Keeping the answer key takes {first}, and that repair comes first."
    return words
