"""The fewest edits that make a puzzle unique."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from sudoku_cp.analysis.repair import Edits, mend
from sudoku_cp.api.results import Result, origin
from sudoku_cp.errors import InputError
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.geometry.naming import naming_cells
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_positive
from sudoku_cp.model.clues import clue_names
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict
from sudoku_cp.words.repair import edits_text, repair_summary
from sudoku_cp.words.statements import statement_names

DEFAULT_REPAIRS = 10


@dataclass(frozen=True, kw_only=True)
class Repair:
    """A unique puzzle. A changed clue stands in both `remove` and `add`.

    `candidates` is None unless struck candidates are part of the repaired puzzle. `text` is
    the whole of it, rules included, on one line that any command reads.
    """

    puzzle: str
    add: tuple[str, ...]
    remove: tuple[str, ...]
    symmetric: bool
    key_matches: bool | None
    candidates: str | None
    edits: int = 0
    text: str = ""
    _words: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        edits = [*(f"drop {clue}" for clue in self.remove), *(f"add {clue}" for clue in self.add)]
        return self._words or ", ".join(edits)


@dataclass(frozen=True, kw_only=True)
class RepairResult(Result):
    """The repairs take `edits` edits, and `fewest` says whether it is proved that no fewer will do.
    Only the first may take more, where it alone restores the answer key.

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
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_REPAIRS,
    cells: str | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> RepairResult:
    """Up to `limit` repairs, best first. Each is checked to be unique."""
    limit = require_positive("limit", limit)
    position = as_position(puzzle)
    mending = mend(position, limit, Deadline(timeout))
    with naming_cells(cells):
        return RepairResult(
            **origin(position, mending.verdict),
            verdict=mending.verdict,
            summary=repair_summary(position, mending),
            repairs=tuple(_repair(position, each) for each in mending.repairs),
            edits=mending.edits,
            fewest=mending.fewest,
            redundant=clue_names(position.shape, mending.redundant),
            timed_out=mending.timed_out,
        )


def _repair(position: Position, edits: Edits) -> Repair:
    puzzle = edits.puzzle
    return Repair(
        puzzle=puzzle.digits,
        add=clue_names(puzzle.shape, edits.add),
        remove=statement_names(position.ruleset, edits.remove),
        symmetric=edits.symmetric,
        key_matches=edits.key_matches,
        candidates=puzzle.candidates if puzzle.banned else None,
        edits=edits.size,
        text=_written(position, edits),
        _words=edits_text(edits),
    )


def _written(position: Position, edits: Edits) -> str:
    """What came from a setter's editor goes back to it, with its title, prose and drawings."""
    from sudoku_cp.formats.fpuzzles import write_fpuzzles
    from sudoku_cp.formats.registry import one_line

    puzzle = edits.puzzle
    if position.extras is not None:
        key = position.answer_key if edits.key_matches else None
        with suppress(InputError):
            return write_fpuzzles(
                replace(puzzle, name=position.name, extras=position.extras, answer_key=key)
            )
    return puzzle.candidates if puzzle.banned and puzzle.ruleset.is_classic else one_line(puzzle)
