"""What a grid points out beside its words, in a terminal or a picture."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from sudoku_cp.analysis.moves import Move
from sudoku_cp.analysis.moves.forks import forks_of
from sudoku_cp.analysis.moves.patterns import Link
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Key

# The role that stands out from the rest of its pattern.
_ACCENTS = ("pivot", "fins", "set_b", "roof", "outies", "extra")


class Marks(NamedTuple):
    """`area` is a set of cells, and each other number a board of candidates."""

    meaning: str = ""
    fills: int = 0
    faults: int = 0
    varying: int = 0
    support: int = 0
    support_meaning: str = ""
    accent: int = 0
    accent_meaning: str = ""
    area: int = 0
    area_meaning: str = ""
    # Along a chain's `links`, the candidates are off and on in turn. In a net, some force others.
    links: tuple[Link, ...] = ()
    forces: tuple[Link, ...] = ()
    on: int = 0
    off: int = 0


def role_name(role: str) -> str:
    return {"set_a": "set A", "set_b": "set B"}.get(role, role.replace("_", " "))


def keys_marks(tables: Tables, moves: Sequence[Move]) -> Marks:
    """Several patterns at once are shown without their parts."""
    if len(moves) == 1:
        return key_marks(tables, moves[0])
    observed = reduce(or_, (move.candidates for move in moves))
    struck = sum(move.eliminates for move in moves)
    return Marks("loses a candidate", faults=struck, support=observed, support_meaning="observed")


def key_marks(tables: Tables, move: Move) -> Marks:
    """The pattern of a key, and what it strikes."""
    key, _, (_, roles, links, base, _) = move
    marks = Marks("loses a candidate", faults=move.eliminates, links=links)
    if accent := next((role for role in roles if role in _ACCENTS), None):
        rest = next((role for role in roles if role != accent), "pattern")
        marks = marks._replace(
            accent=roles[accent],
            accent_meaning=role_name(accent),
            support=move.candidates & ~roles[accent],
            support_meaning=role_name(rest),
        )
    elif isinstance(key, Key) and key.argument == "cases" and (forks := forks_of(tables, key)):
        runs = [[step.node for step in branch] for fork in forks for branch in fork.branches]
        forces = tuple(dict.fromkeys(Link(*pair) for run in runs for pair in pairwise(run)))
        marks = marks._replace(
            accent=reduce(or_, (run[0] for run in runs)),
            accent_meaning="one is true",
            on=reduce(or_, (link.end for link in forces), 0),
            forces=forces,
        )
    elif links:
        on = off = 0
        for link in links[::2]:
            on, off = on | link.end, off | link.start
        marks = marks._replace(on=on, off=off & ~on)
    else:
        marks = marks._replace(support=move.candidates, support_meaning="the pattern")
    area = sum(tables.unit_cells[unit] for unit in base)
    return marks._replace(area=area, area_meaning="base lines" if base[1:] else "where to look")
