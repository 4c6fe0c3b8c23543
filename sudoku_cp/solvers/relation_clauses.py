"""Relations in conjunctive normal form, with variables of their own after the candidates'."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.relations import Crusts, Holding, Relation, Run, Sum, Within
from sudoku_cp.geometry.cells import Cell, members
from sudoku_cp.limits import check_time

# The clauses of a sum's tree propagate well, but their number grows with the square of the sum.
# Past about so many for one ruleset, sums are added in binary.
_MOST_TREE_CLAUSES = 1_000_000


class _Number(NamedTuple):
    """It is `values[0]` or more, and `values[i + 1]` or more where `reaches[i]` is true."""

    values: Sequence[int]
    reaches: Sequence[int]


class RelationClauses:
    """Writes the clauses of one relation after another.

    `definitions` can be kept by any grid, and serve all of the relations. The clauses that `of`
    returns take it as read that the cells of a distinct sum, a run or a sandwich differ.
    """

    def __init__(self, size: int, last_variable: int) -> None:
        self.size, self.last_variable = size, last_variable
        self.definitions: list[list[int]] = []
        self._digits = range(1, size + 1)
        self._ladders: dict[Cell, list[int]] = {}
        self._clauses: list[list[int]] = []
        self._room_for_trees = _MOST_TREE_CLAUSES

    def of(self, relation: Relation) -> list[list[int]]:
        check_time()
        self._clauses = []
        match relation:
            case Automaton():
                self._automaton(relation)
            case Sum(distinct=True) | Run():
                self._one_of_sets(relation.cells, relation.combinations(self.size))
            case Sum() if (cost := (len(relation.cells) * self.size) ** 2) <= self._room_for_trees:
                self._room_for_trees -= cost
                self._sum(relation)
            case Sum():
                self._binary_sum(relation)
            case Within():
                self._within(relation.cells)
            case Crusts():
                self._crusts(relation)
            case Holding():
                self._holding(relation)
            case _:
                raise NotImplementedError(relation)
        return self._clauses

    def _new(self, count: int) -> list[int]:
        self.last_variable += count
        return list(range(self.last_variable - count + 1, self.last_variable + 1))

    def _ladder(self, cell: Cell) -> list[int]:
        """Variables that say that the cell holds at least 2, at least 3, and so on."""
        if cell not in self._ladders:
            steps = self._ladders[cell] = self._new(self.size - 1)
            first = self.size * cell + 1
            self.definitions += [[first, steps[0]], [first + self.size - 1, -steps[-1]]]
            for below, step in enumerate(steps, first):
                self.definitions += [[-below, -step], [-below - 1, step]]
            for digit, (step, higher) in enumerate(pairwise(steps), first + 1):
                self.definitions += [[-higher, step], [digit, -step, higher]]
        return self._ladders[cell]

    def _automaton(self, relation: Automaton) -> None:
        """A variable for each node and each edge, which says that the digits' path takes it."""
        nodes = self._new(1)
        self._clauses.append(nodes)
        for cell, layer in zip(relation.cells, relation.layers, strict=True):
            first, ends = self.size * cell, {end for edges in layer for _, end in edges}
            following = self._new(len(ends))
            arriving = [[-node] for node in following]
            using = {digit: [-first - digit] for digit in self._digits}
            for node, edges in zip(nodes, layer, strict=True):
                check_time()
                leaving = self._new(len(edges))
                self._clauses.append([-node, *leaving])
                for edge, (digits, end) in zip(leaving, edges, strict=True):
                    held = [first + digit for digit in members(digits)]
                    self._clauses += [[-edge, node], [-edge, following[end]], [-edge, *held]]
                    arriving[end].append(edge)
                    for variable in held:
                        using[variable - first].append(edge)
            self._clauses += [*arriving, *using.values()]
            nodes = following

    def _choose_set(self, sets: Sequence[int], used: dict[int, int]) -> list[int]:
        """A variable for each set, of which one is true: that of the digits that are `used`."""
        chosen = self._new(len(sets))
        self._clauses.append(chosen)
        for digit, variable in used.items():
            having = [c for c, digits in zip(chosen, sets, strict=True) if digits >> digit & 1]
            lacking = [c for c, digits in zip(chosen, sets, strict=True) if ~digits >> digit & 1]
            self._clauses += [[-variable, *having], [variable, *lacking]]
            self._clauses += [[-each, variable] for each in having]
            self._clauses += [[-each, -variable] for each in lacking]
        return chosen

    def _one_of_sets(self, cells: Sequence[Cell], sets: Sequence[int]) -> None:
        starts = [self.size * cell for cell in cells]
        possible = sorted({digit for digits in sets for digit in members(digits)})
        used = dict(zip(possible, self._new(len(possible)), strict=True))
        self._choose_set(sets, used)
        for digit in self._digits:
            if digit in used:
                self._clauses.append([-used[digit], *[start + digit for start in starts]])
                self._clauses += [[-start - digit, used[digit]] for start in starts]
            else:
                self._clauses += [[-start - digit] for start in starts]

    def _sum(self, relation: Sum) -> None:
        terms = []
        for cell, weight in zip(relation.cells, relation.weights, strict=True):
            values, steps = [weight * digit for digit in self._digits], self._ladder(cell)
            if weight < 0:
                values, steps = values[::-1], [-step for step in reversed(steps)]
            terms.append(_Number(values, steps))
        self._total(terms, relation.total, relation.total)

    def _total(self, terms: Sequence[_Number], least: int, most: int) -> _Number:
        """The sum of the terms, which must lie within these bounds: a tree of sums of two."""
        half = len(terms) // 2
        sides = []
        for own, rest in ((terms[:half], terms[half:]), (terms[half:], terms[:half])):
            low, high = sum(t.values[0] for t in rest), sum(t.values[-1] for t in rest)
            single = own[0] if len(own) == 1 else _Number([0], [])
            sides.append(self._total(own, least - high, most - low) if own[1:] else single)
        left, right = sides
        values = sorted(
            {a + b for a in left.values for b in right.values if least <= a + b <= most}
        )
        if not values:
            self._never()
            return _Number([least], [])
        total = _Number(values, self._new(len(values) - 1))
        self._clauses += [[-b, a] for a, b in pairwise(total.reaches)]
        self._at_least(left, right, total)
        self._at_least(*map(_negated, (left, right, total)))
        return total

    def _at_least(self, left: _Number, right: _Number, total: _Number) -> None:
        """The total is no less than the two together."""
        lowest, highest = total.values[0], total.values[-1]
        reach_of: dict[int, int] = {}
        for below, value, reach in zip(total.values, total.values[1:], total.reaches, strict=False):
            reach_of |= dict.fromkeys(range(below + 1, value + 1), reach)
        rights = list(zip(right.values, [[], *[[-each] for each in right.reaches]], strict=True))
        for a, unless in zip(left.values, [[], *[[-each] for each in left.reaches]], strict=True):
            check_time()
            for b, also in rights:
                if a + b > highest:
                    self._clauses.append(unless + also)
                    break
                if a + b > lowest:
                    self._clauses.append([*unless, *also, reach_of[a + b]])

    def _binary_sum(self, relation: Sum) -> None:
        """Adds up the bits of the terms column by column, as on paper."""
        columns, total = defaultdict[int, list[int]](list), relation.total
        for cell, weight in zip(relation.cells, relation.weights, strict=True):
            floor = min(weight, weight * self.size)
            total -= floor
            for power in range((abs(weight) * (self.size - 1)).bit_length()):
                (bit,) = self._new(1)
                columns[power].append(bit)
                for digit in self._digits:
                    is_set = weight * digit - floor >> power & 1
                    self._clauses.append([-self.size * cell - digit, bit if is_set else -bit])
        power = 0
        while bits := columns[power]:
            while bits[1:]:
                low, carry = self._added(bits[:3])
                bits = [*bits[3:], low]
                columns[power + 1].append(carry)
            self._clauses.append(bits if total >> power & 1 else [-bits[0]])
            power += 1
        if total >> power:
            self._never()

    def _added(self, bits: list[int]) -> list[int]:
        """The low bit of the sum of two or three bits, and its carry."""
        low, carry = self._new(2)
        for values in product((0, 1), repeat=len(bits)):
            unless = [-bit if value else bit for bit, value in zip(bits, values, strict=True)]
            self._clauses.append([*unless, low if sum(values) % 2 else -low])
            self._clauses.append([*unless, carry if sum(values) > 1 else -carry])
        return [low, carry]

    def _never(self) -> None:
        (never,) = self._new(1)
        self._clauses += [[never], [-never]]

    def _within(self, cells: Sequence[Cell]) -> None:
        (rising,), first, last = self._new(1), cells[0], cells[-1]
        for cell in cells[1:-1]:
            self._clauses += [[-self.size * cell - 1], [-self.size * cell - self.size]]
            for unless, low, high in ((-rising, first, last), (rising, last, first)):
                for lower, higher in (
                    map(self._ladder, pair) for pair in ((low, cell), (cell, high))
                ):
                    self._clauses += [[unless, higher[0]], [unless, -lower[-1]]]
                    self._clauses += [
                        [unless, -a, b] for a, b in zip(lower, higher[1:], strict=False)
                    ]

    def _crusts(self, relation: Crusts) -> None:
        size, starts = self.size, [self.size * cell for cell in relation.cells]
        inside, used = self._new(size), dict(zip(range(2, size), self._new(size - 2), strict=True))
        sets = [digits for length in range(size - 1) for digits in relation.fillings(length)]
        chosen = self._choose_set(sets, used)
        lengths = [digits.bit_count() for digits in sets]
        ends = [(a, b) for a, b in combinations(range(size), 2) if b - a - 1 in lengths]
        spans = dict(zip(ends, self._new(len(ends)), strict=True))
        for (a, b), span in spans.items():
            self._clauses += [[-span, starts[end] + 1, starts[end] + size] for end in (a, b)]
            self._clauses += [[-span, starts[a] + d, starts[b] + d] for d in (1, size)]
            self._clauses += [[-span, v if a < place < b else -v] for place, v in enumerate(inside)]
            fitting = [c for c, length in zip(chosen, lengths, strict=True) if length == b - a - 1]
            self._clauses.append([-span, *fitting])
        for each, length in zip(chosen, lengths, strict=True):
            self._clauses.append(
                [-each, *[s for (a, b), s in spans.items() if b - a - 1 == length]]
            )
        for place, (start, within) in enumerate(zip(starts, inside, strict=True)):
            ending = [span for pair, span in spans.items() if place in pair]
            self._clauses += [[-start - 1, *ending], [-start - size, *ending]]
            self._clauses.append([-within, *[s for (a, b), s in spans.items() if a < place < b]])
            self._clauses.append([within, *[s for (a, b), s in spans.items() if not a < place < b]])
            for digit, variable in used.items():
                self._clauses.append([-start - digit, -within, variable])
                self._clauses.append([-start - digit, within, -variable])

    def _holding(self, relation: Holding) -> None:
        starts, counts = [self.size * cell for cell in relation.cells], relation.counts
        for digit, count in counts.items():
            enough = combinations(starts, len(starts) - count + 1)
            self._clauses += [[start + digit for start in some] for some in enough]
        # Any cells beyond the spare ones include one with a listed digit.
        for some in combinations(starts, len(starts) - len(relation.digits) + 1):
            self._clauses.append([start + digit for start in some for digit in counts])


def _negated(number: _Number) -> _Number:
    return _Number([-v for v in reversed(number.values)], [-r for r in reversed(number.reaches)])
