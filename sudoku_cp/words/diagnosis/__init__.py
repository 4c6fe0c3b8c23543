"""A diagnosis in words."""

from sudoku_cp.analysis.diagnosis import Diagnosis
from sudoku_cp.limits import Deadline
from sudoku_cp.words.diagnosis.account import Account
from sudoku_cp.words.diagnosis.broken import tell_of_clues, tell_of_work
from sudoku_cp.words.diagnosis.several import tell_of_solutions
from sudoku_cp.words.diagnosis.stuck import tell_of_next_step
from sudoku_cp.words.keys import Teller
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.verdicts import unsettled_text

__all__ = ["Account", "account_of"]


def account_of(found: Diagnosis, deadline: Deadline | None = None) -> Account:
    account, say = Account(), Phrases.of(found.position)
    if found.verdict_as_read:
        account.summary = f"The verdict is unknown: {unsettled_text(found.verdict_as_read)}."
    elif found.givens_verdict == "none":
        tell_of_clues(account, say, found)
    elif found.mistakes:
        tell_of_work(account, say, found)
    elif found.verdict != "none" and "unknown" not in (found.verdict, found.givens_verdict):
        tell_of_solutions(account, say, found)
        tell_of_next_step(account, Teller(say, deadline or Deadline()), found)
        if found.givens_verdict == "multiple" and not found.timed_out:
            account.advise("The puzzle itself is at fault: a repair finds clues to add.")
    if found.timed_out:
        account.summary = account.summary or f"The verdict is {found.verdict}: the time ran out."
        account.advise("The time limit cut this diagnosis short: a longer one tells more.")
    return account
