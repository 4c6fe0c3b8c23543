"""The fewest edits that make a puzzle unique."""

from contextlib import suppress
from dataclasses import dataclass, replace

from sudoku_cp.analysis.check import attempt_verdict, misprint_hint
from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement, solves
from sudoku_cp.analysis.repair.adding import fewest_additions
from sudoku_cp.analysis.repair.mending import fewest_edits
from sudoku_cp.api.results import Result, origin
from sudoku_cp.board.candidates import board_of, members
from sudoku_cp.board.cells import BLANK
from sudoku_cp.english import counted, listed
from sudoku_cp.errors import LimitError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.geometry.symmetry import asymmetry
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.model.clues import Clue, clue_names, clues_of, in_order, position_of, with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import get_solver
from sudoku_cp.solvers.contract import Verdict

DEFAULT_REPAIRS = 10


@dataclass(frozen=True, kw_only=True)
class Repair:
    """A unique puzzle. A changed clue stands in both `remove` and `add`.

    `candidates` is None unless struck candidates are part of the repaired puzzle.
    """

    puzzle: str
    add: tuple[str, ...]
    remove: tuple[str, ...]
    symmetric: bool
    key_matches: bool | None
    candidates: str | None

    def __str__(self) -> str:
        digit_in = dict(clue.split("=") for clue in self.add)
        edits = [
            f"change {clue} to {digit_in.pop(clue[:2])}"
            if "=" in clue and clue[:2] in digit_in
            else f"drop {clue}"
            for clue in self.remove
        ]
        if digit_in:
            edits.append("add " + listed(f"{cell}={digit}" for cell, digit in digit_in.items()))
        merits = ["agrees with the answer key"] if self.key_matches else []
        merits += ["symmetric"] if self.symmetric else []
        return ", ".join(edits) + (f" ({', '.join(merits)})" if merits else "")


@dataclass(frozen=True, kw_only=True)
class RepairResult(Result):
    """Each repair takes `edits` edits. `fewest` says whether it is proved that no fewer will do.

    For a unique puzzle, `redundant` lists the clues of which any one could be dropped.
    """

    verdict: Verdict
    summary: str
    repairs: tuple[Repair, ...] = ()
    edits: int | None = None
    fewest: bool = False
    redundant: tuple[str, ...] = ()
    timed_out: bool = False


def repair(
    puzzle: PuzzleLike, *, limit: int = DEFAULT_REPAIRS, timeout: float | None = DEFAULT_TIMEOUT
) -> RepairResult:
    """Up to `limit` repairs, best first. Each is checked to be unique."""
    limit = require_positive("limit", limit)
    position, deadline = as_position(puzzle), Deadline(timeout)
    verdict, _ = attempt_verdict(position, "sat", deadline)
    summary = f"The verdict is {verdict}, and the time ran out before any more was known."
    result = RepairResult(**origin(position), verdict=verdict, summary=summary)
    try:
        if verdict == "unknown":
            raise LimitError
        if verdict == "unique":
            result = _needs_none(result, redundant_clues(position, deadline))
        else:
            result = _repaired(result, position, limit, deadline)
    except LimitError:
        result = replace(result, timed_out=True)
    return replace(result, summary=f"{result.summary} {misprint_hint(position)}".rstrip())


def redundant_clues(position: Position, deadline: Deadline) -> list[Clue]:
    """The clues of a unique position that it stays unique without, each on its own."""
    clues, solver = clues_of(position), get_solver("kernel")
    return [
        clue
        for clue in clues
        if solver.count(position_of(other for other in clues if other != clue), 2, deadline) == 1
    ]


def _needs_none(result: RepairResult, redundant: list[Clue]) -> RepairResult:
    spare = "It is minimal: every clue is needed."
    if redundant:
        spare = f"Redundant clues, of which any one could go: {listed(redundant)}."
    summary = f"The puzzle is unique, and needs no repair. {spare}"
    return replace(result, summary=summary, edits=0, fewest=True, redundant=clue_names(redundant))


def _repaired(
    result: RepairResult, position: Position, limit: int, deadline: Deadline
) -> RepairResult:
    # The last part of the time is for checking the repairs.
    share = deadline.share(0.85)
    if result.verdict == "multiple":
        sets, bound = fewest_additions(position, limit, share)
        puzzles = [with_clues(position, each) for each in sets]
    else:
        puzzles, bound = fewest_edits(position, limit, share)
    puzzles += _changed_to_key(position, deadline)
    puzzle_of = {_describe(position, puzzle): puzzle for puzzle in set(puzzles)}
    edits = min(map(_edits, puzzle_of))
    ranked: list[Repair] = []
    with suppress(LimitError):
        for each in _ranked([each for each in puzzle_of if _edits(each) == edits])[:limit]:
            if (verdict := checked_solutions(puzzle_of[each], "sat", deadline).verdict) != "unique":
                raise disagreement(f"sat says {verdict} after the repair '{each}'", position)
            ranked.append(each)
    if not ranked:
        raise LimitError
    fault = "no solution" if result.verdict == "none" else "several solutions"
    proof = "which is proved to be the fewest"
    if edits > bound:
        proof = f"the best found: the fewest is not proved, but is at least {bound}"
    return replace(
        result,
        summary=f"The puzzle has {fault}. Making it unique takes {counted(edits, 'edit')}, "
        f"{proof}.",
        repairs=tuple(ranked),
        edits=edits,
        fewest=edits <= bound,
    )


def _changed_to_key(position: Position, deadline: Deadline) -> list[Position]:
    """The puzzle with its digits taken from the answer key, if that is unique.

    The searches can miss it: one changes no clue, and the other stops at enough repairs.
    """
    if position.answer_key is None or BLANK in position.answer_key:
        return []
    pairs = zip(position.digits, position.answer_key, strict=True)
    digits = "".join(BLANK if digit == BLANK else true for digit, true in pairs)
    changed = Position(digits, excluded=position.banned)
    return [changed] if get_solver("kernel").count(changed, 2, deadline) == 1 else []


def _describe(position: Position, repaired: Position) -> Repair:
    before, after = board_of(position.digits), board_of(repaired.digits)
    removed = [Clue(candidate) for candidate in members(before & ~after)]
    removed += [Clue(candidate, False) for candidate in members(position.banned & repaired.board)]
    key = position.answer_key
    return Repair(
        puzzle=repaired.digits,
        add=clue_names(in_order(map(Clue, members(after & ~before)))),
        remove=clue_names(in_order(removed)),
        symmetric=asymmetry(repaired.digits) == 0,
        key_matches=None if key is None else solves(key, repaired),
        candidates=repaired.candidates if repaired.banned else None,
    )


def _new_clues(each: Repair) -> tuple[str, ...]:
    """The added clues that are not changes."""
    emptied = {clue[:2] for clue in each.remove if "=" in clue}
    return tuple(clue for clue in each.add if clue[:2] not in emptied)


def _edits(each: Repair) -> int:
    return len(each.remove) + len(_new_clues(each))


def _ranked(repairs: list[Repair]) -> list[Repair]:
    """The answer key decides first, then symmetry. A change ranks above the drop of its clue."""
    symmetric = {(each.remove, _new_clues(each)) for each in repairs if each.symmetric}
    return sorted(
        repairs,
        key=lambda each: (
            not each.key_matches,
            (each.remove, _new_clues(each)) not in symmetric,
            -len(each.add),
            asymmetry(each.puzzle),
            each.remove,
            each.add,
        ),
    )
