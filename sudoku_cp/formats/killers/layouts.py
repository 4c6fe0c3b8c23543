"""The ways to read one killer's cages, and what settles which is meant."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from sudoku_cp.constraints.killer import Killer
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import SIDES, filled, usual_rules
from sudoku_cp.formats.doubts import only_solution
from sudoku_cp.formats.killers import HOW_TO_TYPE, KEYWORD
from sudoku_cp.formats.rules import with_warnings
from sudoku_cp.geometry.cells import BLANK, values_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

Place = tuple[int, int]  # A row and a column, from 0.

_KING = tuple(product((-1, 0, 1), (-1, 0, 1)))
_WORST_TYPO = 100
_NAMES_FOR_KILLER = ("killer", "cage", "cages", "killer cages")
# The words of a comment that only says how the cages are stored.
_STORING = (
    "killer sudoku puzzle cage cages sum sums total totals target cell cells row rows col cols "
    "column columns pair pairs index indexes indices coordinates number numbers id ids label "
    "labels letter letters map grid list lists line lines format size count based indexed counted "
    "order one zero each every per its their the an and then first last followed by of in to from "
    "with for is are has have as given gives here these this below"
)


class Cage(NamedTuple):
    sum: int | None
    places: tuple[Place, ...]

    def is_possible(self, size: int) -> bool:
        count = len(self.places)
        least = count * (count + 1) // 2
        return count <= size and (
            self.sum is None or 0 <= self.sum - least <= count * (size - count)
        )

    def is_connected(self) -> bool:
        """Some setters join cells at their corners."""
        return len(self.places) == 1 or len(next(patches(self.places, _KING))) == len(self.places)


def patches(places: Sequence[Place], steps: Sequence[Place]) -> Iterator[tuple[Place, ...]]:
    """The groups of the places that such steps join."""
    left = set(places)
    for start in places:
        if start in left:
            left.remove(start)
            patch = [start]
            for row, column in patch:
                near = left.intersection((row + down, column + right) for down, right in steps)
                left -= near
                patch += near
            yield tuple(sorted(patch))


@dataclass(frozen=True)
class Layout:
    """Cages that do not overlap. `how` says how they were read, and `size` if that took one.

    One that `may_turn` could as well have its rows for columns.
    """

    cages: tuple[Cage, ...]
    how: str = ""
    size: int | None = None
    may_turn: bool = False
    warning: str | None = None

    @cached_property
    def reach(self) -> int:
        """The least size of a grid that holds it."""
        return 1 + max((max(place) for cage in self.cages for place in cage.places), default=0)

    @cached_property
    def area(self) -> int:
        return sum(len(cage.places) for cage in self.cages)

    @cached_property
    def is_full(self) -> bool:
        return self.area == self.reach**2 and self.area in SIDES and self.size in (None, self.reach)

    @property
    def has_sums(self) -> bool:
        return any(cage.sum for cage in self.cages)

    @cached_property
    def surplus(self) -> int:
        """By how much the sums of a full cover pass those of the grid's digits."""
        if not self.is_full or None in (sums := [cage.sum for cage in self.cages]):
            return 0
        return sum(filter(None, sums)) - self.reach**2 * (self.reach + 1) // 2

    @cached_property
    def oddities(self) -> int:
        size = self.reach if self.is_full else max(self.size or 9, self.reach)
        return sum(not (cage.is_possible(size) and cage.is_connected()) for cage in self.cages)

    @property
    def is_sound(self) -> bool:
        """Whether it is a killer's, with at most one slip, or two where the total is right."""
        singles = sum(len(cage.places) == 1 for cage in self.cages)
        slips = self.oddities - (self.is_full and self.has_sums and not self.surplus)
        has_groups = 3 * singles <= 2 * len(self.cages) > 0
        is_near = abs(self.surplus) < min(_WORST_TYPO, self.reach**2 * 2)
        return has_groups and is_near and slips <= (len(self.cages) > 4)

    def fits(self, size: int) -> bool:
        return self.reach == size if self.is_full else self.reach <= size == (self.size or size)

    def warnings(self, size: int) -> Iterator[str]:
        """A long list that leaves cells out has more often lost some than not."""
        yield from filter(None, [self.warning])
        if self.how and not self.is_full and len(self.cages) >= min(size, 9):
            yield f"the cages cover only {self.area} of the {size * size} cells"
        if self.surplus:
            total = sum(cage.sum or 0 for cage in self.cages)
            yield f"the cages cover the grid, but add up to {total}, not {total - self.surplus}"

    def turned(self) -> "Layout":
        cages = (Cage(sum, tuple(place[::-1] for place in places)) for sum, places in self.cages)
        return replace(self, cages=tuple(cages), warning=None)

    def with_sums(self, sums: Sequence[int | None]) -> "Layout":
        cages = (cage._replace(sum=sum) for cage, sum in zip(self.cages, sums, strict=True))
        return replace(self, cages=tuple(cages))

    def killers(self, position: Position) -> list[Killer]:
        cell_at = position.shape.cell_at
        return [Killer(tuple(cell_at(*it) for it in places), sum) for sum, places in self.cages]

    def digits_in(self, grid: str) -> Iterator[list[int]]:
        """Those of each cage, with 0 for a blank."""
        digits, size = values_of(grid), SIDES[len(grid)]
        return ([digits[row * size + column] for row, column in it.places] for it in self.cages)

    def broken_by(self, grid: str) -> int:
        cages = zip(self.cages, self.digits_in(grid), strict=True)
        return sum(not Killer((), cage.sum).holds(digits) for cage, digits in cages)


