"""The fewest edits that make a puzzle unique."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sudoku_cp.analysis.check import attempt_verdict, suspected_misprints
from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement, solves
from sudoku_cp.analysis.repair.adding import fewest_additions
from sudoku_cp.analysis.repair.changing import fewer_by_changing
from sudoku_cp.analysis.repair.mending import fewest_edits
from sudoku_cp.analysis.repair.restoring import restoring_key
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import Candidate
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.geometry.symmetry import asymmetry
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue, clues_in, clues_of, with_clues
from sudoku_cp.model.position import Position
from sudoku_cp.model.statements import Statement, clues_among, statements_of, without
from sudoku_cp.solvers import DEFAULT_ENGINE, get_solver
from sudoku_cp.solvers.contract import Verdict


class Edits(NamedTuple):
    """What leads to a unique `puzzle`. A changed clue stands in both `remove` and `add`."""

    puzzle: Position
    add: tuple[Clue, ...]
    remove: tuple[Statement, ...]
    key_matches: bool | None

    @property
    def changes(self) -> dict[Clue, Clue]:
        """Each removed digit whose cell gets another, with that other."""
        cell_of = self.puzzle.shape.cell_of
        added = {cell_of(clue.candidate): clue for clue in self.add}
        digits = (clue for clue in clues_among(self.remove) if clue.holds)
        return {old: new for old in digits if (new := added.get(cell_of(old.candidate)))}

    @property
    def new_clues(self) -> tuple[Clue, ...]:
        """The added clues that are not changes."""
        changed = self.changes.values()
        return tuple(clue for clue in self.add if clue not in changed)

    @property
    def size(self) -> int:
        return len(self.remove) + len(self.new_clues)

    @property
    def symmetric(self) -> bool:
        return asymmetry(self.puzzle.digits) == 0


class Mending(NamedTuple):
    """The repairs take `edits` edits, and none can take fewer than `bound`. Only the first may
    take more, where it alone restores the answer key.

    For a unique puzzle, `redundant` lists the statements of which any one could be dropped.
    """

    verdict: Verdict
    repairs: Sequence[Edits] = ()
    edits: int | None = None
    bound: int = 0
    redundant: Sequence[Statement] = ()
    timed_out: bool = False

    @property
    def fewest(self) -> bool:
        return self.edits is not None and self.edits <= self.bound


def mend(position: Position, limit: int, deadline: Deadline) -> Mending:
    """Up to `limit` repairs, best first. Each is checked to be unique."""
    verdict, _ = attempt_verdict(position, DEFAULT_ENGINE, deadline)
    with suppress(LimitError):
        if verdict == "unique":
            return _to_the_key(position, limit, deadline) or _spare(position, deadline)
        if verdict != "unknown":
            return _repaired(verdict, position, limit, deadline)
    return Mending(verdict, timed_out=True)


def redundant_clues(position: Position, deadline: Deadline) -> list[Clue]:
    return [clue for clue in clues_of(position) if _is_redundant(position, clue, deadline)]


def _is_redundant(position: Position, statement: Statement, deadline: Deadline) -> bool:
    """Whether a unique position stays unique without it."""
    rest = without(position, [statement])
    return get_solver("kernel", rest.ruleset).count(rest, 2, deadline) == 1


def _spare(position: Position, deadline: Deadline) -> Mending:
    redundant = []
    try:
        for statement in statements_of(position):
            if _is_redundant(position, statement, deadline):
                redundant.append(statement)
    except LimitError:
        return Mending("unique", edits=0, redundant=redundant, timed_out=True)
    return Mending("unique", edits=0, redundant=redundant)


def _to_the_key(position: Position, limit: int, deadline: Deadline) -> Mending | None:
    """A misprint may leave a puzzle unique, with another solution than its answer key."""
    if not (misprints := suspected_misprints(position)):
        return None
    found = [_edits_to(position, each) for each in restoring_key(position, deadline.share(0.85))]
    repairs = _confirmed(position, _ranked(position.shape, found)[:limit], deadline)
    return Mending("unique", repairs, repairs[0].size, len(misprints))


def _repaired(verdict: Verdict, position: Position, limit: int, deadline: Deadline) -> Mending:
    restoring: list[Position] = []
    with suppress(LimitError):
        restoring = restoring_key(position, deadline.share(0.25))
    # The last part of the time is for checking the repairs.
    share = deadline.share(0.85)
    if verdict == "multiple":
        puzzles, bound = _pinned_down(position, limit, share)
    else:
        puzzles, bound = fewest_edits(position, limit, share)
    if not puzzles:
        return Mending(verdict)
    found = [_edits_to(position, puzzle) for puzzle in dict.fromkeys(puzzles + restoring)]
    size = min(each.size for each in found)
    best = _ranked(position.shape, [each for each in found if each.size == size])
    # A printed answer must stay right, so the key leads even where that takes more edits.
    keyed = [each for each in found if each.key_matches and _is_own_key(position, each)]
    if keyed and not best[0].key_matches:
        best.insert(0, min(_ranked(position.shape, keyed), key=lambda each: each.size))
    return Mending(verdict, _confirmed(position, best[:limit], deadline), size, bound)


def _confirmed(position: Position, repairs: list[Edits], deadline: Deadline) -> list[Edits]:
    """As many as there is time to check on another engine, and at least one."""
    checked: list[Edits] = []
    with suppress(LimitError):
        for each in repairs:
            if (after := checked_solutions(each.puzzle, "sat", deadline).verdict) != "unique":
                raise disagreement(
                    f"sat says {after} for the repair {each.puzzle.digits}", position
                )
            checked.append(each)
    if not checked:
        raise LimitError
    return checked


def _pinned_down(position: Position, limit: int, deadline: Deadline) -> tuple[list[Position], int]:
    """Clues added, unless changing some takes fewer edits; and the fewest edits that could do."""
    sets, bound = fewest_additions(position, limit, deadline.share(0.8))
    changed = fewer_by_changing(position, sets[0].bit_count(), deadline)
    return changed.puzzles or [with_clues(position, each) for each in sets], min(
        bound, changed.bound
    )


def _is_own_key(position: Position, edits: Edits) -> bool:
    """Another puzzle's key agrees with few of the clues."""
    return 2 * len(clues_among(edits.remove)) <= len(clues_of(position))


