"""What an observed constraint or sum demands of its cells, from its plain meaning alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from sudoku_cp.constraints.base import Cells
from sudoku_cp.geometry.cells import Cell, bits_of, each_candidate, members
from sudoku_cp.limits import Deadline
from sudoku_cp.proof.meaning import Meaning

# How many partial fillings a sum may work out in one go, and how many answers a demand keeps.
_EFFORT = 2000
_KEPT = 100_000


class Demand(ABC):
    def __init__(self, meaning: Meaning, cells: Cells, deadline: Deadline) -> None:
        self._shape, self._rivals, self._deadline = meaning.shape, meaning.all_rivals, deadline
        self.cells = cells
        self.span = self._shape.every_plane * bits_of(cells)
        self._masks = [self._shape.cell_masks[cell] for cell in cells]
        self._answers: dict[int, int] = {}

    def usable(self, left: int) -> int:
        """The candidates of its cells that it may yet use. Exact where each cell has only one."""
        left &= self.span
        if left not in self._answers:
            self._deadline.check()
            if len(self._answers) > _KEPT:
                self._answers.clear()
            is_open = all(left & mask for mask in self._masks)
            self._answers[left] = self._usable(left) if is_open else 0
        return self._answers[left]

    @abstractmethod
    def _usable(self, left: int) -> int: ...


class Total(Demand):
    """The digits, each times its weight, add up to the total."""

    def __init__(
        self, meaning: Meaning, weights: Mapping[Cell, int], total: int, deadline: Deadline
    ) -> None:
        super().__init__(meaning, tuple(weights), deadline)
        self._weights, self._total = list(weights.values()), total
        self._ends: dict[tuple[int, int, int], int | None] = {}

    def _usable(self, left: int) -> int:
        area = self._shape.area
        terms = [
            {each: weight * (each // area + 1) for each in members(left & mask)}
            for mask, weight in zip(self._masks, self._weights, strict=True)
        ]
        # What the cells from each place on can add up to, if rivals are ignored.
        sums = [{0}]
        for term in reversed(terms):
            sums.insert(0, {rest + amount for rest in sums[0] for amount in term.values()})
        if len(self._ends) > _KEPT:
            self._ends.clear()
        ends, most = self._ends, len(self._ends) + _EFFORT

        def used(place: int, left: int, total: int) -> int | None:
            """The candidates of all the ways to go on, or None if there is no way."""
            if total not in sums[place]:
                return None
            if place == len(terms):
                return 0
            if (place, left, total) in ends:
                return ends[place, left, total]
            if len(ends) > most:
                return left
            found, later = None, left & ~self._masks[place]
            for each in members(left & self._masks[place]):
                rest = used(place + 1, later & ~self._rivals[each], total - terms[place][each])
                if rest is not None:
                    found = (found or 0) | rest | 1 << each
            if len(ends) <= most:
                ends[place, left, total] = found
            return found

        return used(0, left, self._total) or 0


class Scope(Demand):
    """The digits keep `holds`."""

    def __init__(
        self,
        meaning: Meaning,
        cells: Cells,
        holds: Callable[[Sequence[int]], bool],
        deadline: Deadline,
    ) -> None:
        super().__init__(meaning, cells, deadline)
        self._holds = holds
        self._is_unit = any(tuple(sorted(cells)) in units for units in meaning.units.values())
        self._fillings: list[int] = []

    def _usable(self, left: int) -> int:
        used = 0
        for filling in self._fillings:
            if not filling & ~left:
                used |= filling
        used = used or self._new_filling(left)
        while used and (untried := left & ~used):
            candidate = untried.bit_length() - 1
            used |= (filling := self._new_filling(left & ~self._rivals[candidate]))
            if not filling:
                left ^= 1 << candidate
        return used

    def _new_filling(self, left: int) -> int:
        if filling := self._fill([0] * len(self.cells), left):
            self._fillings.append(filling)
        return filling

    def _fill(self, digits: list[int], left: int) -> int:
        """One candidate for each cell, such that they keep the constraint, or else 0."""
        if 0 not in digits:
            return left
        self._deadline.check()
        area = self._shape.area
        for candidate in each_candidate(self._choice(digits, left)):
            place = self.cells.index(Cell(candidate % area))
            digits[place] = candidate // area + 1
            filling = self._holds(digits) and self._fill(digits, left & ~self._rivals[candidate])
            digits[place] = 0
            if filling:
                return filling
        return 0

    def _choice(self, digits: list[int], left: int) -> int:
        """Candidates of which one is true. Any would do, but a scope tends to turn on its ends,
        or in a whole unit on its lowest and highest digit and the cells between those."""
        blanks = [left & mask for mask, digit in zip(self._masks, digits, strict=True) if not digit]
        if (tightest := min(blanks, key=int.bit_count)).bit_count() < 2:
            return tightest
        if not self._is_unit:
            ends = [left & self._masks[end] for end in (0, -1) if not digits[end]]
            return ends[0] if ends else tightest
        for digit in (1, len(digits)):
            if digit not in digits:
                return left & self._shape.plane_masks[digit - 1]
        start, end = sorted([digits.index(1), digits.index(len(digits))])
        between = [left & self._masks[place] for place in range(start, end) if not digits[place]]
        return min(between, key=int.bit_count, default=tightest)
