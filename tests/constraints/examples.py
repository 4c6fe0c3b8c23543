"""Seeded puzzles with every kind of constraint, and brute force over their plain meaning."""

import random
import re
from functools import cache
from itertools import groupby, product
from math import prod

from sudoku_cp import InputError, Position, Rule
from sudoku_cp.geometry.cells import BLANK, SYMBOLS, values_of
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.model.fields import ruleset_from
from sudoku_cp.model.ruleset import Ruleset

HOUSES = ("B", "C", "R")


def brute_force(position, limit=None, rng=None):
    """The solutions by `holds` alone. Only houses are judged before they are full."""
    shape, found = position.shape, []
    digits = list(values_of(position.digits))
    blanks = [cell for cell in shape.cells if not digits[cell]]
    tests = {cell: [] for cell in blanks}
    for label, constraint in position.ruleset.labelled.items():
        for cells in constraint.scopes(shape):
            unfilled = sorted(cell for cell in cells if not digits[cell])
            if not unfilled and not constraint.holds([digits[cell] for cell in cells]):
                return []
            for cell in unfilled if label in HOUSES or rng else unfilled[-1:]:
                tests[cell].append((constraint.holds, cells))

    def search(done):
        if done == len(blanks):
            found.append("".join(SYMBOLS[digit - 1] for digit in digits))
            return len(found) == limit
        cell = blanks[done]
        for digits[cell] in rng.sample(shape.digits, shape.size) if rng else shape.digits:
            if position.banned >> shape.candidate(cell, digits[cell]) & 1:
                continue
            fits = all(holds([digits[c] for c in cells]) for holds, cells in tests[cell])
            if fits and search(done + 1):
                return True
        digits[cell] = 0
        return False

    search(0)
    return found


