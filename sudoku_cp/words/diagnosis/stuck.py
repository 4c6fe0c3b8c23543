"""The next step of a grid that has a solution, in words."""

from collections.abc import Sequence

from sudoku_cp.analysis.diagnosis.findings import Diagnosis, Obstacle
from sudoku_cp.analysis.moves import move_of
from sudoku_cp.english import counted, listed
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.words.diagnosis.account import Account
from sudoku_cp.words.fills import explain_fill
from sudoku_cp.words.keys import Teller
from sudoku_cp.words.marks import Marks, keys_marks
from sudoku_cp.words.moves import key_lines_alone, key_title, keys_to_show
from sudoku_cp.words.phrases import Phrases

_FILLS_IN_WORDS = 3


def tell_of_next_step(account: Account, teller: Teller, found: Diagnosis) -> None:
    if found.state == "solved":
        _conclude(account, found, "Solved: every cell is filled, and no rule is broken.", Marks())
    elif found.keys:
        _locked(account, teller, found)
    elif found.fills:
        _unlocked(account, teller.say, found)
    elif not found.timed_out:
        account.advise("No blank cell is forced, so no step can go further without a guess.")
    elif found.state == "locked":
        _conclude(account, found, "Locked: no fill is available.", Marks())
    if found.ahead is not None:
        account.advise(f"Ahead: {_forecast(found.ahead, runs_out=found.verdict == 'multiple')}.")


def _conclude(account: Account, found: Diagnosis, summary: str, marks: Marks) -> None:
    """Lead with this, unless a fault of the puzzle already has the lead."""
    if account.summary:
        account.advise(summary)
        return
    if found.position.has_work and found.state != "solved":
        summary = f"{summary[:-1]}; your work so far holds no mistake."
    account.summary, account.marks = summary, marks


def _unlocked(account: Account, say: Phrases, found: Diagnosis) -> None:
    fills, placed = found.fills, say.shape.board_of(found.position.digits)
    cell = say.cell_of(fills[0].candidate)
    if found.state == "jammed":
        summary = f"Jammed: exactly one fill is available, in {cell}."
    elif len(fills) == 1:
        summary = f"Open: only {cell} is left to fill."
    else:
        summary = f"Open: {len(fills)} fills are available, the easiest in {cell}."
    marks = Marks(
        "can be filled now",
        fills=bits_of(fill.candidate for fill in fills),
        support=explain_fill(say, fills[0], placed).witnesses,
        support_meaning=f"the digits that force {cell}",
    )
    _conclude(account, found, summary, marks)
    account.advise("Next:")
    for fill in fills[:_FILLS_IN_WORDS]:
        account.advise(f"  {say.step(fill)}  # {explain_fill(say, fill, placed).words}")
    if rest := fills[_FILLS_IN_WORDS:]:
        account.advise(f"Also available: {', '.join(map(say.step, rest))}.")


def _locked(account: Account, teller: Teller, found: Diagnosis) -> None:
    say = teller.say
    keys = [move_of(say.tables, key) for key in found.keys]
    techniques = listed(dict.fromkeys(key_title(say, key) for key in found.keys))
    summary = (
        f"Locked: no fill is available, and it takes {counted(len(keys), 'key')} "
        f"({techniques}) to open one."
    )
    shown, rest = keys_to_show(keys)
    marks = keys_marks(say.tables, shown)
    _conclude(account, found, summary, marks)
    account.advise("Next:")
    for key, move in zip(found.keys, shown, strict=False):
        account.advise(*(f"  {line}" for line in key_lines_alone(say, key)))
        account.advise(*(f"  #   {line}" for line in teller.tell(move)))
    account.advise(rest or f"That opens {listed(map(say.step, found.fills))}.")


def _forecast(ahead: Sequence[Obstacle], *, runs_out: bool) -> str:
    """The jams up to the first lock, that lock, and a count of the rest."""
    locks = [each for each in ahead if each.state == "locked"]
    jams = ahead[: ahead.index(locks[0])] if locks else ahead
    parts = [f"it jams again after {_fills(jams)}"] if jams else []
    if not locks and not runs_out:
        return f"{parts[0]}, and never locks" if jams else "no more jams, and no lock"
    parts += [f"it locks after {_fills(locks[:1])}"] if locks else []
    later = (("jam", len(ahead) - len(jams) - len(locks)), ("lock", len(locks) - 1))
    if beyond := [counted(number, noun) for noun, number in later if number > 0]:
        parts.append(f"beyond that, {listed(beyond)}")
    if runs_out:
        parts.append("the forced fills run out before the grid is full, and only a guess goes on")
    return "; ".join(parts)


def _fills(obstacles: Sequence[Obstacle]) -> str:
    *others, last = (each.after_fills for each in obstacles)
    return listed([*others, counted(last, "fill")])
