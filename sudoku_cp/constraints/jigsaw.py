"""Jigsaw: irregular regions that fill the grid, usually in place of its blocks."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats
from sudoku_cp.constraints.fields import require_fields
from sudoku_cp.constraints.foreign import Setting
from sudoku_cp.constraints.houses import grouped
from sudoku_cp.constraints.looks import Area
from sudoku_cp.constraints.spoken import EACH_ONCE, HOUSE, Topic
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import SYMBOLS
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Jigsaw(NoRepeats):
    """`regions` has each cell's region, numbered from 0 as they first appear."""

    regions: tuple[int, ...]

    kind = "jigsaw"
    meaning = "each outlined region holds every digit once"
    look = Area("bordered")
    noun = "region"
    stands_for_blocks = True
    topics = (
        Topic(
            kind,
            "irregular, cell shaded joined region",
            f"{HOUSE} {EACH_ONCE} outlined or",
            name="irregular",
        ),
    )

    @classmethod
    def of(cls, marks: Iterable[Hashable]) -> Self:
        """From any mark for each cell, the same throughout a region."""
        numbers: dict[Hashable, int] = {}
        return cls(tuple(numbers.setdefault(mark, len(numbers)) for mark in marks))

    def scopes(self, shape: Shape) -> list[Cells]:
        return grouped(shape, lambda row, column: self.regions[shape.cell_at(row, column)])

    def units(self, shape: Shape) -> list[Cells]:
        return [
            tuple(cell for cell in shape.cells if self.regions[cell] == region)
            for region in range(shape.size)
        ]

    def equivalents(self, setting: Setting) -> Sequence[Constraint]:
        # Most programs never write a link, and every one that reads text loads this kind.
        from sudoku_cp.constraints.extra_region import ExtraRegion

        return list(map(ExtraRegion, self.scopes(setting.shape)))

    def misfit(self, shape: Shape) -> str | None:
        if len(self.regions) != shape.area:
            return f"the map of regions has {len(self.regions)} cells, not {shape.area}"
        for region, count in Counter(self.regions).items():
            if count != shape.size:
                first = shape.cell_names[self.regions.index(region)]
                return f"the region at {first} has {counted(count, 'cell')}, not {shape.size}"
        return None

    def to_fields(self, shape: Shape) -> dict[str, Any]:
        return {"regions": "".join(SYMBOLS[region] for region in self.regions)}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], shape: Shape) -> list[Self]:
        require_fields(cls.kind, fields, "regions")
        if not isinstance(fields["regions"], str):
            raise InputError("a jigsaw's regions are a text with a character for each cell")
        return [cls.of("".join(fields["regions"].split()))]
