"""Why a puzzle is not unique, where that shows at a glance, and what its answer key suggests."""

from sudoku_cp.analysis.check import key_matches, suspected_misprints
from sudoku_cp.analysis.theorems import FEWEST_CLUES, LONGEST_GAP, Gap, Reason, TooFewClues
from sudoku_cp.english import counted, listed
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.phrases import Phrases


def reason_text(reason: Reason) -> str:
    if isinstance(reason, TooFewClues):
        return f"it has {counted(reason.clues, 'clue')}, and a unique puzzle needs {FEWEST_CLUES}"
    if isinstance(reason, Gap):
        return (
            f"a gap of {reason.blanks} blanks, over {LONGEST_GAP}, covers two rows of one band, "
            "which can be swapped in any solution"
        )
    return f"{listed(reason.digits)} appear nowhere, so they can be swapped in any solution"


def misprint_hint(position: Position) -> str:
    if not (misprints := suspected_misprints(position)):
        return ""
    say = Phrases(position.ruleset)
    keyed, given = (listed(map(say.fill, side)) for side in zip(*misprints, strict=True))
    return f"The answer key is a valid grid with {keyed}, so {given} may be misprinted."


def doubts(position: Position, verdict: Verdict) -> tuple[str, ...]:
    """Signs in a verdict that the puzzle as it was read is not the one that was meant."""
    found: list[str] = []
    # Other sizes are doubted as they are read, but that would slow the reading of this one.
    if verdict == "none" and position.size == 9:
        from sudoku_cp.formats.doubts import other_reading

        found += filter(None, [other_reading(position)])
    # A variant's file tends to hold the setter's solution, which shows up a rule that we lack.
    if position.answer_key and (position.rules or position.warnings or position.ignored):
        if not key_matches(position):
            found.append(
                "the stored solution breaks the rules that were applied, so a rule is probably "
                "missing, or means something else here"
            )
        elif verdict == "multiple":
            found.append(
                "the stored solution is one of several, so a rule is probably missing, or a clue"
            )
    return tuple(found)