def _edits_to(position: Position, repaired: Position) -> Edits:
    shape, key = position.shape, position.answer_key
    before, after = shape.board_of(position.digits), shape.board_of(repaired.digits)
    dropped = [c for c in position.ruleset.constraints if c not in repaired.ruleset.constraints]
    key_matches = None if key is None else solves(key, repaired)
    return Edits(
        # It keeps its name, its prose and all else that came with it.
        replace(
            position,
            givens=repaired.digits,
            excluded=repaired.banned,
            ruleset=repaired.ruleset,
            answer_key=key if key_matches else None,
        ),
        add=tuple(clues_in(shape, after & ~before)),
        remove=(*clues_in(shape, before & ~after, position.banned & repaired.board), *dropped),
        key_matches=key_matches,
    )


def _ranked(shape: Shape, repairs: list[Edits]) -> list[Edits]:
    """The answer key decides first, then symmetry. A change ranks above the drop of its clue,
    and that above the drop of a constraint."""
    symmetric = {(each.remove, each.new_clues) for each in repairs if each.symmetric}

    def places(clues: Iterable[Clue]) -> list[tuple[tuple[int, int], bool, Candidate]]:
        return [(shape.by_column(shape.cell_of(c)), holds, c) for c, holds in clues]

    return sorted(
        repairs,
        key=lambda each: (
            not each.key_matches,
            (each.remove, each.new_clues) not in symmetric,
            -len(each.add),
            len(each.remove) - len(clues_among(each.remove)),
            asymmetry(each.puzzle.digits),
            places(clues_among(each.remove)),
            places(each.add),
        ),
    )