@dataclass(frozen=True)
class Cages:
    """The readings that the cages alone leave standing. A grid or a key may stand beside them."""

    layouts: tuple[Layout, ...]

    def size_or(self, size: int | None) -> int:
        first = self.layouts[0]
        return first.reach if first.is_full else first.size or max(first.reach, size or 9)

    def draft(self, size: int | None) -> Position:
        """An empty grid under the first reading, against which rules in words can be held."""
        size = self.size_or(size)
        return _with_layout(Position(BLANK * size**2, ruleset=usual_rules(size)), self.layouts[0])

    def go_with(self, grid: Position, *, may_clash: bool) -> bool:
        """Whether a grid that stands beside them is their givens or key, and no other puzzle."""
        layouts = self._fitting(grid.size)
        layouts += [each.turned() for each in layouts if each.may_turn]
        fewest = min((each.broken_by(grid.givens) for each in layouts), default=None)
        if fewest is None or BLANK not in grid.givens:
            return fewest is not None and fewest <= 2
        if only_solution(grid):
            return any(only_solution(_with_layout(grid, each)) for each in layouts)
        return may_clash or fewest <= 1

    def on(self, position: Position) -> Position:
        """The position with the cages as they are meant, in place of those of the draft."""
        drafted = self.layouts[0].killers(position)
        others = (each for each in position.ruleset.constraints if each not in drafted)
        position = replace(position, ruleset=Ruleset(position.shape, tuple(others)))
        if not (layouts := self._fitting(position.size)):
            raise refusal(f"the cages do not fit a {position.size}x{position.size} grid")
        layouts = [_right_way_round(each, position) for each in layouts]
        if key := position.answer_key:
            layouts = [each for each in layouts if not each.broken_by(key)] or layouts
        layout, *rivals = layouts
        if rivals:
            raise refusal(
                f"the cages can be read with {layout.how}, or with {rivals[0].how}, and a solution "
                "beside them or cells named by row and column would settle it"
            )
        if not layout.has_sums:
            if not key:
                raise refusal("the cages have no sums, nor a solution to take them from")
            layout = layout.with_sums(list(map(sum, layout.digits_in(key))))
        return with_warnings(_with_layout(position, layout), *layout.warnings(position.size))

    def _fitting(self, size: int) -> list[Layout]:
        return [each for each in self.layouts if each.fits(size)]


def refusal(cause: str, line: int | None = None) -> InputError:
    return InputError(f"{cause}: {HOW_TO_TYPE}", line=line)


def _right_way_round(layout: Layout, position: Position) -> Layout:
    """Turned if only so it agrees with the key, or with the givens."""
    grid = position.answer_key or position.givens
    if not (layout.may_turn and filled(grid)):
        return layout
    turned = layout.turned()
    broken, broken_if_turned = layout.broken_by(grid), turned.broken_by(grid)
    if broken != broken_if_turned and not min(broken, broken_if_turned) and position.answer_key:
        return turned if broken else replace(layout, warning=None)
    if layout.has_sums and not (position.answer_key or layout.oddities):
        for each in (layout, turned):
            if only_solution(_with_layout(position, each)):
                return replace(each, warning=None)
    # A draft's one slip must not turn it.
    return turned if broken_if_turned + 1 < broken else layout


def _with_layout(position: Position, layout: Layout) -> Position:
    """What was said of a killer before its cages were known needs no more reading."""
    return replace(
        position,
        ruleset=position.ruleset.adding(layout.killers(position)),
        ignored=tuple(name for name in position.ignored if name not in _NAMES_FOR_KILLER),
        unread=tuple(each for each in position.unread if not is_about_storing(each)),
    )


def is_about_storing(words: str) -> bool:
    """Such as "each cage: its sum, then its cells", which states no rule."""
    found = set(re.findall(r"[^\W\d_]{2,}|[2-9]|\d\d", words.lower()))
    return bool(re.search(KEYWORD, words)) and found <= set(_STORING.split())
