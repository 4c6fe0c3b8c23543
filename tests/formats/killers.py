"""Seeded killers, and the ways in which people and programs store them."""

import json
import random
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from tests.constraints.examples import ruled_grid


class Stored(NamedTuple):
    """`cages` are sums with their rows and columns from 0, in reading order."""

    size: int
    cages: list
    solution: str

    @property
    def givens(self):
        return "".join(d if cell % 7 == 1 else "0" for cell, d in enumerate(self.solution))

    @property
    def sums(self):
        return [total for total, _ in self.cages]

    def rows(self, cells):
        return [list(cells[at : at + self.size]) for at in range(0, len(cells), self.size)]

    def drawn(self, cells, between=" "):
        return "\n".join(between.join(map(str, row)) for row in self.rows(cells))

    def labels(self, names=range(256)):
        of = {place: names[at] for at, (_, places) in enumerate(self.cages) for place in places}
        return [of[place] for place in sorted(of)]

    def corners(self, blank):
        of = {places[0]: total for total, places in self.cages}
        return [of.get(divmod(cell, self.size), blank) for cell in range(self.size**2)]

    def each(self, line, cell, between=" ", end="\n"):
        """A cell has r, c and the index i from 0, R, C and I from 1, and the letters a and A."""

        def spelled(r, c):
            i = r * self.size + c
            return cell.format(
                r=r, c=c, R=r + 1, C=c + 1, i=i, I=i + 1, a=chr(65 + r), A=chr(65 + c)
            )

        return end.join(
            line.format(
                sum=total,
                cells=between.join(spelled(*place) for place in places),
                count=len(places),
                id=at + 1,
                label=ascii_letters[at % 52],
            )
            for at, (total, places) in enumerate(self.cages)
        )

    def listed(self, line, cell):
        return json.loads("[" + self.each(line, cell, ",", ",") + "]")


@cache
def killer(size=9, seed=0):
    rng, grid = random.Random(seed), ruled_grid((), size, seed)[1]
    free = {divmod(cell, size): "123456789ABCDEFG".index(d) + 1 for cell, d in enumerate(grid)}
    cages = []
    while free:
        cage = {min(free): free.pop(min(free))}
        for _ in range(rng.choice([1, 1, 2, 2, 3])):
            near = [(r + a, c + b) for r, c in cage for a, b in ((0, 1), (1, 0), (0, -1))]
            if near := [it for it in near if it in free and free[it] not in cage.values()]:
                place = rng.choice(near)
                cage[place] = free.pop(place)
        cages.append((sum(cage.values()), sorted(cage)))
    return Stored(size, cages, grid)


def sumocue(k):
    numbers = k.labels([256 * total + at for at, total in enumerate(k.sums)])
    return f"3x3::k:{':'.join(map(str, numbers))}:"


def arrows(k):
    marks = {}
    for total, (first, *others) in k.cages:
        own = {first: "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"[total]}
        for r, c in others * 4:
            steps = {"<": (r, c - 1), "^": (r - 1, c), ">": (r, c + 1), "v": (r + 1, c)}
            if ways := [arrow for arrow, place in steps.items() if place in own]:
                own.setdefault((r, c), ways[0])
        marks |= own
    return "".join(marks[place] for place in sorted(marks))


def padded(k):
    rows = [[at + 1 for place in places for at in place] + [0] * 8 for _, places in k.cages]
    text = ",\n".join(
        ", ".join(map(str, [*row[:8], s])) for row, s in zip(rows, k.sums, strict=True)
    )
    return (
        f"% each cage: cells, then the sum\nn = {len(rows)};\nP = array2d(1..n, 1..9, [\n{text}]);"
    )


def by_label(k, form, between):
    return between.join(form.format(*each) for each in zip(ascii_letters, k.sums, strict=False))


def spaced(values, between=" "):
    return between.join(map(str, values))


def letters(k, between=""):
    return k.drawn(k.labels(ascii_letters), between)


def beside(*grids):
    return "\n".join(map("  ".join, zip(*(grid.split("\n") for grid in grids), strict=True)))


