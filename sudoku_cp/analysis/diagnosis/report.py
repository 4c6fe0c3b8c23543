"""What a diagnosis consists of."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from sudoku_cp.api.results import Result
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Verdict

GridState = Literal["solved", "open", "jammed", "locked", "broken"]


@dataclass(frozen=True)
class Obstacle:
    """A jam or a lock that lies ahead: its stage, and how many fills come before it."""

    stage: int
    state: str
    after_fills: int


@dataclass(frozen=True)
class Refutation:
    """Steps to a contradiction: from one `mistake` and the sound work, or from the whole grid."""

    mistake: str | None
    steps: tuple[str, ...]
    transcript: str


@dataclass(frozen=True, kw_only=True)
class DiagnoseResult(Result):
    """`summary` is the diagnosis in a sentence, and `advice` what follows it, a line each."""

    verdict: Verdict
    givens_verdict: Verdict
    state: GridState
    summary: str = ""
    advice: tuple[str, ...] = ()
    checked_by: tuple[str, ...] = ()
    timed_out: bool = False
    # Where there is a solution.
    fills: tuple[str, ...] = ()
    key: tuple[str, ...] = ()
    opens: tuple[str, ...] = ()
    ahead: tuple[Obstacle, ...] = ()
    # Where there is none.
    mistakes: tuple[str, ...] = ()
    conflict: tuple[str, ...] = ()
    culprits: tuple[str, ...] = ()
    take_back: tuple[str, ...] = ()
    refutations: tuple[Refutation, ...] = ()
    # How many there are, and how they differ.
    count: int = 0
    exact: bool = False
    varying: tuple[str, ...] = ()
    forced: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    swaps: tuple[tuple[str, ...], ...] = ()


class Marks(NamedTuple):
    """What a picture of the diagnosis points out. Each is a board of candidates."""

    meaning: str = ""
    fills: int = 0
    faults: int = 0
    varying: int = 0
    support: int = 0
    support_meaning: str = ""


class Diagnosis(NamedTuple):
    result: DiagnoseResult
    position: Position
    marks: Marks


class Findings:
    """A diagnosis in the making. Whatever is noted before the time runs out is kept."""

    def __init__(self, position: Position, result: DiagnoseResult) -> None:
        self.position = position
        self.result = result
        self.marks = Marks()

    def note(self, **fields: Any) -> None:
        self.result = replace(self.result, **fields)

    def advise(self, *lines: str) -> None:
        self.note(advice=self.result.advice + lines)
