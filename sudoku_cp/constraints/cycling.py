"""What the lines have in common that go round and round through groups of digits."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from sudoku_cp.constraints.base import Cells, Tie, tie_where
from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.constraints.groups import flaw_of, in_words, numbered
from sudoku_cp.constraints.marked import Path
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Cycling(Path):
    """Any run of as many cells as there are groups holds a digit of each."""

    shape: Shape

    is_pairwise = True

    @property
    @abstractmethod
    def cycle(self) -> NumberLists:
        """The groups."""

    @property
    def meaning(self) -> str:
        line, count = f"{'an' if self.noun[0] in 'aeiou' else 'a'} {self.noun}", len(self.cycle)
        return (
            f"{count} cells in a run along {line} take one digit each from {in_words(self.cycle)}"
        )

    def scopes(self, shape: Shape) -> list[Cells]:
        """The longest runs that are no longer than a row, and do not come back to a cell."""
        runs, end = [], 0
        for start in range(len(self.cells)):
            run = self.cells[start : start + shape.size]
            while len({*run}) < len(run):
                run = run[:-1]
            if start + len(run) > end:
                runs.append(run)
                end = start + len(run)
        return runs

    def holds(self, digits: Sequence[int]) -> bool:
        group_of, count = self._group_of, len(self.cycle)
        turns = {(at % count, group_of[digit]) for at, digit in enumerate(digits) if digit}
        return len(turns) == len({turn for turn, _ in turns}) == len({group for _, group in turns})

    def ties(self, shape: Shape) -> list[Tie]:
        count = len(self.cycle)
        in_step = {
            (run[one], run[other]): (other - one) % count == 0
            for run in self.scopes(shape)
            for one, other in combinations(range(len(run)), 2)
        }
        same = [pair for pair, is_in_step in in_step.items() if is_in_step]
        different = [pair for pair, is_in_step in in_step.items() if not is_in_step]
        return [
            *tie_where(shape, same, _share_a_group, self.cycle, False),
            *tie_where(shape, different, _share_a_group, self.cycle, True),
        ]

    def flaw(self, shape: Shape) -> str | None:
        if flaw := flaw_of(self.cycle, shape):
            return flaw
        turns = {(cell, at % len(self.cycle)) for at, cell in enumerate(self.cells)}
        if len(turns) > len({*self.cells}):
            return "is impossible: it comes back to a cell at another turn of its cycle"
        return None

    @cached_property
    def _group_of(self) -> dict[int, int]:
        return numbered(self.cycle)


def _share_a_group(one: int, other: int, groups: NumberLists, sharing: bool) -> bool:
    return any(one in group and other in group for group in groups) == sharing