CAGE = '{{"sum": {sum}, "cells": [{cells}]}}'
LISTS = {
    "named": lambda k: k.each("{sum}: {cells}", "r{R}c{C}"),
    "equations": lambda k: k.each("{cells} = {sum}", "R{R}C{C}", "+"),
    "letter as column": lambda k: k.each("{sum} {cells}", "{A}{R}"),
    "letter as row": lambda k: k.each("{sum}={cells}", "{a}{C}", "+"),
    "sentences": lambda k: k.each("Cage {id}: sum {sum}, cells {cells}", "({r}, {c})", ", "),
    "labelled": lambda k: k.each("{label}: {cells} -> {sum}", "({R},{C})"),
    "counted": lambda k: f"{len(k.cages)}\n" + k.each("{sum} {count} {cells}", "{R} {C}"),
    "sized": lambda k: f"{k.size} {k.size}\n" + k.each("{count} {sum} {cells}", "{i}"),
    "indexes": lambda k: k.each("{cells},{sum}", "{I}", ","),
    "one line": lambda k: k.each("{sum}:{cells}", "{i}", ",", ";"),
    "two lines": lambda k: k.each("{sum}\n{cells}", "{r} {c}"),
    "table": lambda k: "cage,sum,cells\n" + k.each('{id},{sum},"{cells}"', "r{R}c{C}"),
    "prolog": lambda k: k.each("cage({sum}, [{cells}]).", "{R}-{C}", ", "),
    "python": lambda k: f"cages = [\n{k.each('  [{sum}, [{cells}]],', '[{R},{C}]', ', ')}\n]",
    "tuples": lambda k: f"[{k.each('({sum}, [{cells}])', '({r}, {c})', ', ', ', ')}]",
    "yaml": lambda k: (
        "cages:\n" + k.each("- sum: {sum}\n  cells:\n{cells}", "  - [{r}, {c}]", "\n")
    ),
    "xml": lambda k: (
        "<killer>\n"
        + k.each('<cage total="{sum}">\n{cells}\n</cage>', '<cell row="{r}" col="{c}"/>', "\n")
        + "\n</killer>"
    ),
    "a cage a line": lambda k: k.each(CAGE, "[{r}, {c}]", ", "),
    "under a grid": lambda k: (
        k.drawn("0" * k.size**2) + "\n" + k.each("{sum} {cells}", "{A}{R}", "")
    ),
    "minizinc": padded,
    "minizinc sets": lambda k: (
        f"cages = [{k.each('{{{cells}}}', '{I}', ',', ', ')}];\nsums = {k.sums};"
    ),
}
MAPS = {
    "by label": lambda k: f"{letters(k)}\n\n{by_label(k, '{}={}', ' ')}",
    "a sum a line": lambda k: f"Cages\n{letters(k, ' ')}\nSums\n" + by_label(k, "{} {}", "\n"),
    "in order": lambda k: f"{k.drawn(k.labels())}\n{spaced(k.sums)}",
    "sums first": lambda k: f"{spaced(k.sums, ',')}\n{k.drawn(k.labels(range(1, 256)), ',')}",
    "second grid": lambda k: f"{k.drawn(k.labels())}\n\n{k.drawn(k.corners(0))}",
    "grid of sums first": lambda k: f"{k.drawn(k.corners('.'))}\n\n{letters(k)}",
    "sheet": lambda k: f"{letters(k, ',')}\n\n{k.drawn(k.corners(''), ',')}",
    "sums throughout": lambda k: beside(k.drawn(k.labels()), k.drawn(k.labels(k.sums))),
    "map on a line": lambda k: f"{''.join(k.labels(ascii_letters))};{spaced(k.sums, ',')}",
    "a cell a line": lambda k: (
        "row,col,cage,sum\n"
        + "\n".join(
            f"{cell // k.size},{cell % k.size},{label},{k.sums[label]}"
            for cell, label in enumerate(k.labels())
        )
    ),
    "minizinc map": lambda k: (
        f"cage = [|\n{k.drawn(k.labels(range(1, 256)), ', ')} |];\ntotal = {k.sums};"
    ),
}
VALUES = {
    "objects": lambda k: {"cages": k.listed(CAGE, "[{r},{c}]")},
    "bare list": lambda k: k.listed('{{"id": {id}, "at": [{cells}], "n": {sum}}}', '"r{R}c{C}"'),
    "bare pairs": lambda k: k.listed("[{sum}, [{cells}]]", "{i}"),
    "x and y": lambda k: {"size": k.size, "groups": k.listed(CAGE, '{{"x": {c}, "y": {r}}}')},
    "by name": lambda k: {"cages": dict(enumerate(k.listed(CAGE, '"{A}{R}"')))},
    "by cells": lambda k: {"cages": dict(k.listed('["{cells}", {sum}]', "r{R}c{C}"))},
    "two lists": lambda k: {"cages": k.listed("[{cells}]", "{i}"), "sums": k.sums},
    "no sums": lambda k: {"cages": k.listed("[{cells}]", "{i}"), "solution": k.solution},
    "nested": lambda k: {"type": "killer", "puzzle": {"cages": k.listed(CAGE, "{I}")}},
    "text": lambda k: {"cages": LISTS["one line"](k)},
    "map": lambda k: {"cageMap": k.rows(k.labels()), "cageSums": k.sums},
    "map of rows": lambda k: {
        "layout": letters(k).split(),
        "sums": dict(zip(ascii_letters, k.sums, strict=False)),
    },
    "map and objects": lambda k: {
        "map": k.labels(range(1, 256)),
        "cages": k.listed('{{"id": {id}, "sum": {sum}}}', ""),
    },
    "cells": lambda k: {
        "cells": [
            {"row": cell // k.size, "col": cell % k.size, "value": 0, "cage": at, "sum": k.sums[at]}
            for cell, at in enumerate(k.labels())
        ],
        "size": k.size,
    },
    "two grids": lambda k: {"cages": k.rows(k.labels()), "clues": k.rows(k.corners(None))},
}
FORMS = {
    **LISTS,
    **MAPS,
    **{f"json {name}": lambda k, of=of: json.dumps(of(k)) for name, of in VALUES.items()},
    "json indented": lambda k: json.dumps(VALUES["objects"](k), indent=2),
    "row of a table": lambda k: f"id,cages\n1,{k.each('{sum}:{cells}', '{i}', ' ', '/')}",
}
NINE_ONLY = {
    "sumocue": sumocue,
    "arrows": arrows,
    "two digits": lambda k: k.each("{sum} {cells}", "{r}{c}"),
    "two digits from 1": lambda k: k.each("{cells}: {sum}", "{R}{C}"),
}
