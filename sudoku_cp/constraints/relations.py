"""Relations: what a constraint compiles to where pairs of candidates cannot say it.

A set of digits is an integer with bit `d` for the digit `d`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations, product

from sudoku_cp.geometry.cells import Cell, bits_of, members

# Beyond this, trying every arrangement of a set of digits costs more than it is worth.
_MOST_ARRANGED = 10


@dataclass(frozen=True)
class Relation(ABC):
    """No cell stands twice in `cells`."""

    cells: tuple[Cell, ...]

    @abstractmethod
    def supported(self, options: Sequence[int], size: int) -> list[int]:
        """Of the digits open to each cell, those that some way to keep the relation uses."""


@dataclass(frozen=True)
class Sum(Relation):
    """The digits, each times its weight, make the total. `distinct` ones have weights of 1."""

    weights: tuple[int, ...]
    total: int
    distinct: bool = False

    @classmethod
    def of(cls, cells: Sequence[Cell], total: int, *, distinct: bool = False) -> "Sum":
        return cls(tuple(cells), (1,) * len(cells), total, distinct)

    def combinations(self, size: int) -> tuple[int, ...]:
        """The sets of different digits that make the total."""
        return digit_sets(len(self.cells), self.total, 1, size)

    def supported(self, options: Sequence[int], size: int) -> list[int]:
        if self.distinct:
            return _arranged(options, self.combinations(size))
        # Each term is raised to be 0 or more, so that a set of sums is an integer too.
        floors = [min(weight, weight * size) for weight in self.weights]
        terms = [
            {digit: weight * digit - floor for digit in members(digits)}
            for digits, weight, floor in zip(options, self.weights, floors, strict=True)
        ]
        reached = [1]
        for term in terms:
            reached.append(_union([reached[-1] << amount for amount in term.values()]))
        goal = self.total - sum(floors)
        wanted, found = reached.pop() & 1 << goal if goal >= 0 else 0, []
        for term, before in zip(reversed(terms), reversed(reached), strict=True):
            found.append(bits_of(d for d, amount in term.items() if before << amount & wanted))
            wanted = _union([wanted >> amount for amount in term.values()])
        return found[::-1]


@dataclass(frozen=True)
class Run(Relation):
    """The cells hold consecutive digits, in any order."""

    def combinations(self, size: int) -> tuple[int, ...]:
        length = len(self.cells)
        return tuple((1 << length) - 1 << lowest for lowest in range(1, size - length + 2))

    def supported(self, options: Sequence[int], size: int) -> list[int]:
        return _arranged(options, self.combinations(size))


@dataclass(frozen=True)
class Within(Relation):
    """The other digits lie strictly between the first and the last."""

    def supported(self, options: Sequence[int], size: int) -> list[int]:
        found = [0] * len(options)
        for first, last in product(members(options[0]), members(options[-1])):
            inside = bits_of(range(min(first, last) + 1, max(first, last)))
            way = [1 << first, *[digits & inside for digits in options[1:-1]], 1 << last]
            if all(way):
                found = list(map(int.__or__, found, way))
        return found


@dataclass(frozen=True)
class Crusts(Relation):
    """In a whole row or column, the digits between the lowest and the highest make the total."""

    total: int

    def fillings(self, length: int) -> tuple[int, ...]:
        """The sets of so many digits that can stand between the crusts."""
        return digit_sets(length, self.total, 2, len(self.cells) - 1)

    def supported(self, options: Sequence[int], size: int) -> list[int]:
        found, middling = [0] * size, bits_of(range(2, size))
        for low, high in permutations(range(size), 2):
            if not options[low] >> 1 & options[high] >> size & 1:
                continue
            inside = range(min(low, high) + 1, max(low, high))
            outside = [place for place in range(size) if place not in (low, high, *inside)]
            for filling in self.fillings(len(inside)):
                way = _arranged([options[place] for place in inside], [filling])
                way += _arranged([options[place] for place in outside], [middling ^ filling])
                if all(way):
                    for place, digits in zip(
                        (low, high, *inside, *outside), (1 << 1, 1 << size, *way), strict=True
                    ):
                        found[place] |= digits
        return found


@dataclass(frozen=True)
class Holding(Relation):
    """The cells hold these digits, each at least as often as it is listed."""

    digits: tuple[int, ...]

    @property
    def counts(self) -> dict[int, int]:
        return Counter(self.digits)

    def supported(self, options: Sequence[int], size: int) -> list[int]:
        found = [0] * len(options)
        for places in permutations(range(len(options)), len(self.digits)):
            way = list(options)
            for place, digit in zip(places, self.digits, strict=True):
                way[place] &= 1 << digit
            if all(way):
                found = list(map(int.__or__, found, way))
        return found


@lru_cache(maxsize=4096)
def digit_sets(length: int, total: int, lowest: int, highest: int) -> tuple[int, ...]:
    """The sets of so many digits from `lowest` to `highest` that make the total."""
    chosen = combinations(range(lowest, highest + 1), length)
    return tuple(bits_of(digits) for digits in chosen if sum(digits) == total)


def _union(sets: Sequence[int]) -> int:
    found = 0
    for each in sets:
        found |= each
    return found


def _arranged(options: Sequence[int], sets: Sequence[int]) -> list[int]:
    """The digits that each cell can take when the cells share out one of the sets."""
    found, offered = [0] * len(options), _union(options)
    for digits in sets:
        if not digits & ~offered:
            way = _shared_out(tuple([each & digits for each in options]))
            found = list(map(int.__or__, found, way))
    return found


@lru_cache(maxsize=1 << 14)
def _shared_out(options: tuple[int, ...]) -> Sequence[int]:
    """For cells that take different digits, of which there are no more than cells."""
    if not all(options) or _union(options).bit_count() < len(options):
        return [0] * len(options)
    if sum(digits & digits - 1 > 0 for digits in options) > _MOST_ARRANGED:
        return options
    singles = [[1 << digit for digit in members(digits)] for digits in options]
    reached = [{0}]
    for bits in singles:
        reached.append({used | bit for used in reached[-1] for bit in bits if not used & bit})
    wanted, found = reached.pop(), []
    for bits, before in zip(reversed(singles), reversed(reached), strict=True):
        steps = [(used ^ bit, bit) for used in wanted for bit in bits if used ^ bit in before]
        wanted = {used for used, _ in steps}
        found.append(_union([bit for _, bit in steps]))
    return found[::-1]
