"""The steps of SP Notation, and the transcript that holds them. `str()` gives a step's text."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from sudoku_cp.board.candidates import (
    RULE_MASKS,
    bits_of,
    candidate_at,
    fill_name,
)
from sudoku_cp.board.cells import COLUMN_LETTERS, UNIT_LETTERS, UNITS_OF, by_column


class Fill(NamedTuple):
    """`A3=7 BCNR`: the candidate is the last one left in each of these kinds of rule."""

    candidate: int
    reasons: str

    def __str__(self) -> str:
        return f"{fill_name(self.candidate)} {self.reasons}".rstrip()


class Observation(NamedTuple):
    """`AB6:3 B`: in the unit, each digit fits only in these cells. With N: they hold no other."""

    cells: tuple[int, ...]
    digits: str
    letter: str

    def __str__(self) -> str:
        return f"{cell_runs(self.cells)}:{self.digits} {self.letter}"

    @property
    def board(self) -> int:
        return _board(self.cells, self.digits)

    @property
    def unit(self) -> int | None:
        """The unit of this letter that holds all the cells, if there is one."""
        units = {
            unit
            for cell in self.cells
            for unit in UNITS_OF[cell]
            if UNIT_LETTERS[unit] == self.letter
        }
        return units.pop() if len(units) == 1 else None

    def claims(self) -> list["Claim"]:
        """One claim for each cell (N) or each digit. The cells must lie in one `unit` for that."""
        unit, board = self.unit, self.board
        rules = self.cells if unit is None else [80 + 9 * unit + int(d) for d in self.digits]
        return [Claim(rule, board & RULE_MASKS[rule]) for rule in rules]


class Claim(NamedTuple):
    """Of all the candidates of a rule, one of these `options` is the true one."""

    rule: int
    options: int


class Elimination(NamedTuple):
    """`G6<>12 B`. With no letters it is `A1<>3 (Given)`: struck before the solve began."""

    cells: tuple[int, ...]
    digits: str
    letters: str

    def __str__(self) -> str:
        return f"{cell_runs(self.cells)}<>{self.digits} {self.letters or '(Given)'}"

    @property
    def board(self) -> int:
        return _board(self.cells, self.digits)


class Contradiction(NamedTuple):
    """The end of a solve that has no solution."""

    cause: str = ""
    # The rule that has no candidate left.
    rule: int = 0

    def __str__(self) -> str:
        return "(Contradiction)"


Step = Fill | Observation | Elimination | Contradiction
# How a key argues, which decides how it is put in words.
Argument = Literal["confinement", "count", "fins", "sets", "chain", "cases"]


class Key(NamedTuple):
    """Observations, and the eliminations that they force.

    `sets` holds the candidates of each almost locked set, where the argument is about those.
    """

    technique: str
    argument: Argument
    observations: tuple[Observation, ...]
    eliminations: tuple[Elimination, ...]
    sets: tuple[int, ...] = ()

    @property
    def steps(self) -> tuple[Observation | Elimination, ...]:
        return self.observations + self.eliminations

    @property
    def targets(self) -> int:
        """Every candidate that the key eliminates."""
        return sum(elimination.board for elimination in self.eliminations)

    @property
    def observed(self) -> int:
        """Every candidate that an observation names."""
        board = 0
        for observation in self.observations:
            board |= observation.board
        return board

    def claims(self) -> list[Claim]:
        return [claim for observation in self.observations for claim in observation.claims()]


class Stage(NamedTuple):
    """Every fill that is available, after the keys that it takes to have any."""

    keys: tuple[Key, ...]
    fills: tuple[Fill, ...]
    state: Literal["open", "jammed", "locked"]


class Transcript(NamedTuple):
    """A solve: the grid, the candidates that were struck beforehand, and the stages."""

    grid: str
    given: tuple[Elimination, ...]
    stages: tuple[Stage, ...]
    contradiction: Contradiction | None = None

    def steps(self) -> Iterator[Step]:
        yield from self.given
        for stage in self.stages:
            for key in stage.keys:
                yield from key.steps
            yield from stage.fills
        if self.contradiction is not None:
            yield self.contradiction

    @property
    def filled(self) -> int:
        """The candidates that the stages fill in."""
        return bits_of(fill.candidate for stage in self.stages for fill in stage.fills)

    @property
    def keys(self) -> list[Key]:
        return [key for stage in self.stages for key in stage.keys]

    @property
    def eliminated(self) -> int:
        """The candidates that the keys strike."""
        return sum(key.targets for key in self.keys)

    def stages_in(self, state: str) -> int:
        return sum(stage.state == state for stage in self.stages)


def cell_runs(cells: Iterable[int]) -> str:
    """Cells as runs along rows (`GHI4`) or down columns (`D12`), whichever makes fewer."""
    across = [
        "".join(COLUMN_LETTERS[cell % 9] for cell in run) + str(row + 1)
        for row, run in groupby(sorted(cells), lambda cell: cell // 9)
    ]
    if len(across) == 1:
        return across[0]
    down = [
        COLUMN_LETTERS[column] + "".join(str(cell // 9 + 1) for cell in run)
        for column, run in groupby(sorted(cells, key=by_column), lambda cell: cell % 9)
    ]
    return ",".join(down if len(down) <= len(across) else sorted(across))


def _board(cells: Iterable[int], digits: str) -> int:
    planes = bits_of(candidate_at(0, int(digit)) for digit in digits)
    return planes * bits_of(cells)
