"""The words of a whole solve."""

from sudoku_cp.analysis.moves import move_of
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.replay import moments
from sudoku_cp.notation.steps import Fill, Transcript
from sudoku_cp.techniques.ladder import BEYOND_THE_LADDER
from sudoku_cp.words.fills import explain_fill
from sudoku_cp.words.keys import Teller
from sudoku_cp.words.phrases import Phrases


def words_of(transcript: Transcript, deadline: Deadline) -> tuple[list[list[str]], bool]:
    """The sentences of each move, and whether the time ran out on some."""
    if not transcript.stages:
        return [], False
    teller = Teller(say := Phrases(transcript.ruleset), deadline)
    # A solve that is beyond the ladder runs to hundreds of lines.
    is_dense = any(key.technique == BEYOND_THE_LADDER for key in transcript.keys)
    words = [
        [explain_fill(say, each.move, each.placed_at_start).words]
        if isinstance(each.move, Fill)
        else teller.tell(move_of(say.tables, each.move), is_dense=is_dense)
        for each in moments(transcript)
    ]
    return words, teller.timed_out
