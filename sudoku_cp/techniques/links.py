"""Strong links: rules whose candidates fall into two nodes, of which one must hold.

A node is one candidate, or a group: a digit's places in one segment, where two units cross.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sudoku_cp.geometry.cells import Candidate, bits_of, each_candidate, members
from sudoku_cp.model.tables import Tables


class Link(NamedTuple):
    """If no candidate of `start` is true, one of `end` is."""

    rule: int
    start: int
    end: int
    # The candidates that would strike the whole of each node.
    against_start: int
    against_end: int


@lru_cache(maxsize=2048)
def links_of(tables: Tables, rule: int, options: int) -> tuple[Link, ...]:
    """The links of a rule that has these candidates left. Each is followed by its reverse."""
    candidates = each_candidate(options)
    if len(candidates) == 2:
        nodes = {1 << candidates[0]}
    elif rule < tables.shape.area:
        return ()
    else:
        segments = {each for candidate in candidates for each in _segments(tables, candidate)}
        nodes = {
            min(options & segment, rest)
            for segment in segments
            if (rest := options & ~segment) and any(not rest & ~other for other in segments)
        }
    links: list[Link] = []
    for node in sorted(nodes):
        rest = options ^ node
        against_node, against_rest = tables.common_rivals(node), tables.common_rivals(rest)
        links.append(Link(rule, node, rest, against_node, against_rest))
        links.append(Link(rule, rest, node, against_rest, against_node))
    return tuple(links)


def segment_table(tables: Tables) -> list[int]:
    """For each unit, what it shares with each segment, as bits over its cells, padded with 0."""
    crossings = {one & other for one, other in combinations(tables.unit_cells, 2)}
    segments = [cells for cells in crossings if cells.bit_count() > 1]
    rows = []
    for unit in tables.unit_cells:
        place_of, shares = members(unit).index, {unit & segment for segment in segments} - {0}
        rows.append([bits_of(map(place_of, members(share))) for share in shares])
    longest = max(map(len, rows))
    return [share for row in rows for share in row + [0] * (longest - len(row))]


@lru_cache(maxsize=8192)
def _segments(tables: Tables, candidate: Candidate) -> list[int]:
    masks = [tables.rule_masks[rule] for rule in tables.rules_of[candidate]]
    return [one & other for one, other in combinations(masks, 2) if (one & other).bit_count() > 1]
