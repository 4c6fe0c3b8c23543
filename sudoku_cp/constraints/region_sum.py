"""A region-sum line."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, combinations, groupby, pairwise
from typing import Self, TypeVar

from sudoku_cp.constraints.base import Cells, Constraint, Equation
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker, UnmodelledError
from sudoku_cp.constraints.houses import regions_of
from sudoku_cp.constraints.looks import Line
from sudoku_cp.constraints.marked import Marked
from sudoku_cp.constraints.relations import Sum
from sudoku_cp.constraints.spoken import of_a_line
from sudoku_cp.english import counted, listed
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.shape import Shape

T = TypeVar("T")


def _visits(cells: Cells, regions: Sequence[Hashable]) -> tuple[int, ...]:
    return tuple(len(list(run)) for _, run in groupby(cells, regions.__getitem__))


def _by_regions(setting: Setting, cells: Cells) -> list[Constraint]:
    if any(setting.regions[cell] is None for cell in cells):
        raise UnmodelledError("outside the regions")
    if len({*cells}) < len(cells):
        raise UnmodelledError("that meets itself")
    return [RegionSum(cells, _visits(cells, setting.regions))]


def _by_segments(setting: Setting, segments: Sequence[Cells]) -> list[Constraint]:
    """Segments that overlap are compared two at a time, without the cells that the two share."""
    cells = tuple(chain(*segments))
    if len({*cells}) == len(cells):
        return [RegionSum(cells, tuple(map(len, segments)))]
    lines: list[Constraint] = []
    for one, other in pairwise(map(Counter, segments)):
        parts = tuple((one - other).elements()), tuple((other - one).elements())
        lines += [RegionSum(parts[0] + parts[1], tuple(map(len, parts)))] if any(parts) else []
    return lines


def _perhaps_a_loop(setting: Setting, cells: Cells) -> list[Constraint]:
    """A loop is cut open where it enters a region."""
    if cells[0] == cells[-1]:
        regions = setting.regions
        entries = (at for at in range(1, len(cells)) if regions[cells[at]] != regions[cells[0]])
        cut = next(entries, 1)
        cells = cells[cut:] + cells[1:cut]
    return _by_regions(setting, cells)


@dataclass(frozen=True)
class RegionSum(Marked):
    """`lengths` are those of its segments: each is one visit to a block or region."""

    lengths: tuple[int, ...] | None = None
    follows_regions: bool = field(default=True, compare=False)

    kind = "region-sum"
    noun = "region-sum line"
    fpuzzles = (FPuzzles("regionsumline", "lines", add_on="Region Sum Line", make=_by_regions),)
    iss = (
        Iss("RegionSumLine", "cells", make=_by_regions),
        Iss("EqualSum", "segments", make=_by_segments),
    )
    sudoku_maker = (
        SudokuMaker(404, "lines", when={"singleRegionTotals": False}, make=_perhaps_a_loop),
    )
    topics = (
        of_a_line(
            kind,
            """line box|region same sum, line same sum box|region, line sum box|region same,
            line sum same box|region, sum line box|region same, box|region line segment same sum,
            border divide|joined line segment, segment line sum same, segment line same sum""",
            "pass usual border divide joined segment",
            never=("all (blue |grey )?line",),
            asides="""line pass several box|region, line varies,
            line segment box|region sum separately""",
            name="regionsum",
            grouping="loops",
            make=_perhaps_a_loop,
        ),
    )

    @property
    def meaning(self) -> str:
        parts = "block or region that it passes through"
        if not self.follows_regions:
            parts = f"of its parts, which have {listed(self.lengths or ())} cells from its dot on"
        return f"a region-sum line has the same sum in each {parts}"

    @property
    def look(self) -> Line:
        return Line("blue", "beaded", "plain" if self.follows_regions else "start")

    def holds(self, digits: Sequence[int]) -> bool:
        parts = self._split(digits)
        sums = {sum(part) for part in parts if 0 not in part}
        least = max(sum(part) + part.count(0) for part in parts)
        return all(total >= least for total in sums)

    def equations(self) -> list[Equation]:
        parts = combinations(self._split(self.cells), 2)
        return [(dict.fromkeys(one, 1) | dict.fromkeys(other, -1), 0) for one, other in parts]

    def relations(self, shape: Shape) -> list[Sum]:
        shortest, *others = sorted(self._split(self.cells), key=len)
        return [
            Sum((*other, *shortest), (1,) * len(other) + (-1,) * len(shortest), 0)
            for other in others
        ]

    def settled(self, shape: Shape, others: Sequence[Constraint]) -> Self:
        regions = regions_of(shape, others)
        visits = _visits(self.cells, regions)
        if self.lengths is None and None in regions:
            raise InputError(f"{self.name(shape)} needs blocks or regions")
        lengths = self.lengths or visits
        return replace(self, lengths=lengths, follows_regions=lengths == visits)

    def flaw(self, shape: Shape) -> str | None:
        if self.lengths is not None and (sum(self.lengths) != len(self.cells) or 0 in self.lengths):
            return f"needs lengths that add up to its {counted(len(self.cells), 'cell')}"
        return None

    def _split(self, line: Sequence[T]) -> list[Sequence[T]]:
        assert self.lengths
        return [line[start:end] for start, end in pairwise([0, *accumulate(self.lengths)])]