class Setter:
    """Proposes the fields of constraints for a grid. Those that it breaks are thrown away."""

    def __init__(self, shape, grid, rng):
        self.shape, self.digits, self.rng, self.size = shape, values_of(grid), rng, shape.size

    def path(self, fewest, most, *, sides_only=False):
        cells, length = [self.rng.choice(self.shape.cells)], self.rng.randint(fewest, most)
        steps = [(0, 1)] if sides_only else [(0, 1), (1, 1)]
        while len(cells) < length:
            near = [c for c in self.shape.cells if self.shape.distance(c, cells[-1]) in steps]
            if not (near := [cell for cell in near if cell not in cells]):
                return self.path(fewest, most, sides_only=sides_only)
            cells.append(self.rng.choice(near))
        return cells

    def names(self, cells):
        return [self.shape.cell_names[cell] for cell in cells]

    def line(self, fewest=2, most=4, **options):
        return {"cells": self.names(self.path(fewest, most, **options))}

    def totalled(self, cells):
        return {"cells": self.names(cells), "sum": sum(self.digits[cell] for cell in cells)}

    def killer(self):
        cells = self.path(1, self.size, sides_only=True)
        return self.totalled(cells) if self.rng.random() < 0.85 else {"cells": self.names(cells)}

    def little_killer(self):
        edge, start = self.size - 1, self.rng.randrange(self.size)
        places = [(far, start + far) for far in range(self.size - start)]
        for _ in range(self.rng.randrange(4)):
            places = [(column, edge - row) for row, column in places]
        return self.totalled([self.shape.cell_at(*place) for place in places])

    def sandwich(self):
        which, number = self.rng.choice(["row", "column"]), self.rng.randrange(self.size)
        row = self.digits[number * self.size :][: self.size]
        line = row if which == "row" else self.digits[number :: self.size]
        start, end = sorted([line.index(1), line.index(self.size)])
        return {which: number + 1, "sum": sum(line[start + 1 : end])}

    def arrow(self):
        if self.size <= 9 and self.rng.random() < 0.8:
            first = self.rng.choice([cell for cell in self.shape.cells if ~cell % self.size])
            shaft = self.path(3, 6)
            if self.shape.distance(first + 1, shaft[0]) in [(0, 1), (1, 1)]:
                return {"bulb": self.names([first, first + 1]), "cells": self.names(shaft)}
            return {}
        bulb, *shaft = self.names(self.path(2, 4))
        return {"bulb": [bulb], "cells": shaft}

    def kropki(self):
        colour, values = self.rng.choice([("white", [1, 1, 2]), ("black", [2, 2, 3])])
        dot = self.line(2, 2, sides_only=True)
        return {**dot, "colour": colour, "value": self.rng.choice(values)}

    def region_sum(self):
        cells, (height, width) = self.path(2, 6), self.shape.blocks
        blocks = [
            (row // height, column // width) for row, column in map(self.shape.place_of, cells)
        ]
        return {"cells": self.names(cells)} if len(list(groupby(blocks))) > 1 else {}

    def quadruple(self):
        corner = self.shape.cell_at(*(self.rng.randrange(self.size - 1) for _ in "rc"))
        cells = [corner, corner + 1, corner + self.size, corner + self.size + 1]
        chosen = self.rng.sample(cells, self.rng.randint(1, 4))
        return {"cells": self.names(cells), "digits": [self.digits[cell] for cell in chosen]}

    def clone(self):
        cells, shift = self.path(2, 2, sides_only=True), self.rng.randrange(self.shape.area)
        copy = [(cell + shift) % self.shape.area for cell in cells]
        is_whole = self.shape.distance(*copy) == (0, 1)
        return {"cells": self.names(cells), "copy": self.names(copy)} if is_whole else {}

    def marked(self, *fields):
        return {self.rng.choice(fields): self.line(1, 2, sides_only=True)["cells"]}

    def walk(self, fewest, most):
        """A line that now and then ends where it began."""
        cells = self.path(fewest, most)
        is_closed = len(cells) > 2 and self.rng.random() < 0.3
        return {"cells": self.names(cells + cells[:is_closed])}

    def outside(self, most):
        side = self.rng.choice(["left", "right", "top", "bottom"])
        which = "row" if side in ("left", "right") else "column"
        number, value = self.rng.randint(1, self.size), self.rng.randint(1, most)
        return {"side": side, which: number, "value": value}

    def product(self):
        cells = self.path(2, 4, sides_only=True)
        return {"cells": self.names(cells), "product": prod(self.digits[cell] for cell in cells)}

    def counting_circles(self):
        """Now and then for just one digit, as a large set of circles is."""
        cells = []
        for digit in self.rng.sample([1, 2, 3], 2):
            places = [cell for cell in self.shape.cells if self.digits[cell] == digit]
            cells += self.rng.sample(places, digit)
        return {"cells": self.names(cells)} | self.rng.choice([{}, {}, {"digits": [2]}])

    def pairs(self):
        every = list(product(self.shape.digits, repeat=2))
        allowed = self.rng.sample(every, 2 * len(every) // 3)
        between = self.rng.choice(["neighbours", "all"])
        return {**self.walk(2, 4), "allowed": allowed, "between": between}

    def pattern(self):
        parts = ["[12]", "[^1]+", ".*", "(1|2|34)", "[2-4]{1,2}", "3?", "(.[13])*"]
        return {**self.walk(2, 5), "pattern": "".join(self.rng.choices(parts, k=3))}

    def rule(self):
        modulus = self.rng.randint(2, 4)
        rule = Rule("squares", self.walk(3, 4)["cells"], lambda d: (d[0] * d[1] + d[2]) % modulus)
        return rule.entry(self.shape)

    def any_of(self):
        """On few enough cells to try every filling."""
        both = {"kind": "all-of", "constraints": [self.other(), self.other()]}
        fields = {"constraints": [self.other(), both]}
        return fields if len(set(re.findall("[A-P][0-9]+", str(fields)))) <= 6 else {}

    def other(self):
        kind = self.rng.choice(["killer", "thermo", "arrow", "renban", "lockout", "even-odd"])
        return {"kind": kind, **PROPOSALS[kind](self)}

    def jigsaw(self):
        """Blocks, with cells of equal digits traded between them."""
        height, width = self.shape.blocks
        places = map(self.shape.place_of, self.shape.cells)
        regions = [SYMBOLS[row // height * height + column // width] for row, column in places]
        for _ in range(self.shape.area):
            one, other = self.rng.sample(self.shape.cells, 2)
            if self.digits[one] == self.digits[other]:
                regions[one], regions[other] = regions[other], regions[one]
        return {"kind": "jigsaw", "regions": "".join(regions)}

    def every_mark(self, kind):
        """The dots, or the Xs and Vs, wherever they fit."""
        for pair in self.shape.pairs_apart((0, 1), (1, 0)):
            low, high = sorted(self.digits[cell] for cell in pair)
            if kind == "xv-negative":
                if low + high in (5, 10):
                    yield {"kind": "xv", **self.totalled(pair)}
            elif high == 2 * low or (kind == "kropki-negative" and high == low + 1):
                colour = "black" if high == 2 * low else "white"
                yield {"kind": "kropki", "cells": self.names(pair), "colour": colour}


PROPOSALS = {
    "extra-region": lambda s: s.line(s.size - 1, s.size),
    "killer": Setter.killer,
    "sum": lambda s: s.totalled(s.path(1, 4) + s.path(1, 2)),
    "little-killer": Setter.little_killer,
    "sandwich": Setter.sandwich,
    "thermo": Setter.line,
    "arrow": Setter.arrow,
    "whispers": lambda s: {**s.line(), "gap": s.rng.choice([2, (s.size + 1) // 2])},
    "renban": lambda s: s.line(2, s.size),
    "palindrome": lambda s: s.line(3, 5),
    "between": lambda s: s.line(3, 4),
    "region-sum": Setter.region_sum,
    "kropki": Setter.kropki,
    "xv": lambda s: s.totalled(s.path(2, 2, sides_only=True)),
    "even-odd": lambda s: s.marked("even", "odd"),
    "min-max": lambda s: s.marked("min", "max"),
    "quadruple": Setter.quadruple,
    "clone": Setter.clone,
    "greater-than": lambda s: s.line(2, 2, sides_only=True),
    "slow-thermo": Setter.line,
    "entropic": lambda s: s.walk(3, 6),
    "modular": lambda s: {**s.walk(3, 5), "modulus": s.rng.choice([3, 3, 4])},
    "parity-line": lambda s: s.walk(3, 6),
    "zipper": lambda s: s.walk(3, 6),
    "nabner": lambda s: s.line(2, 3),
    "same-difference": lambda s: s.walk(3, 5),
    "sum-line": lambda s: {**s.walk(3, 6), "sum": s.size + 1, "loop": s.rng.random() < 0.4},
    "double-arrow": lambda s: s.walk(3, 5),
    "lockout": lambda s: {**s.line(3, 4), "gap": s.rng.choice([1, s.size // 2])},
    "skyscraper": lambda s: s.outside(s.size),
    "x-sum": lambda s: s.outside(sum(s.shape.digits)),
    "numbered-room": lambda s: s.outside(s.size),
    "product": Setter.product,
    "indexer": lambda s: {**s.line(1, 1), "index": s.rng.choice(["row", "column", "block"])},
    "counting-circles": Setter.counting_circles,
    "pairs": Setter.pairs,
    "pattern": Setter.pattern,
    "rule": Setter.rule,
    "any-of": Setter.any_of,
    "lunchbox": lambda s: {**s.line(3, 5), "sum": s.rng.choice([0, 2, 3, 5])},
    "rellik": lambda s: {**s.line(2, 3), "sum": s.rng.randint(3, s.size + 2)},
    "count-distinct": lambda s: s.line(3, 5),
}
WHOLE_GRID = [
    "diagonal",
    "windoku",
    "disjoint-groups",
    "anti-knight",
    "anti-king",
    "non-consecutive",
    "global-entropy",
]
NEGATIVE = ["kropki-negative", "ratio-negative", "xv-negative"]
# A puzzle takes an all-of for its parts, so it has examples only within an any-of.
EXAMPLE_KINDS = ["jigsaw", *WHOLE_GRID, *NEGATIVE, *PROPOSALS]


def constraints_for(kind, grid, rng, count=3):
    """JSON entries that the grid keeps. It must keep a whole-grid rule of its own accord."""
    shape = usual_shape(round(len(grid) ** 0.5))
    setter, entries = Setter(shape, grid, rng), []
    if kind in WHOLE_GRID:
        return [kind]
    if kind in NEGATIVE:
        return [kind, *setter.every_mark(kind)]
    if kind == "jigsaw":
        return [setter.jigsaw()]
    for _ in range(3000):
        entry = {"kind": kind, **PROPOSALS[kind](setter)}
        try:
            ruleset = ruleset_from({"size": shape.size, "constraints": [entry]})
        except InputError:
            continue
        digits, constraints = setter.digits, ruleset.constraints
        if all(
            c.holds([digits[x] for x in cells]) for c in constraints for cells in c.scopes(shape)
        ):
            entries.append(entry)
            # The marks of all minimum cells, or of all maximum cells, are one constraint.
            if len(entries) == (1 if kind == "min-max" else count):
                break
    return entries


@cache
def ruled_grid(kinds, size, seed):
    """A ruleset with these kinds, and a grid that keeps it, if its whole-grid rules allow one."""
    rng, shape = random.Random(f"{kinds} {size} {seed}"), usual_shape(size)
    plain = Position(shape.empty_grid, ruleset=Ruleset(shape))
    while True:
        ruled = plain.with_rules([kind for kind in kinds if kind in WHOLE_GRID])
        (grid,) = brute_force(ruled, 1, rng) or brute_force(plain, 1, rng)
        entries = [constraints_for(kind, grid, rng) for kind in kinds]
        if all(entries):
            constraints = [entry for each in entries for entry in each]
            return ruleset_from({"size": size, "constraints": constraints}), grid


def example(kinds, size, seed, givens):
    """A puzzle with a kind, or a tuple of kinds, and so many givens from one solution."""
    ruleset, grid = ruled_grid((kinds,) if isinstance(kinds, str) else kinds, size, seed)
    kept = random.Random(seed).sample(range(len(grid)), len(grid))[:givens]
    clues = "".join(digit if cell in kept else BLANK for cell, digit in enumerate(grid))
    return Position(clues, ruleset=ruleset)


def unique_example(kinds, size, seed):
    """One with just enough givens to leave at most one solution."""
    for givens in range({4: 0, 6: 9}.get(size, size * size // 2), size * size + 1):
        if len(brute_force(puzzle := example(kinds, size, seed, givens), 2)) < 2:
            break
    return puzzle
