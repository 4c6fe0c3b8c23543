"""Repairs in words."""

from sudoku_cp.analysis.check import key_matches
from sudoku_cp.analysis.repair import Edits, Mending
from sudoku_cp.english import counted
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.position import Position
from sudoku_cp.model.statements import optional_constraints
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.statements import statement_text, statements_text
from sudoku_cp.words.verdicts import misprint_hint, unsettled_text

_OFF_KEY = "The puzzle is unique, but its answer key does not solve it."
_KEY_LABELS = {True: "agrees with the answer key", False: "needs a new answer key"}


def edits_text(edits: Edits) -> str:
    say = Phrases.of(edits.puzzle)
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
    return f"{_outcome(position, mending)} {misprint_hint(position)}".rstrip()


def no_repair(verdict_as_read: Verdict | None) -> str:
    """Where the verdict is unknown."""
    cause = unsettled_text(verdict_as_read) if verdict_as_read else "the time ran out"
    return f"The verdict is unknown, so no repair is safe: {cause}."


def _soundness(position: Position, mending: Mending) -> str:
    """Of a unique puzzle that has no repair."""
    words = "The puzzle is unique, and needs no repair."
    if key_matches(position) is False:
        words = _OFF_KEY
    kinds = "clue and constraint" if optional_constraints(position.ruleset) else "clue"
    if mending.redundant:
        spare = statements_text(Phrases.of(position), mending.redundant)
        words += f" Redundant, so that any one could go: {spare}."
    if mending.timed_out:
        return f"{words} The time ran out before every {kinds} was tried."
    if mending.redundant or position.unread:
        return words
    return f"{words} It is minimal: every {kinds} is needed."


def _outcome(position: Position, mending: Mending) -> str:
    if mending.edits == 0:
        return _soundness(position, mending)
    if mending.timed_out:
        return f"The verdict is {mending.verdict}, and the time ran out before any more was known."
    if mending.verdict == "unique":
        return f"{_OFF_KEY} Keeping the key takes {counted(mending.repairs[0].size, 'edit')}."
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
