"""Clauses for what pairs of candidates cannot say, made from plain meaning alone.

Every solution can give the new variables values that keep these clauses. That is all that a
proof of uniqueness relies on.
"""

from collections import defaultdict
from itertools import combinations

from sudoku_cp.constraints.base import Cells, Equation
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import check_time
from sudoku_cp.proof.diagram import Diagram

# It is always true. Clauses that hold it are left out, and so is its negation from the others.
_TRUE = 1 << 40


class WideScopes:
    """Gathers `clauses`. New variables are numbered on from the candidates', as they come."""

    def __init__(self, shape: Shape) -> None:
        self.clauses: list[list[int]] = []
        self._size, self._digits, self._last = shape.size, shape.digits, shape.size * shape.area
        self._at_least: dict[Cell, dict[int, int]] = {}

    def add_different_sum(self, cells: Cells, total: int) -> None:
        """For cells that all differ: a variable for each digit among them, and for each set."""
        check_time()
        among = {digit: self._new() for digit in self._digits}
        sets = {s: self._new() for s in combinations(self._digits, len(cells)) if sum(s) == total}
        self._add(*sets.values())
        for digit, variable in among.items():
            places = [self._size * cell + digit for cell in cells]
            self._add(-variable, *places)
            for place in places:
                self._add(-place, variable)
            for sign, has in ((1, True), (-1, False)):
                agreeing = [each for digits, each in sets.items() if (digit in digits) == has]
                self._add(-sign * variable, *agreeing)
                for each in agreeing:
                    self._add(-each, sign * variable)

    def add_equation(self, equation: Equation) -> None:
        """A running total, with a variable for each number that it may have reached so far."""
        weights, total = equation
        spans = [sorted([weight, weight * self._size]) for weight in weights.values()]
        lows, highs = zip(*spans, strict=True)
        if not sum(lows) <= total <= sum(highs):
            return self._add()
        before = {0: _TRUE}
        for done, (cell, weight) in enumerate(weights.items(), 1):
            low = max(sum(lows[:done]), total - sum(highs[done:]))
            high = min(sum(highs[:done]), total - sum(lows[done:]))
            after = self._ladder(low, high)
            digit_from = self._digit_ladder(cell)
            for start, reached in before.items():
                check_time()
                for digit in self._digits:
                    up, down = digit_from[digit], -digit_from.get(digit + 1, -_TRUE)
                    no_less, no_more = (up, down) if weight > 0 else (down, up)
                    end = start + weight * digit
                    if end > low:
                        self._add(-reached, -no_less, after.get(end, -_TRUE))
                    if end < high:
                        passed = before.get(start + 1, -_TRUE)
                        self._add(passed, -no_more, -after.get(end + 1, _TRUE))
            before = after
        return None

    def add_diagram(self, diagram: Diagram, cells: Cells) -> None:
        """A variable for each node, which says that the first digits of the scope lead to it."""
        nodes = [_TRUE]
        for cell, layer in zip(cells, diagram, strict=True):
            # For each node of the next layer: the nodes and the digits that lead to it.
            arriving = defaultdict[int, list[tuple[int, int]]](list)
            for start, edges in enumerate(layer):
                for digit, end in edges.items():
                    arriving[end].append((start, digit))
            following, first = [self._new() for _ in arriving], self._size * cell
            for start, edges in enumerate(layer):
                check_time()
                self._add(-nodes[start], *[first + digit for digit in edges])
                self._add(-nodes[start], *sorted({following[end] for end in edges.values()}))
                for digit, end in edges.items():
                    self._add(-nodes[start], -first - digit, following[end])
            for digit in self._digits:
                starts = [nodes[start] for start, edges in enumerate(layer) if digit in edges]
                self._add(-first - digit, *starts)
            for end, node in enumerate(following):
                self._add(-node, *sorted({nodes[start] for start, _ in arriving[end]}))
                self._add(-node, *sorted({first + digit for _, digit in arriving[end]}))
            nodes = following

    def _new(self) -> int:
        self._last += 1
        return self._last

    def _add(self, *literals: int) -> None:
        if _TRUE not in literals:
            self.clauses.append([each for each in literals if each != -_TRUE])

    def _ladder(self, low: int, high: int) -> dict[int, int]:
        """For a number within these bounds: what says that it is at least each of them."""
        ladder = {low: _TRUE}
        for number in range(low + 1, high + 1):
            ladder[number] = self._new()
            self._add(-ladder[number], ladder[number - 1])
        return ladder

    def _digit_ladder(self, cell: Cell) -> dict[int, int]:
        if cell not in self._at_least:
            ladder = self._at_least[cell] = self._ladder(1, self._size)
            for digit, reached in ladder.items():
                held, passed = self._size * cell + digit, ladder.get(digit + 1, -_TRUE)
                self._add(-held, reached)
                self._add(-held, -passed)
                self._add(held, -reached, passed)
        return self._at_least[cell]
